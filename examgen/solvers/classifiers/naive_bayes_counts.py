"""Naive Bayes for discrete features, whose probabilities are smoothed counts."""

from collections.abc import Iterable
from typing import Annotated, Any

import numpy as np

from examgen.solvers.base import Refusal, mistake, step
from examgen.solvers.classifiers.bayes_classifier import ByClass
from examgen.solvers.classifiers.naive_bayes import NaiveBayes
from examgen.solvers.dependent_inputs import never_with
from examgen.solvers.inputs import (
    ONE_OR_MORE,
    Array,
    Label,
    Matrix,
    NonNegative,
    Probabilities,
    Vector,
    require_one_for_each,
    require_same_length,
)
from examgen.solvers.mathematics.probability import log


class CountingNaiveBayes(NaiveBayes):
    """Estimates each probability as (count + α) / (total + α · outcomes).

    A subclass supplies `counts` and `_outcomes`. The arithmetic is done on tables with a row for each class.
    """

    pseudocount: NonNegative = 1
    """Added to every count: 1 is Laplace smoothing, 0 is maximum likelihood."""

    @step
    def counts(self) -> dict[Label, Any] | None:
        raise NotImplementedError

    def given_theta(self) -> Array | None:
        """Returns the probabilities if they are given, with a row for each class."""
        raise NotImplementedError

    def _from_table(self, table: Array) -> dict[Label, Any]:
        """Returns a table laid out as `counts` and `theta` are."""
        return self.by_class(table)

    def _table(self, values: dict[Label, Any] | None) -> Array:
        return self.counted(values)

    @step
    def _outcomes(self) -> Array | int:
        raise NotImplementedError

    def totals(self) -> Array:
        return self._sizes

    @step
    def _numerators(self) -> Array:
        return self._table(self.counts) + self.pseudocount

    @step
    def _denominators(self) -> Array:
        return self.totals()[:, None] + self.pseudocount * self._outcomes

    @step
    def theta(self) -> dict[Label, Any]:
        """The given or estimated probabilities in each class, laid out like `counts`."""
        given = self.given_theta()
        return self._from_table(self._numerators / self._denominators if given is None else given)

    @mistake(replaces=theta)
    def not_smoothed(self) -> dict[Label, Any]:
        """These are raw frequencies; the pseudocount is added to every count first."""
        return self._from_table(self._table(self.counts) / np.maximum(self.totals()[:, None], 1))

    @mistake(replaces=_numerators)
    def only_zeros_smoothed(self) -> Array:
        """The pseudocount was added only to counts of zero; it is added to every count."""
        counts = self._table(self.counts)
        return np.where(counts == 0, self.pseudocount, counts)

    @mistake(replaces=_denominators)
    def denominator_not_smoothed(self) -> Array:
        """Only the numerators were smoothed; the denominator grows by all their pseudocounts."""
        return np.maximum(self.totals()[:, None], 1)

    @mistake(replaces=_outcomes)
    def pseudocount_added_once(self) -> int:
        """The denominator got one pseudocount; it needs one for each possible value."""
        return 1

    @mistake(replaces=_denominators)
    def classes_pooled_in_denominator(self) -> Array:
        """The counts were divided by the total of all classes; divide by the total of their own class."""
        return np.full_like(self._table(self.counts), self.totals().sum()) + self.pseudocount * self._outcomes

    @mistake(replaces=NaiveBayes.priors)
    def prior_smoothed_otherwise(self) -> ByClass:
        """The priors were smoothed differently from what the question says."""
        return self.smoothed_shares(0 if self.prior_pseudocount else self.pseudocount)

    @mistake(replaces=theta)
    def smoothed_unasked(self) -> dict[Label, Any]:
        """One was added to every count, which is not the estimate that the question asks for."""
        return self._from_table((self._table(self.counts) + 1) / (self.totals()[:, None] + self._outcomes))


class BernoulliNaiveBayes(CountingNaiveBayes, name="bernoulli-naive-bayes"):
    """Naive Bayes for features that are present (1) or absent (0). An absent feature contributes 1 − θ.

    Also called: multivariate Bernoulli event model, naive Bayes with binary features
    """

    commonest = (
        "absent-features-skipped",
        "priors-dropped",
        "not-normalised",
        "not-smoothed",
        "pseudocount-added-once",
    )

    X: Matrix | None = None
    """The training examples, one a row of zeros and ones."""
    feature_probabilities: dict[Label, Annotated[Probabilities, ONE_OR_MORE]] | None = None
    """In place of `X` and `y`: for each class, the probability that each feature is present."""
    query: Vector | None = None
    """The example to classify."""

    dependent_inputs = (never_with("pseudocount", "feature_probabilities"),)

    example = {
        "X": [[1, 0], [1, 1], [0, 1], [0, 0]],
        "y": ["spam", "spam", "ham", "ham"],
        "query": [1, 0],
        "pseudocount": 1,
    }

    def check(self) -> None:
        self.require_one_source("X", "feature_probabilities")
        super().check()
        require_same_length(X=self.X, y=self.y or None)
        rows = list((self.feature_probabilities or {}).values()) if self.X is None else [self.X[0]]
        for row in rows:
            require_one_for_each(len(rows[0]), "features", feature_probabilities=row, query=self.query)
        for name, values in ("X", self.X), ("query", self.query):
            if values is not None and ((values != 0) & (values != 1)).any():
                fix = "For other values use categorical-naive-bayes, and for counts multinomial-naive-bayes."
                raise Refusal(f"'{name}' should hold only 0 and 1", fix, input=name)

    def given_classes(self) -> Iterable[Label]:
        return self.feature_probabilities or ()

    def given_theta(self) -> Array | None:
        return self.as_array(self.feature_probabilities) if self.feature_probabilities else None

    @step
    def counts(self) -> dict[Label, Array] | None:
        """How many examples of each class have each feature."""
        return None if self.X is None else self.by_class(self.sum_by_class(self.X))

    @step
    def _outcomes(self) -> int:
        return 2

    @step
    def _log_factors(self) -> Array:
        theta = self._table(self.theta)
        return log(np.where(self.query == 1, theta, np.maximum(1 - theta, 0)))

    @mistake(replaces=_log_factors)
    def absent_features_skipped(self) -> Array:
        r"""Absent features were skipped; each of them contributes the factor $1 - \theta$."""
        return log(self._table(self.theta)[:, self.query == 1])

    @mistake(replaces=_log_factors)
    def absent_taken_as_present(self) -> Array:
        r"""An absent feature was given the factor $\theta$; it contributes $1 - \theta$."""
        return log(self._table(self.theta))

    @mistake(replaces=_outcomes)
    def features_for_outcomes(self) -> int:
        """The denominator got a pseudocount for each feature; it needs two, for present and for absent."""
        return int(self._table(self.counts).shape[1])
