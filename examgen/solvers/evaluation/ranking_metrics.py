"""How good a ranked list of results is."""

from typing import Annotated, Any, Literal

import numpy as np
from pydantic import BeforeValidator

from examgen.solvers.base import Refusal, Solver, mistake, step
from examgen.solvers.forms import require_one_form, require_with
from examgen.solvers.inputs import (
    ONE_OR_MORE,
    Array,
    Count,
    Label,
    Labels,
    NonNegative,
    NonNegativeVector,
    Positive,
    PositiveCount,
    Vector,
    require_same_length,
)
from examgen.solvers.mathematics.labels import require_one_spelling
from examgen.solvers.mathematics.ties import ranking as order_of


def _per_query(value: Any) -> Any:
    """Lets the list of one query stand for a list of such lists."""
    is_nested = isinstance(value, (list, tuple, np.ndarray)) and len(value) and not np.isscalar(value[0])
    return value if is_nested else [value]


_PER_QUERY = BeforeValidator(_per_query)


class RankingMetrics(Solver, name="ranking-metrics", result="mean_average_precision"):
    """Precision and recall at k, average precision, reciprocal rank and NDCG, for one query or several.

    Results are lists with an entry for each query, and the steps that start with `mean` average them. Ranks
    count from 1, and every measure looks only at the first k results. Average precision divides by the number
    of all relevant items. A query without a relevant item scores 0.

    Also called: information retrieval, precision at k, recall at k, R-precision, mean average precision, MAP,
    mean reciprocal rank, MRR, discounted cumulative gain, DCG, NDCG, interpolated precision, hit rate
    """

    relevance: Annotated[list[NonNegativeVector], _PER_QUERY] | None = None
    """The grade of each result from the top down, with 0 for irrelevant; or such a list for each query."""
    scores: Annotated[list[Vector], _PER_QUERY] | None = None
    """Scores by which to rank those results first, highest on top."""
    total_relevant: Annotated[list[Count], ONE_OR_MORE] | None = None
    """For each query, the number of relevant items, if some are not listed. Those have the grade
    `least_grade`, or else 1."""
    ranking: Annotated[list[Labels], _PER_QUERY] | None = None
    """Or the names of the results from the top down."""
    relevant: Annotated[list[dict[Label, NonNegative] | list[Label]], _PER_QUERY] | None = None
    """The names of all relevant items, or a mapping from names to grades."""
    k: PositiveCount | None = None
    """The cut-off: the whole list by default."""
    least_grade: Positive | None = None
    """The grade from which an item counts as relevant. By default any grade above 0 does."""
    ap_divisor: Literal["relevant", "found", "at-most-k"] = "relevant"
    """Whether average precision divides by all relevant items, by those found, or by all but at most k."""
    gain: Literal["linear", "exponential"] = "linear"
    """Whether the gain is the grade g, or 2^g − 1."""
    discount: Literal["log-next-rank", "log-rank"] = "log-next-rank"
    """Whether the gain at rank i is divided by log₂(i + 1), or from rank 2 on by log₂ i."""
    break_ties: bool = False
    """Whether the text says that of equal scores the earlier is ranked first."""

    example = {"relevance": [3, 0, 2, 0, 1], "k": 3}

    def check(self) -> None:
        require_one_form(self, "relevance", "ranking")
        for pair in [
            ("ranking", "relevant"),
            ("relevant", "ranking"),
            ("scores", "relevance"),
            ("total_relevant", "relevance"),
        ]:
            require_with(self, *pair)
        require_same_length(relevance=self.relevance, scores=self.scores, total_relevant=self.total_relevant)
        require_same_length(ranking=self.ranking, relevant=self.relevant)
        for grades, scores in zip(self.relevance or (), self.scores or (), strict=False):
            require_same_length(relevance=grades, scores=scores)
        for names, relevant in zip(self.ranking or (), self.relevant or (), strict=True):
            require_one_spelling(ranking=names, relevant=relevant)
            if len(set(names)) < len(names):
                raise Refusal("a ranking lists an item twice", input="ranking")
        for grades, total in zip(self.relevance or (), self.total_relevant or (), strict=False):
            if not self._is_relevant(grades).sum() <= total <= 1_000_000:
                message = "'total_relevant' should be at least the number listed, and at most 1,000,000"
                raise Refusal(message, input="total_relevant")

    def _is_relevant(self, grades: Array) -> Any:
        return grades >= self.least_grade if self.least_grade else grades > 0

    @step
    def _judged(self) -> list[dict[Label, float]]:
        return [each if isinstance(each, dict) else dict.fromkeys(each, 1.0) for each in self.relevant or ()]

    @step
    def grades(self) -> list[Array]:
        """The grades of all results, from the top down."""
        if self.relevance is None:
            pairs = zip(self.ranking or (), self._judged, strict=True)
            return [np.array([judged.get(name, 0.0) for name in names]) for names, judged in pairs]
        if self.scores is None:
            return self.relevance
        wording = "the results {} have equal scores"
        orders = (order_of(-each, len(each), wording, self.break_ties) for each in self.scores)
        return [grades[order] for grades, order in zip(self.relevance, orders, strict=True)]

    @step
    def ideal_grades(self) -> list[Array]:
        """The grades of all known items, best first."""
        known = [np.array([*each.values()], dtype=float) for each in self._judged] or list(self.grades)
        for i, total in enumerate(self.total_relevant or ()):
            known[i] = np.append(
                known[i], [self.least_grade or 1] * (total - self._is_relevant(known[i]).sum())
            )
        return [np.sort(each)[::-1] for each in known]

    @step
    def cutoffs(self) -> list[int]:
        """The k of each query."""
        return [self.k or len(each) for each in self.grades]

    @step
    def relevant_counts(self) -> list[int]:
        """The number R of all relevant items."""
        return [int(self._is_relevant(each).sum()) for each in self.ideal_grades]

    @step
    def hit_ranks(self) -> list[Any]:
        """The ranks of the relevant results among the first k."""
        return [np.flatnonzero(self._is_relevant(each[: self.k])) + 1 for each in self.grades]

    @step
    def precision_at_k(self) -> list[float]:
        """The share of the first k that is relevant."""
        return [len(ranks) / k for ranks, k in zip(self.hit_ranks, self.cutoffs, strict=True)]

    @step
    def recall_at_k(self) -> list[float]:
        """The share of the relevant items that is among the first k."""
        return [len(ranks) / (R or 1) for ranks, R in zip(self.hit_ranks, self.relevant_counts, strict=True)]

    @step
    def r_precision(self) -> list[float]:
        """The precision at rank R, whatever k is."""
        pairs = zip(self.grades, self.relevant_counts, strict=True)
        return [int(self._is_relevant(grades[:R]).sum()) / (R or 1) for grades, R in pairs]

    @step
    def hit_precisions(self) -> list[Array]:
        """The precision at the rank of each relevant result."""
        return [np.arange(1, len(ranks) + 1) / ranks for ranks in self.hit_ranks]

    @step
    def divisors(self) -> list[int]:
        """What average precision divides by."""
        if self.ap_divisor == "at-most-k":
            return [*map(min, self.relevant_counts, self.cutoffs)]
        return self.relevant_counts if self.ap_divisor == "relevant" else [*map(len, self.hit_ranks)]

    @step
    def average_precision(self) -> list[float]:
        """The sum of those precisions over the divisor."""
        return [
            float(each.sum()) / (n or 1) for each, n in zip(self.hit_precisions, self.divisors, strict=True)
        ]

    @step
    def interpolated_precision(self) -> list[list[float]]:
        """The best precision at any recall of at least 0, 0.1, …, 1."""
        pairs = zip(self.hit_precisions, self.relevant_counts, strict=True)
        return [
            [float(each[max(-(-tenths * R // 10) - 1, 0) :].max(initial=0)) for tenths in range(11)]
            for each, R in pairs
        ]

    @step
    def reciprocal_rank(self) -> list[float]:
        """1 over the rank of the first relevant result, or 0 if there is none."""
        return [1 / int(ranks[0]) if len(ranks) else 0.0 for ranks in self.hit_ranks]

    def discounts(self, ranks: Array) -> Array:
        return np.asarray(np.log2(ranks + 1 if self.discount == "log-next-rank" else np.maximum(ranks, 2)))

    def _terms(self, lists: list[Array]) -> list[Array]:
        tops = [each[:k] for each, k in zip(lists, self.cutoffs, strict=True)]
        gains = tops if self.gain == "linear" else [2**each - 1 for each in tops]
        return [each / self.discounts(np.arange(1.0, len(each) + 1)) for each in gains]

    @step
    def discounted_gains(self) -> list[Array]:
        """Each of the first k gains over its discount."""
        return self._terms(self.grades)

    @step
    def dcg(self) -> list[float]:
        """Their sum."""
        return [float(each.sum()) for each in self.discounted_gains]

    @step
    def ideal_dcg(self) -> list[float]:
        """The same sum for the best possible order."""
        return [float(each.sum()) for each in self._terms(self.ideal_grades)]

    @step
    def ndcg(self) -> list[float]:
        """DCG over the ideal DCG."""
        return [dcg / (ideal or 1) for dcg, ideal in zip(self.dcg, self.ideal_dcg, strict=True)]

    @step
    def mean_average_precision(self) -> float:
        """MAP."""
        return float(np.mean(self.average_precision))

    @step
    def mean_reciprocal_rank(self) -> float:
        """MRR."""
        return float(np.mean(self.reciprocal_rank))

    @step
    def mean_ndcg(self) -> float:
        """The mean NDCG."""
        return float(np.mean(self.ndcg))

    @mistake(replaces=divisors)
    def missed_items_ignored(self) -> list[int]:
        """Only the relevant results that were found were averaged; one that is missed counts as 0."""
        return [*map(len, self.hit_ranks)]

    @mistake(replaces=ndcg)
    def not_normalised(self) -> list[float]:
        """This is the DCG; divide it by the DCG of the best order."""
        return self.dcg

    @mistake(replaces=precision_at_k)
    def recall_for_precision(self) -> list[float]:
        """The hits were divided by the number of relevant items; precision divides by $k$."""
        return self.recall_at_k

    @mistake(replaces=discounts)
    def rank_as_discount(self, ranks: Array) -> Array:
        """Each gain was divided by its rank; the discount is a logarithm."""
        return ranks
