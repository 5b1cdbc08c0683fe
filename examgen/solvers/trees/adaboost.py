"""The classifier that AdaBoost builds, and the bounds on its training error."""

import math
from collections.abc import Mapping
from typing import Any, ClassVar

import numpy as np

from examgen.solvers.base import step
from examgen.solvers.inputs import (
    Label,
)
from examgen.solvers.mathematics.matrices import denoised_product
from examgen.solvers.mathematics.ties import choose_highest
from examgen.solvers.trees.boosting_rounds import BoostingRounds
from examgen.solvers.trees.stumps import stump_class


class AdaBoost(BoostingRounds, name="adaboost", result="next_weights"):
    """The weighted errors, votes and example weights of AdaBoost, and the classifier that results.

    A round with the weighted error ε gets the vote α = ½ ln((1 − ε) / ε). Misclassified examples are
    multiplied by e^α and the others by e^−α, and the weights are scaled to sum to 1. Without `half`, α is
    twice as large and only the misclassified examples are multiplied, which gives the same weights.

    Also called: boosting, weak learner, decision stump, amount of say, sample weights, exponential loss,
    training error bound, AdaBoost.M1.
    """

    among: ClassVar[Mapping[str, str]] = {"query_predicted": "classes"}

    example = {"y": [1, 1, -1, -1, 1], "predictions": [[1, 1, -1, -1, -1], [-1, 1, 1, -1, 1]]}

    @classmethod
    def result_for(cls, given: Mapping[str, Any]) -> str:
        if given.keys() & {"query", "query_predictions"}:
            return "query_predicted"
        if "given_next_weights" in given:
            return "wrong_rows"
        return "next_weights" if given.keys() & {"predictions", "misclassified", "X"} else "alphas"

    def _winner(self, labels: Any, example: str) -> Label:
        totals = [self.alphas @ [label == k for label in labels] for k in self.classes]
        wording = f"the classes {{}} get the same vote for {example}"
        return choose_highest(self.classes, totals, wording, self.break_ties, 1e-12 * abs(self.alphas).sum())

    def _score(self, labels: Any) -> float:
        signs = np.array([1.0 if label == self.classes[1] else -1.0 for label in labels])
        return float(denoised_product(self.alphas, signs))

    @step
    def _votes(self) -> list[Any]:
        """For each example, the class that each round gives it."""
        return list(zip(*(each.get("predictions", ()) for each in self.history), strict=True))

    @step
    def scores(self) -> list[float] | None:
        """For two classes, Σ α h(x) at each example, with h as −1 or 1."""
        return [*map(self._score, self._votes)] if self._votes and len(self.classes) == 2 else None

    @step
    def predicted(self) -> list[Label] | None:
        """The class with the largest total vote, for each example."""
        return [self._winner(labels, f"example {i + 1}") for i, labels in enumerate(self._votes)] or None

    @step
    def training_error(self) -> float | None:
        """The share of the examples that the final vote gets wrong."""
        return float(self._wrong_rows(self.predicted).mean()) if self.predicted else None

    @step
    def exponential_loss(self) -> float | None:
        """The mean of exp(−y F(x)) under the first weights, for F = Σ α h with the factor ½ in α."""
        if self.start is None or not self.history:
            return None
        margins = self.alphas @ np.where([each["wrong"] for each in self.history], -1, 1)
        return float(self.start @ np.exp(-margins / (1 if self.half else 2)))

    @step
    def error_bound(self) -> float | None:
        """Π 2 √(ε (1 − ε)), which the training error cannot exceed."""
        return None if self.errors is None else float(np.prod(2 * np.sqrt(self.errors * (1 - self.errors))))

    @step
    def edge_bound(self) -> float | None:
        """The looser bound exp(−2 Σ (½ − ε)²)."""
        return None if self.errors is None else math.exp(-2 * ((0.5 - self.errors) ** 2).sum())

    @step
    def query_votes(self) -> list[Label] | None:
        """The class that each round gives the query."""
        if self.query is None or not self.stumps:
            return self.query_predictions
        return [stump_class(stump, self.query, self.break_ties) for stump in self.stumps]

    @step
    def query_score(self) -> float | None:
        """For two classes, Σ α h(x) at the query."""
        return self._score(self.query_votes) if self.query_votes and len(self.classes) == 2 else None

    @step
    def query_predicted(self) -> Label | None:
        """The query's class."""
        return self._winner(self.query_votes, "the query") if self.query_votes else None
