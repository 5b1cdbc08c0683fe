"""Ratings as products of latent factors, and one step of fitting them."""

from typing import Annotated, Literal

import numpy as np
from pydantic import Field

from examgen.solvers.base import Refusal, Solver, mistake, step
from examgen.solvers.forms import require_with
from examgen.solvers.inputs import Array, Count, NonNegative, Positive, Real, require_same_length
from examgen.solvers.mathematics import exact
from examgen.solvers.mathematics.matrices import (
    Point,
    Rows,
    denoised_difference,
    denoised_product,
    require_size,
)
from examgen.solvers.recommenders.collaborative_filtering import Rating

MOST_CELLS = 1_000_000
MOST_FACTORS = 100


class MatrixFactorisation(Solver, name="matrix-factorisation", result="predictions"):
    """The ratings that latent factors predict, their loss, and the factors after one update.

    The loss is the sum of the squared errors of the known ratings, plus λ times the squares of all factors
    and biases. `half` halves both parts. A gradient step moves everything from the old values. Alternating
    least squares solves for the users and then for the items, and keeps the biases.

    Also called: matrix factorization, latent factor model, collaborative filtering, recommender system, UV
    decomposition, low-rank matrix completion, alternating least squares, ALS, Funk SVD
    """

    user_factors: Rows
    """A row for each user, or a number for each if there is one factor."""
    item_factors: Rows
    """A row for each item."""
    ratings: Annotated[list[list[Rating]], Field(min_length=1)] | None = None
    """A row for each user and a column for each item, with null or "?" for no rating."""
    overall_mean: Real = 0
    """A constant in every prediction."""
    user_biases: Point | None = None
    """A term for each user."""
    item_biases: Point | None = None
    """A term for each item."""
    penalty: NonNegative = 0
    """λ."""
    half: bool = True
    """Whether the loss has the factor ½, so that a step is p + η(e q − λp)."""
    update: Literal["gradient", "als"] | None = None
    """The kind of update. With a `learning_rate` it is a gradient step."""
    learning_rate: Positive | None = None
    """η."""
    entry: tuple[Count, Count] | None = None
    """For a stochastic step, the [user, item] of its one rating, counted from 0."""

    example = {
        "user_factors": [[1, 2]],
        "item_factors": [[1, 0], [1, 1]],
        "ratings": [[2, 5]],
        "learning_rate": 0.1,
    }

    def check(self) -> None:
        users, items, size = len(self.user_factors), len(self.item_factors), self.user_factors.shape[1]
        if users * items > MOST_CELLS or size > MOST_FACTORS:
            raise Refusal(
                f"the limits are {MOST_CELLS:,} cells and {MOST_FACTORS} factors", input="user_factors"
            )
        require_size(size, item_factors=self.item_factors)
        require_same_length(
            user_factors=self.user_factors, ratings=self.ratings, user_biases=self.user_biases
        )
        require_same_length(item_factors=self.item_factors, item_biases=self.item_biases)
        for row in self.ratings or ():
            require_same_length(item_factors=self.item_factors, ratings=row)
        for pair in [("update", "ratings"), ("learning_rate", "ratings"), ("entry", "learning_rate")]:
            require_with(self, *pair)
        if self.update and (self.update == "gradient") != bool(self.learning_rate):
            raise Refusal("a gradient step, and only that, needs a 'learning_rate'", input="update")
        if self.entry and not (self.entry[0] < users and self.entry[1] < items and self._known[self.entry]):
            raise Refusal("'entry' should be the row and column of a known rating", input="entry")

    @step
    def _ratings(self) -> Array:
        return np.array(self.ratings, dtype=float)

    @step
    def _known(self) -> Array:
        return 1.0 - np.isnan(self._ratings)

    @step
    def _baseline(self) -> Array:
        users = np.zeros(1) if self.user_biases is None else self.user_biases
        items = np.zeros(1) if self.item_biases is None else self.item_biases
        return self.overall_mean + users[:, None] + items

    @step
    def predictions(self) -> Array:
        """The predicted rating of each user (row) for each item (column)."""
        return denoised_product(self.user_factors, self.item_factors.T) + self._baseline

    @step
    def errors(self) -> Array | None:
        """Each known rating minus its prediction, and 0 elsewhere."""
        return np.nan_to_num(denoised_difference(self._ratings, self.predictions)) if self.ratings else None

    @step
    def squared_error(self) -> float | None:
        """The sum of the squared errors."""
        return None if self.errors is None else float(np.sum(self.errors**2))

    @step
    def rmse(self) -> float | None:
        """The root of their mean."""
        return self.squared_error and (self.squared_error / float(self._known.sum())) ** 0.5

    @step
    def squared_norm(self) -> float:
        """The sum of the squares of all factors and biases."""
        parts = (self.user_factors, self.item_factors, self.user_biases, self.item_biases)
        return sum(float(np.sum(each**2)) for each in parts if each is not None)

    @step
    def loss(self) -> float | None:
        """The squared error plus the penalty."""
        if self.squared_error is None:
            return None
        return (self.squared_error + self.penalty * self.squared_norm) / (2 if self.half else 1)

    def direction(self, pull: Array, values: Array) -> Array:
        """Returns the negative gradient of the halved loss, from the errors' part of it."""
        return denoised_difference(pull, self.penalty * values)

    def _stepped(self, side: int, values: Array, partners: Array) -> Array:
        """Returns the users' (side 0) or the items' (side 1) values after a gradient step."""
        errors = np.asarray(self.errors).T if side else np.asarray(self.errors)
        rows = [self.entry[side]] if self.entry else range(len(values))
        columns = [self.entry[1 - side]] if self.entry else range(len(partners))
        pull = errors[np.ix_(rows, columns)] @ partners[columns]
        rate = (self.learning_rate or 0) * (1 if self.half else 2)
        moved = values.copy()
        moved[rows] += rate * self.direction(pull, values[rows])
        return moved

    def _fitted(self, targets: Array, partners: Array) -> Array:
        """Returns the ridge fit of each row's known targets."""
        ridge, rows = self.penalty * np.eye(partners.shape[1]), []
        for row in targets:
            used = partners[known := ~np.isnan(row)]
            try:
                rows.append(exact.solve(used.T @ used + ridge, used.T @ row[known]))
            except exact.Singular:
                message = "a user or an item has too few ratings to determine its factors"
                raise Refusal(message, "Add ratings or a 'penalty'.", input="ratings") from None
        return np.array(rows)

    @step
    def next_user_factors(self) -> Array | None:
        """The users' factors after the update."""
        if self.update == "als":
            return self._fitted(self._ratings - self._baseline, self.item_factors)
        return self._stepped(0, self.user_factors, self.item_factors) if self.learning_rate else None

    @step
    def next_item_factors(self) -> Array | None:
        """The items' factors after the update."""
        if self.update == "als":
            return self._fitted((self._ratings - self._baseline).T, np.asarray(self.next_user_factors))
        return self._stepped(1, self.item_factors, self.user_factors) if self.learning_rate else None

    @step
    def next_user_biases(self) -> Array | None:
        """The users' biases after a gradient step."""
        if self.user_biases is None or not self.learning_rate:
            return None
        return self._stepped(0, self.user_biases, np.ones(len(self.item_factors)))

    @step
    def next_item_biases(self) -> Array | None:
        """The items' biases after a gradient step."""
        if self.item_biases is None or not self.learning_rate:
            return None
        return self._stepped(1, self.item_biases, np.ones(len(self.user_factors)))

    @mistake(replaces=_ratings)
    def missing_as_zero(self) -> Array:
        """Missing ratings were counted as 0; they take no part in the loss."""
        return np.asarray(np.nan_to_num(self.right("_ratings")))

    @mistake(replaces=direction)
    def penalty_left_out(self, pull: Array, values: Array) -> Array:
        """The penalty was left out of the step; it pulls each factor towards 0."""
        return pull

    @mistake(replaces=direction)
    def step_uphill(self, pull: Array, values: Array) -> Array:
        """The step went along the gradient; it goes against it."""
        return self.penalty * values - pull
