"""What voting and averaging gain over a single model."""

import math
from collections.abc import Mapping
from typing import Annotated, Any, ClassVar, Literal

import numpy as np
from pydantic import Field

from examgen.solvers.base import Refusal, Solver, mistake, step
from examgen.solvers.dependent_inputs import only_with
from examgen.solvers.forms import require_at_most_one
from examgen.solvers.inputs import (
    ONE_OR_MORE,
    Array,
    Label,
    Labels,
    NonNegativeVector,
    PositiveCount,
    PositiveVector,
    Probabilities,
    Real,
)
from examgen.solvers.mathematics.labels import require_one_spelling, sorted_classes
from examgen.solvers.mathematics.matrices import Rows, denoised_product
from examgen.solvers.mathematics.ties import choose, choose_highest

MOST_MEMBERS = 2000
MOST_TOTALS = 5000

_ONE_FOR_ALL = ("accuracies", "error_rates", "variances")
_BY_MEMBER = (*_ONE_FOR_ALL, "votes", "probabilities", "member_weights")


class EnsembleVote(Solver, name="ensemble-vote", result="accuracy"):
    """The accuracy of a majority vote, the variance of an average, and the outcome of a given vote.

    For the accuracy there are two classes, and the members err independently. For the variance, every pair
    of members has the same correlation ρ, so M equal members give ρσ² + (1 − ρ)σ² / M.

    Also called: bagging, random forest, majority voting, Condorcet jury, committee, model averaging,
    hard voting, soft voting, weighted majority, variance reduction.
    """

    among: ClassVar[Mapping[str, str]] = {"hard_vote": "classes", "soft_vote": "classes"}

    members: Annotated[PositiveCount, Field(le=MOST_MEMBERS)] | None = None
    """M, if no list shows it."""
    accuracies: Annotated[Probabilities, ONE_OR_MORE] | None = None
    """Each member's probability of being right, or one number for all."""
    error_rates: Annotated[Probabilities, ONE_OR_MORE] | None = None
    """In place of `accuracies`: the probabilities of being wrong."""
    even_split: Literal["coin", "wrong", "right"] | None = None
    """What a split vote counts as in the accuracy. Without it, no paper gets a key that depends on it."""
    variances: Annotated[NonNegativeVector, ONE_OR_MORE] | None = None
    """The variance σ² of each member's prediction, or one number for all."""
    correlation: Annotated[Real, Field(ge=-1, le=1)] = 0
    """ρ."""
    votes: Labels | None = None
    """The class that each member predicts for one example."""
    probabilities: Rows | None = None
    """In place of `votes`: each member's probability of class 1, or its row over the classes 0, 1, 2, …"""
    member_weights: PositiveVector | None = None
    """How much each member counts; equally by default."""
    break_ties: bool = False
    """Whether the text states that a tied vote goes to the first class."""

    dependent_inputs = (only_with("correlation", "variances"),)

    example = {"members": 5, "accuracies": 0.7, "variances": 4, "correlation": 0.25}

    @classmethod
    def result_for(cls, given: Mapping[str, Any]) -> str:
        if given.keys() & {"accuracies", "error_rates"}:
            return "accuracy"
        return "variance" if "variances" in given else "hard_vote"

    def check(self) -> None:
        require_at_most_one(self, "accuracies", "error_rates")
        require_at_most_one(self, "votes", "probabilities")
        if not self._lengths.keys() - {"member_weights"}:
            raise Refusal("give 'accuracies', 'error_rates', 'variances', 'votes' or 'probabilities'")
        for name, length in self._lengths.items():
            if length != self.size and (length > 1 or name not in _ONE_FOR_ALL):
                raise Refusal(f"'{name}' has {length} entries, but there are {self.size} members", input=name)
        if not 1 < self.size <= MOST_MEMBERS:
            raise Refusal(f"an ensemble has 2 to {MOST_MEMBERS} members", "Give 'members'.", input="members")
        if self.correlation * (self.size - 1) < -1 - 1e-12:
            fix = f"The least is −1/{self.size - 1}."
            raise Refusal(f"{self.size} members cannot all have this correlation", fix, input="correlation")
        if (table := self.member_probabilities) is not None and (
            table.min() < 0 or abs(table.sum(axis=1) - 1).max() > 0.021
        ):
            raise Refusal(
                "each member's 'probabilities' should be from 0 to 1, and sum to 1", input="probabilities"
            )
        require_one_spelling(votes=self.votes)

    @property
    def _lengths(self) -> dict[str, int]:
        return {name: len(value) for name in _BY_MEMBER if (value := getattr(self, name)) is not None}

    @step
    def size(self) -> int:
        """The number of members."""
        return self.members or max(self._lengths.values())

    @step
    def shares(self) -> Array:
        """The members' weights, scaled to sum to 1."""
        weights = np.ones(self.size) if self.member_weights is None else self.member_weights
        return weights / weights.sum()

    @step
    def chances(self) -> Array | None:
        """Each member's probability of being right."""
        given = self.accuracies if self.error_rates is None else 1 - self.error_rates
        return None if given is None else given + np.zeros(self.size)

    @step
    def distribution(self) -> Array | None:
        """Rows of a number (or total weight) of members that are right, and its probability."""
        if self.chances is None:
            return None
        weights = np.ones(self.size) if self.member_weights is None else self.member_weights
        totals: Array = np.zeros(1)
        masses: Any = np.ones(1)
        for weight, chance in zip(weights, self.chances, strict=True):
            totals, places = np.unique(np.append(totals, totals + weight).round(12), return_inverse=True)
            masses = np.bincount(places, np.append(masses * (1 - chance), masses * chance))
            if len(totals) > MOST_TOTALS:
                raise Refusal(f"the weights have over {MOST_TOTALS} different sums", input="member_weights")
        return np.column_stack([totals, masses])

    @step
    def credits(self) -> Array | None:
        """For each row of the distribution, the probability that the vote is then right."""
        if self.distribution is None:
            return None
        totals = self.distribution[:, 0]
        is_split = np.isclose(totals, totals[-1] / 2, rtol=1e-10, atol=0)
        rule = self.even_split or "coin"
        if is_split.any() and not self.even_split:
            wording = "the vote can be split evenly, which may count as {}"
            rule = choose(["coin", "wrong", "right"], wording, False, fix="add `even_split` under `given`")
        return np.where(is_split, {"coin": 0.5, "wrong": 0, "right": 1}[rule], totals > totals[-1] / 2)

    @step
    def accuracy(self) -> float | None:
        """The probability that the majority is right."""
        if self.distribution is None or self.credits is None:
            return None
        return min(float(self.distribution[:, 1] @ self.credits), 1)

    @step
    def error(self) -> float | None:
        """The probability that it is wrong."""
        if self.distribution is None or self.credits is None:
            return None
        return min(float(self.distribution[:, 1] @ (1 - self.credits)), 1)

    @step
    def error_bound(self) -> float | None:
        """Hoeffding's bound exp(−2 M (p − ½)²) on the error, for equal votes and a mean p above ½."""
        if self.chances is None or self.member_weights is not None or self.chances.mean() <= 0.5:
            return None
        return math.exp(-2 * self.size * (self.chances.mean() - 0.5) ** 2)

    @step
    def own_variance(self) -> float | None:
        """Σ wᵢ² σᵢ², which is the variance of the average if the members are uncorrelated."""
        return None if self.variances is None else float((self.shares**2 * self.variances).sum())

    @step
    def shared_variance(self) -> float | None:
        """(Σ wᵢ σᵢ)², which is the variance of the average if the members are perfectly correlated."""
        return None if self.variances is None else float((self.shares * np.sqrt(self.variances)).sum() ** 2)

    @step
    def variance(self) -> float | None:
        """The variance of the average prediction."""
        if self.own_variance is None:
            return None
        parts = np.array([self.shared_variance, self.own_variance])
        return float(denoised_product(parts, np.array([self.correlation, 1 - self.correlation])))

    @step
    def limit_variance(self) -> float | None:
        """ρσ², which remains with ever more members like these."""
        return (
            None
            if self.shared_variance is None or self.correlation < 0
            else self.correlation * self.shared_variance
        )

    @step
    def member_probabilities(self) -> Array | None:
        """Each member's probability of each class."""
        p = self.probabilities
        return np.hstack([1 - p, p]) if p is not None and p.shape[1] == 1 else p

    @step
    def classes(self) -> list[Label]:
        """The class labels, in order."""
        table = self.member_probabilities
        return sorted_classes(self.votes or ()) if table is None else [*range(table.shape[1])]

    def _best(self, scores: Array, where: str) -> Label:
        return choose_highest(self.classes, scores, f"the classes {{}} are tied {where}", self.break_ties)

    @step
    def vote_shares(self) -> Array | None:
        """Each class's share of the votes."""
        rows = () if self.member_probabilities is None else self.member_probabilities
        votes = self.votes or [self._best(row, f"for member {i + 1}") for i, row in enumerate(rows)]
        return (
            np.array([self.shares @ [vote == k for vote in votes] for k in self.classes]) if votes else None
        )

    @step
    def hard_vote(self) -> Label | None:
        """The class with the most votes."""
        return None if self.vote_shares is None else self._best(self.vote_shares, "in the vote")

    @step
    def mean_probabilities(self) -> Array | None:
        """Each class's probability, averaged over the members."""
        return None if self.member_probabilities is None else self.shares @ self.member_probabilities

    @step
    def soft_vote(self) -> Label | None:
        """The class with the highest mean probability."""
        return None if self.mean_probabilities is None else self._best(self.mean_probabilities, "on average")

    @mistake(replaces=credits)
    def bare_majority_only(self) -> Array | None:
        """Only the smallest majority was counted; the vote is also right when more members are."""
        right = self.right("credits")
        return None if right is None else right * (np.cumsum(right == 1) <= 1)

    @mistake(replaces=credits)
    def all_must_be_right(self) -> Array | None:
        """This needs every member to be right; a majority is enough."""
        right = self.right("credits")
        return None if right is None else 1.0 * (np.arange(len(right)) == len(right) - 1)

    @mistake(replaces=variance)
    def correlation_ignored(self) -> float | None:
        """The members were taken to be uncorrelated; their covariances add to the variance of the average."""
        return self.own_variance

    @mistake(replaces=own_variance)
    def weights_not_squared(self) -> float | None:
        """The variances were averaged; a factor such as $1 / M$ is squared when it leaves a variance."""
        return None if self.variances is None else float((self.shares * self.variances).sum())
