"""Naive Bayes for documents as bags of words."""

from collections import Counter
from collections.abc import Iterable
from typing import Annotated

import numpy as np
from pydantic import BeforeValidator

from examgen.solvers.base import Refusal, mistake, step
from examgen.solvers.classifiers.bayes_classifier import ByClass
from examgen.solvers.classifiers.naive_bayes import NaiveBayes
from examgen.solvers.classifiers.naive_bayes_counts import CountingNaiveBayes
from examgen.solvers.dependent_inputs import never_with
from examgen.solvers.inputs import (
    Array,
    Label,
    Labels,
    NonNegative,
    Probability,
    require_same_length,
)
from examgen.solvers.mathematics.labels import (
    require_one_spelling,
    sorted_classes,
)
from examgen.solvers.mathematics.probability import log
from examgen.solvers.members import Members

Document = Annotated[
    list[Label], BeforeValidator(lambda words: words.split() if isinstance(words, str) else words)
]


class MultinomialNaiveBayes(CountingNaiveBayes, name="multinomial-naive-bayes"):
    """The multinomial event model: each word of a document is one draw from its class's distribution.

    Words outside the vocabulary are dropped. The likelihood has no multinomial coefficient.

    Also called: text classification, Laplace smoothing, bag of words, spam filter, sentiment, binarised naive
    Bayes
    """

    commonest = (
        "priors-dropped",
        "not-normalised",
        "pseudocount-added-once",
        "repeats-counted-once",
        "not-smoothed",
    )

    documents: list[Document] | None = None
    """Each is a list of words, or text with spaces between the words."""
    word_counts: dict[Label, dict[Label, NonNegative]] | None = None
    """In place of `documents` and `y`: the counts by class and then word."""
    word_probabilities: dict[Label, dict[Label, Probability]] | None = None
    """In place of counts: the probabilities by class and then word. They need not add up to 1."""
    binarise: bool = False
    """Whether a word counts only once in each document, and in the query."""
    query: Document | None = None
    """The document to classify."""
    vocabulary: Labels | None = None
    """By default, every word of the training documents."""

    dependent_inputs = (never_with("pseudocount", "word_probabilities"),)

    example = {
        "documents": [["cheap", "pills"], ["team", "lunch"]],
        "y": ["spam", "ham"],
        "query": ["cheap", "cheap", "lunch"],
        "pseudocount": 1,
    }

    def check(self) -> None:
        self.require_one_source("documents", "word_counts", "word_probabilities")
        super().check()
        require_same_length(documents=self.documents, y=self.y or None)
        require_one_spelling(
            map(str, self.vocabulary or ()),
            documents=map(str, self.seen_words()),
            query=map(str, self.query or ()),
        )
        if len(self._column_of) < len(self.words):
            raise Refusal("'vocabulary' lists a word twice", input="vocabulary")
        if self.given_theta() is not None:
            return
        if not self._table(self.counts).any():
            raise Refusal("no training document has a word of the vocabulary", input="documents")
        if not self.pseudocount and not self.totals().all():
            message = f"class '{self.classes[self.totals().argmin()]}' has no words to estimate from"
            raise Refusal(message, "Use a pseudocount above 0.", input="documents")

    def given_classes(self) -> Iterable[Label]:
        return self.word_counts or self.word_probabilities or ()

    def seen_words(self) -> list[Label]:
        tables = (self.word_counts or self.word_probabilities or {}).values()
        return [word for words in self.documents or tables for word in words]

    def given_theta(self) -> Array | None:
        if self.word_probabilities is None:
            return None
        rows = {c: {str(word): p for word, p in row.items()} for c, row in self.word_probabilities.items()}
        for label, row in rows.items():
            what = f"class '{label}' in 'word_probabilities'"
            if missing := [word for word in self._column_of if word not in row]:
                fix = "Add it, with 0 if it cannot occur."
                raise Refusal(f"{what} lacks '{missing[0]}'", fix, input="word_probabilities")
        return np.array([[rows[label][word] for word in self._column_of] for label in self.classes])

    @step
    def words(self) -> list[Label]:
        """The vocabulary that is used."""
        return self.vocabulary or sorted_classes(self.seen_words())

    @step
    def _column_of(self) -> dict[str, int]:
        # By spelling, so that the 2 of a list and the 2 of a text are one word.
        return {str(word): column for column, word in enumerate(self.words)}

    def once_per_document(self) -> bool:
        return self.binarise

    def count_words(self, once: bool) -> Array:
        if self.word_counts:
            rows = [{str(word): n for word, n in self.word_counts[c].items()} for c in self.classes]
            return np.array([[row.get(word, 0) for word in self._column_of] for row in rows], float)
        if not self.documents:
            raise Refusal("nothing is counted when the tables are given")
        tallies: list[Counter[str]] = [Counter() for _ in self.classes]
        for index, words in zip(self._class_of.tolist(), self.documents, strict=True):
            tallies[index].update(set(map(str, words)) if once else map(str, words))
        return np.array([[tally[word] for word in self._column_of] for tally in tallies], float)

    @step
    def counts(self) -> dict[Label, Array] | None:
        """How often each of `words` occurs in each class."""
        return None if self.word_probabilities else self.by_class(self.count_words(self.once_per_document()))

    def totals(self) -> Array:
        return self._table(self.counts).sum(axis=1)

    @step
    def tokens(self) -> ByClass | None:
        """The total length of each class's documents."""
        return self.by_class(self.totals()) if self.counts else None

    @step
    def _outcomes(self) -> int:
        return len(self.words)

    @step
    def dropped(self) -> Members[Label]:
        """The query's words that are outside the vocabulary."""
        return [word for word in dict.fromkeys(self.query or ()) if str(word) not in self._column_of]

    @step
    def query_counts(self) -> Array:
        """How often each of `words` occurs in the query."""
        tally = Counter(map(str, self.query or ()))
        counts = np.array([tally[word] for word in self._column_of], float)
        return np.minimum(counts, 1) if self.once_per_document() else counts

    @step
    def _log_factors(self) -> Array:
        used = self.query_counts > 0
        return self.query_counts[used] * log(self._table(self.theta)[:, used])

    def _single_log_factors(self) -> Array:
        return np.repeat(log(self._table(self.theta)), self.query_counts.astype(int), axis=1)

    @mistake(replaces=once_per_document)
    def not_binarised(self) -> bool:
        """Every occurrence was counted; the binarised model counts a word once in each document."""
        return False

    @mistake(replaces=query_counts)
    def repeats_counted_once(self) -> Array:
        """A repeated word was counted once; every occurrence contributes a factor."""
        return np.minimum(self.right("query_counts"), 1)

    @mistake(replaces=CountingNaiveBayes._numerators)
    def documents_counted(self) -> Array:
        """The documents that hold a word were counted; the event model counts all its occurrences."""
        return self.count_words(once=True) + self.pseudocount

    @mistake(replaces=CountingNaiveBayes._denominators)
    def divided_by_documents(self) -> Array:
        """The counts were divided by the number of documents; divide by their total length."""
        return self._sizes[:, None] + self.pseudocount * self._outcomes

    @mistake(replaces=NaiveBayes.priors)
    def priors_from_lengths(self) -> ByClass:
        """The priors were taken from the classes' total lengths; they are their shares of the documents."""
        return self.by_class(self.totals() / self.totals().sum())
