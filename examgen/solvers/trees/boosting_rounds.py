"""AdaBoost's rounds, on given weak classifiers or on stumps that it chooses."""

import math
from typing import Annotated, Any

import numpy as np
from pydantic import Field

from examgen.solvers.base import Refusal, Solver, mistake, step
from examgen.solvers.forms import given
from examgen.solvers.inputs import (
    ONE_OR_MORE,
    ONE_OR_MORE_ROWS,
    Array,
    Count,
    Label,
    Labels,
    NonNegativeVector,
    PositiveCount,
    PositiveVector,
    Probabilities,
    require_same_length,
)
from examgen.solvers.mathematics.labels import require_one_spelling, sorted_classes
from examgen.solvers.mathematics.matrices import Point, Rows, require_size
from examgen.solvers.mathematics.ties import choose_highest
from examgen.solvers.members import Members
from examgen.solvers.trees.stumps import Stump, best_stump, stump_class

MOST_ROUNDS = 200
MOST_WORK = 200_000

_SOURCES = ("predictions", "misclassified", "X", "given_errors", "given_next_weights")


class BoostingRounds(Solver):
    """Each round's error and vote, and the weights that it leaves."""

    y: Labels | None = None
    """The true classes. Of two labels, the one that sorts last counts as 1."""
    predictions: Annotated[list[Labels], ONE_OR_MORE_ROWS, Field(min_length=1)] | None = None
    """For each round, the class that its weak classifier gives each example."""
    choose_best: bool = False
    """Whether `predictions` is a pool, from which each of `rounds` takes the row with the least error."""
    misclassified: Annotated[list[list[Count]], ONE_OR_MORE_ROWS, Field(min_length=1)] | None = None
    """In place of `predictions`: for each round, the rows that it gets wrong, counted from 0."""
    examples: Annotated[PositiveCount, Field(le=MOST_WORK)] | None = None
    """The number of examples, if no other input shows it."""
    X: Rows | None = None
    """In place of `predictions`: features, on which each round takes the stump with the least error."""
    rounds: Annotated[PositiveCount, Field(le=MOST_ROUNDS)] | None = None
    """How many classifiers to choose from `X` or from a pool; 1 by default."""
    given_errors: Annotated[Probabilities, ONE_OR_MORE] | None = None
    """In place of `predictions`: each round's weighted error."""
    given_next_weights: PositiveVector | None = None
    """In place of `predictions`: the weights after one round. The rows that gained were misclassified."""
    given_alphas: Point | None = None
    """Each round's vote, if it is given rather than computed."""
    initial_weights: NonNegativeVector | None = None
    """The examples' first weights, which are scaled to sum to 1. They are equal by default."""
    half: bool = True
    """Whether α has the factor ½."""
    query: Point | None = None
    """A point for the stumps to classify."""
    query_predictions: Labels | None = None
    """In place of `query`: the class that each round's classifier gives a new example."""
    break_ties: bool = False
    """Whether the text states the rules for ties: the first classifier, lowest threshold and first class."""

    def check(self) -> None:
        if len(self._sources) > 1 or (not self._sources and self.given_alphas is None):
            raise Refusal(
                "give one of 'predictions', 'misclassified', 'X', 'given_errors' and 'given_next_weights'",
                input="predictions",
            )
        if self.y is None and (self.predictions or self.X is not None):
            raise Refusal("the true classes 'y' are needed to find the errors", input="y")
        if self.choose_best and not self.predictions:
            raise Refusal("'choose_best' needs 'predictions'", input="choose_best")
        if self.rounds and self.X is None and not self.choose_best:
            raise Refusal("'rounds' needs 'X', or 'choose_best: true'", input="rounds")
        require_same_length(
            y=self.y,
            X=self.X,
            initial_weights=self.initial_weights,
            given_next_weights=self.given_next_weights,
        )
        for row in self.predictions or ():
            require_same_length(y=self.y, predictions=row)
            require_one_spelling(y=self.y, predictions=row)
        require_same_length(
            rounds=range(self._round_count),
            given_alphas=self.given_alphas,
            query_predictions=self.query_predictions,
        )
        require_one_spelling(y=self.y, query_predictions=self.query_predictions)
        self._check_examples()

    def _check_examples(self) -> None:
        size = 0 if self.start is None else len(self.start)
        if (
            self.misclassified
            and max((row for rows in self.misclassified for row in rows), default=0) >= size
        ):
            fix = "Count the rows from 0, and give 'examples', 'y' or 'initial_weights'."
            raise Refusal(
                f"'misclassified' names a row beyond the {size} examples", fix, input="misclassified"
            )
        if self._round_count * (size if self.X is None else self.X.size) > MOST_WORK:
            raise Refusal(f"the rounds times the size of the data exceed {MOST_WORK:,}", input="rounds")
        if self.X is not None:
            require_size(self.X.shape[1], query=self.query)
            if len(self.classes) != 2:
                raise Refusal(f"stumps need two classes, but 'y' has {len(self.classes)}", input="y")
        elif self.query is not None:
            raise Refusal("a 'query' needs 'X'", "Give 'query_predictions' instead.", input="query")
        named = {label for row in self.predictions or () for label in row}
        if len(set(self.y or ())) > 1 and (unknown := named - set(self.y or ())):
            raise Refusal(
                f"'predictions' has the class {min(map(str, unknown))}, which 'y' lacks", input="predictions"
            )

    @property
    def _sources(self) -> list[str]:
        """The given inputs that describe the weak classifiers."""
        return given(self, *_SOURCES)

    @property
    def _round_count(self) -> int:
        if self.X is not None or self.choose_best or self.given_next_weights is not None:
            return self.rounds or 1
        by_round = given(self, "predictions", "misclassified", "given_errors", "given_alphas")
        return len(getattr(self, by_round[0]))

    @step
    def classes(self) -> list[Label]:
        """The class labels, in order."""
        labels = {
            label
            for row in (self.y, self.query_predictions, *(self.predictions or ()))
            for label in row or ()
        }
        return [-1, 1] if labels <= {-1, 1} else sorted_classes(labels)

    @step
    def start(self) -> Array | None:
        """The examples' weights before the first round."""
        known = self.y if self.given_next_weights is None else self.given_next_weights
        size = (self.examples or 0) if known is None else len(known)
        weights = np.ones(size) if self.initial_weights is None else self.initial_weights
        if len(weights) and not weights.any():
            raise Refusal("the 'initial_weights' are all 0", input="initial_weights")
        return weights / weights.sum() if len(weights) else None

    def error_of(self, weights: Array, wrong: Any) -> float:
        return float(weights[wrong].sum() / weights.sum())

    def vote_of(self, error: float) -> float:
        log_odds = math.log1p(-error) - math.log(error) if abs(error - 0.5) > 1e-14 else 0.0
        return log_odds / 2 if self.half else log_odds

    def factors_of(self, alpha: float, wrong: Any) -> Array:
        return np.exp(np.where(wrong, alpha, -alpha if self.half else 0))

    def rescaled(self, weights: Array) -> Array:
        return np.asarray(weights / weights.sum())

    def _wrong_rows(self, labels: list[Label]) -> Any:
        return np.array([a != b for a, b in zip(labels, self.y or (), strict=True)])

    def _classifier(self, number: int, weights: Array) -> dict[str, Any]:
        """Returns a round's `wrong` rows, and any `predictions`, `stump` or `choice`."""
        if (after := self.given_next_weights) is not None:
            return {"wrong": after / after.sum() > weights * (1 + 1e-9)}
        if self.misclassified:
            return {"wrong": np.isin(np.arange(len(weights)), self.misclassified[number])}
        if self.predictions and self.choose_best:
            gains = [-weights[self._wrong_rows(row)].sum() for row in self.predictions]
            wording = f"in round {number + 1}, the classifiers {{}} are equally good"
            choice = choose_highest(range(1, len(gains) + 1), gains, wording, self.break_ties) - 1
            found: dict[str, Any] = {"choice": choice, "predictions": self.predictions[choice]}
        elif self.predictions:
            found = {"predictions": self.predictions[number]}
        else:
            assert self.X is not None and self.y
            stump = best_stump(self.X, self.y, self.classes, weights, self.break_ties)
            found = {"stump": stump, "predictions": [stump_class(stump, row, True) for row in self.X]}
        return found | {"wrong": self._wrong_rows(found["predictions"])}

    def _vote(self, number: int, error: float) -> float:
        if self.given_alphas is not None:
            return float(self.given_alphas[number])
        if not 0 < error < 1:
            raise Refusal(
                f"round {number + 1} has the error {error:g}, so its vote is infinite",
                "Boosting stops there. Change the data, or ask only for that round's error.",
                input=self._sources[0],
            )
        return self.vote_of(error)

    def _multiplied(self, number: int, played: dict[str, Any]) -> Array:
        alpha = self.revised("alphas", number, self._vote(number, played["error"]))
        return self.revised(
            "multiplied_weights", number, played["weights"] * self.factors_of(alpha, played["wrong"])
        )

    def _weights_after(self, number: int, played: dict[str, Any]) -> Array:
        return self.revised("next_weights", number, self.rescaled(self._multiplied(number, played)))

    @step
    def history(self) -> list[dict[str, Any]]:
        """For each round, the `weights` before it, which rows are `wrong`, and its `error`."""
        rounds: list[dict[str, Any]] = []
        if self.start is None or self.given_errors is not None or not self._sources:
            return rounds
        for number in range(self._round_count):
            weights = self._weights_after(number - 1, rounds[-1]) if rounds else self.start
            found = self._classifier(number, weights)
            error = self.revised("errors", number, self.error_of(weights, found["wrong"]))
            rounds.append(found | {"weights": weights, "error": error})
        return rounds

    @step
    def stumps(self) -> list[Stump] | None:
        """Each round's stump: `feature` from 0, `threshold`, and the classes `below` and `above` it."""
        return None if self.X is None else [each["stump"] for each in self.history]

    @step
    def wrong_rows(self) -> list[Members[int]] | None:
        """For each round, the rows that it misclassifies, counted from 0."""
        return [np.flatnonzero(each["wrong"]).tolist() for each in self.history] or None

    @step
    def errors(self) -> Array | None:
        """Each round's weighted error ε."""
        return np.array([each["error"] for each in self.history]) if self.history else self.given_errors

    @step
    def alphas(self) -> Array:
        """Each round's vote α. It is negative if ε is above ½."""
        if self.errors is None:
            return np.asarray(self.given_alphas)
        return np.array([self._vote(number, error) for number, error in enumerate(self.errors.tolist())])

    @step
    def multiplied_weights(self) -> Array | None:
        """For each round, the new weights before they are scaled to sum to 1."""
        return (
            np.array([self._multiplied(*each) for each in enumerate(self.history)]) if self.history else None
        )

    @step
    def normalisers(self) -> Array | None:
        """Each round's Z, the sum of the multiplied weights."""
        if self.errors is None:
            return None
        pairs = zip(self.alphas, self.errors, strict=True)
        return np.array(
            [self.factors_of(alpha, [True, False]) @ [error, 1 - error] for alpha, error in pairs]
        )

    @step
    def next_weights(self) -> Array | None:
        """For each round, the examples' weights after it."""
        return (
            None
            if self.multiplied_weights is None
            else np.array([*map(self.rescaled, self.multiplied_weights)])
        )

    @mistake(replaces=error_of)
    def error_not_weighted(self, weights: Array, wrong: Any) -> float:
        """The misclassified examples were counted; a round's error adds up their weights."""
        return float(wrong.mean())

    @mistake(replaces=factors_of)
    def right_rows_raised(self, alpha: float, wrong: Any) -> Array:
        """The rightly classified examples gained weight; it is the misclassified ones that do."""
        return np.asarray(self.right("factors_of", alpha, np.logical_not(wrong)))

    @mistake(replaces=rescaled)
    def weights_not_normalised(self, weights: Array) -> Array:
        """The new weights were left as they are; divide them by their sum."""
        return weights

    @mistake(replaces=vote_of)
    def other_convention(self, error: float) -> float:
        r"""The factor $\frac{1}{2}$ in $\alpha$ was dropped, or added, against the question's formula."""
        return self.right("vote_of", error) * (2 if self.half else 0.5)

    @mistake(replaces=vote_of)
    def logarithm_to_base_ten(self, error: float) -> float:
        r"""$\alpha$ was computed with the logarithm to base 10; it has the natural one."""
        return self.right("vote_of", error) / math.log(10)
