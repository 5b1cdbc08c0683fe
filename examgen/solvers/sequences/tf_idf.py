"""Term weights of documents, and ranking by their cosine with a query."""

from collections import Counter
from typing import Annotated, Any, Literal

import numpy as np
from numpy.typing import NDArray

from examgen.solvers.base import Refusal, Solver, mistake, step
from examgen.solvers.inputs import (
    ONE_OR_MORE,
    Array,
    Count,
    Label,
    NonNegativeVector,
    PositiveCount,
    PositiveVector,
    require_same_length,
)
from examgen.solvers.mathematics.logarithms import Base, log_to
from examgen.solvers.mathematics.ties import ranking
from examgen.solvers.sequences.words import Texts, Words, require_same_case

MOST_CELLS = 200_000
MOST_DOCUMENTS = 500


def _unit_rows(rows: Array) -> Array:
    """Returns each row over its length. A row of zeros stays, so that its cosine with anything is 0."""
    lengths = np.linalg.norm(rows, axis=-1, keepdims=True)
    return rows / np.where(lengths > 0, lengths, 1)


class TfIdf(Solver, name="tf-idf", result="weights"):
    """The tf-idf weight of each term in each document, and cosines between documents and with a query.

    Results by term list the documents in order. The query is weighted like a document, and its words that are
    no terms are dropped. A vector of zeros has the cosine 0.

    Also called: tf-idf, term frequency, inverse document frequency, bag of words, vector space model,
    term-document matrix, cosine ranking, information retrieval
    """

    documents: Texts | None = None
    """Each is a list of words, or text with spaces between the words."""
    counts: dict[Label, Annotated[NonNegativeVector, ONE_OR_MORE]] | None = None
    """In place of `documents`: for each term, its count in each document."""
    document_lengths: Annotated[PositiveVector, ONE_OR_MORE] | None = None
    """The number of words of each document, if `counts` does not list all terms."""
    collection_size: PositiveCount | None = None
    """N, if the documents are only a part of the collection."""
    document_frequencies: dict[Label, Count] | None = None
    """For each term, how many documents of that collection have it."""
    tf_rule: Literal["count", "share", "log", "log1p", "binary", "max", "augmented"] = "count"
    """For a count c above 0: c, c/length, 1 + log c, log(1 + c), 1, c/largest count, or ½ + ½ c/largest."""
    idf_rule: Literal["plain", "plus-one", "one-plus", "log1p", "smooth", "ratio", "none"] = "plain"
    """log(N/df), log(N/(1 + df)), 1 + log(N/df), log(1 + N/df), 1 + log((1 + N)/(1 + df)), N/df, or 1."""
    base: Base = "e"
    """The base of the logarithms."""
    normalise: bool = False
    """Whether each document's weights are scaled to length 1."""
    query: Words | None = None
    """The words to search for."""
    lowercase: bool | None = None
    """Whether words are put in lower case. By default, a query that differs only in case is refused."""
    break_ties: bool = False
    """Whether the text says that the earlier of two equally good documents ranks first."""

    example = {
        "documents": ["red fox red hen", "red sun", "fox and hen and dog"],
        "query": "red fox",
        "base": 10,
    }

    def check(self) -> None:
        if (self.documents is None) == (self.counts is None) or not self.terms:
            raise Refusal("give the words as 'documents' or as 'counts'", input="documents")
        if self.lowercase is None:
            require_same_case([self.terms], query=self.query)
        if len({len(row) for row in (self.counts or {}).values()}) > 1:
            raise Refusal("'counts' should give every term one count for each document", input="counts")
        size = len(self.documents or self.term_counts)
        if size > MOST_DOCUMENTS or size * len(self.terms) > MOST_CELLS:
            raise Refusal(
                f"the limits are {MOST_DOCUMENTS} documents, and {MOST_CELLS:,} terms times documents"
            )
        require_same_length(documents=self.term_counts, document_lengths=self.document_lengths)
        if self.document_frequencies and not self.collection_size:
            raise Refusal("'document_frequencies' needs the 'collection_size'", input="document_frequencies")
        if self.collection_size not in (None, size) or self.document_frequencies:
            given = set(map(str, self.document_frequencies or ()))
            if missing := [term for term in self.terms if term not in given]:
                raise Refusal(f"'document_frequencies' lacks '{missing[0]}'", input="document_frequencies")
        for term, frequency in self.df.items():
            if not 0 < frequency <= self.n:
                raise Refusal(
                    f"'{term}' is in {frequency} of {self.n} documents, so it has no idf", "Correct it."
                )

    def tally(self, words: list[Label]) -> Counter[str]:
        return Counter(str(word).lower() if self.lowercase else str(word) for word in words)

    @step
    def terms(self) -> list[str]:
        """The terms: in the order of `counts`, or in alphabetical order."""
        if self.counts:
            return list(map(str, self.counts))
        return sorted({word for words in self.documents or () for word in self.tally(words)})

    def by_term(self, values: NDArray[Any]) -> dict[str, Any]:
        return dict(zip(self.terms, values.T.tolist(), strict=True))

    @step
    def term_counts(self) -> Array:
        """A row for each document, and a column for each term."""
        if self.counts:
            return np.array(list(self.counts.values())).T
        return np.array(
            [[tally[term] for term in self.terms] for tally in map(self.tally, self.documents or ())], float
        )

    @step
    def n(self) -> int:
        """N: the number of documents in the collection."""
        return self.collection_size or len(self.term_counts)

    @step
    def df(self) -> dict[str, int]:
        """The number of documents that have each term."""
        given = {str(term): count for term, count in (self.document_frequencies or {}).items()}
        return {
            term: given.get(term, n) for term, n in self.by_term((self.term_counts > 0).sum(axis=0)).items()
        }

    def logarithm(self, values: Array) -> Array:
        return log_to(self.base, values)

    @step
    def idf(self) -> dict[str, float]:
        """The inverse document frequency of each term."""
        n, df, log = self.n, np.array(list(self.df.values()), float), self.logarithm
        rules = {
            "plain": log(n / df),
            "plus-one": log(n / (1 + df)),
            "one-plus": 1 + log(n / df),
            "log1p": log(1 + n / df),
            "smooth": 1 + log((1 + n) / (1 + df)),
            "ratio": n / df,
            "none": np.ones_like(df),
        }
        return self.by_term(rules[self.idf_rule])

    def frequencies(self, counts: Array, lengths: Array | None = None) -> Array:
        """Returns the tf of rows of counts."""
        lengths = counts.sum(axis=1) if lengths is None else lengths
        present = np.where(counts > 0, counts, 1)
        of_largest = present / np.where(counts.any(axis=1), counts.max(axis=1), 1)[:, None]
        rules = {
            "count": present,
            "share": present / np.where(lengths > 0, lengths, 1)[:, None],
            "log": 1 + self.logarithm(present),
            "log1p": self.logarithm(1 + present),
            "binary": np.ones_like(present),
            "max": of_largest,
            "augmented": (1 + of_largest) / 2,
        }
        return np.where(counts > 0, rules[self.tf_rule], 0)

    @step
    def tf(self) -> dict[str, list[float]]:
        """The term frequency of each term in each document."""
        return self.by_term(self.frequencies(self.term_counts, self.document_lengths))

    def weighted(self, frequencies: Array) -> Array:
        rows = frequencies * list(self.idf.values()) + 0.0
        return _unit_rows(rows) if self.normalise else rows

    @step
    def vectors(self) -> Array:
        """tf times idf, with a row for each document."""
        return self.weighted(np.array(list(self.tf.values())).T)

    @step
    def weights(self) -> dict[str, list[float]]:
        """The same weights, by term and then document."""
        return self.by_term(self.vectors)

    def cosines(self, rows: Array, others: Array) -> Array:
        return _unit_rows(rows) @ _unit_rows(others).T

    @step
    def similarities(self) -> Array:
        """The cosine of each two documents."""
        return self.cosines(self.vectors, self.vectors)

    @step
    def query_vector(self) -> Array | None:
        """The query's weight for each term."""
        if not self.query:
            return None
        tally = self.tally(self.query)
        return self.weighted(self.frequencies(np.array([[tally[term] for term in self.terms]], float)))[0]

    @step
    def scores(self) -> Array | None:
        """The cosine of each document with the query."""
        return None if self.query_vector is None else self.cosines(self.vectors, self.query_vector)

    @step
    def ranked(self) -> list[int] | None:
        """The documents, counted from 0, from the highest score down."""
        if self.scores is None:
            return None
        return ranking(-self.scores, len(self.scores), "documents {} have the same score", self.break_ties)

    @mistake(replaces=df, only_if=lambda self: not self.document_frequencies)
    def occurrences_for_documents(self) -> dict[str, int]:
        """All occurrences of a term were counted; df counts each document that has it once."""
        return self.by_term(self.term_counts.sum(axis=0))

    @mistake(replaces=logarithm)
    def other_base(self, values: Array) -> Array:
        """The logarithms have another base than the question states."""
        return log_to(10 if self.base == "e" else "e", values)

    @mistake(replaces=idf)
    def idf_left_out(self) -> dict[str, float]:
        """Only the term frequency was used; multiply it by the inverse document frequency."""
        return dict.fromkeys(self.terms, 1)

    @mistake(replaces=cosines)
    def lengths_left_out(self, rows: Array, others: Array) -> Array:
        """This is the dot product; the cosine divides it by the lengths of both vectors."""
        return rows @ others.T
