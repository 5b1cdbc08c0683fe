import numpy as np
import pytest
import sympy as sp
from pytest import approx

from examgen.solvers.base import Refusal
from examgen.solvers.neural.descent_convergence import DescentConvergence

x, y, a, b, eta = sp.symbols("x y a b eta")


@pytest.mark.parametrize(("share", "converges"), [(0.98, True), (1.02, False)])
def test_descent_converges_just_below_the_largest_rate(share, converges):
    function = x**2 + x * y + 2 * y**2
    rate, point = share * DescentConvergence(function=function).largest_rate, np.ones(2)
    for _ in range(500):
        point = point - rate * np.array([[2, 1], [1, 4]]) @ point
    assert (abs(point).max() < 1e-3) == converges
    assert DescentConvergence(function=function, learning_rate=sp.Float(rate)).converges is converges


def test_the_largest_rate_itself_oscillates():
    solver = DescentConvergence(function=x**2, learning_rate=sp.Integer(1))
    assert (solver.largest_rate, solver.factors, solver.converges) == (1, [-1], False)


def test_curvatures_in_symbols():
    solver = DescentConvergence(function=a * x**2 / 2 + b * y**2 / 2, variable=[x, y])
    assert [each.expand() for each in solver.update] == [x - eta * a * x, y - eta * b * y]
    assert (solver.largest_rate, solver.best_rate) == (2 / sp.Max(a, b), 2 / (a + b))
    assert solver.newton_update == [0, 0]


@pytest.mark.parametrize("function", [x**4, -(x**2), x + y**2, x**2 + sp.Abs(x)])
def test_only_a_quadratic_with_one_minimum_has_a_range(function):
    assert DescentConvergence(function=function).largest_rate is None


def test_a_step_from_a_start_in_symbols():
    solver = DescentConvergence(function=x**4, start={x: a})
    assert (solver.outcome[0].expand(), solver.newton_update) == (a - 4 * eta * a**3, [2 * a / 3])
    assert solver.with_mistakes(["wrong-direction"]).outcome[0].expand() == a + 4 * eta * a**3


@pytest.mark.parametrize(
    ("mistake", "rate"),
    [("overshooting-ruled-out", 0.1), ("smallest-curvature", 1), ("factor-two-lost", 0.4)],
)
def test_mistakes(mistake, rate):
    assert DescentConvergence(function=x**2 + 5 * y**2).with_mistakes([mistake]).outcome == approx(rate)


def test_a_start_without_a_gradient_is_refused():
    with pytest.raises(Refusal, match="undefined at the start"):
        DescentConvergence(function=sp.log(x), start={x: sp.Integer(0)})
