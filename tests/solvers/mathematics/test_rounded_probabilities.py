import pytest

from examgen.solvers import Refusal
from examgen.solvers.mathematics.rounded_probabilities import rescaled


@pytest.mark.parametrize("given", [[0.33] * 3, [0.333] * 3, [0.17] * 6, [0.5, 0.5]])
def test_equal_rounded_shares_become_exact(given):
    assert rescaled("p", given) == pytest.approx(1 / len(given))


@pytest.mark.parametrize("given", [[0.3] * 3, [0.5, 0.48], [0.333, 0.333, 0.324], [1.5, -0.5], []])
def test_what_rounding_does_not_explain_is_refused(given):
    with pytest.raises(Refusal, match="'p' should"):
        rescaled("p", given)
