import numpy as np
import pytest
import sympy as sp
from pytest import approx
from scipy import optimize
from sklearn.linear_model import SGDRegressor
from sklearn.neural_network._stochastic_optimizers import AdamOptimizer, SGDOptimizer

from examgen.solvers.base import Refusal
from examgen.solvers.neural.optimizer_steps import OptimizerSteps

x, y, w = sp.symbols("x y w")
BOWL = {"function": x**2 + x * y + 2 * y**2 - 3 * x, "start": {x: 2, y: 1}}
PARABOLA = {"function": x**2, "start": 4, "steps": 2, "learning_rate": 0.25}


@pytest.mark.parametrize(
    ("given", "theirs"),
    [
        ({"method": "SGD"}, lambda p: SGDOptimizer(p, 0.1, momentum=0)),
        (
            {"method": "momentum", "momentum": 0.8},
            lambda p: SGDOptimizer(p, 0.1, momentum=0.8, nesterov=False),
        ),
        ({"method": "adam", "epsilon": 0}, lambda p: AdamOptimizer(p, 0.1, epsilon=0)),
    ],
)
def test_given_gradients_agree_with_scikit_learn(given, theirs):
    gradients, point = np.random.default_rng(0).normal(size=(6, 3)), [np.ones(3)]
    solver = OptimizerSteps(given_gradients=gradients, start=[1, 1, 1], steps=6, learning_rate=0.1, **given)
    optimizer = theirs(point)
    for gradient, found in zip(gradients, solver.path, strict=True):
        optimizer.update_params(point, [gradient])
        assert found == approx(point[0])


@pytest.mark.parametrize(("form", "rate"), [("sum", 0.1), ("step", 0.1), ("average", 0.5)])
def test_nesterov_looks_ahead_to_the_points_of_scikit_learn(form, rate):
    solver = OptimizerSteps(
        **BOWL, method="nesterov", momentum=0.8, velocity_form=form, learning_rate=rate, steps=5
    )
    point = [np.array([2.0, 1])]
    optimizer = SGDOptimizer(point, 0.1, momentum=0.8, nesterov=True)
    for found in solver.gradients:
        gradient = np.array([[2, 1], [1, 4]]) @ point[0] - [3, 0]
        assert found == approx(gradient)
        optimizer.update_params(point, [gradient])


def test_stochastic_steps_with_a_schedule_and_weight_decay_agree_with_scikit_learn():
    inputs, targets = [1, -2, 0.5], [2, 1, -1]
    model = SGDRegressor(
        alpha=0.3, eta0=0.1, power_t=0.5, fit_intercept=False, shuffle=False, max_iter=2, tol=None
    )
    solver = OptimizerSteps(
        function=(w * x - y) ** 2 / 2, start=0, data={x: inputs, y: targets}, batch_size=1, steps=6,
        learning_rate=0.1, schedule="inverse-sqrt", decay_rate=1, weight_decay=0.3,
    )  # fmt: skip
    assert solver.last_point == approx(model.fit(np.c_[inputs], targets).coef_)


def test_newton_agrees_with_scipy():
    found = OptimizerSteps(function=sp.exp(x) - 3 * x, start=0, method="newton", steps=3).last_point
    assert found == approx([optimize.newton(lambda t: np.exp(t) - 3, 0, np.exp, maxiter=3, disp=False)])


@pytest.mark.parametrize(("method", "directions"), [("coordinate", np.eye(2)), ("line-search", None)])
def test_exact_steps_reach_the_minimum_along_their_line(method, directions):
    solver, f = OptimizerSteps(**BOWL, method=method, steps=2), sp.lambdify([(x, y)], BOWL["function"])
    point = np.array([2.0, 1])
    for index, found in enumerate(solver.path):
        along = optimize.approx_fprime(point, f) if directions is None else directions[index]
        point = point + along * optimize.minimize_scalar(lambda t, p, d: f(p + t * d), args=(point, along)).x
        assert found == approx(point, abs=1e-5)


@pytest.mark.parametrize(
    ("given", "path"),
    [
        ({"method": "adagrad"}, [9, 9 - 4 / 5]),
        (
            {
                "method": "adagrad",
                "epsilon": 7,
                "epsilon_inside_root": True,
                "steps": 1,
                "given_gradients": 3,
            },
            [9.25],
        ),
        ({"method": "rmsprop", "beta2": 0.75}, [8, 8 - 4 / (0.75 * 2.25 + 4) ** 0.5]),
        ({"method": "adamw", "weight_decay": 0.1, "given_gradients": 3}, [8, 6.2]),
        ({"method": "momentum", "momentum": 0.5, "initial_velocity": 2}, [6, 0]),
        ({"clip_value": 3.5, "maximize": True}, [13, 16.5]),
        ({"clip_norm": 2.5, "start": [0, 0], "steps": 1}, [-1.5, -2]),
        ({"learning_rate": [1, 0.5]}, [7, 5]),
    ],
)
def test_rules_worked_by_hand(given, path):
    usual = {"given_gradients": [3, 4], "start": 10, "steps": 2, "learning_rate": 1, "epsilon": 0}
    assert OptimizerSteps(**usual | given).path.ravel() == approx(path)


@pytest.mark.parametrize(
    ("given", "rates"),
    [
        ({"schedule": "exponential", "decay_rate": 0.5, "decay_steps": 2}, [1, 1, 0.5, 0.5]),
        ({"schedule": "inverse", "decay_rate": 1, "steps_taken": 1}, [1 / 2, 1 / 3, 1 / 4, 1 / 5]),
        ({"schedule": "cosine", "decay_steps": 3}, [1, 0.75, 0.25, 0]),
        ({"schedule": "linear", "decay_steps": 4, "warmup_steps": 2}, [0.5, 1, 1, 0.75]),
    ],
)
def test_schedules(given, rates):
    assert OptimizerSteps(
        given_gradients=1, start=0, steps=4, learning_rate=1, **given
    ).learning_rates == approx(rates)


@pytest.mark.parametrize(
    ("change", "mistake", "point"),
    [
        ({}, "wrong-direction", 9),
        ({}, "old-gradient-reused", 0),
        ({}, "learning-rate-dropped", 4),
        ({"method": "adam", "steps": 1}, "no-bias-correction", 4 - 0.25 * 0.8 / 0.064**0.5),
        ({"method": "momentum", "momentum": 0.5}, "velocity-forgotten", 1),
        ({"method": "nesterov", "momentum": 0.5}, "no-look-ahead", 0),
        ({"method": "adagrad", "steps": 1}, "root-left-out", 4 - 0.25 * 8 / 64),
        ({"method": "newton", "steps": 1, "learning_rate": 1}, "hessian-not-inverted", -12),
    ],
)
def test_mistakes(change, mistake, point):
    assert OptimizerSteps(**PARABOLA | change).with_mistakes([mistake]).last_point == approx([point])


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"momentum": 0.9}, "gd has no 'momentum'"),
        ({"learning_rate": None}, "needs 'learning_rate'"),
        ({"function": x * y, "start": {x: 1}}, "no value for 'y'"),
        ({"function": sp.Abs(x), "learning_rate": 4}, r"reaches \(0\), where the function has a kink"),
        ({"function": sp.log(x), "learning_rate": 20}, "undefined"),
        ({"function": x**4, "steps": 50}, "too large"),
        ({"function": x**4, "method": "line-search", "learning_rate": None}, "only on a quadratic"),
        ({"function": sp.Sum((x - y) ** 2, (y, 1, 4))}, "cannot have a sum"),
        ({"function": 3 * x, "method": "newton"}, "singular"),
        ({"schedule": "cosine"}, "needs 'decay_steps'"),
    ],
)
def test_refusals(change, message):
    with pytest.raises(Refusal, match=message):
        OptimizerSteps(**PARABOLA | change)


def test_a_gradient_of_zero_is_not_lost_in_binary_rounding():
    function = (x + y - sp.Rational(3, 10)) ** 2
    solver = OptimizerSteps(function=function, start=[0.1, 0.2], steps=1, learning_rate=1)
    assert solver.gradients.tolist() == [[0, 0]]
