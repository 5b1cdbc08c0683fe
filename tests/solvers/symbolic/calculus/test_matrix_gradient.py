import numpy as np
import pytest
from scipy.differentiate import jacobian
from scipy.special import expit, logsumexp, softmax
from support.solving.symbolic import solved

import examgen
from examgen.errors import ExamgenError
from examgen.questions.expressions.formula_builder import parse_formula
from examgen.questions.values import to_json_value
from examgen.solvers.base import Refusal
from examgen.solvers.symbolic.calculus.matrix_check import require_derivative
from examgen.text.formulas.comparing import formula_latex, same_formula

RANDOM = np.random.default_rng(0)
POINT = {"X": (4, 3), "A": (3, 3), "W": (4, 3), "w": (3,), "x": (3,), "y": (4,), "b": ()}
POINT = {name: RANDOM.normal(size=shape) for name, shape in POINT.items()}
POINT["A"] += 3 * np.eye(3)
norm, inv = np.linalg.norm, np.linalg.inv

BY_NUMPY = [
    ("||X*w + b - y||^2", "b", lambda X, w, b, y: norm(X @ w + b - y) ** 2),
    ("x'*inv(A)*w", "A", lambda x, A, w: x @ inv(A) @ w),
    ("log(det(A)) + trace(A^2*A^T)", "A", lambda A: np.linalg.slogdet(A)[1] + np.trace(A @ A @ A.T)),
    ("-y^T*log(softmax(W*x))", "W", lambda y, W, x: -y @ np.log(softmax(W @ x))),
    ("logsumexp(X*w) + norm(w, 1)", "w", lambda X, w: logsumexp(X @ w) + abs(w).sum()),
    ("sum(y .* sigmoid(X*w))", "w", lambda y, X, w: y @ expit(X @ w)),
    ("norm(relu(W*x) - y)", "x", lambda W, x, y: norm(np.maximum(W @ x, 0) - y)),
    ("x^T*A*x/(x·x)", "x", lambda x, A: x @ A @ x / (x @ x)),
    ("norm(X*A - W)^2", "A", lambda X, A, W: norm(X @ A - W) ** 2),
    ("w^T*diag(A) + x^T*diag(w)*x", "w", lambda w, A, x: w @ np.diag(A) + x @ (w * x)),
    (
        "Sum(log(1 + exp(-y[i]*w^T*X[i])), (i, 1, n))",
        "w",
        lambda y, w, X: np.log1p(np.exp(-y * (X @ w))).sum(),
    ),
    ("tanh(W*x)", "x", lambda W, x: np.tanh(W @ x)),
    ("softmax(X*w)", "w", lambda X, w: softmax(X @ w)),
]


def numeric_slope(function, start):
    def flat(points):
        return np.apply_along_axis(lambda p: np.ravel(function(p.reshape(np.shape(start)))), 0, points)

    return jacobian(flat, np.ravel(start), initial_step=1e-2).df


def written(text):
    return parse_formula(f"matrix({text})")


@pytest.mark.parametrize(("function", "variable", "by_numpy"), BY_NUMPY)
def test_values_agree_with_scipys_differences(function, variable, by_numpy):
    at = {name: POINT[name] for name in by_numpy.__code__.co_varnames}
    given = {"function": function, "variable": variable}
    found = solved("matrix-gradient", **given, at={name: value.tolist() for name, value in at.items()})
    wanted = numeric_slope(lambda value: by_numpy(**at | {variable: value}), at[variable])
    assert np.ravel(found.value) == pytest.approx(wanted.ravel(), rel=1e-6, abs=1e-7)
    assert same_formula(parse_formula(to_json_value(found.derivative)), found.derivative)


@pytest.mark.parametrize(
    ("function", "variable", "more", "gradient", "hessian"),
    [
        ("x^T*A*x", "x", {}, "(A + A^T)*x", "A + A^T"),
        ("x^T*A*x + b^T*x + c", "x", {"symmetric": "A"}, "2*A*x + b", "2*A"),
        ("(X*w-y)^T*(X*w-y)", "w", {}, "2*X^T*(X*w - y)", "2*X^T*X"),
        ("||X*w-y||^2/2 + lam/2*w^t*w", "w", {}, "X^T*(X*w - y) + lam*w", "X^T*X + lam*I"),
        ("logsumexp(z) - y·z", "z", {}, "softmax(z) - y", "diag(softmax(z)) - softmax(z)*softmax(z)^T"),
        ("log(det(X^T*X))", "X", {}, "2*X*inv(X^T*X)", None),
        ("norm(X, 'fro')^2", "X", {}, "2*X", None),
        ("norm(f(x) - y)^2", "x", {}, "2*jacobian(f, x)^T*(f(x) - y)", None),
        ("g(A*x + b)", "x", {"shapes": {"g": "vector"}}, "jacobian(g, A*x + b)*A", None),
        ("logdet(X)", "X", {}, "inv(X^T)", None),
        ("sum(G .* (X*W + ones*b^T))", "W", {}, "X^T*G", None),
        ("a^T*x", "x", {"layout": "numerator"}, "a^T", "0"),
        ("A*x", "x", {"layout": "denominator"}, "A^T", None),
    ],
)
def test_formulas_read_as_in_a_textbook(function, variable, more, gradient, hessian):
    found = solved("matrix-gradient", function=function, variable=variable, **more)
    assert to_json_value([found.derivative, found.hessian]) == [
        f"matrix({gradient})",
        hessian and f"matrix({hessian})",
    ]


def test_the_logistic_loss_simplifies():
    loss = "-y^T*log(sigmoid(X*w)) - (1 - y)^T*log(1 - sigmoid(X*w))"
    found = solved("matrix-gradient", function=loss, variable="w")
    assert formula_latex(found.derivative) == r"X^{\top} (\sigma(X w) - y)"
    assert same_formula(found.hessian, written("X^T*diag(sigmoid(X*w) - sigmoid(X*w)^2)*X"))


def test_a_letter_that_cannot_be_a_vector_is_a_number():
    found = solved("matrix-gradient", function="(w^T*x + b - y)^2", variable="b")
    assert found.dimensions.keys() == {"w", "x"}
    assert same_formula(found.derivative, written("2*(x^T*w + b - y)"))


def test_a_hessian_that_counts_the_examples_has_their_number():
    at = {"y": [1, 2, 3, 4, 5], "b": 0}
    assert solved("matrix-gradient", function="norm(y - b)^2", variable="b", at=at).hessian_value == 10


@pytest.mark.parametrize(
    ("mistake", "wanted"),
    [
        ("taken-as-symmetric", [14, 8]),
        ("factor-lost", [4, 5.5]),
        ("sign-lost", [-8, -11]),
        ("transpose-dropped", [14, 8]),
    ],
)
def test_mistaken_values(mistake, wanted):
    at = {"x": [1, 2], "A": [[1, 3], [0, 2]]}
    found = solved("matrix-gradient", function="x^T*A*x", variable="x", at=at)
    assert found.with_mistakes([mistake]).value == pytest.approx(wanted)


@pytest.mark.parametrize(
    ("mistake", "wanted"),
    [("order-reversed", "(cos(X*w) .* y)*X^T"), ("matrix-product-for-entrywise", "X^T*(y*cos(X*w))")],
)
def test_mistakes_whose_shapes_do_not_fit_differ_from_the_key(mistake, wanted):
    found = solved("matrix-gradient", function="y^T*sin(X*w)", variable="w")
    wrong = found.with_mistakes([mistake]).derivative
    assert sorted(formula_latex(wrong)) == sorted(formula_latex(written(wanted)))
    assert not same_formula(wrong, found.derivative)


@pytest.mark.parametrize(
    ("given", "words"),
    [
        ({"function": "A*x", "variable": "A"}, "no plain matrix"),
        ({"function": "X*w", "shapes": {"X": ["n", "d"], "w": "n"}}, "do not fit"),
        ({"function": "X*w", "at": {"X": [[1, 2]], "w": [1, 2, 3]}}, "do not fit"),
        ({"function": "w^T*x", "at": {"w": [1, 2]}}, "no value for 'x'"),
        ({"function": "f(w)", "at": {"w": [1, 2], "f": 2}}, "unknown function"),
        ({"function": "norm(w, 1)", "at": {"w": [1, 0]}}, "kink"),
        ({"function": "logdet(w)", "at": {"w": [[1, 2], [2, 4]]}}, "undefined"),
        ({"function": "w^T*A*w", "symmetric": "A", "at": {"w": [1, 0], "A": [[1, 2], [3, 4]]}}, "symmetric"),
    ],
)
def test_refusals(given, words):
    with pytest.raises(Refusal, match=words):
        solved("matrix-gradient", **{"variable": "w"} | given)


def test_the_check_catches_a_wrong_gradient():
    found = solved("matrix-gradient", function="x^T*A*x", variable="x")
    wrong = found.with_mistakes(["taken-as-symmetric"])._derivative
    with pytest.raises(Refusal, match="numeric check"):
        require_derivative(found._function, found._setting.variable, wrong)


def test_listed_options_are_read_as_matrices(write):
    question = "solver: matrix-gradient\ngiven: {function: x^T*A*x, variable: x}\n"
    assert examgen.solve(write(question + "options: [2*A*x, x*A, A^T*x + A*x, A*x]")).option == "C"


@pytest.mark.parametrize("function", ["x^T*A*x", "w^t*x", "w·x"])
def test_the_solver_for_numbers_points_here(write, function):
    with pytest.raises(ExamgenError, match="matrix-gradient"):
        examgen.solve(write(f"solver: gradient\ngiven: {{function: {function}, variable: x}}"))


@pytest.mark.parametrize("factor", ["e^(-t)", "2^t", "gamma^T", "(1 - gamma)^t"])
def test_a_power_of_a_number_is_not_taken_for_its_transpose(factor):
    shapes = {"gamma": "scalar"} if "gamma" in factor else {}
    with pytest.raises((Refusal, examgen.ExamgenError), match=r"\^\(\+t\)"):
        solved("matrix-gradient", function=f"{factor}*w^T*x", variable="w", shapes=shapes)


def test_a_signed_exponent_is_a_power():
    at = {"gamma": 2, "t": 3, "w": [1, 1], "x": [1, 2]}
    assert list(solved("matrix-gradient", function="gamma^(+t)*w^T*x", variable="w", at=at).value) == [8, 16]


def test_a_name_that_ends_in_a_digit_takes_the_product_entry_by_entry():
    at = {"w": [1, 1], "x1": [3, 5]}
    assert list(solved("matrix-gradient", function="2.*sum(x1.*w)", variable="w", at=at).value) == [6, 10]
