"""Naive Bayes for discrete features, whose probabilities are smoothed counts."""

from collections import Counter
from typing import Annotated, Any

import numpy as np
from pydantic import BeforeValidator

from examgen.solvers.base import Refusal, mistake, step
from examgen.solvers.classifiers.bayes_classifier import ByClass
from examgen.solvers.classifiers.naive_bayes import NaiveBayes, require_value_per_feature
from examgen.solvers.inputs import Array, Label, Labels, Matrix, NonNegative, Vector, require_same_length
from examgen.solvers.mathematics.labels import (
    require_one_spelling,
    sorted_classes,
)
from examgen.solvers.mathematics.probability import log

Document = Annotated[
    list[Label], BeforeValidator(lambda words: words.split() if isinstance(words, str) else words)
]


class CountingNaiveBayes(NaiveBayes):
    """Estimates each probability as (count + α) / (total + α · outcomes).

    A subclass supplies `counts` and `_outcomes`. The arithmetic is done on tables with a row for each class.
    """

    pseudocount: NonNegative = 1
    """Added to every count: 1 is Laplace smoothing, 0 is maximum likelihood."""

    @step
    def counts(self) -> dict[Label, Any]:
        raise NotImplementedError

    def _from_table(self, table: Array) -> dict[Label, Any]:
        """Returns a table laid out as `counts` and `theta` are."""
        return self.by_class(table)

    def _table(self, values: dict[Label, Any]) -> Array:
        return self.as_array(values)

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
        """The estimated probabilities in each class, laid out like `counts`."""
        return self._from_table(self._numerators / self._denominators)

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


class MultinomialNaiveBayes(CountingNaiveBayes, name="multinomial-naive-bayes"):
    """The multinomial event model: each word of a document is one draw from its class's distribution.

    Words outside the vocabulary are dropped. The likelihood has no multinomial coefficient.
    """

    documents: list[Document]
    """Each is a list of words, or text with spaces between the words."""
    query: Document | None = None
    """The document to classify."""
    vocabulary: Labels | None = None
    """By default, every word of the training documents."""

    def check(self) -> None:
        super().check()
        require_same_length(documents=self.documents, y=self.y)
        require_one_spelling(
            map(str, self.vocabulary or ()),
            documents=(str(word) for words in self.documents for word in words),
            query=map(str, self.query or ()),
        )
        if len(self._column_of) < len(self.words):
            raise Refusal("'vocabulary' lists a word twice", input="vocabulary")
        if not self._table(self.counts).any():
            raise Refusal("no training document has a word of the vocabulary", input="documents")
        if not self.pseudocount and not self.totals().all():
            message = f"class '{self.classes[self.totals().argmin()]}' has no words to estimate from"
            raise Refusal(message, "Use a pseudocount above 0.", input="documents")

    @step
    def words(self) -> list[Label]:
        """The vocabulary that is used."""
        return self.vocabulary or sorted_classes([word for words in self.documents for word in words])

    @step
    def _column_of(self) -> dict[str, int]:
        # By spelling, so that the 2 of a list and the 2 of a text are one word.
        return {str(word): column for column, word in enumerate(self.words)}

    def count_words(self, documents: list[Any]) -> Array:
        tallies: list[Counter[str]] = [Counter() for _ in self.classes]
        for index, words in zip(self._class_of.tolist(), documents, strict=True):
            tallies[index].update(map(str, words))
        return np.array([[tally[word] for word in self._column_of] for tally in tallies], float)

    @step
    def counts(self) -> dict[Label, Array]:
        """How often each of `words` occurs in each class."""
        return self.by_class(self.count_words(self.documents))

    def totals(self) -> Array:
        return self._table(self.counts).sum(axis=1)

    @step
    def tokens(self) -> ByClass:
        """The total length of each class's documents."""
        return self.by_class(self.totals())

    @step
    def _outcomes(self) -> int:
        return len(self.words)

    @step
    def dropped(self) -> list[Label]:
        """The query's words that are outside the vocabulary."""
        return [word for word in dict.fromkeys(self.query or ()) if str(word) not in self._column_of]

    @step
    def query_counts(self) -> Array:
        """How often each of `words` occurs in the query."""
        tally = Counter(map(str, self.query or ()))
        return np.array([tally[word] for word in self._column_of], float)

    @step
    def _log_factors(self) -> Array:
        used = self.query_counts > 0
        return self.query_counts[used] * log(self._table(self.theta)[:, used])

    @mistake(replaces=query_counts)
    def repeats_counted_once(self) -> Array:
        """A repeated word was counted once; every occurrence contributes a factor."""
        return np.minimum(self.right("query_counts"), 1)

    @mistake(replaces=CountingNaiveBayes._numerators)
    def documents_counted(self) -> Array:
        """The documents that hold a word were counted; the event model counts all its occurrences."""
        return self.count_words([set(words) for words in self.documents]) + self.pseudocount

    @mistake(replaces=CountingNaiveBayes._denominators)
    def divided_by_documents(self) -> Array:
        """The counts were divided by the number of documents; divide by their total length."""
        return self._sizes[:, None] + self.pseudocount * self._outcomes

    @mistake(replaces=NaiveBayes.priors)
    def priors_from_lengths(self) -> ByClass:
        """The priors were taken from the classes' total lengths; they are their shares of the documents."""
        return self.by_class(self.totals() / self.totals().sum())


class BernoulliNaiveBayes(CountingNaiveBayes, name="bernoulli-naive-bayes"):
    """Naive Bayes for features that are present (1) or absent (0). An absent feature contributes 1 − θ."""

    X: Matrix
    """The training examples, one a row of zeros and ones."""
    query: Vector | None = None
    """The example to classify."""

    def check(self) -> None:
        super().check()
        require_same_length(X=self.X, y=self.y)
        require_value_per_feature(self.X.shape[1], query=self.query)
        for name, values in ("X", self.X), ("query", self.query):
            if values is not None and ((values != 0) & (values != 1)).any():
                fix = "For other values use categorical-naive-bayes, and for counts multinomial-naive-bayes."
                raise Refusal(f"'{name}' should hold only 0 and 1", fix, input=name)

    @step
    def counts(self) -> dict[Label, Array]:
        """How many examples of each class have each feature."""
        return self.by_class(self.sum_by_class(self.X))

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
        return int(self.X.shape[1])
