"""Each expected value is worked out from the explanation that the student reads."""

import numpy as np
from support.solving.mistakes import assert_mistakes
from support.solving.symbolic import solved


def test_confusion_matrix():
    tn, fp, fn, tp = 50, 7, 13, 30
    model = solved("confusion-matrix", counts=[[tn, fp], [fn, tp]])
    assert_mistakes(
        model,
        lambda solver: solver.precision[1],
        {
            "errors-swapped": tp / (tp + fn),
            "precision-over-all": tp / 100,
            "specificity-for-precision": tn / (tn + fp),
            "accuracy-for-precision": 0.8,
            "false-discovery-rate": fp / (tp + fp),
        },
    )
    assert_mistakes(
        model,
        lambda solver: solver.recall[1],
        {"specificity-for-recall": tn / (tn + fp), "recall-over-all": tp / 100, "miss-rate": fn / (tp + fn)},
    )
    assert_mistakes(model, lambda solver: solver.specificity[1], {"false-positive-rate": fp / (tn + fp)})
    precision, recall = tp / (tp + fp), tp / (tp + fn)
    assert_mistakes(
        model,
        lambda solver: solver.f1[1],
        {
            "arithmetic-mean": (precision + recall) / 2,
            "no-factor-two": precision * recall / (precision + recall),
            "true-positives-once": tp / (tp + fp + fn),
        },
    )
    assert_mistakes(
        model, "f1_macro", {"weighted-for-macro": 0.57 * 100 / 120 + 0.43 * 60 / 80, "micro-for-macro": 0.8}
    )


def test_curves():
    assert_mistakes(
        solved("roc", scores=[3, 2, 1], labels=[1, 0, 1]), "average_precision", {"roc-area": 1 / 2}
    )
    assert_mistakes(
        solved("roc", scores=[3, 2, 1], labels=[1, 0, 1]), "auc", {"precision-recall-area": (1 + 2 / 3) / 2}
    )
    model = solved("roc", scores=[0.9, 0.8, 0.7, 0.6, 0.6, 0.4, 0.3, 0.2], labels=[1, 0, 0, 1, 0, 1, 0, 0])
    tp, fp = np.array([1, 1, 1, 2, 3, 3, 3]), np.array([0, 1, 2, 3, 3, 4, 5])
    tpr, fpr, precision = np.r_[0, tp / 3], np.r_[0, fp / 5], tp / (tp + fp)
    rises, ends = np.diff(tpr), np.r_[1, precision]
    auc, average, trapezoid = 9.5 / 15, rises @ precision, np.trapezoid(ends, tpr)
    assert_mistakes(
        model,
        "auc",
        {
            "classes-swapped": 1 - auc,
            "sorted-upwards": 1 - auc,
            "tpr-over-all": auc * 3 / 8,
            "tpr-over-negatives": auc * 3 / 5,
            "fpr-over-all": auc * 5 / 8,
            "fpr-over-positives": auc * 5 / 3,
            "ties-as-wrong": 9 / 15,
            "ties-as-right": 10 / 15,
            "accuracy-at-half": 4 / 8,
            "one-threshold": np.trapezoid([0, 2 / 3, 1], [0, 3 / 5, 1]),
            "heights-averaged": tpr[1:].mean(),
            "last-strip-missed": auc - 2 / 5,
        },
    )
    assert_mistakes(
        model,
        "precision",
        {
            "accuracy-for-precision": (tp + 5 - fp) / 8,
            "specificity-for-precision": 1 - fpr[1:],
            "precision-interpolated": [precision[i:].max() for i in range(7)],
        },
    )
    assert_mistakes(
        model,
        "average_precision",
        {
            "trapezoid-for-steps": trapezoid,
            "all-thresholds-averaged": precision.mean(),
            "precision-before-rise": rises @ ends[:-1],
        },
    )
    assert_mistakes(
        model,
        "pr_trapezoid",
        {
            "steps-for-trapezoid": average,
            "started-at-zero": np.trapezoid(np.r_[0, precision], tpr),
            "first-strip-missed": np.trapezoid(precision, tpr[1:]),
            "drops-skipped": np.trapezoid([1, 1, 2 / 5, 3 / 6], dx=1 / 3),
            "roc-area": auc,
        },
    )
