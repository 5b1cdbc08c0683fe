import numpy as np
import pytest
from scipy.optimize import minimize
from sklearn.linear_model import Ridge
from support.solving.symbolic import assert_equal, solved

import examgen
from examgen.questions.expressions.formula_builder import parse_formula
from examgen.questions.values import to_json_value
from examgen.solvers.base import Refusal
from examgen.text.formulas.comparing import same_formula

RANDOM = np.random.default_rng(0)
X, Y = RANDOM.normal(size=(6, 3)), RANDOM.normal(size=6)
DATA = {"X": X.tolist(), "y": Y.tolist()}
RIDGE = {"function": "norm(X*w - y)^2 + lam*norm(w)^2", "variable": "w"}
SLOPE = {"function": "Sum((y[i] - w*x[i])^2, (i, 1, n)) + lam*w^2/2", "variable": "w"}
POSTERIOR = {"variable": "w", "observation": "y", "observation_mean": "X*w", "noise": "v*I"}
inv = np.linalg.inv


@pytest.mark.parametrize(
    ("function", "more", "wanted"),
    [
        (RIDGE["function"], {}, "inv(X^T*X + lam*I)*X^T*y"),
        ("(X*w - y)^T*R*(X*w - y)", {"symmetric": "R"}, "inv(X^T*R*X)*X^T*R*y"),
        ("norm(y - K*w)^2 + lam*w^T*K*w", {"symmetric": "K"}, "inv(K + lam*I)*y"),
        (
            "Sum(logdet(S) + x[i]^T*S^-1*x[i], (i, 1, n))",
            {"variable": "S", "symmetric": "S"},
            "1/n*Sum(x[i]*x[i]^T, (i, 1, n))",
        ),
        ("tr(P*S) - logdet(P)", {"variable": "P", "symmetric": ["P", "S"]}, "inv(S)"),
        ("norm(y - w)^2", {"shapes": {"w": "scalar"}}, "(ones^T*y)/(ones^T*ones)"),
        ("w^T*w", {"constraint": "X*w = y"}, "X^T*inv(X*X^T)*y"),
        ("Sum(norm(x[i] - w)^2, (i, 1, n))", {}, "1/n*Sum(x[i], (i, 1, n))"),
        ("norm(W*X - Y)^2", {"variable": "W"}, "Y*X^T*inv(X*X^T)"),
        ("b^T*w - w^T*A*w/2", {"symmetric": "A", "maximise": True}, "inv(A)*b"),
    ],
)
def test_matrix_formulas(function, more, wanted):
    found = solved("matrix-minimiser", **{"function": function, "variable": "w"} | more)
    assert to_json_value(found.minimiser) == f"matrix({wanted})"


def test_ridge_agrees_with_scikit_learn():
    found = solved("matrix-minimiser", **RIDGE, at=DATA | {"lam": 2})
    assert found.value == pytest.approx(Ridge(2, fit_intercept=False).fit(X, Y).coef_)
    wrong = {
        "not-inverted": (X.T @ X + 2 * np.eye(3)) @ X.T @ Y,
        "term-subtracted": inv(X.T @ X - 2 * np.eye(3)) @ X.T @ Y,
        "term-dropped": inv(X.T @ X) @ X.T @ Y,
        "sign-lost": -found.value,
    }
    for mistake, wanted in wrong.items():
        assert found.with_mistakes([mistake]).value == pytest.approx(wanted)


@pytest.mark.parametrize("penalty", ["3*norm(D*w)^2", "norm(Z*w)^2", "norm(A*B*w)^2"])
def test_the_dropped_term_is_the_penalty_even_if_it_has_matrices(penalty):
    found = solved("matrix-minimiser", function=f"norm(X*w - y)^2 + {penalty}", variable="w")
    assert to_json_value(found.with_mistakes(["term-dropped"]).minimiser) == "matrix(inv(X^T*X)*X^T*y)"


def test_a_constraint_agrees_with_scipy():
    found = solved(
        "matrix-minimiser", function="norm(X*w - y)^2", variable="w", constraint="sum(w) = 1", at=DATA
    )
    on_plane = {"type": "eq", "fun": lambda w: w.sum() - 1}
    best = minimize(lambda w: np.sum((X @ w - Y) ** 2), np.zeros(3), constraints=on_plane, tol=1e-12)
    assert [*found.value, found.minimum] == pytest.approx([*best.x, best.fun], abs=1e-5)
    assert found.with_mistakes(["constraint-ignored"]).value == pytest.approx(np.linalg.lstsq(X, Y)[0])


@pytest.mark.parametrize(
    ("function", "more", "words"),
    [
        ("norm(X*w - y)^2 + norm(w, 1)", {}, "not quadratic"),
        ("-w^T*w", {}, "no single best"),
        ("w^T*A*w", {"constraint": "w^T*w = 1"}, "not linear"),
        ("w^T*w", {"constraint": "a^T*w >= 1"}, "inequalities"),
        ("norm(X*w - y)^2", {"at": {"X": [[1, 2], [2, 4]], "y": [1, 2]}}, "no single best"),
    ],
)
def test_matrix_refusals(function, more, words):
    with pytest.raises(Refusal, match=words):
        solved("matrix-minimiser", function=function, variable="w", **more)


def test_a_line_agrees_with_numpy():
    loss = "Sum((y[i] - w*x[i] - b)^2, (i, 1, n))"
    found = solved(
        "minimiser", function=loss, variable=["w", "b"], at={"x": X[:, 0].tolist(), "y": Y.tolist()}
    )
    assert list(found.value.values()) == pytest.approx(np.polyfit(X[:, 0], Y, 1))


@pytest.mark.parametrize(
    ("mistake", "wanted"),
    [
        (None, 2 * 8 / (2 * 5 + 4)),
        ("factor-lost", 8 / (5 + 4)),
        ("upside-down", 14 / 16),
        ("inner-sign-lost", 2 * 8 / (2 * 5 - 4)),
        ("inner-derivative-forgotten", 2 * 5 / (2 * 3 - 4)),
    ],
)
def test_a_slope_and_its_mistakes(mistake, wanted):
    found = solved("minimiser", **SLOPE, at={"x": [1, 2], "y": [2, 3], "lam": 4})
    assert found.with_mistakes([mistake] if mistake else []).value == pytest.approx(wanted)


def test_lagrange_gives_the_shares_and_the_uniform_distribution():
    given = {"variable": "p[k]", "constraints": "Sum(p[k], (k, 1, K)) = 1", "maximise": True}
    shares = solved("minimiser", function="Sum(c[k]*log(p[k]), (k, 1, K))", **given, at={"c": [1, 3, 4]})
    assert shares.value == pytest.approx([1 / 8, 3 / 8, 4 / 8])
    assert same_formula(shares.minimiser, parse_formula("c[k] / Sum(c[j], (j, 1, K))"))
    assert_equal(solved("minimiser", function="-Sum(p[k]*log(p[k]), (k, 1, K))", **given).minimiser, "1/K")


def test_the_lower_of_two_stationary_points_is_taken():
    found = solved("minimiser", function="x + y", constraints="x^2 + y^2 = 2")
    assert (found.minimiser, found.minimum) == ({"x": -1, "y": -1}, -2)


def test_a_positive_variable():
    assert_equal(solved("minimiser", function="a*x + b/x", variable="x", positive="x").minimiser, "sqrt(b/a)")


@pytest.mark.parametrize(
    "function",
    ["x^3 - 3*x", "(x^2 - 1)^2", "(x + y - 1)^2", "x^2 - y^2", "abs(x)", "x + 1/x", "exp(x)", "cos(x)"],
)
def test_a_function_without_one_smooth_minimum_is_refused(function):
    with pytest.raises(Refusal, match=r"no (single|closed)"):
        solved("minimiser", function=function)


def test_the_gaussian_posterior_agrees_with_conditioning_the_joint():
    prior, mean = np.array([[2, 1, 0], [1, 2, 0], [0, 0, 1]]), np.array([1, 0, -1])
    at = DATA | {"v": 0.5, "S": prior.tolist(), "m": mean.tolist()}
    found = solved("gaussian-posterior-symbolic", **POSTERIOR, prior_mean="m", prior_covariance="S", at=at)
    gain = prior @ X.T @ inv(X @ prior @ X.T + 0.5 * np.eye(6))
    assert found.mean_value == pytest.approx(mean + gain @ (Y - X @ mean))
    assert found.covariance_value == pytest.approx(prior - gain @ X @ prior)
    wrong = {
        "precision-for-covariance": 2 * X.T @ X + inv(prior),
        "prior-dropped": inv(2 * X.T @ X),
        "prior-covariance-not-inverted": inv(2 * X.T @ X + prior),
    }
    for mistake, wanted in wrong.items():
        assert found.with_mistakes([mistake]).covariance_value == pytest.approx(wanted)


@pytest.mark.parametrize("row", [[1, -3, 2], [2]])
@pytest.mark.parametrize("noise", ["v*I", "v"])
def test_the_gaussian_posterior_after_one_row(row, noise):
    at = {"X": [row], "y": [3], "v": 0.5, "tau": 2}
    given = POSTERIOR | {"noise": noise, "prior_covariance": "tau^2*I"}
    found = solved("gaussian-posterior-symbolic", **given, at=at)
    gain = 4 * np.array(row) / (4 * np.dot(row, row) + 0.5)
    assert np.ravel(found.mean_value) == pytest.approx(3 * gain)
    assert np.atleast_2d(found.covariance_value) == pytest.approx(
        4 * (np.eye(len(row)) - np.outer(gain, row))
    )


def test_an_identity_matrix_beside_one_row_has_one_entry():
    function = "(y - X*w)^T*inv(X*X^T + lam*I)*(y - X*w) + w^T*(lam*I)*w"
    found = solved(
        "matrix-minimiser", function=function, variable="w", at={"X": [[1, 2]], "y": [3], "lam": 1}
    )
    assert found.value == pytest.approx([3 / 11, 6 / 11])


def test_the_posterior_of_a_mean_vector():
    given = {"observation": "x[i]", "observation_mean": "mu", "noise": "S", "prior_covariance": "P"}
    found = solved("gaussian-posterior-symbolic", variable="mu", **given)
    assert same_formula(found.covariance, parse_formula("matrix(inv(P^-1 + n*S^-1))"))


@pytest.mark.parametrize(
    ("name", "given"),
    [
        ("minimiser", {"function": "x^2 + y^2 - 2.1*x*y"}),
        ("minimiser", {"function": "x^2 + y^2 - 2.01*x*y + z^2 + u^2", "constraints": "z + u = 1"}),
        ("minimiser", {"function": "x^2 - x^3/1000"}),
        (
            "matrix-minimiser",
            {
                "function": "w^T*A*w - b^T*w",
                "variable": "w",
                "at": {"A": [[1, 1.01], [1.01, 1]], "b": [1, 1]},
            },
        ),
    ],
)
def test_a_narrow_saddle_or_a_local_minimum_is_refused(name, given):
    with pytest.raises(Refusal, match="no single"):
        solved(name, **given)


def test_a_saddle_may_be_the_minimum_along_a_constraint():
    # With z = x + 1 the function is x²/2 - x + y² - 1/2.
    found = solved("minimiser", function="x^2 + y^2 - z^2/2", constraints="z = x + 1").minimiser
    assert found == {"x": 1, "y": 0, "z": 2}


@pytest.mark.parametrize(
    ("solver", "given", "latex"),
    [
        ("minimiser", {"function": "x^2 + y^2", "constraints": "x + 2*y = 1"}, "$x + 2 y = 1$"),
        ("matrix-minimiser", {"function": "w^T*w", "variable": "w", "constraint": "C*w == d"}, "$C w = d$"),
    ],
)
def test_a_constraint_is_typeset_as_an_equation(solver, given, latex):
    assert latex in examgen.solve(solver=solver, given=given).question.text


@pytest.mark.parametrize(
    ("function", "more", "condition"),
    [
        ("x^2 + y^2 - a*x*y", {"variable": ["x", "y"]}, "2 - a"),
        ("x^2 + y^2 - a*x*y/100", {"variable": ["x", "y"]}, "200 - a"),
        ("x^2 + (1 - a)*y^2", {"variable": ["x", "y"], "constraints": "x + y = 1"}, "2 - a"),
        # The parabola c x^2 - x opens upwards if c > 0, and a 2 x 2 Hessian needs a positive determinant.
        ("(a*b - 1)*x^2 - x", {}, "a*b - 1"),
        ("(5000 - a*b)*x^2 - x", {}, "5000 - a*b"),
        ("(a - b)*x^2 - x", {}, "a - b"),
        ("(b - a)*x^2 - x", {}, "b - a"),
        ("(a + b + c - 1/10)*x^2 - x", {}, "10*a + 10*b + 10*c - 1"),
        ("(a - 2)*(a - 3)*x^2 - x", {}, "(a - 2)*(a - 3)"),
        ("(a + b)*x^2 + y^2 + x*y/10 - x", {"variable": ["x", "y"]}, "400*a + 400*b - 1"),
        ("Sum((y[i] - x*u[i])^2, (i, 1, n)) - x^2/100", {}, "100*Sum(u[i]^2, (i, 1, n)) - 1"),
        ("(x - 1 + a)^2", {"positive": "x"}, "1 - a"),
        ("a*log(x) + (1 - a)*log(1 - x)", {"maximise": True}, "1 - a"),
        (
            "Sum((c[k] + a - 1)*log(p[k]), (k, 1, K))",
            {"variable": "p[k]", "constraints": "Sum(p[k], (k, 1, K)) = 1", "maximise": True},
            "c[k] + a - 1",
        ),
    ],
)
def test_a_minimiser_states_its_condition(function, more, condition):
    found = solved("minimiser", **{"function": function, "variable": "x"} | more)
    assert [each.expand() for each in found.conditions] == [parse_formula(condition).expand()]


def test_a_minimiser_that_always_holds_has_no_condition():
    assert solved("minimiser", **SLOPE).conditions == []
    assert solved("minimiser", function="(x - a)^2 + a^6", variable="x").conditions == []


def test_a_condition_that_curvature_does_not_show_is_refused():
    with pytest.raises(Refusal, match="only for some values of 'a'"):
        solved("minimiser", function="x^2 + (1 - a)*x^4", variable="x")


@pytest.mark.parametrize(
    "function",
    [
        "x^2 + (a + b - 1/10)*x^4",  # It falls without bound if a + b < 0.1.
        "x^2*((x - c)^2 + a + b - 1/10)",  # It is then below 0 at x = c, although 0 is a local minimum.
    ],
)
def test_a_joint_condition_that_curvature_does_not_show_is_refused(function):
    with pytest.raises(Refusal, match="only for some values of 'a' and 'b'"):
        solved("minimiser", function=function, variable="x")


def test_the_lower_of_two_local_minima_wins():
    function, at = "x^2*((x - c)^2 - a)", {"c": 20, "a": 0.01}
    # The derivative is 2x (2x^2 - 3cx + c^2 - a).
    expected = (60 + (3600 - 8 * 399.99) ** 0.5) / 4
    assert solved("minimiser", function=function, variable="x", at=at).value == pytest.approx(expected)


def test_the_conditions_of_a_beta_mode_hold_only_where_both_exponents_are_positive():
    function = "(a - 1)*log(x) + (b - 1)*log(1 - x)"
    found = solved("minimiser", function=function, variable="x", maximise=True)
    for a in (0.2, 0.9, 1.1, 3):
        for b in (0.3, 0.95, 1.2, 4):
            holds = all(each.subs({"a": a, "b": b}) > 0 for each in found.conditions)
            assert holds == (a > 1 and b > 1)
