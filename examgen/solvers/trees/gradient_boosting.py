"""Gradient boosting with small regression trees."""

import math
from typing import Annotated, Any, Literal

import numpy as np
from pydantic import Field

from examgen.solvers.base import Refusal, mistake, step
from examgen.solvers.inputs import Array, Count, Positive, PositiveCount
from examgen.solvers.mathematics.losses import log_losses
from examgen.solvers.mathematics.matrices import Point, denoised_difference
from examgen.solvers.mathematics.probability import sigmoid
from examgen.solvers.trees.nodes import Node, nested
from examgen.solvers.trees.regression_tree import MOST_ENTRIES, RegressionTrees


class GradientBoosting(RegressionTrees, name="gradient-boosting", result="fitted"):
    """Adds up small regression trees, each fitted to the residuals that the earlier ones leave.

    For the squared loss a residual is y − F, and a leaf takes their mean. For the absolute loss it is the
    sign of y − F, and a leaf takes the median of y − F. For the logistic loss F is the log odds of class 1,
    a residual is y − p, and a leaf takes Σ (y − p) / Σ p (1 − p).

    Also called: boosted trees, GBM, GBDT, residual fitting, pseudo-residuals, shrinkage, L2 boosting,
    forward stagewise additive modelling.
    """

    rounds: Annotated[PositiveCount, Field(le=200)] = 1
    """The number of trees."""
    learning_rate: Positive = 1
    """ν, by which each tree is multiplied."""
    max_depth: Count | None = 1
    """The most tests on a path. A stump has 1."""
    loss: Literal["squared", "absolute", "logistic"] = "squared"
    """For `logistic`, the targets are 0 and 1."""
    initial: Point | None = None
    """F₀: one number, or the present prediction for each example. By default, the best constant."""

    example = {"X": [1, 2, 3, 4], "y": [2, 4, 9, 13], "rounds": 2, "learning_rate": 0.5, "query": 3}

    def check(self) -> None:
        super().check()
        if self.X.size * self.rounds > 4 * MOST_ENTRIES:
            raise Refusal(f"the entries of 'X' times 'rounds' exceed {4 * MOST_ENTRIES:,}", input="rounds")
        if self.initial is not None and len(self.initial) not in (1, len(self.y)):
            raise Refusal("'initial' should be one number, or one for each example", input="initial")
        if self.initial is not None and len(self.initial) > 1 and self.query is not None:
            raise Refusal("a 'query' needs 'initial' to be one number", input="query")
        if self.loss == "logistic" and set(self.y) != {0, 1}:
            raise Refusal("for the logistic loss, 'y' should hold both 0 and 1, and nothing else", input="y")

    @step
    def start(self) -> Array:
        """F₀ at each example."""
        if self.initial is not None:
            return self.initial + np.zeros(len(self.y))
        best = float(np.median(self.y) if self.loss == "absolute" else self.y.mean())
        return np.full(len(self.y), math.log(best / (1 - best)) if self.loss == "logistic" else best)

    def residuals_at(self, F: Array) -> Array:
        differences = denoised_difference(self.y, sigmoid(F) if self.loss == "logistic" else F)
        return np.sign(differences) if self.loss == "absolute" else differences

    @step
    def _rate(self) -> float:
        return self.learning_rate

    def _fitted_tree(self, residuals: Array, F: Array) -> list[Node]:
        nodes = self.grow(residuals)
        for node in nodes:
            rows = node["rows"]
            if self.loss == "absolute":
                node["value"] = float(np.median(self.y[rows] - F[rows]))
            elif self.loss == "logistic":
                curvature = float(sigmoid(F[rows]) @ sigmoid(-F[rows]))
                node["value"] = float(residuals[rows].sum()) / curvature if curvature else 0.0
        return nodes

    @step
    def history(self) -> list[dict[str, Any]]:
        """For each round, the `residuals`, the tree's `nodes` and `outputs`, and the new `predictions`."""
        rounds, F = [], self.start
        if self.initial is None and self.is_revised("start"):
            F = np.full(len(self.y), F[0])  # A student's F₀ is one number for all examples.
        for number in range(self.rounds):
            residuals = self.revised("residuals", number, self.residuals_at(F))
            nodes = self._fitted_tree(residuals, F)
            outputs = self.values_at_examples(nodes)
            F = denoised_difference(F, -self._rate * outputs)
            rounds.append({"residuals": residuals, "nodes": nodes, "outputs": outputs, "predictions": F})
        return rounds

    @step
    def residuals(self) -> Array:
        """For each round, the residuals that its tree is fitted to."""
        return np.array([each["residuals"] for each in self.history])

    @step
    def trees(self) -> list[Any]:
        """Each round's tree, before it is multiplied by ν."""
        return [nested(each["nodes"], lambda leaf: leaf["value"]) for each in self.history]

    @step
    def fitted(self) -> Array:
        """F at each example after the last round."""
        return np.asarray(self.history[-1]["predictions"])

    @step
    def next_residuals(self) -> Array:
        """The residuals after the last round."""
        return self.residuals_at(self.fitted)

    @step
    def mean_loss(self) -> float:
        """The mean squared error, absolute error or log loss after the last round."""
        if self.loss == "logistic":
            return float(log_losses(self.fitted, self.y).mean())
        return float(
            np.mean(abs(denoised_difference(self.y, self.fitted)) ** (2 if self.loss == "squared" else 1))
        )

    @step
    def query_outputs(self) -> list[float] | None:
        """Each tree's value at the query."""
        if self.query is None:
            return None
        return [self.leaf_of(each["nodes"], self.query)["value"] for each in self.history]

    @step
    def prediction(self) -> float | None:
        """F at the query."""
        return (
            None
            if self.query_outputs is None
            else float(self.start[0]) + self._rate * sum(self.query_outputs)
        )

    @step
    def probability(self) -> float | None:
        """For the logistic loss, the query's probability of class 1."""
        return (
            float(sigmoid(self.prediction))
            if self.loss == "logistic" and self.prediction is not None
            else None
        )

    @mistake(replaces=_rate)
    def learning_rate_dropped(self) -> float:
        """Each tree was added in full; it is multiplied by the learning rate first."""
        return 1

    @mistake(replaces=residuals_at)
    def residuals_not_updated(self, F: Array) -> Array:
        """Every tree was fitted to the first residuals; they are computed anew after each round."""
        return np.asarray(self.right("residuals_at", self.start))

    @mistake(replaces=residuals_at)
    def residual_sign(self, F: Array) -> Array:
        """The residuals were taken as prediction less target; they are target less prediction."""
        return np.asarray(-self.right("residuals_at", F))
