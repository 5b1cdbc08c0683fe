import pytest
from support.solving.symbolic import solved

from examgen.solvers.base import Refusal

GIVEN = {"variable": ["x1", "x2"], "data": [[3, -4], [0.5, 0.5], [-4.5, 1]]}


@pytest.mark.parametrize(
    ("density", "estimate"),
    [
        ("indicator(abs(x1) + abs(x2) <= theta) / (2*theta^2)", 7),
        ("indicator(sqrt(x1^2 + x2^2) <= theta) / (pi*theta^2)", 5),
        ("indicator(x1^2 + x2^2 <= theta^2) / (pi*theta^2)", 5),
        ("indicator(max(abs(x1), abs(x2)) <= theta) / (4*theta^2)", 4.5),
    ],
)
def test_the_smallest_region_that_holds_the_data(density, estimate):
    assert solved("mle", density=density, **GIVEN).estimate == pytest.approx(estimate)


@pytest.mark.parametrize(
    ("density", "message"),
    [
        ("indicator(x1 + x2 <= theta) / theta^2", "cannot have this support"),
        ("indicator(abs(x1) + abs(x2) <= theta) / theta", "does not add up"),
    ],
)
def test_refusals(density, message):
    with pytest.raises(Refusal, match=message):
        solved("mle", density=density, **GIVEN)
