import numpy as np
import pytest
from pytest import approx
from scipy import stats
from sklearn.metrics import mutual_info_score

from examgen.solvers import Refusal
from examgen.solvers.graphical.joint_table import JointTable

SMALL = {"table": [[0.5, 0.25], [0, 0.25]], "event": {"X": 0}, "evidence": {"Y": 1}, "base": 2}


@pytest.mark.parametrize("seed", range(4))
def test_agrees_with_scipy_and_scikit_learn(seed):
    counts = np.random.default_rng(seed).integers(1, 20, (3, 2, 4))
    solver, zx = JointTable(table=counts.tolist(), pair=["Z", "X"], observed="Y"), counts.sum(axis=1).T
    assert solver.pair_table == approx(zx / zx.sum())
    assert solver.joint_entropy == approx(stats.entropy(zx.ravel()))
    assert solver.mutual_information == approx(mutual_info_score(None, None, contingency=zx))
    assert solver.chi_square == approx(stats.chi2_contingency(zx, correction=False).statistic)
    parts = [mutual_info_score(None, None, contingency=counts[:, y]) * counts[:, y].sum() for y in range(2)]
    assert solver.conditional_mutual_information == approx(sum(parts) / counts.sum())


def test_exclusive_or_is_independent_until_its_result_is_given():
    solver = JointTable(rows=[[0, 0, 0], [0, 1, 1], [1, 0, 1], [1, 1, 0]], observed="Z", base=2)
    assert (solver.independent, solver.conditionally_independent) == (True, False)
    assert (solver.mutual_information, solver.conditional_mutual_information) == (0, approx(1))


@pytest.mark.parametrize(
    ("mistake", "step", "value"),
    [
        ("joint-for-conditional", "probability", 0.25),
        ("condition-reversed", "probability", 1 / 3),
        ("evidence-ignored", "probability", 0.75),
        ("other-base", "joint_entropy", 1.5 * np.log(2)),
        ("entropies-added", "joint_entropy", 1 + stats.entropy([3, 1], base=2)),
        ("wrong-entropy-subtracted", "conditional_entropies", [1.5 - stats.entropy([3, 1], base=2), 0.5]),
    ],
)
def test_mistakes(mistake, step, value):
    assert getattr(JointTable(**SMALL).with_mistakes([mistake]), step) == approx(value)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"table": [[0.5, 0.5], [0.2, 0.8]]}, "should sum to 1, not 2"),
        ({"evidence": {"X": 1, "Y": 0}}, "probability 0"),
        ({"variables": ["X", "Y", "Z"]}, "2 different names"),
        ({"event": {"W": 0}}, "no variable"),
    ],
)
def test_refusals(change, message):
    with pytest.raises(Refusal, match=message):
        JointTable(**SMALL | change).probability  # noqa: B018


@pytest.mark.parametrize("shape", [(2, 2), (2, 3), (4, 5)])
def test_the_chi_square_test_agrees_with_scipy(shape):
    counts = np.random.default_rng(0).integers(5, 40, shape)
    solver, expected = JointTable(table=counts.tolist()), stats.chi2_contingency(counts, correction=False)
    assert (solver.p_value, solver.degrees_of_freedom) == approx((expected.pvalue, expected.dof))
