"""The perceptron's learning rule."""

from itertools import count
from typing import Any, Literal

import numpy as np

from examgen.solvers.base import Refusal, mistake, step
from examgen.solvers.classifiers.two_classes import TwoClasses
from examgen.solvers.inputs import Array, Positive, PositiveCount, Real
from examgen.solvers.mathematics.matrices import (
    Point,
    centre,
    denoised_difference,
    denoised_product,
    require_size,
    squared_lengths,
)
from examgen.solvers.mathematics.maximum_margin import is_separable, margin_through_origin

MOST_UPDATES = 50_000
_DOUBT_AFTER = 200
"""Updates, after which it pays to find out whether the rule can stop at all."""
_LOOK_AHEAD = 256


class Perceptron(TwoClasses, name="perceptron", result="w"):
    """The perceptron rule, which cycles through the rows in order.

    Where $y (w \\cdot x + b) \\le 0$, it adds $\\eta y x$ to $w$ and $\\eta y$ to $b$. It stops after a pass
    without an update, or after `epochs` passes.

    Also called: perceptron learning algorithm, mistake bound, Novikoff's theorem, averaged perceptron, online
    learning.
    """

    commonest = (
        "boundary-taken-as-right",
        "bias-not-updated",
        "label-left-out",
        "old-weights-used",
        "rate-ignored",
    )

    learning_rate: Positive = 1
    """$\\eta$."""
    initial_w: Point | None = None
    """Zero by default."""
    initial_b: Real = 0
    """The bias at the start."""
    epochs: PositiveCount | None = None
    """The most passes. Without it, classes that no hyperplane separates are refused."""
    fit_intercept: bool = True
    """Whether the bias is updated. Otherwise it stays at `initial_b`."""
    on_boundary: Literal["wrong", "positive", "negative"] = "wrong"
    """What a score of 0 counts as in training: always a mistake, or a prediction of that class."""

    example = {"X": [[2, 1], [0, 2], [1, -1]], "y": [1, -1, 1]}

    def check(self) -> None:
        super().check()
        require_size(self.X.shape[1], initial_w=self.initial_w)

    @step
    def start(self) -> Array:
        """The initial $w$, followed by the initial $b$."""
        w = np.zeros(self.X.shape[1]) if self.initial_w is None else self.initial_w
        return np.append(w, self.initial_b)

    @step
    def _signed_rows(self) -> Array:
        """$y (x, 1)$ for each row."""
        return np.column_stack([self.signs[:, None] * self.X, self.signs * self.fit_intercept])

    @step
    def _rate(self) -> float:
        return self.learning_rate

    @step
    def _changes(self) -> Array:
        """What an update on each row adds to w and b."""
        return self._rate * self._signed_rows

    @step
    def _passes(self) -> int | None:
        return self.epochs

    def margins(self, rows: slice, current: Array, at_start_of_pass: Array) -> Array:
        signed = self._signed_rows[rows]
        return denoised_difference(
            denoised_product(signed[:, :-1], current[:-1]), -self.signs[rows] * current[-1]
        )

    def is_wrong(self, margins: Array, signs: Array) -> Any:
        right_at_zero = {"wrong": 0, "positive": 1, "negative": -1}[self.on_boundary]
        return (margins < 0) | ((margins == 0) & (signs != right_at_zero))

    @step
    def updates(self) -> list[dict[str, Any]]:
        """Each update: its `epoch`, its `row` from 0, the `margin` before it, and the new `w` and `b`."""
        updates: list[dict[str, Any]] = []
        current = self.start
        for epoch in count(1):
            before, at_start, row = len(updates), current, 0
            while row < len(self.X):
                margins = self.margins(rows := slice(row, row + _LOOK_AHEAD), current, at_start)
                if not (wrong := self.is_wrong(margins, self.signs[rows])).any():
                    row += _LOOK_AHEAD
                    continue
                row += (ahead := int(wrong.argmax()))
                current = denoised_difference(current, -self._changes[row])
                state = {"margin": float(margins[ahead]), "w": current[:-1], "b": float(current[-1])}
                updates.append({"epoch": epoch, "row": row} | state)
                self._require_an_end(len(updates))
                row += 1
            if len(updates) == before or epoch == self._passes:
                break
        return updates

    def _require_an_end(self, updates: int) -> None:
        fix = "Give 'epochs' to stop after a few passes."
        if updates > MOST_UPDATES:
            raise Refusal(f"the perceptron has not stopped after {MOST_UPDATES:,} updates", fix, input="X")
        if updates == _DOUBT_AFTER and self._passes is None and self._never_stops():
            raise Refusal(
                "no hyperplane separates the classes, so the perceptron never stops", fix, input="X"
            )

    def _never_stops(self) -> bool:
        if self.fit_intercept:
            return abs(float(self.signs.sum())) < len(self.X) and not is_separable(self.X, self.signs)
        return (
            self.on_boundary == "wrong"
            and not self.initial_b
            and not margin_through_origin(self._signed_rows)
        )

    @step
    def w(self) -> Array:
        """The final weights."""
        return np.array(self.updates[-1]["w"] if self.updates else self.start[:-1])

    @step
    def b(self) -> float:
        """The final bias."""
        return float(self.updates[-1]["b"] if self.updates else self.start[-1])

    @step
    def update_count(self) -> int:
        """The number of updates."""
        return len(self.updates)

    @step
    def converged(self) -> bool:
        """Whether another pass would change nothing."""
        last = np.append(self.w, self.b)
        return not self.is_wrong(self.margins(slice(None), last, last), self.signs).any()

    @step
    def updates_by_row(self) -> list[int]:
        """How many updates each row caused. These are the coefficients of the dual form."""
        return np.bincount([each["row"] for each in self.updates], minlength=len(self.X)).tolist()

    @step
    def averaged(self) -> Array:
        """$w$ followed by $b$, averaged over their values after each visit to a row, in all the passes."""
        passes = self.epochs or (self.updates[-1]["epoch"] + 1 if self.updates else 1)
        visits = [(each["epoch"] - 1) * len(self.X) + each["row"] for each in self.updates]
        states = [self.start, *(np.append(each["w"], each["b"]) for each in self.updates)]
        return centre(np.array(states), np.diff([0, *visits, passes * len(self.X)]))

    @step
    def radius(self) -> float:
        """$R$, the greatest length of a point, with a 1 appended if there is a bias."""
        return float(np.sqrt(squared_lengths(self._signed_rows).max()))

    @step
    def best_margin(self) -> float | None:
        """$\\gamma$, their widest margin about a hyperplane through the origin, if there is one."""
        return margin_through_origin(self._signed_rows)

    @step
    def mistake_bound(self) -> float | None:
        """$(R / \\gamma)^2$, which the number of updates cannot exceed if the rule starts from zero."""
        return (self.radius / self.best_margin) ** 2 if self.best_margin else None

    def _has_epochs(self) -> bool:
        """Some mistakes would keep the rule from ever stopping by itself."""
        return self.epochs is not None

    @mistake(replaces=_changes, only_if=_has_epochs)
    def bias_not_updated(self) -> Array:
        """An update also adds $\\eta y$ to the bias."""
        return np.column_stack([self._rate * self._signed_rows[:, :-1], np.zeros(len(self.X))])

    @mistake(replaces=_changes, only_if=_has_epochs)
    def label_left_out(self) -> Array:
        """The update is $\\eta y x$: a point of the negative class is subtracted, not added."""
        return self._rate * self._signed_rows * self.signs[:, None]

    @mistake(replaces=_changes)
    def rate_left_out_of_bias(self) -> Array:
        """The learning rate also scales the update of the bias."""
        return np.column_stack([self._rate * self._signed_rows[:, :-1], self._signed_rows[:, -1]])

    @mistake(replaces=_rate)
    def rate_ignored(self) -> float:
        """The update was not scaled by the learning rate."""
        return 1

    @mistake(replaces=_rate)
    def error_for_label(self) -> float:
        """The update used the label minus the prediction, $\\pm 2$; this rule uses the label alone."""
        return 2 * self.learning_rate

    @mistake(replaces=start)
    def started_from_zero(self) -> Array:
        """The updates are added to the given initial weights, not to zero."""
        return np.zeros(self.X.shape[1] + 1)

    @mistake(replaces=is_wrong)
    def boundary_taken_as_right(self, margins: Array, signs: Array) -> Any:
        """A point exactly on the boundary also causes an update."""
        return margins < 0

    @mistake(replaces=is_wrong, only_if=_has_epochs)
    def updated_on_every_point(self, margins: Array, signs: Array) -> Any:
        """A point that is classified rightly leaves the weights as they are."""
        return np.full(len(margins), True)

    @mistake(replaces=margins)
    def old_weights_used(self, rows: slice, current: Array, at_start_of_pass: Array) -> Array:
        """Each point is tested with the latest weights, not with those from the start of the pass."""
        return self.right("margins", rows, at_start_of_pass, at_start_of_pass)

    @mistake(replaces=_passes)
    def one_pass_too_many(self) -> int | None:
        """One pass too many was made through the data."""
        return self.epochs and self.epochs + 1

    @mistake(replaces=_passes)
    def one_pass_only(self) -> int | None:
        """The rule was stopped after the first pass through the data."""
        return 1
