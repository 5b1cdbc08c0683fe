"""The perceptron for several classes, and the perceptron with a kernel."""

from collections.abc import Callable, Mapping
from itertools import count
from typing import Any, ClassVar

import numpy as np

from examgen.solvers.base import Refusal, Solver, mistake, step
from examgen.solvers.classifiers.two_classes import TwoClasses
from examgen.solvers.inputs import (
    Array,
    Label,
    Labels,
    Matrix,
    Positive,
    PositiveCount,
    Vector,
    require_same_length,
)
from examgen.solvers.mathematics.hyperplanes import classes_of, linear_scores
from examgen.solvers.mathematics.kernels import WithKernel
from examgen.solvers.mathematics.labels import require_one_spelling
from examgen.solvers.mathematics.matrices import (
    Point,
    Rows,
    denoised_difference,
    denoised_product,
    require_size,
)
from examgen.solvers.mathematics.ties import choose_highest

MOST_VISITS = 20_000

Update = dict[str, Any]


def cycle(rows: int, epochs: int | None, visit: Callable[[int], Update | None]) -> list[Update]:
    """Visits the rows in order until a pass makes no update, or for `epochs` passes. Returns the updates."""
    updates: list[Update] = []
    for epoch in count(1):
        if epoch * rows > MOST_VISITS:
            fix = "Give 'epochs' to stop after a few passes."
            raise Refusal(
                f"the perceptron has not stopped after {MOST_VISITS:,} visits to rows", fix, input="X"
            )
        made = [{"epoch": epoch, "row": row} | update for row in range(rows) if (update := visit(row))]
        updates += made
        if not made or epoch == epochs:
            break
    return updates


class MulticlassPerceptron(Solver, name="multiclass-perceptron", result="weights"):
    """The perceptron with a weight vector for each class, which cycles through the rows in order.

    It predicts the class with the highest score. On a mistake it adds η x to the true class's weights, and
    subtracts it from those of the predicted class.

    Also called: multi-class perceptron, linear machine, Kesler's construction, structured perceptron.
    """

    among: ClassVar[Mapping[str, str]] = {"predicted": "classes"}

    X: Rows
    """The training points."""
    y: Labels
    """Their classes."""
    class_order: Labels | None = None
    """The classes in the order of the weights; by default the labels in sorted order."""
    initial_weights: Matrix | None = None
    """A row for each class; zero by default."""
    initial_biases: Vector | None = None
    """One for each class. Without them the model has no biases."""
    learning_rate: Positive = 1
    """η."""
    epochs: PositiveCount | None = None
    """The most passes. Without it, the rule runs until a pass makes no update."""
    query: Point | None = None
    """A point to classify."""
    break_ties: bool = False
    """Whether the text states that the first of the classes with the highest score is predicted."""

    example = {"X": [[1, 2], [2, -1]], "y": [2, 0], "initial_weights": [[1, 1], [2, 0], [0, 1]], "epochs": 1}

    def check(self) -> None:
        require_same_length(X=self.X, y=self.y)
        require_one_spelling(self.class_order, y=self.y)
        require_size(self.X.shape[1], initial_weights=self.initial_weights, query=self.query)
        require_same_length(classes=self.classes, initial_biases=self.initial_biases)
        if len(self.classes) < 2:
            raise Refusal("there must be at least two classes", "List them under 'class_order'.", input="y")

    @step
    def classes(self) -> list[Label]:
        """The classes in the order of the weights."""
        rows = (self.class_order or set(self.y)) if self.initial_weights is None else self.initial_weights
        return classes_of(self.y, len(rows), self.class_order)

    @step
    def start(self) -> Array:
        """For each class, its initial weights followed by its bias."""
        start = np.zeros((len(self.classes), self.X.shape[1] + 1))
        start[:, :-1] = 0 if self.initial_weights is None else self.initial_weights
        start[:, -1] = 0 if self.initial_biases is None else self.initial_biases
        return start

    def _best(self, scores: Array, point: str) -> Label:
        return choose_highest(
            self.classes, scores, f"the classes {{}} score the same for {point}", self.break_ties
        )

    def directions(self, true: Label, predicted: Label) -> Array:
        """Returns how often each class's weights gain the point."""
        return np.array([(label == true) - (label == predicted) for label in self.classes], float)

    @step
    def updates(self) -> list[Update]:
        """Each update: its `epoch`, `row` from 0, `scores` and `predicted` class, and the new `state`."""
        state = self.start

        def visit(row: int) -> Update | None:
            nonlocal state
            scores = linear_scores(self.X[row], state[:, :-1], state[:, -1])
            if (predicted := self._best(scores, f"point {row + 1}")) == self.y[row]:
                return None
            change = self.learning_rate * np.append(self.X[row], self.initial_biases is not None)
            state = denoised_difference(state, -np.outer(self.directions(self.y[row], predicted), change))
            return {"scores": scores, "predicted": predicted, "state": state}

        return cycle(len(self.X), self.epochs, visit)

    @step
    def _last(self) -> Array:
        return self.updates[-1]["state"] if self.updates else self.start

    @step
    def weights(self) -> Array:
        """The final weights, with a row for each class."""
        return self._last[:, :-1]

    @step
    def biases(self) -> Array:
        """The final biases."""
        return self._last[:, -1]

    @step
    def update_count(self) -> int:
        """The number of updates."""
        return len(self.updates)

    @step
    def scores(self) -> Array | None:
        """Each class's score at the query."""
        return None if self.query is None else linear_scores(self.query, self.weights, self.biases)

    @step
    def predicted(self) -> Label | None:
        """The query's class."""
        return None if self.scores is None else self._best(self.scores, "the query")

    def at_points(self, points: Array) -> dict[Label, Array]:
        """Returns each class's score at each row, for a figure of the boundary."""
        return dict(zip(self.classes, (points @ self.weights.T + self.biases).T, strict=True))

    @mistake(replaces=directions)
    def predicted_class_not_lowered(self, true: Label, predicted: Label) -> Array:
        """Only the true class was updated; the point is also subtracted from the predicted class."""
        return np.maximum(self.right("directions", true, predicted), 0)

    @mistake(replaces=directions)
    def every_other_class_lowered(self, true: Label, predicted: Label) -> Array:
        """The point was subtracted from every wrong class; only the predicted one loses it."""
        return np.array([1 if label == true else -1 for label in self.classes], float)

    @mistake(replaces=start)
    def started_from_zero(self) -> Array:
        """The updates are added to the given initial weights, not to zero."""
        return np.zeros_like(self.right("start"))


class KernelPerceptron(TwoClasses, WithKernel, name="kernel-perceptron", result="counts"):
    """The perceptron in its dual form, which counts the mistakes on each point.

    The score is Σ αᵢ yᵢ k(xᵢ, x) + b. The rule cycles through the rows in order, from α = 0, and adds 1 to
    αᵢ where yᵢ times the score is at most 0.

    Also called: dual perceptron, kernelised perceptron, mistake counts.
    """

    epochs: PositiveCount | None = None
    """The most passes. Without it, the rule runs until a pass makes no update."""
    fit_intercept: bool = False
    """Whether there is a bias, which is Σ αᵢ yᵢ."""

    example = {"X": [-1, 0, 2], "y": [1, -1, 1], "kernel": "polynomial", "query": 1}

    @step
    def gram(self) -> Array:
        """The kernel matrix of the points."""
        return self.kernel_values(self.X, self.X)

    def is_wrong(self, margin: float) -> bool:
        return margin <= 0

    @step
    def updates(self) -> list[Update]:
        """Each update: its `epoch`, its `row` from 0, and the `score` before it."""
        signed_counts = np.zeros(len(self.X))

        def visit(row: int) -> Update | None:
            score = float(denoised_product(signed_counts, self.gram[:, row] + self.fit_intercept))
            if not self.is_wrong(self.signs[row] * score):
                return None
            signed_counts[row] += self.signs[row]
            return {"score": score}

        return cycle(len(self.X), self.epochs, visit)

    @step
    def counts(self) -> Array:
        """αᵢ, the number of mistakes on each point."""
        return np.bincount([each["row"] for each in self.updates], minlength=len(self.X)).astype(float)

    @step
    def w(self) -> Array:
        """Σ αᵢ yᵢ φ(xᵢ), if the features are explicit."""
        return denoised_product(self.counts * self.signs, self.explicit_features(self.X))

    @step
    def b(self) -> float:
        """The bias."""
        return float(self.counts @ self.signs) if self.fit_intercept else 0

    @step
    def query_values(self) -> Array | None:
        """k(xᵢ, x) between each point and the query."""
        return None if self.query is None else self.kernel_values(self.X, self.query[None])[:, 0]

    def _products(self, points: Array) -> Array:
        return self.kernel_sums(points, self.X, self.counts * self.signs)

    def _query_product(self, query: Array) -> float:
        return float(denoised_product(self.counts * self.signs, np.asarray(self.query_values)))

    @mistake(replaces=is_wrong)
    def boundary_taken_as_right(self, margin: float) -> bool:
        """A score of exactly 0 also counts as a mistake."""
        return margin < 0

    @mistake(replaces=_query_product)
    def labels_left_out_of_score(self, query: Array) -> float:
        """The counts were used without their labels; each is multiplied by its $y_i$ of $-1$ or 1."""
        return float(self.counts @ np.asarray(self.query_values))
