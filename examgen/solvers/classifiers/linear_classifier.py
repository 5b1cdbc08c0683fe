"""The scores, margins and losses of a linear classifier whose weights are given."""

import math
from collections.abc import Mapping
from typing import Any, Literal

import numpy as np

from examgen.solvers.base import REQUIRED, Refusal, mistake, step
from examgen.solvers.inputs import Array, Label, Labels, Positive, require_same_length
from examgen.solvers.mathematics import hyperplanes
from examgen.solvers.mathematics.hyperplanes import Biases, Weights
from examgen.solvers.mathematics.labels import class_indices, require_one_spelling
from examgen.solvers.mathematics.losses import MARGIN_LOSSES, MarginLoss, Reduction, cross_entropies
from examgen.solvers.mathematics.matrices import Rows, denoised_difference
from examgen.solvers.mathematics.probability import softmax
from examgen.solvers.mathematics.ties import choose_highest
from examgen.solvers.regression.linear_objective import LinearObjective


class LinearClassifier(LinearObjective, name="linear-classifier", result="scores"):
    """The scores, margins, distances and losses of a given hyperplane w · x + b = 0.

    An example's margin is y times its score, for y of −1 or 1. With a row of weights for each class, the
    highest score wins, and the margin is the true class's score less the best other one.

    Also called: hyperplane, decision boundary, functional margin, geometric margin, distance to a
    hyperplane, hinge loss, zero-one loss, slack variables, SVM objective, multiclass SVM, subgradient,
    Pegasos.
    """

    X: Rows | None = None
    """One row of features for each example. A plain list is one example, unless there is one weight."""
    y: Labels | None = None
    """The true classes. Of two labels, the one that sorts last counts as 1."""
    weights: Weights = REQUIRED
    """One for each feature, or a row of them for each class."""
    bias: Biases = 0
    """b, or one for each class."""
    class_order: Labels | None = None
    """The classes in the order of the weights; for two, the negative one first."""
    loss: MarginLoss | Literal["hinge-sum"] = "hinge"
    """Of a margin. For several classes, `logistic` is softmax, and `hinge-sum` charges every rival."""
    reduction: Reduction = "sum"
    """Whether the objective sums or averages the examples' losses, and whether it halves the result."""
    C: Positive | None = None
    """Makes the objective that of the soft-margin SVM, ‖w‖² / 2 + C × the loss, in place of `penalty`."""

    example = {"X": [[1, 2], [2, 0], [0, 1]], "y": [1, -1, -1], "weights": [3, 4], "bias": -5.5, "C": 2}

    @classmethod
    def result_for(cls, given: Mapping[str, Any]) -> str:
        return "scores" if "X" in given else "length"

    def check(self) -> None:
        super().check()
        hyperplanes.require_matching_bias(self.weights, self.bias)
        if self.y is not None and self.X is None:
            raise Refusal("'y' needs the examples 'X'", input="y")
        if self.C and (self.penalty or self.penalty_norm != "l2"):
            raise Refusal("give 'C' or a 'penalty', not both", input="C")
        require_same_length(X=self.features, y=self.y)
        require_one_spelling(self.class_order, y=self.y)
        _ = self.classes

    @property
    def _parameters(self) -> tuple[Any, Any]:
        return self.weights, self.bias

    @property
    def _is_binary(self) -> bool:
        return self.weights.ndim == 1

    @step
    def classes(self) -> list[Label]:
        """The classes in order; for two, the negative one first."""
        return hyperplanes.classes_of(self.y, 2 if self._is_binary else len(self.weights), self.class_order)

    @step
    def features(self) -> Array | None:
        """Each example's features, after any feature map."""
        return None if self.X is None else hyperplanes.examples_for(self.weights, self.phi(self.X))

    @step
    def scores(self) -> Array | None:
        """w · x + b for each example, with a column for each class if there are several."""
        if self.features is None:
            return None
        return hyperplanes.linear_scores(self.features, self.weights, self.bias)

    @step
    def _class_scores(self) -> Array:
        """A column for each class. Of two classes, the negative one has the score 0."""
        scores = np.asarray(self.scores)
        return np.column_stack([np.zeros(len(scores)), scores]) if self._is_binary else scores

    def _best(self, scores: Array, example: int) -> Label:
        wording = f"the classes {{}} score the same for example {example + 1}"
        return choose_highest(self.classes, scores, wording, self.break_ties)

    @step
    def predicted(self) -> list[Label] | None:
        """Each example's predicted class."""
        return None if self.X is None else [self._best(row, i) for i, row in enumerate(self._class_scores)]

    @step
    def error_rate(self) -> float | None:
        """The share of the examples whose predicted class is wrong."""
        if not (self.y and self.predicted):
            return None
        return sum(a != b for a, b in zip(self.y, self.predicted, strict=True)) / len(self.y)

    @step
    def length(self) -> float:
        """‖w‖."""
        return math.hypot(*self.weights.flat)

    @step
    def distances(self) -> Array | None:
        """Each example's distance from the boundary between two classes; negative on the negative side."""
        return self.scores / self.length if self.scores is not None and self._has_boundary else None

    @property
    def _has_boundary(self) -> bool:
        return self._is_binary and bool(self.weights.any())

    @step
    def projections(self) -> Array | None:
        """The point of the boundary that is nearest to each example."""
        if self.distances is None:
            return None
        return denoised_difference(self.features, np.outer(self.distances, self.weights / self.length))

    @step
    def boundary(self) -> list[float] | None:
        """For one feature, a list with the point at which the class changes."""
        return hyperplanes.boundary_points(self.weights, self.bias)

    @step
    def boundary_line(self) -> list[float] | None:
        """For two features, the slope and intercept of the boundary, with x₂ as a function of x₁."""
        return hyperplanes.boundary_line_of(self.weights, self.bias)

    @step
    def margin_width(self) -> float | None:
        """2 / ‖w‖, the distance between the hyperplanes with the scores −1 and 1."""
        return 2 / self.length if self._has_boundary else None

    @step
    def _targets(self) -> Array:
        """The true classes, one-hot."""
        return np.asarray(np.eye(len(self.classes))[class_indices(self.y or (), self.classes)])

    @step
    def _leads(self) -> Array:
        """By how much the true class's score exceeds each class's, with infinity for the class itself."""
        own = (self._class_scores * self._targets).sum(axis=1, keepdims=True)
        leads = denoised_difference(own, self._class_scores)
        return np.where(self._targets, np.inf, np.where(denoised_difference(leads, 1), leads, 1))

    @step
    def margins(self) -> Array | None:
        """Each example's functional margin, which is not divided by ‖w‖."""
        return None if self.y is None else self._leads.min(axis=1)

    @step
    def geometric_margin(self) -> float | None:
        """The smallest margin over ‖w‖, for two classes. It is negative if an example is misclassified."""
        return (
            float(self.margins.min()) / self.length
            if self.margins is not None and self._has_boundary
            else None
        )

    @step
    def slack(self) -> Array | None:
        """max(0, 1 − margin) for each example."""
        return None if self.margins is None else MARGIN_LOSSES["hinge"].value(self.margins)

    @step
    def hinge_loss(self) -> float | None:
        """The sum of the slacks."""
        return None if self.slack is None else float(self.slack.sum())

    @step
    def losses(self) -> Array | None:
        """Each example's `loss`. The zero-one loss counts a margin of 0 as an error."""
        if self.margins is None or self.loss == "hinge":
            return self.slack
        if self.loss == "hinge-sum":
            return np.asarray(MARGIN_LOSSES["hinge"].value(self._leads).sum(axis=1))
        if self.loss == "logistic":
            return cross_entropies(self._class_scores, self._targets)
        return np.asarray(MARGIN_LOSSES[self.loss].value(self.margins))

    @step
    def slopes(self) -> Array | None:
        """The derivative of each example's loss with respect to its score, or to each class's score."""
        if self.margins is None:
            return None
        if self.loss == "logistic":
            by_lead = -softmax(self._class_scores) * (1 - self._targets)
        elif self.loss == "hinge-sum":
            by_lead = self._subgradients(MARGIN_LOSSES["hinge"], self._leads, "a margin")
        else:
            rivals = [self._best(-np.minimum(row, row.min() + 1), i) for i, row in enumerate(self._leads)]
            by_margin = self._subgradients(MARGIN_LOSSES[self.loss], self.margins, "a margin")
            by_lead = by_margin[:, None] * np.eye(len(self.classes))[class_indices(rivals, self.classes)]
        slopes = self._targets * by_lead.sum(axis=1, keepdims=True) - by_lead + 0.0
        return np.asarray(slopes[:, 1] if self._is_binary else slopes)

    @step
    def loss_factor(self) -> float:
        """What the objective multiplies the sum of the losses by."""
        return (self.C or 1) * LinearObjective.loss_factor.compute(self)

    @step
    def penalty_factor(self) -> float:
        """What the objective multiplies the penalty by."""
        return 0.5 if self.C else self.penalty

    @mistake(replaces=length)
    def length_ignored(self) -> float:
        r"""The score was taken as a distance; a distance divides it by $\lVert w \rVert$."""
        return 1

    @mistake(replaces=length)
    def bias_in_length(self) -> float:
        r"""The bias $b$ is no part of $\lVert w \rVert$."""
        return math.hypot(*np.append(self.weights, self.bias))

    @mistake(replaces=slack)
    def slack_only_if_misclassified(self) -> Array | None:
        """Only misclassified examples got slack; every example with a margin below 1 gets it."""
        return None if self.margins is None else self.right("slack") * (self.margins < 0)

    @mistake(replaces=scores)
    def bias_left_out(self) -> Array | None:
        r"""The score is $w \cdot x + b$; the bias was left out."""
        return None if self.X is None else self.right("scores") - self.bias
