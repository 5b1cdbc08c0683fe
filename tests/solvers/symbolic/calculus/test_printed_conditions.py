"""A minimiser's solution states all that its formula needs. The conditions here are worked by hand."""

import re
from itertools import product

import numpy as np
import pytest
import yaml

import examgen


def ending(write, solver, function, variable, **more):
    given = {"function": function, "variable": variable, **more}
    solution = examgen.solve(write(yaml.safe_dump({"solver": solver, "given": given}))).question.solution
    return " ".join(solution.rpartition("$$")[2].split())


def test_the_printed_conditions_hold_exactly_where_the_hessian_is_positive_definite(write):
    text = ending(write, "minimiser", "a*x^2 + b*y^2 + 2*x*y - x", ["x", "y"])
    assert "provided that $a > 0$ and $b > 0$ and $a b - 1 > 0$." in text
    for a, b in product([-3, -0.5, 0.5, 3], repeat=2):
        assert (a > 0 and b > 0 and a * b > 1) == (np.linalg.eigvalsh([[a, 1], [1, b]])[0] > 0)


@pytest.mark.parametrize(
    ("function", "conditions"),
    [
        ("(w - a)^2", []),
        ("a*w^2 - b*w", ["a"]),
        ("(a + 1000000)*w^2 - w", ["a"]),
        ("exp(w) - a*w", ["a"]),
        ("Sum((y[i] - w*x[i])^2, (i, 1, n)) + lam*w^2", [r"\lambda"]),
        ("Sum(c[i]*(y[i] - w)^2, (i, 1, n))", ["c_{i}"]),
    ],
)
def test_a_symbol_is_said_to_be_positive_only_if_its_sign_matters(write, function, conditions):
    assert re.findall(r"\$([^$]*) > 0\$", ending(write, "minimiser", function, "w")) == conditions


@pytest.mark.parametrize(
    ("function", "more", "condition"),
    [
        ("norm(X*w - y)^2 + lam*norm(w)^2", {}, r"$X^{\top} X + \lambda I$ is positive definite."),
        ("(a + b - 1/10)*norm(w)^2 - c'*w", {}, "$10 a + 10 b - 1 > 0$."),
        ("w'*A*w - b'*w", {}, r"$A + A^{\top}$ is positive definite."),
        ("b'*w - w'*A*w", {"symmetric": "A", "maximise": True}, "$A$ is positive definite."),
        ("(w - m)'*S*(w - m)", {"symmetric": "S"}, "$S$ is positive definite."),
        (
            "w'*A*w",
            {"symmetric": "A", "constraint": "c'*w = 1"},
            "$A$ is positive definite, at least along the constraint. "
            "The inverses in the formula must exist.",
        ),
        (
            "n*log(det(w)) + trace(inv(w)*A)",
            {"symmetric": ["w", "A"]},
            r"$n > 0$ and that $\frac{1}{n} A$ is positive definite.",
        ),
        (
            "trace((w*X - Y)'*A*(w*X - Y))",
            {"symmetric": "A", "shapes": {"w": ["k", "d"], "X": ["d", "n"]}},
            r"$A$ is positive definite and that $X X^{\top}$ is positive definite.",
        ),
    ],
)
def test_a_matrix_minimiser_states_its_second_derivative(write, function, more, condition):
    assert ending(write, "matrix-minimiser", function, "w", **more).endswith(f"provided that {condition}")


def test_a_squared_distance_needs_no_condition(write):
    assert not ending(write, "matrix-minimiser", "norm(w - c)^2", "w")
