import numpy as np
import pytest
from scipy.integrate import quad

from examgen.solvers import Refusal
from examgen.solvers.bayesian.pareto_uniform import ParetoUniform


@pytest.mark.parametrize("seed", range(8))
def test_agrees_with_numerical_integration(seed):
    rng = np.random.default_rng(seed)
    b, k, data, query = rng.uniform(1, 3), rng.uniform(1, 3), rng.uniform(0, 3, 3), rng.uniform(0, 6, 4)
    solver = ParetoUniform(prior_scale=b, prior_shape=k, data=data, query=query)

    def integral(power=0, low=0):
        return quad(
            lambda t: t**power * k * b**k / t ** (k + 1) / t**3, max(b, *data, low), np.inf, epsabs=0
        )[0]

    assert solver.evidence == pytest.approx(integral())
    assert solver.mean == pytest.approx(integral(1) / integral())
    assert integral(low=solver.median) == pytest.approx(integral() / 2)
    assert solver.predictive_density == pytest.approx([integral(-1, x) / integral() for x in query])


def test_what_does_not_exist_is_none():
    solver = ParetoUniform(data=[100])
    assert (solver.mean, solver.evidence, solver.predictive_density) == (None, None, None)


def test_the_density_is_zero_below_zero():
    assert ParetoUniform(data=[100], query=[-1, 0]).predictive_density.tolist() == [0, 0.005]


def test_many_observations_overflow_nothing():
    solver = ParetoUniform(prior_scale=0.5, prior_shape=1, data=[0.5] * 9999, query=[0.1, 5])
    assert solver.log_evidence == pytest.approx(9999 * np.log(2) - np.log(10_000))
    assert solver.evidence is None
    assert solver.predictive_density == pytest.approx([2 * 10_000 / 10_001, 0])


@pytest.mark.parametrize(
    ("mistake", "mean"),
    [("prior-scale-ignored", 80), ("exponent-for-shape", 125), ("twice-the-maximum", 120)],
)
def test_mistakes(mistake, mean):
    solver = ParetoUniform(prior_scale=100, prior_shape=2, data=[60, 20])
    assert solver.with_mistakes([mistake]).mean == pytest.approx(mean)


@pytest.mark.parametrize(("data", "message"), [([0], "cannot be normalised"), ([3, -1], "none negative")])
def test_refusals(data, message):
    with pytest.raises(Refusal, match=message):
        ParetoUniform(data=data)
