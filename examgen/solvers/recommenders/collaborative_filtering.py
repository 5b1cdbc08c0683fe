"""A missing rating, predicted from the ratings of similar users or items."""

from typing import Annotated, Any, Literal

import numpy as np
from pydantic import BeforeValidator, Field

from examgen.errors import suggest
from examgen.solvers.base import Refusal, Solver, mistake, step
from examgen.solvers.inputs import (
    Array,
    Label,
    Labels,
    PositiveCount,
    Real,
    require_same_length,
)
from examgen.solvers.mathematics.matrices import Point, denoised_difference, denoised_product
from examgen.solvers.mathematics.ties import ranking

Rating = Annotated[Real | None, BeforeValidator(lambda value: None if value in ("?", "-", "") else value)]


def _place(label: Label | None, names: list[Label], what: str) -> int:
    if label not in names:
        raise Refusal(
            f"'{what}' should be one of the {what}s of 'ratings'", suggest(label, names), input=what
        )
    return names.index(label)


def _mean_of_rated(table: Array, rated: Any) -> Array:
    return np.asarray(np.where(rated, table, 0).sum(axis=-1) / np.maximum(rated.sum(axis=-1), 1))


class CollaborativeFiltering(Solver, name="collaborative-filtering", result="prediction"):
    """The rating that a user would give an item, as a weighted mean over similar users or items.

    The neighbours are the most similar of those that have the rating in question. The weighted sum is divided
    by the sum of the similarities' absolute values. A similarity that would be 0/0 is 0. If the rating is in
    the table, it is treated as missing. For latent factors, see `matrix-factorisation`.

    Also called: recommender system, user-based, item-based, neighbourhood method, memory-based, utility
    matrix, rating prediction, Pearson similarity, centred cosine, adjusted cosine, baseline estimate
    """

    ratings: Annotated[list[list[Rating]] | dict[Label, dict[Label, Rating]], Field(min_length=1)]
    """A row for each user and a column for each item, with null or "?" for no rating; or a mapping from users
    to their ratings by item."""
    user: Label
    """The user: a name, or a row counted from 0."""
    item: Label
    """The item: a name, or a column counted from 0."""
    users: Labels | None = None
    """The names of the rows."""
    items: Labels | None = None
    """The names of the columns."""
    missing: Real | None = None
    """A number that stands for no rating, such as 0."""
    based_on: Literal["user", "item"] = "user"
    """Whether the neighbours are users or items."""
    similarity: Literal["pearson", "cosine", "centred-cosine", "adjusted-cosine", "jaccard"] = "pearson"
    """`centred-cosine` first subtracts the mean of each whole row that is compared, and `adjusted-cosine` the
    mean of each column. `pearson` subtracts the means over the shared ratings, and uses only those."""
    shared_only: bool = False
    """Whether a cosine's lengths use only the shared ratings. Otherwise a missing rating counts as 0."""
    given_similarities: Point | None = None
    """The similarity to each user or item, itself included, in place of computing it."""
    k: PositiveCount | None = None
    """The number of neighbours: all by default."""
    positive_only: bool = False
    """Whether only those with a similarity above 0 can be neighbours."""
    centring: Literal["none", "mean", "baseline"] = "none"
    """What is subtracted from the neighbours' ratings and added back: nothing, each one's mean, or the
    baseline of user mean + item mean − overall mean."""
    weighted: bool = True
    """Whether the neighbours are weighted by similarity, or equally."""
    break_ties: bool = False
    """Whether the text says that the first of equally similar neighbours is taken."""

    example = {
        "ratings": [[5, 3, 4, "?"], [3, 1, 2, 3], [4, 3, 4, 5], [1, 5, 5, 1]],
        "user": 0,
        "item": 3,
        "k": 2,
    }

    def check(self) -> None:
        if isinstance(self.ratings, list):
            if len(set(map(len, self.ratings))) != 1:
                raise Refusal(
                    "the rows of 'ratings' differ in length", "Write null for no rating.", input="ratings"
                )
            require_same_length(ratings=self.ratings, users=self.users)
            require_same_length(ratings=self.ratings[0], items=self.items)
        if self.given_similarities is not None and len(self.given_similarities) != len(self.names):
            message = f"'given_similarities' should have an entry for each {self.based_on}, itself included"
            raise Refusal(message, input="given_similarities")
        if np.isnan(self._table[:, self._target[1]]).all():
            raise Refusal(f"no other {self.based_on} has this rating", "Add one.", input="ratings")

    @step
    def _axes(self) -> list[list[Label]]:
        """The names of those that are compared, and of those that they are compared on."""
        if isinstance(table := self.ratings, dict):
            axes = [list(table), [*dict.fromkeys(item for row in table.values() for item in row)]]
        else:
            axes = [self.users or list(range(len(table))), self.items or list(range(len(table[0])))]
        return axes if self.based_on == "user" else axes[::-1]

    @step
    def names(self) -> list[Label]:
        """The users, or the items, that are compared."""
        return self._axes[0]

    @step
    def _target(self) -> tuple[int, int]:
        order = ("user", "item") if self.based_on == "user" else ("item", "user")
        row, column = (
            _place(getattr(self, what), names, what) for what, names in zip(order, self._axes, strict=True)
        )
        return row, column

    @step
    def _table(self) -> Array:
        """The ratings, with a row for each of `names` and NaN for none."""
        rows = self.ratings
        if isinstance(rows, dict):
            rows = [[row.get(item) for item in self._axes[self.based_on == "user"]] for row in rows.values()]
        table = np.array(rows, dtype=float)
        table = np.where(table == self.missing, np.nan, table)
        table = table if self.based_on == "user" else table.T
        table[self._target] = np.nan
        return table

    @step
    def means(self) -> Array:
        """The mean of the ratings of each of `names`."""
        return _mean_of_rated(self._table, ~np.isnan(self._table))

    @step
    def _column_means(self) -> Array:
        return _mean_of_rated(self._table.T, ~np.isnan(self._table.T))

    @step
    def similarity_sums(self) -> Array | None:
        """For each of `names`: the dot product with the target, and the squared lengths of both. For Jaccard,
        those are the numbers of shared ratings, of the target's and of its own."""
        if self.given_similarities is not None:
            return None
        other, rated = self._table, ~np.isnan(self._table)
        if self.similarity in ("centred-cosine", "adjusted-cosine"):
            other = denoised_difference(
                other, self.means[:, None] if self.similarity == "centred-cosine" else self._column_means
            )
        own = np.broadcast_to(other[self._target[0]], other.shape)
        masks = [np.broadcast_to(rated[self._target[0]], rated.shape), rated]
        if self.similarity == "jaccard":
            own = other = np.ones(other.shape)
        elif self.shared_only or self.similarity == "pearson":
            masks = [masks[0] & rated] * 2
        if self.similarity == "pearson":
            own, other = (denoised_difference(x, _mean_of_rated(x, masks[0])[:, None]) for x in (own, other))
        a, b = np.where(masks[0], own, 0), np.where(masks[1], other, 0)
        return np.transpose(
            [denoised_product(x * y, np.ones(a.shape[1])) for x, y in ((a, b), (a, a), (b, b))]
        )

    @step
    def similarities(self) -> Array:
        """The similarity of the target to each of `names`."""
        if self.similarity_sums is None:
            return np.asarray(self.given_similarities)
        dot, own, other = self.similarity_sums.T
        below = own + other - dot if self.similarity == "jaccard" else np.sqrt(own * other)
        return np.asarray(dot / np.where(below > 0, below, 1))

    @step
    def _rows(self) -> list[int]:
        usable = ~np.isnan(self._table[:, self._target[1]]) & (
            (self.similarities > 0) | (not self.positive_only)
        )
        rows = np.flatnonzero(usable)
        wording = "the candidates {} are equally similar"
        by_rule = self.break_ties or not self.k
        return (
            list(rows[ranking(-self.similarities[rows], self.k or len(rows), wording, by_rule)].tolist())
            if len(rows)
            else []
        )

    @step
    def neighbours(self) -> list[Label]:
        """The neighbours, most similar first."""
        return [self.names[row] for row in self._rows]

    @step
    def weights(self) -> Array:
        """Their weights."""
        return self.similarities[self._rows] if self.weighted else np.ones(len(self._rows))

    @step
    def _offsets(self) -> Array:
        if self.centring == "baseline":
            return np.asarray(self.means + self._column_means[self._target[1]] - np.nanmean(self._table))
        return self.means * (self.centring == "mean")

    @step
    def offset(self) -> float:
        """What is added back for the target: 0, its mean or its baseline."""
        return float(self._offsets[self._target[0]])

    @step
    def neighbour_ratings(self) -> Array:
        """The neighbours' ratings, after centring."""
        return denoised_difference(self._table[self._rows, self._target[1]], self._offsets[self._rows])

    @step
    def total_weight(self) -> float:
        """The sum of the weights' absolute values."""
        return float(abs(self.weights).sum())

    @step
    def prediction(self) -> float | None:
        """The predicted rating. It does not exist if no neighbour has any weight."""
        if not self.total_weight:
            return None
        return self.offset + float(denoised_product(self.weights, self.neighbour_ratings)) / self.total_weight

    @mistake(replaces=total_weight)
    def divided_by_count(self) -> float:
        """The weighted sum was divided by the number of neighbours; divide by the sum of the weights."""
        return len(self.weights)

    @mistake(replaces=offset)
    def mean_not_added_back(self) -> float:
        """This is only the predicted deviation; add the target's own mean or baseline."""
        return 0

    @mistake(replaces=means)
    def missing_as_zero(self) -> Array:
        """Missing ratings were counted as 0 in the means; average only the ratings that were given."""
        return np.asarray(np.nan_to_num(self._table).mean(axis=1))

    @mistake(replaces=weights)
    def not_weighted(self) -> Array:
        """The neighbours were averaged as equals; weight each by its similarity."""
        return np.ones(len(self._rows))
