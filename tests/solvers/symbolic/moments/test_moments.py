import numpy as np
import pytest
import sympy as sp
from scipy import stats
from support.solving.symbolic import assert_equal, solved

import examgen
from examgen.questions.expressions.formula_builder import parse_formula
from examgen.solvers.base import Refusal
from examgen.solvers.symbolic.moments import means

NORMAL = "exp(-(x - m)^2 / (2*s^2)) / sqrt(2*pi*s^2)"
WAIT = "a * exp(-a*x)"
POINT = {"a": 3.5, "b": 4.5, "m": -0.7, "s": 1.3, "p": 0.3, "n": 7}
BY_SCIPY = [
    (NORMAL, stats.norm(-0.7, 1.3)),
    ("x^(a - 1) * exp(-b*x) * b^a / gamma(a)", stats.gamma(3.5, scale=1 / 4.5)),
    ("x^(a - 1) * (1 - x)^(b - 1) / beta(a, b)", stats.beta(3.5, 4.5)),
    ("exp(-abs(x - m) / s) / (2*s)", stats.laplace(-0.7, 1.3)),
    ("indicator(a <= x <= b) / (b - a)", stats.uniform(3.5, 1)),
    ("indicator(x >= s) * a * s^a / x^(a + 1)", stats.pareto(3.5, scale=1.3)),
    ("indicator(0 <= x <= 1) * x^2", stats.powerlaw(3)),
    ("p * (1 - p)^(x - 1)", stats.geom(0.3)),
    ("a^x * exp(-a) / factorial(x)", stats.poisson(3.5)),
    ("binomial(n, x) * p^x * (1 - p)^(n - x)", stats.binom(7, 0.3)),
]


def at_point(formula):
    return float(formula.xreplace({sp.Symbol(name): sp.nsimplify(value) for name, value in POINT.items()}))


@pytest.mark.parametrize(("density", "reference"), BY_SCIPY)
def test_moments_and_entropy_agree_with_scipy(density, reference):
    found = solved("moments-symbolic", density=density)
    assert [at_point(found.mean), at_point(found.variance)] == pytest.approx(
        [reference.mean(), reference.var()]
    )
    if reference.dist.name not in ("poisson", "binom"):
        assert at_point(found.entropy) == pytest.approx(reference.entropy())


def test_a_mean_that_exists_for_some_values_says_for_which():
    found = solved("moments-symbolic", density=WAIT, function="exp(t*x)")
    assert (found.mean, found.mean_conditions) == (parse_formula("a/(a - t)"), [parse_formula("a - t")])


def test_a_mixture_has_a_mean_but_no_entropy_in_closed_form():
    found = solved(
        "moments-symbolic", density="(p*exp(-(x - a)^2/2) + (1 - p)*exp(-(x - b)^2/2)) / sqrt(2*pi)"
    )
    assert_equal(found.mean, "p*a + (1 - p)*b")
    with pytest.raises(Refusal, match="no closed form"):
        _ = found.entropy


def test_a_function_with_a_kink():
    assert_equal(solved("moments-symbolic", density="exp(-x^2/2)", function="relu(x)").mean, "1/sqrt(2*pi)")


@pytest.mark.parametrize(
    ("density", "step"),
    [("1/(pi*(1 + x^2))", "mean"), ("indicator(x >= 1) * 2/x^3", "variance"), (BY_SCIPY[8][0], "entropy")],
)
def test_what_has_no_finite_closed_form_is_refused(density, step):
    with pytest.raises(Refusal, match="finite"):
        getattr(solved("moments-symbolic", density=density), step)


def test_the_check_catches_a_wrong_mean():
    model = solved("moments-symbolic", density=WAIT)._model
    with pytest.raises(Refusal):
        means._require_mean(model, sp.Symbol("x"), means.Mean(parse_formula("1.05/a")))


def test_divergence_agrees_with_numeric_integration():
    found = solved("divergence-symbolic", density=NORMAL, other="exp(-(x - a)^2 / (2*b)) / sqrt(2*pi*b)")
    p, q = stats.norm(-0.7, 1.3), stats.norm(3.5, np.sqrt(4.5))
    assert at_point(found.kl) == pytest.approx(p.expect(lambda x: p.logpdf(x) - q.logpdf(x)))


def test_logarithms_of_numbers_cancel_in_a_divergence():
    found = solved("divergence-symbolic", density=NORMAL, other="exp(-x^2 / 18) / sqrt(18*pi)")
    assert {log for log in found.kl.atoms(sp.log) if log.is_number} == {sp.log(3)}


def test_divergence_in_bits():
    found = solved(
        "divergence-symbolic",
        density="p^x * (1 - p)^(1 - x)",
        other="1/2",
        support=[0, 1],
        discrete=True,
        base=2,
    )
    assert at_point(found.kl) == pytest.approx(stats.entropy([0.3, 0.7], [0.5, 0.5], base=2))


def test_an_infinite_divergence_is_refused():
    with pytest.raises(Refusal, match="infinite"):
        solved("divergence-symbolic", density=NORMAL, other=WAIT)


@pytest.mark.parametrize(
    ("density", "more", "bound"),
    [
        ("p^x * (1 - p)^(1 - x)", {}, "p*(1 - p)/n"),
        (NORMAL, {"parameter": "s", "size": 10}, "s**2/20"),
        ("1/(pi*(1 + (x - m)^2))", {}, "2/n"),
        (WAIT, {"target": "1/a"}, "1/(n*a**2)"),
        ("exp(-abs(x - m))/2", {}, "1/n"),
    ],
)
def test_cramer_rao_bounds(density, more, bound):
    assert_equal(solved("fisher-information", density=density, **more).bound, bound)


def test_the_information_matrix_of_a_normal():
    found = solved("fisher-information", density=NORMAL).information
    assert sp.Matrix(found) == sp.diag(1, 2) / sp.Symbol("s") ** 2


def test_no_bound_holds_if_the_support_moves():
    with pytest.raises(Refusal, match="does not hold"):
        solved("fisher-information", density="1/t", support=[0, "t"])


GENERAL = {"observation_mean": "m", "observation_variance": "v"}
SCATTER = "Sum((x[i] - xbar)^2, (i, 1, n))"
SHRUNK = {**GENERAL, "estimator": "xbar/2", "target": "m"}


@pytest.mark.parametrize(
    ("given", "bias", "variance"),
    [
        (SHRUNK, "-m/2", "v/(4*n)"),
        (
            {**GENERAL, "estimator": "Sum(x[i], (i, 1, N))/(N + 2)", "target": "m", "size": 8},
            "-m/5",
            "2*v/25",
        ),
        ({**GENERAL, "estimator": "(x[1] + x[n])/2", "target": "m"}, "0", "v/2"),
        ({**GENERAL, "estimator": "Sum(i*x[i], (i, 1, 3))/6", "target": "m"}, "0", "14*v/36"),
        ({"density": NORMAL, "estimator": f"{SCATTER}/n", "target": "s^2"}, "-s**2/n", "2*(n - 1)*s**4/n**2"),
        (
            {"density": "1/t", "support": [0, "t"], "estimator": "x_max", "target": "t", "size": 3},
            "-t/4",
            "3*t**2/80",
        ),
    ],
)
def test_bias_and_variance(given, bias, variance):
    found = solved("estimator-bias-symbolic", **given)
    assert_equal(found.bias, bias)
    assert_equal(found.variance, variance)


def test_two_moments_give_the_bias_of_a_variance_but_not_its_variance():
    found = solved("estimator-bias-symbolic", **GENERAL, estimator=f"{SCATTER}/(n - 1)", target="v")
    assert found.unbiased
    with pytest.raises(Refusal, match="more than the mean and variance"):
        _ = found.variance


@pytest.mark.parametrize("estimator", ["1/xbar", "x", "x[0]", "y[1]"])
def test_estimators_that_are_refused(estimator):
    with pytest.raises(Refusal, match="observation"):
        solved("estimator-bias-symbolic", density=WAIT, estimator=estimator, target="a", size=4)


PROBLEMS = {
    "moments-symbolic": {"density": WAIT, "function": "x^2"},
    "divergence-symbolic": {"density": WAIT, "other": "b * exp(-b*x)"},
    "fisher-information": {"density": "a^x * exp(-a) / factorial(x)"},
    "estimator-bias-symbolic": SHRUNK,
}


@pytest.mark.parametrize(
    ("solver", "mistake", "step", "wanted"),
    [
        ("moments-symbolic", "mean-not-subtracted", "variance", "24/a**4"),
        ("moments-symbolic", "mean-not-squared", "variance", "24/a**4 - 2/a**2"),
        ("moments-symbolic", "function-of-mean", "mean", "1/a**2"),
        ("moments-symbolic", "square-for-mean", "mean", "24/a**4"),
        ("moments-symbolic", "sign-lost", "entropy", "log(a) - 1"),
        ("divergence-symbolic", "reversed", "kl", "log(b/a) + a/b - 1"),
        ("divergence-symbolic", "ratio-upside-down", "kl", "log(b/a) - b/a + 1"),
        ("divergence-symbolic", "cross-entropy-for-divergence", "kl", "b/a - log(b)"),
        ("fisher-information", "sign-lost", "information", "-1/a"),
        ("fisher-information", "reciprocal", "information", "a"),
        ("fisher-information", "mean-not-taken", "information", "x/a**2"),
        ("fisher-information", "one-observation", "bound", "a"),
        ("estimator-bias-symbolic", "target-not-subtracted", "bias", "m/2"),
        ("estimator-bias-symbolic", "sign-of-bias", "bias", "m/2"),
        ("estimator-bias-symbolic", "mean-not-subtracted", "variance", "v/(4*n) + m**2/4"),
        ("estimator-bias-symbolic", "bias-not-squared", "mse", "v/(4*n) - m/2"),
        ("estimator-bias-symbolic", "bias-left-out", "mse", "v/(4*n)"),
    ],
)
def test_mistakes(solver, mistake, step, wanted):
    assert_equal(getattr(solved(solver, **PROBLEMS[solver]).with_mistakes([mistake]), step), wanted)


@pytest.mark.parametrize(
    ("given", "kl"),
    [
        ({"density": "1", "support": [0, 1], "other": "exp(-x)"}, "1/2"),
        ({"density": "1/2", "support": [-1, 1], "other": "exp(-x^2/2) / sqrt(2*pi)"}, "1/6 + log(pi/2)/2"),
        ({"density": "x/2", "support": [0, 2], "other": "1"}, "log(2) - 1/2"),
    ],
)
def test_a_whole_density_is_not_cut_down_to_the_support_of_the_first(given, kl):
    assert_equal(solved("divergence-symbolic", **given).kl, kl)


def test_a_result_says_where_it_takes_a_kink_to_be():
    shifted = solved("divergence-symbolic", density="exp(-abs(x))/2", other="exp(-abs(x - m))/2")
    assert_equal(shifted.kl, "m - 1 + exp(-m)")
    assert shifted.conditions == [sp.Symbol("m")]
    uniform = {"density": "1", "support": [0, 1]}
    distance = solved("moments-symbolic", **uniform, function="abs(x - c)")
    assert {*distance.mean_conditions} == {parse_formula("c"), parse_formula("1 - c")}
    assert solved("moments-symbolic", **uniform, function="abs(x - 2)").mean == sp.Rational(3, 2)


def test_a_high_moment_of_the_standard_normal_is_a_double_factorial():
    assert solved("moments-symbolic", density="exp(-x^2/2)", function="x^10").mean == 9 * 7 * 5 * 3


def test_the_average_beside_a_sum_is_of_as_many_observations():
    moments = {"observation_mean": "mu", "observation_variance": "v", "target": "v"}
    solver = solved("estimator-bias-symbolic", estimator="Sum(x[i]^2, (i, 1, 5))/5 - xbar^2", **moments)
    assert_equal(solver.bias, "-v/5")


def test_the_observation_is_not_offered_as_a_symbol_of_the_information():
    part = examgen.solve("estimator-theory/fisher-information", seed=1).question.parts[0]
    assert "x" in part.unlisted
