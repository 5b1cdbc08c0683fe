import numpy as np
import pytest
from numpy.testing import assert_allclose
from sklearn import linear_model

from examgen.solvers.base import Refusal
from examgen.solvers.classifiers.perceptron import Perceptron

XOR = {"X": [[0, 0], [0, 1], [1, 0], [1, 1]], "y": [-1, 1, 1, -1]}


@pytest.mark.parametrize(("rows", "epochs"), [(6, 1), (30, 4), (700, 2)])
def test_agrees_with_scikit_learn(rows, epochs):
    rng = np.random.default_rng(rows)
    X = rng.normal(size=(rows, 3))
    y = (X[:, 0] + rng.normal(0, 0.1, rows) > 0).astype(int)
    model = linear_model.Perceptron(eta0=0.3, max_iter=epochs, shuffle=False, tol=None).fit(X, y)
    solver = Perceptron(X=X, y=y.tolist(), learning_rate=0.3, epochs=epochs)
    assert_allclose([*solver.w, solver.b], [*model.coef_[0], *model.intercept_], atol=1e-12)


def test_a_decimal_rate_only_scales_the_path_from_zero():
    given = {"X": [[3, 3], [4, 3], [1, 1], [2, 3], [3, 2]], "y": [1, 1, -1, -1, -1]}
    whole, tenth = Perceptron(**given), Perceptron(**given, learning_rate=0.1)
    assert whole.converged
    assert tenth.update_count == whole.update_count
    assert_allclose(10 * tenth.w, whole.w)


def test_inseparable_classes_need_a_number_of_passes():
    assert not Perceptron(**XOR, epochs=3).converged
    with pytest.raises(Refusal, match="never stops"):
        _ = Perceptron(**XOR).w


def test_mistakes():
    solver = Perceptron(X=[[1, 2], [3, 1]], y=[1, -1], epochs=1)
    assert solver.w.tolist() == [-2, 1]
    assert solver.with_mistakes(["label-left-out"]).w.tolist() == [4, 3]
    assert solver.with_mistakes(["boundary-taken-as-right"]).update_count == 0
