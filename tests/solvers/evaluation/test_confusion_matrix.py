import numpy as np
import pytest
from pytest import approx
from sklearn import metrics

from examgen.solvers.base import Refusal
from examgen.solvers.evaluation.confusion_matrix import ConfusionMatrix


@pytest.mark.parametrize("classes", [2, 3, 5])
def test_agrees_with_scikit_learn(classes):
    actual, predicted = np.random.default_rng(classes).integers(0, classes, (2, 60)).tolist()
    solver = ConfusionMatrix(actual=actual, predicted=predicted)
    precision, recall, f1, _ = metrics.precision_recall_fscore_support(actual, predicted)
    assert solver.confusion.tolist() == metrics.confusion_matrix(actual, predicted).tolist()
    assert solver.tn.tolist() == metrics.multilabel_confusion_matrix(actual, predicted)[:, 0, 0].tolist()
    assert np.array([solver.precision, solver.recall, solver.f1]) == approx(np.array([precision, recall, f1]))
    assert solver.f1_macro == approx(metrics.f1_score(actual, predicted, average="macro"))
    assert solver.f1_weighted == approx(metrics.f1_score(actual, predicted, average="weighted"))
    assert solver.balanced_accuracy == approx(metrics.balanced_accuracy_score(actual, predicted))


def test_a_class_that_is_never_predicted_has_no_precision():
    solver = ConfusionMatrix(actual=["a", "b"], predicted=["a", "a"], labels=["b", "a"])
    assert (solver.precision, solver.specificity) == ([None, 0.5], [1, 0])
    assert solver.f1 == approx([0, 2 / 3])


@pytest.mark.parametrize(
    ("given", "message"),
    [
        ({"actual": [1]}, "either"),
        ({"actual": [1], "predicted": [1, 2]}, "2 entries"),
        ({"actual": [1], "predicted": [2], "labels": [1]}, "every class"),
        ({"counts": [[1, 2]]}, "square"),
        ({"counts": [[1, 0], [0, 0]]}, "neither occurs"),
    ],
)
def test_refusals(given, message):
    with pytest.raises(Refusal, match=message):
        ConfusionMatrix(**given)


@pytest.mark.parametrize(
    ("mistakes", "f1"), [([], 0.6), (["arithmetic-mean"], 0.625), (["true-positives-once"], 6 / 14)]
)
def test_mistakes(mistakes, f1):
    assert ConfusionMatrix(counts=[[6, 2], [6, 9]]).with_mistakes(mistakes).f1[0] == approx(f1)


@pytest.mark.parametrize(
    ("known", "cells"),
    [
        ({"total": 185, "tp": 40, "recall": 0.25, "f1": 0.381}, [[15, 10], [120, 40]]),
        ({"tp": 20, "fn": 10, "recall": 0.67, "precision": 0.74, "total": 60}, [[23, 7], [10, 20]]),
        ({"total": 1000, "prevalence": 0.15, "recall": 0.9, "tnr": 0.95}, [[807.5, 42.5], [15, 135]]),
    ],
)
def test_rounded_rates_give_whole_cells_only_if_a_cell_was_counted(known, cells):
    assert ConfusionMatrix(known_figures=known).confusion == approx(np.array(cells))
