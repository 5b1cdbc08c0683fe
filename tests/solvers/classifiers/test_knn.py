import numpy as np
import pytest
from numpy.testing import assert_allclose
from sklearn.datasets import load_breast_cancer
from sklearn.model_selection import KFold, LeaveOneOut, cross_val_predict
from sklearn.neighbors import KNeighborsClassifier, KNeighborsRegressor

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


@pytest.mark.parametrize("norm", ["l1", "cosine", "correlation"])
@pytest.mark.parametrize(
    ("weighting", "weights"),
    [("uniform", "uniform"), ("inverse", "distance"), ("inverse-square", lambda d: d**-2)],
)
def test_weights_regression_and_leave_one_out_agree_with_scikit_learn(norm, weighting, weights):
    random = np.random.default_rng(0)
    X, query = random.normal(size=(15, 4)), random.normal(size=4)
    given = {"X": X, "query": query, "k": 3, "norm": norm, "weighting": weighting, "leave_one_out": True}
    options = {"n_neighbors": 3, "metric": norm, "weights": weights}
    targets, model = random.normal(size=15), KNeighborsRegressor(**options)
    solver = Knn(**given, y=targets, task="regression")
    assert solver.prediction == pytest.approx(model.fit(X, targets).predict([query])[0])
    left_out = cross_val_predict(model, X, targets, cv=15)
    assert solver.loo_error == pytest.approx(((left_out - targets) ** 2).mean())
    labels, model = (targets > 0).astype(int).tolist(), KNeighborsClassifier(**options)
    solver = Knn(**given, y=labels)
    assert [*solver.vote_shares.values()] == pytest.approx(model.fit(X, labels).predict_proba([query])[0])
    assert solver.loo_predictions == cross_val_predict(model, X, labels, cv=LeaveOneOut()).tolist()


def test_a_query_from_a_table_is_not_its_own_neighbour():
    assert Knn(distance_matrix=[[1], [4, 2]], y=[*"abc"], query_row=2).predicted == "b"
    assert Knn(similarity_matrix=[[0.1], [0.8, 0.2]], y=[*"abc"], query_row=2).predicted == "a"
    assert Knn(query_distances=[3, 2, 1], y=[*"abc"], k=3, vote_tie_rule="nearest").predicted == "c"


def test_a_neighbour_at_distance_zero_takes_all_the_weight():
    assert Knn(X=[0, 1], y=[5, 9], query=0, k=2, task="regression", weighting="inverse").prediction == 5


@pytest.mark.parametrize(
    ("mistake", "step", "value"),
    [
        ("distances-not-weighted", "prediction", 7),
        ("weighted-sum-over-k", "prediction", (5 / 1 + 9 / 2) / 2),
        ("own-row-counted", "loo_error", 0),
    ],
)
def test_mistakes_of_weights_and_leave_one_out(mistake, step, value):
    given = {"X": [0, 3, 9], "y": [5, 9, 1], "query": 1, "k": 2, "task": "regression", "weighting": "inverse"}
    assert getattr(Knn(**given, leave_one_out=True).with_mistakes([mistake]), step) == pytest.approx(value)


@pytest.mark.parametrize("folds", [2, 3, 7])
def test_folds_agree_with_scikit_learn(folds):
    rng = np.random.default_rng(folds)
    X, y = rng.normal(size=(20, 2)), rng.integers(2, size=20).tolist()
    expected = cross_val_predict(KNeighborsClassifier(3), X, y, cv=KFold(folds))
    assert Knn(X=X, y=y, k=3, validation_folds=folds).loo_predictions == expected.tolist()


def test_the_other_folds_need_k_rows():
    with pytest.raises(Refusal, match="only 1 training rows"):
        Knn(X=[1, 2, 3], y=[0, 1, 0], k=2, validation_folds=["a", "a", "b"])
