import numpy as np
import pytest
from pytest import approx
from sklearn import metrics
from sklearn.tree import DecisionTreeClassifier

from examgen.solvers.base import Refusal
from examgen.solvers.trees.best_threshold import BestThreshold


@pytest.mark.parametrize("seed", range(5))
@pytest.mark.parametrize("criterion", ["entropy", "gini"])
def test_splits_agree_with_scikit_learn(seed, criterion):
    rng = np.random.default_rng(seed)
    x, y, weights = rng.integers(0, 12, 30), rng.integers(0, 3, 30), rng.uniform(1, 2, 30)
    tree = DecisionTreeClassifier(criterion=criterion, max_depth=1).fit(x[:, None], y, weights).tree_
    solver = BestThreshold(x=x, y=y.tolist(), criterion=criterion, example_weights=weights)
    assert solver.threshold == tree.threshold[0]
    assert solver.gain == approx(tree.impurity @ (tree.weighted_n_node_samples * [1, -1, -1]) / weights.sum())


@pytest.mark.parametrize(
    ("criterion", "measure"),
    [
        ("accuracy", metrics.accuracy_score),
        ("f1", metrics.f1_score),
        ("youden", lambda y, guess: metrics.balanced_accuracy_score(y, guess, adjusted=True)),
    ],
)
def test_scores_agree_with_scikit_learn(criterion, measure):
    rng = np.random.default_rng(0)
    y = rng.integers(0, 2, 20)
    x = (y + rng.normal(size=20)).round()
    solver = BestThreshold(x=x, y=np.where(y, "ill", "well").tolist(), positive="ill", criterion=criterion)
    assert solver.values == approx([measure(y, x >= t) for t in solver.candidates])
    assert solver.best_value == max(solver.values)


def test_costs_move_the_threshold():
    given = {"x": [1, 2, 3, 4, 5], "y": [0, 1, 0, 0, 1], "criterion": "cost"}
    assert BestThreshold(**given).threshold == 5
    assert BestThreshold(**given, cost_false_negative=3).threshold == 2


def test_refuses_a_constant_feature():
    with pytest.raises(Refusal, match="no threshold"):
        BestThreshold(x=[1, 1], y=[0, 1])


def test_mistakes():
    given = {"x": [1, 2, 3, 4], "y": [0, 0, 0, 1]}
    solver = BestThreshold(**given, criterion="gini")
    assert solver.with_mistakes(["children-not-weighted"]).values == approx([2 / 9, 1 / 4, 0])
    assert solver.with_mistakes(["worst-chosen"]).threshold == 1.5
    swapped = BestThreshold(**given, criterion="accuracy").with_mistakes(["sides-swapped"])
    assert swapped.values == approx([0.75, 0.5, 0.25, 0, 0.25])
