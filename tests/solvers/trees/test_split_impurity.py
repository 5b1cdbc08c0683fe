import math

import numpy as np
import pytest
from numpy.testing import assert_allclose
from scipy.stats import entropy
from sklearn.metrics import mutual_info_score

from examgen.solvers.base import Refusal
from examgen.solvers.trees.split_gain import SplitGain
from examgen.solvers.trees.split_impurity import Impurity


@pytest.mark.parametrize("seed", range(10))
def test_agrees_with_scipy_and_with_mutual_information(seed):
    counts = np.random.default_rng(seed).integers(0, 9, (3, 4))
    ginis = 1 - ((counts.T / counts.sum(axis=1)) ** 2).sum(axis=0)
    nodes, split = Impurity(class_counts=counts.tolist()), SplitGain(splits={"s": counts.tolist()})
    assert_allclose(nodes.entropy, entropy(counts, base=2, axis=1))
    assert_allclose(nodes.gini, ginis)
    assert_allclose(
        split.information_gain["s"], mutual_info_score(None, None, contingency=counts) / math.log(2)
    )
    assert_allclose(split.weighted_gini["s"], np.average(ginis, weights=counts.sum(axis=1)))


def test_an_empty_child_has_no_weight_and_a_tie_is_reported():
    solver = SplitGain(splits={"a": [[2, 0], [0, 0], [0, 2]], "b": [[0, 2], [2, 0]]})
    assert solver.information_gain == {"a": 1, "b": 1}
    assert (solver.best_by_entropy, solver.tie) == ("a", {"entropy": True, "gini": True})


def test_mistakes():
    assert_allclose(Impurity(class_counts=[4, 4]).with_mistakes(["natural-logarithm"]).entropy, [math.log(2)])
    split = SplitGain(splits={"a": [[2, 0], [3, 3]]})
    assert split.with_mistakes(["children-not-weighted"]).weighted_gini == {"a": 0.25}


def test_refusals():
    with pytest.raises(Refusal, match="without examples"):
        Impurity(class_counts=[[0, 0]])
    with pytest.raises(Refusal, match="differ in their classes"):
        SplitGain(splits={"a": [[1, 2], [3]]})


def test_gains_from_a_table_of_examples_agree_with_scikit_learn():
    rng = np.random.default_rng(0)
    X, y = rng.integers(0, 3, (40, 2)), rng.integers(0, 3, 40)
    solver = SplitGain(X=X.tolist(), y=y.tolist(), features=["a", "b"])
    for name, column in zip("ab", X.T, strict=True):
        information = mutual_info_score(column, y)
        assert solver.information_gain[name] == pytest.approx(information / np.log(2))
        assert solver.gain_ratio[name] == pytest.approx(information / mutual_info_score(column, column))
        right = sum(np.bincount(y[column == value]).max() for value in range(3))
        assert solver.split_accuracy[name] == pytest.approx(right / 40)


def test_misclassification_impurity():
    solver = Impurity(class_counts=[5, 3, 2, 6])
    assert solver.error == pytest.approx([10 / 16])
    assert solver.with_mistakes(["accuracy-for-error"]).error == pytest.approx([6 / 16])


def test_entropy_to_another_base():
    solver = Impurity(class_counts=[1, 1, 1, 1], log_base="e")
    assert solver.entropy == pytest.approx([np.log(4)])
    assert solver.with_mistakes(["logarithm-to-base-two"]).entropy == pytest.approx([2])
