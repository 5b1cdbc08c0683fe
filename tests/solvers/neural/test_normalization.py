import numpy as np
import pytest
from pytest import approx
from scipy.stats import zscore
from support.solving.networks import numeric_gradient

from examgen.solvers.base import Refusal
from examgen.solvers.neural.normalization import Normalization

SMALL = {"X": [[0, 4], [4, 12]], "gamma": 3, "beta": 1}


def numbers(*shape):
    return np.random.default_rng(shape).normal(size=shape)


@pytest.mark.parametrize(("kind", "axes"), [("batch", (0, 2, 3)), ("layer", (1, 2, 3)), ("instance", (2, 3))])
@pytest.mark.parametrize("ddof", [0, 1])
def test_images_agree_with_scipy(kind, axes, ddof):
    X, gamma = numbers(3, 4, 2, 5), numbers(4)
    solver = Normalization(X=X, kind=kind, gamma=gamma, beta=2, ddof=ddof)
    assert solver.output == approx(zscore(X, axes, ddof) * gamma[:, None, None] + 2)


def test_groups_the_root_mean_square_and_plain_lists():
    X = numbers(3, 4)
    assert Normalization(X=X, kind="group", groups=2).output == approx(
        zscore(X.reshape(6, 2), 1).reshape(3, 4)
    )
    assert Normalization(X=[1, 7], kind="rms").output == approx([0.2, 1.4])
    assert Normalization(X=[1, 7]).output == approx(Normalization(X=[1, 7], kind="layer").output)


def test_running_statistics():
    solver = Normalization(**SMALL, running_mean=[1, 2], momentum=0.75, running_ddof=1)
    assert solver.next_running_mean == approx([1.25, 3.5])
    assert solver.next_running_variance == approx([2.75, 8.75])
    testing = Normalization(X=[[5, 1]], training=False, running_mean=1, running_variance=3, epsilon=1)
    assert testing.output.tolist() == [[2, 0]]


@pytest.mark.parametrize(
    "rest",
    [
        *({"kind": kind} for kind in ("batch", "layer", "rms", "instance")),
        {"kind": "group", "groups": 2, "ddof": 1},
        {"training": False, "running_mean": 1, "running_variance": 2},
    ],
)
def test_gradients_agree_with_finite_differences(rest):
    given = {"X": numbers(2, 4, 3), "gamma": numbers(4), "beta": numbers(4), "epsilon": 0.1} | rest
    upstream = np.cos(given["X"] * 9)
    solver = Normalization(**given, upstream=upstream)
    for name, found in [
        ("X", solver.input_gradient),
        ("gamma", solver.gamma_gradient),
        ("beta", solver.beta_gradient),
    ]:
        expected = numeric_gradient(lambda: (Normalization(**given).output * upstream).sum(), given[name])
        assert found == approx(expected, abs=1e-6)


@pytest.mark.parametrize(
    ("mistake", "step", "value"),
    [
        ("divided-by-variance", "output", [-0.5, 0.25, 2.5, 1.75]),
        ("other-divisor", "output", 1 + 3 / 2**0.5 * np.array([-1, -1, 1, 1])),
        ("other-axis", "output", [-2, 4, -2, 4]),
        ("scale-and-shift-forgotten", "output", [-1, -1, 1, 1]),
        ("momentum-reversed", "next_running_mean", [1.8, 7.2]),
        ("statistics-held-constant", "input_gradient", [1.5, 0, 0, 1.5]),
    ],
)
def test_mistakes(mistake, step, value):
    solver = Normalization(**SMALL, upstream=[[1, 0], [0, 2]]).with_mistakes([mistake])
    assert getattr(solver, step).ravel() == approx(value)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"X": [0.1, 0.1, 0.1]}, "variance 0"),
        ({"gamma": [1, 2, 3]}, "there are 2 features"),
        ({"training": False}, "give 'running_mean'"),
        ({"kind": "group", "groups": 3}, "divide the 2 channels"),
    ],
)
def test_refusals(change, message):
    with pytest.raises(Refusal, match=message):
        Normalization(**SMALL | change)
