from math import e, log, log10

import numpy as np
import pytest
from pytest import approx
from scipy.special import expit, softmax
from sklearn.metrics import hinge_loss, log_loss
from support.solving.networks import numeric_gradient

from examgen.solvers.base import Refusal
from examgen.solvers.mathematics.ties import watching
from examgen.solvers.neural.classification_loss import ClassificationLoss

LOGITS = np.random.default_rng(0).normal(size=(5, 3))
CLASSES, SIGNS = [0, 2, 1, 1, 2], [1, -1, -1, 1, -1]


@pytest.mark.parametrize(
    "labels", [{"y": CLASSES}, {"y": np.eye(3)[CLASSES]}, {"y": list("acbbc"), "classes": list("abc")}]
)
def test_the_cross_entropy_agrees_with_scikit_learn(labels):
    shares = softmax(LOGITS / 2, axis=1)
    assert ClassificationLoss(logits=LOGITS, temperature=2, **labels).objective == approx(
        log_loss(CLASSES, shares)
    )
    solver = ClassificationLoss(
        probabilities=shares, class_weights=[1, 2, 3], reduction="sum", base=2, **labels
    )
    assert solver.objective == approx(
        log_loss(CLASSES, shares, sample_weight=np.add(CLASSES, 1), normalize=False) / log(2)
    )


@pytest.mark.parametrize("y", [SIGNS, [1, 0, 0, 1, 0]])
def test_two_classes_agree_with_scikit_learn(y):
    z = LOGITS[:, 0]
    assert ClassificationLoss(logits=z, y=y, loss="logistic").objective == approx(log_loss(y, expit(z)))
    assert ClassificationLoss(probabilities=expit(z), y=y, loss="binary_cross_entropy").objective == approx(
        log_loss(y, expit(z))
    )
    assert ClassificationLoss(logits=z, y=y, loss="hinge").objective == approx(hinge_loss(SIGNS, z))


@pytest.mark.parametrize(
    ("given", "objective"),
    [
        ({"logits": [3.2, 5.1, -1.7], "y": 0, "loss": "multiclass-hinge"}, 2.9),
        ({"logits": [13, -7, 11], "y": [1, 0, 0], "loss": "multiclass-hinge", "margin": 10}, 8),
        ({"logits": [900, 0], "y": 1}, 900),
        ({"probabilities": [0.8, 0.2], "y": 0, "label_smoothing": 0.2}, -0.9 * log(0.8) - 0.1 * log(0.2)),
        ({"probabilities": [0.33, 0.66, 0], "y": 0}, -log(0.33)),
    ],
)
def test_losses_worked_by_hand(given, objective):
    assert ClassificationLoss(**given).objective == approx(objective)


@pytest.mark.parametrize(
    "given",
    [
        {"y": CLASSES, "label_smoothing": 0.1, "class_weights": [1, 2, 3], "base": 2},
        {"y": CLASSES, "loss": "multiclass-hinge", "margin": 0.5, "class_weights": [1, 2, 3]},
        *(
            {"y": np.outer(SIGNS, [1, -1, 1]), "loss": loss, "class_weights": [1, 2]}
            for loss in ("logistic", "hinge", "squared-hinge", "perceptron", "exponential", "squared")
        ),
    ],
)
def test_the_gradient_agrees_with_finite_differences(given):
    given = given | {"logits": LOGITS.copy(), "temperature": 0.5}
    expected = numeric_gradient(lambda: ClassificationLoss(**given).objective, given["logits"])
    assert ClassificationLoss(**given).gradient == approx(expected, abs=1e-6)


def test_the_corner_of_the_hinge_is_a_tie():
    with watching(iter([1])) as ties:
        gradient = ClassificationLoss(logits=[1.3, 0.3], y=0, loss="multiclass-hinge").gradient
    assert ties and gradient.tolist() == [-1, 1]


@pytest.mark.parametrize(
    ("given", "mistake", "objective"),
    [
        ({"probabilities": [[0.5, 0.5], [0.2, 0.8]], "y": [0, 1]}, "sum-and-mean-swapped", -log(0.4)),
        ({"probabilities": [0.2, 0.8], "y": 0}, "wrong-base", -log10(0.2)),
        ({"logits": [1, 3], "y": 0}, "exponentials-left-out", log(4)),
        ({"logits": [0, 1], "y": 0, "temperature": 2}, "multiplied-by-temperature", log(1 + e**2)),
        (
            {"probabilities": [0.2, 0.7], "y": [1, 0], "loss": "logistic"},
            "negative-examples-left-out",
            -log(0.2) / 2,
        ),
        ({"logits": [1, 3], "y": 0, "loss": "multiclass-hinge"}, "true-class-counted", 4),
    ],
)
def test_mistakes(given, mistake, objective):
    assert ClassificationLoss(**given).with_mistakes([mistake]).objective == approx(objective)


def test_the_reversed_gradient_is_target_less_probability():
    solver = ClassificationLoss(probabilities=[0.2, 0.8], y=0).with_mistakes(["gradient-reversed"])
    assert solver.gradient == approx([0.8, -0.8])


@pytest.mark.parametrize(
    ("given", "message"),
    [
        ({"probabilities": [0.9, 0.8], "y": [1, 0]}, "should sum to 1"),
        ({"probabilities": [1, 0], "y": 1}, "infinite"),
        ({"logits": [1, 2, 3], "y": 3}, "label 3 is none of the classes 0, 1, 2"),
        ({"logits": [[1, 2], [3, 4]], "y": [0, 1, 1]}, "3 labels"),
        ({"probabilities": [0.5], "y": 1, "loss": "hinge"}, "needs 'logits'"),
    ],
)
def test_refusals(given, message):
    with pytest.raises(Refusal, match=message):
        ClassificationLoss(**given)
