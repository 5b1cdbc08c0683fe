import numpy as np
import pytest
from pytest import approx
from sklearn import metrics

from examgen.solvers.base import Refusal
from examgen.solvers.evaluation.roc import Roc


@pytest.mark.parametrize("seed", range(15))
def test_agrees_with_scikit_learn(seed):
    rng = np.random.default_rng(seed)
    labels = [0, 1, *rng.integers(0, 2, seed * 3).tolist()]
    scores = rng.normal(labels).round(seed % 3)
    solver = Roc(scores=scores, labels=labels)
    fpr, tpr, _ = metrics.roc_curve(labels, scores, drop_intermediate=False)
    precision, recall, _ = metrics.precision_recall_curve(labels, scores)
    auc = metrics.roc_auc_score(labels, scores)
    assert solver.fpr == approx(fpr)
    assert solver.tpr == approx(tpr)
    assert solver.auc == approx(auc)
    assert (solver.ordered_pairs + solver.tied_pairs / 2) / solver.positives / solver.negatives == approx(auc)
    assert solver.average_precision == approx(metrics.average_precision_score(labels, scores))
    assert solver.pr_trapezoid == approx(metrics.auc(recall, precision))


@pytest.mark.parametrize(
    "given", [{"labels": [-1, 1]}, {"labels": [False, True]}, {"labels": ["well", "ill"], "positive": "ill"}]
)
def test_the_positive_class(given):
    assert Roc(scores=[1, 2], **given).auc == 1


@pytest.mark.parametrize(
    ("given", "message"),
    [
        ({"labels": [1, 1, 1]}, "two classes"),
        ({"labels": [0, 1, 2]}, "two classes"),
        ({"labels": [1, 2, 2]}, "not clear"),
        ({"labels": [0, 1, 1], "positive": "ill"}, "not among"),
        ({"labels": [0, 1]}, "2 entries"),
    ],
)
def test_refusals(given, message):
    with pytest.raises(Refusal, match=message):
        Roc(scores=[1, 2, 3], **given)


@pytest.mark.parametrize(
    ("mistake", "auc"),
    [
        ("ties-as-wrong", 4 / 6),
        ("ties-as-right", 5 / 6),
        ("sorted-upwards", 1.5 / 6),
        ("fpr-over-all", 4.5 / 10),
        ("accuracy-at-half", 3 / 5),
        ("one-threshold", (1 + 1 / 3) / 2),
    ],
)
def test_mistakes(mistake, auc):
    solver = Roc(scores=[0.9, 0.8, 0.6, 0.6, 0.2], labels=[1, 0, 1, 0, 0])
    assert solver.with_mistakes([mistake]).auc == approx(auc)
