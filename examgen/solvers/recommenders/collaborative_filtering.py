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
from examgen.solvers.members import Ranked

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
        if self.centring != "none" and np.isnan(self._table[self._target[0]]).all():
            message = f"this {self.based_on} has no other rating, and so no mean to add back"
            raise Refusal(message, "Add one, or leave out 'centring'.", input="ratings")

    @step
    def _labels(self) -> dict[str, list[Label]]:
        """The names of each `user` and of each `item`."""
        if isinstance(table := self.ratings, dict):
            items = dict.fromkeys(item for row in table.values() for item in row)
            return {"user": list(table), "item": list(items)}
        return {
            "user": self.users or list(range(len(table))),
            "item": self.items or list(range(len(table[0]))),
        }

    @step
    def names(self) -> list[Label]:
        """The users, or the items, that are compared."""
        return self._labels[self.based_on]

    @step
    def _target(self) -> tuple[int, int]:
        """The row and column of the wanted rating in `_table`."""
        user = _place(self.user, self._labels["user"], "user")
        item = _place(self.item, self._labels["item"], "item")
        return (user, item) if self.based_on == "user" else (item, user)

    @step
    def _table(self) -> Array:
        """The ratings, with a row for each of `names` and NaN for none."""
        rows = self.ratings
        if isinstance(rows, dict):
            rows = [[row.get(item) for item in self._labels["item"]] for row in rows.values()]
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
        own, other = self._compared_vectors()
        ones = np.ones(own.shape[1])
        return np.transpose([denoised_product(each, ones) for each in (own * other, own**2, other**2)])

    def _compared_vectors(self) -> tuple[Array, Array]:
        """Returns for each of `names` the target's vector and its own. What does not count is 0."""
        other, other_counts = self._table, ~np.isnan(self._table)
        if self.similarity == "jaccard":
            other = np.ones(other.shape)
        elif self.similarity == "centred-cosine":
            other = denoised_difference(other, self.means[:, None])
        elif self.similarity == "adjusted-cosine":
            other = denoised_difference(other, self._column_means)
        row, repeats = self._target[0], (len(other), 1)
        own, own_counts = np.tile(other[row], repeats), np.tile(other_counts[row], repeats)
        if self.similarity == "pearson" or (self.shared_only and self.similarity != "jaccard"):
            own_counts = other_counts = own_counts & other_counts
        if self.similarity == "pearson":
            own = denoised_difference(own, _mean_of_rated(own, own_counts)[:, None])
            other = denoised_difference(other, _mean_of_rated(other, other_counts)[:, None])
        return np.where(own_counts, own, 0), np.where(other_counts, other, 0)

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
        usable = ~np.isnan(self._table[:, self._target[1]])
        if self.positive_only:
            usable &= self.similarities > 0
        count = min(self.k or len(usable), int(usable.sum()))
        wording = f"the {self.based_on}s number {{}} are equally similar"
        by_rule = self.break_ties or not self.k
        return ranking(np.where(usable, -self.similarities, np.inf), count, wording, by_rule)

    @step
    def neighbours(self) -> Ranked[list[Label]]:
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
