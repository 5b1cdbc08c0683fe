"""Maximum likelihood from rows and tables, MAP estimates, and the normal-gamma posterior."""

import numpy as np
import pytest
from scipy import optimize, stats
from support.solving.symbolic import assert_equal, over, solved

import examgen
from examgen.questions.expressions.formula_builder import parse_formula
from examgen.solvers.base import Refusal
from examgen.text.formulas.comparing import same_formula

NORMAL = "exp(-(x - mu)^2 / 2) / sqrt(2*pi)"
COIN = {"density": "p^x * (1 - p)^(1 - x)", "prior": "p^(a - 1) * (1 - p)^(b - 1)"}
NORMAL_GAMMA = {
    "density": "sqrt(tau / (2*pi)) * exp(-tau * (x - mu)^2 / 2)",
    "prior": "tau^(3 - 1/2) * exp(-4*tau - 2*tau*(mu - 1)^2 / 2)",
    "data": [1, 2, 6],
}


def test_a_line_with_an_intercept_from_rows():
    rows = np.random.default_rng(0).normal(size=(8, 2))
    density = "exp(-(y - a - b*x)^2 / (2*v)) / sqrt(2*pi*v)"
    found = solved("mle", density=density, variable="y", covariate="x", data=rows.tolist()).estimate
    (b, a), (squares,), *_ = np.polyfit(rows[:, 1], rows[:, 0], 1, full=True)
    assert found == pytest.approx({"a": a, "b": b, "v": squares / 8})


@pytest.mark.parametrize(
    ("mistake", "count", "weight"),
    [
        ("prior-for-each-observation", 4, 12),
        ("normaliser-counted-once", 1, 3),
        ("one-observation-fewer", 3, 3),
    ],
)
def test_a_mistaken_quadratic_score_is_solved_by_its_positive_root(mistake, count, weight):
    given = {"density": "theta*exp(-theta*x)", "prior": "exp(-3*theta^2)", "data": [0.4, 0.5, 1.3, 1.5]}
    found = solved("map-estimate-symbolic", **given).with_mistakes([mistake])
    assert found.estimate == pytest.approx(np.roots([2 * weight, 3.7, -count]).max())


def test_labelled_pairs():
    density = "(q*exp(-(x - a)^2/2))^y * ((1 - q)*exp(-(x - b)^2/2))^(1 - y)"
    found = solved("mle", density=density, variable=["x", "y"], data=[[1, 0], [2, 0], [5, 1], [7, 1], [6, 1]])
    assert found.estimate == pytest.approx({"a": 6, "b": 1.5, "q": 0.6})


def test_a_label_that_is_0_or_1_equals_its_square():
    density = "q^y * (1 - q)^(1 - y) * exp(-(x - y*a - (1 - y)*b)^2/2)"
    found = solved("mle", density=density, variable=["x", "y"], binary="y")
    assert same_formula(
        found.estimator["a"], parse_formula("Sum(y[i]*x[i], (i, 1, n)) / Sum(y[i], (i, 1, n))")
    )


def test_a_table_with_counts_agrees_with_scipy():
    table = {"a": "1/2 + t/4", "b": "(1 - t)/4", "c": "(1 - t)/4", "d": "t/4"}
    counts = [125, 18, 20, 34]
    found = solved("mle", table=table, counts=dict(zip(table, counts, strict=True)))
    best = optimize.minimize_scalar(lambda t: -np.log([2 + t, 1 - t, 1 - t, t]) @ counts, bounds=(0, 1))
    assert found.estimate == pytest.approx(best.x, abs=1e-5)


def test_a_table_with_observations():
    found = solved("mle", table={1: "p", 2: "q", 3: "1 - p - q"}, data=[1, 2, 2, 3, 2])
    assert found.estimate == pytest.approx({"p": 0.2, "q": 0.6})
    assert_equal(found.estimator["p"], "n_1 / (n_1 + n_2 + n_3)")


@pytest.mark.parametrize(
    ("given", "words"),
    [
        ({"table": {"a": "p", "b": "q"}}, "not to 1"),
        ({"table": {"a": "p", "b": "1 - p"}, "data": ["a", "c"]}, "'c' is no outcome"),
        ({"table": {"a": "p", "b": "1 - p"}, "counts": {"a": 0}}, "no maximum"),
        ({"density": NORMAL, "data": [[1, 2], [3, 4]]}, "a value for each of: x"),
        ({"density": NORMAL, "data": ["a"]}, "need a 'table'"),
        ({}, "needs 'density'"),
    ],
)
def test_refusals(given, words):
    with pytest.raises(Refusal, match=words):
        solved("mle", **given)


@pytest.mark.parametrize(
    ("more", "is_tied"),
    [
        ("data: [1, 2, 5, 9]", True),
        ("data: [1, 2, 5, 9], break_ties: true", False),
        ("data: [1, 3.5, 3.5, 9]", False),
        ("data: [1, 3.5, 9]", False),
        ("data: [1, 2, 3, 9], bounds: [3.5, null]", False),
    ],
)
def test_a_laplace_location_between_two_observations_is_a_tie(write, more, is_tied):
    solution = examgen.solve(write(f"solver: mle\ngiven: {{density: exp(-abs(x - m))/2, {more}}}"))
    assert solution.answer == 3.5
    assert ("between 2 and 5 is equally likely" in (solution.tie or "")) == is_tied


@pytest.mark.parametrize(("bounds", "wanted"), [([1e6, None], 1e6), ([-2e9, -1e9], -1e9), ([-1e12, 1e12], 2)])
def test_distant_bounds(bounds, wanted):
    assert solved("mle", density=NORMAL, bounds=bounds, data=[1, 3]).estimate == wanted


@pytest.mark.parametrize(
    ("mistakes", "wanted"),
    [
        ([], "(2 + a - 1) / (3 + a + b - 2)"),
        (["prior-dropped"], "2/3"),
        (["prior-for-each-observation"], "(2 + 3*(a - 1)) / (3 + 3*(a + b - 2))"),
        (["prior-subtracted"], "(2 - (a - 1)) / (3 - (a + b - 2))"),
    ],
)
def test_the_map_estimate_of_a_coin(mistakes, wanted):
    found = solved("map-estimate-symbolic", **COIN).with_mistakes(mistakes)
    assert_equal(over(found.estimator, [1, 0, 1]), wanted)


def test_a_prior_that_is_not_conjugate():
    given = {"density": "r^x * exp(-r) / factorial(x)", "prior": "exp(-r^2/2)", "data": [1, 3]}
    best = optimize.minimize_scalar(
        lambda r: r**2 / 2 - stats.poisson.logpmf([1, 3], r).sum(), bounds=(0.1, 5)
    )
    assert solved("map-estimate-symbolic", **given).estimate == pytest.approx(best.x, abs=1e-4)


@pytest.mark.parametrize(
    "given",
    [
        {"density": NORMAL, "prior": "exp(-abs(mu))"},
        {"density": COIN["density"], "prior": "1/sqrt(p*(1 - p))", "data": [0, 0]},
    ],
)
def test_a_posterior_without_a_smooth_peak_is_refused(given):
    with pytest.raises(Refusal, match=r"kink|maximum"):
        solved("map-estimate-symbolic", **given)


def test_the_normal_gamma_update():
    found = solved("normal-gamma-posterior", **NORMAL_GAMMA)
    # The usual form has the scatter about the average, 14, and the average's distance from the prior mean.
    wanted = {
        "mean": (2 * 1 + 9) / 5,
        "count": 5,
        "shape": 3 + 3 / 2,
        "rate": 4 + 14 / 2 + 2 * 3 * 2**2 / (2 * 5),
    }
    assert found.hyperparameters == pytest.approx(wanted)
    assert found.with_mistakes(["prior-dropped"]).hyperparameters["mean"] == 3
    assert found.with_mistakes(["whole-count-in-shape"]).hyperparameters["shape"] == 6
    assert found.with_mistakes(["square-not-completed"]).hyperparameters["rate"] == 4 + 2 / 2 + 41 / 2


def test_an_unknown_variance_under_the_usual_improper_prior():
    given = {"density": "exp(-(x - mu)^2 / (2*v)) / sqrt(2*pi*v)", "prior": "1/v", "data": [1, 2, 6]}
    found = solved("normal-gamma-posterior", **given).hyperparameters
    assert found == pytest.approx({"mean": 3, "count": 3, "shape": (3 - 1) / 2, "rate": 14 / 2})


def test_independent_priors_are_not_normal_gamma():
    with pytest.raises(Refusal, match="the prior does not have that form"):
        solved("normal-gamma-posterior", **NORMAL_GAMMA | {"prior": "exp(-tau - mu^2)"})


def test_the_variance_of_a_sufficient_statistic():
    assert_equal(solved("exponential-family", density="r^x * exp(-r) / factorial(x)").variance_u, "exp(eta1)")
    normal = solved("exponential-family", density="exp(-(x - mu)^2 / (2*v)) / sqrt(2*pi*v)")
    mu, v = 2, 3
    found = [
        [float(e.subs({"eta1": mu / v, "eta2": -1 / (2 * v)})) for e in row] for row in normal.variance_u
    ]
    assert np.ravel(found) == pytest.approx([v, 2 * mu * v, 2 * mu * v, 2 * v**2 + 4 * mu**2 * v])


@pytest.mark.parametrize(
    "given",
    [
        # The posterior t^(a - 1 - n) exp(-bt) peaks at (a - 1 - n)/b, which may lie above every observation.
        {"density": "1/t", "support": [0, "t"], "prior": "t^(a - 1) * exp(-b*t)"},
        {"density": "exp(-abs(x - m))/2", "prior": "exp(-m^2/200)"},
    ],
)
def test_no_formula_is_given_where_the_prior_may_move_an_extreme_or_a_median(given):
    with pytest.raises(Refusal, match="may pull"):
        solved("map-estimate-symbolic", **given)


def test_a_falling_prior_leaves_the_estimator_at_the_largest_observation():
    solver = solved("map-estimate-symbolic", density="1/t", support=[0, "t"], prior="t^(-a - 1)")
    assert str(solver.estimator) == "x_max"


def test_a_table_whose_parameter_has_a_narrow_range():
    # The likelihood is proportional to m^15 (1/2 - 3m)^10, so 15/m = 30/(1/2 - 3m).
    table = {"a": "1/2", "b": "m", "c": "2*m", "d": "1/2 - 3*m"}
    assert solved("mle", table=table, counts={"a": 14, "b": 6, "c": 9, "d": 10}).estimate == pytest.approx(
        0.1
    )
