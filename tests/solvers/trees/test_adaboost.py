import math
from itertools import product, repeat

import numpy as np
import pytest
from pytest import approx
from sklearn.ensemble import AdaBoostClassifier

from examgen.solvers.base import Refusal
from examgen.solvers.mathematics.ties import watching
from examgen.solvers.trees.adaboost import AdaBoost


@pytest.mark.parametrize("seed", range(5))
def test_agrees_with_scikit_learn_on_its_own_weak_classifiers(seed):
    rng = np.random.default_rng(seed)
    X = rng.normal(size=(40, 2))
    y = np.where((X**2).sum(axis=1) > 1.4, "out", "in")
    model = AdaBoostClassifier(n_estimators=6, random_state=0).fit(X, y)
    solver = AdaBoost(
        y=y.tolist(), predictions=[h.predict(X).tolist() for h in model.estimators_], half=False
    )
    assert solver.errors == approx(model.estimator_errors_)
    assert solver.alphas == approx(model.estimator_weights_)
    assert solver.predicted == model.predict(X).tolist()
    assert solver.training_error <= solver.exponential_loss == approx(solver.error_bound)
    assert solver.error_bound <= solver.edge_bound


@pytest.mark.parametrize("seed", range(10))
def test_each_stump_has_the_least_weighted_error(seed):
    rng = np.random.default_rng(seed)
    X, y = rng.integers(0, 5, (15, 3)), np.resize([1, -1, 1], 15)
    solver = AdaBoost(X=X, y=y.tolist(), rounds=4, query=X[0])
    for weights, error in zip([np.full(15, 1 / 15), *solver.next_weights], solver.errors, strict=False):
        stumps = (np.where(X[:, j] <= t, s, -s) for j, t, s in product(range(3), range(5), (1, -1)))
        assert error == approx(min(weights @ (h != y) for h in stumps))
    assert solver.query_score == approx(solver.scores[0])
    assert solver.normalisers.prod() == approx(np.exp(-y * solver.scores).mean())


def test_starts_from_given_weights_errors_or_votes():
    solver = AdaBoost(misclassified=[0], initial_weights=[2, 4, 4])
    assert solver.next_weights[0] == approx([0.5, 0.25, 0.25])
    assert AdaBoost(given_errors=0.2).alphas == approx([math.log(2)])
    assert AdaBoost(given_alphas=[0.4, 0.3, 0.6], query_predictions=["a", "a", "b"]).query_predicted == "a"
    given = AdaBoost(misclassified=[0], examples=2, given_alphas=math.log(2))
    assert given.next_weights[0] == approx([0.8, 0.2])


def test_a_perfect_classifier_has_an_error_but_no_vote():
    solver = AdaBoost(X=[1, 2], y=[0, 1])
    assert solver.errors == [0]
    with pytest.raises(Refusal, match="infinite"):
        _ = solver.alphas


def test_equally_good_stumps_are_a_tie():
    with watching(repeat(0)) as ties:
        _ = AdaBoost(X=[1, 2, 3], y=[1, -1, 1]).errors
    assert [len(tie.names) for tie in ties] == [3]


@pytest.mark.parametrize(
    ("given", "message"),
    [
        ({"predictions": [1, 1]}, "'y' are needed"),
        ({"y": [0, 1], "predictions": [-1, 1]}, "which 'y' lacks"),
        ({"misclassified": [3], "examples": 3}, "beyond the 3"),
        ({"given_errors": [0.1, 0.2], "query_predictions": [1]}, "1 entries"),
    ],
)
def test_refusals(given, message):
    with pytest.raises(Refusal, match=message):
        AdaBoost(**given)


@pytest.mark.parametrize(
    ("mistake", "step", "value"),
    [
        ("error-not-weighted", "errors", [0.5]),
        ("right-rows-raised", "next_weights", [[0.1 / 1.7, 1.6 / 1.7]]),
        ("weights-not-normalised", "next_weights", [[0.4, 0.4]]),
        ("other-convention", "alphas", [math.log(4)]),
        ("logarithm-to-base-ten", "alphas", [math.log10(4) / 2]),
    ],
)
def test_mistakes(mistake, step, value):
    solver = AdaBoost(misclassified=[0], initial_weights=[0.2, 0.8])
    assert getattr(solver.with_mistakes([mistake]), step) == approx(np.array(value))


def test_the_weights_after_a_round_show_its_mistakes():
    after = np.array([5, 5, 14, 2, 10, 4]) / 40
    solver = AdaBoost(initial_weights=[1, 1, 7, 1, 2, 2], given_next_weights=after)
    assert solver.wrong_rows == [[0, 1, 4]]
    assert solver.next_weights[0] == approx(after)
