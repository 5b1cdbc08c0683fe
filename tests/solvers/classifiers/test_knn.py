import numpy as np
import pytest
from numpy.testing import assert_allclose
from sklearn.datasets import load_breast_cancer
from sklearn.neighbors import KNeighborsClassifier

from examgen.solvers.base import Refusal
from examgen.solvers.classifiers.knn import Knn
from examgen.solvers.classifiers.knn_selection import KnnSelection

METRICS = {"l1": "manhattan", "l2": "euclidean", "linf": "chebyshev"}


@pytest.mark.parametrize("norm", METRICS)
@pytest.mark.parametrize("k", [1, 4, 7])
def test_agrees_with_scikit_learn(norm, k):
    rng = np.random.default_rng(k)
    X, y = rng.normal(size=(40, 3)), rng.choice(["a", "b", "c"], 40).tolist()
    model = KNeighborsClassifier(k, metric=METRICS[norm]).fit(X, y)
    for query in rng.normal(size=(5, 3)):
        solver = Knn(X=X, y=y, query=query, k=k, norm=norm)
        assert solver.neighbours == model.kneighbors([query])[1][0].tolist()
        assert solver.predicted == model.predict([query])[0]


def test_a_tie_in_decimals_is_a_tie_though_the_floats_differ():
    solver = Knn(X=[0.1, 0.3], y=["left", "right"], query=0.2)
    assert (solver.predicted, solver.tie) == ("left", True)


def test_mistakes():
    solver = Knn(X=[[3, -3], [1, 1], [0, 2.5]], y=["a", "b", "b"], query=[0, 0], k=1, norm="l1")
    assert solver.with_mistakes(["absolute-values-forgotten"]).predicted == "a"
    assert solver.with_mistakes(["one-neighbour-too-many"]).radius == 2.5


def test_refuses_more_neighbours_than_rows():
    with pytest.raises(Refusal, match="only 2 training rows"):
        Knn(X=[1, 2], y=[0, 1], query=0, k=3)


def test_the_breast_cancer_study():
    X, y = load_breast_cancer(return_X_y=True)
    rows = np.split(np.random.RandomState(100).permutation(len(X)), [400, 500])
    given = {}
    for part, chosen in zip(("train", "validation", "test"), rows, strict=True):
        given |= {f"X_{part}": X[chosen], f"y_{part}": y[chosen].tolist()}
    study = KnnSelection(**given)
    expected = {"l1": [0.94, 0.94, 0.93], "l2": [0.95, 0.93, 0.92], "linf": [0.94, 0.94, 0.93]}
    assert study.validation_accuracy == expected
    assert (study.best_k, study.best_norm, study.tie) == (3, "l2", False)
    assert_allclose(study.test_accuracy, 61 / 69)


def test_refuses_labels_that_are_spelt_differently():
    parts = {"X_train": [1, 2], "X_validation": [1], "X_test": [2], "y_train": ["a", "b"], "y_test": ["a"]}
    with pytest.raises(Refusal, match="'a' and 'A' differ only in case"):
        KnnSelection(**parts, y_validation=["A"], ks=[1])
