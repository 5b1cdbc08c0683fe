"""The counts of an n-gram model, from documents or from a given table."""

import re
from collections import Counter, defaultdict
from typing import Annotated, Any, Literal

from examgen.solvers.base import Refusal, Solver, step
from examgen.solvers.inputs import Label, NonNegative, Positive, PositiveCount, Probability, either
from examgen.solvers.sequences.words import Gram, Texts, Words, ngram_counts

START, END, UNKNOWN = "<s>", "</s>", "<unk>"
MOST_ORDER = 10

Vocabulary = Annotated[int | list[str], either("a number of words, or the words", PositiveCount, Words)]
CountRow = Annotated[
    float | dict[Label, float],
    either("a count, or a mapping from next words to counts", NonNegative, dict[Label, NonNegative]),
]
ProbabilityRow = Annotated[
    float | dict[Label, float],
    either("a probability, or a mapping from next words to them", Probability, dict[Label, Probability]),
]


def as_gram(words: list[Any]) -> Gram:
    """Returns the words with their marks spelt as usual, and with at most one start mark in front."""
    spelt = [word.lower() if re.fullmatch("</?s>|<unk>", word, re.I) else word for word in map(str, words)]
    while spelt[:2] == [START, START]:
        del spelt[0]
    return tuple(spelt)


def by_gram(table: dict[Label, Any]) -> dict[Gram, float]:
    """Returns a table's entries by n-gram, whether it is flat or has a row for each context."""
    return {
        as_gram(f"{first} {last}".split()): value
        for first, row in table.items()
        for last, value in (row if isinstance(row, dict) else {"": row}).items()
    }


class NgramCounts(Solver):
    documents: Texts | None = None
    """The training sentences: each a list of words, or text with spaces between the words."""
    counts: dict[Label, CountRow] | None = None
    """Counts of any order, as `a b: 3` or `a: {b: 3}`. An unlisted context counts as the sum of its row."""
    probabilities: dict[Label, ProbabilityRow] | None = None
    """In place of counts, laid out like them: the probability of each last word after those before it."""
    order: PositiveCount | None = None
    """1 for unigrams, 2 for bigrams. By default the length of the weights, query or table entries, or 2."""
    marks: Literal["both", "start", "end", "none"] | None = None
    """Which of `<s>` and `</s>` a sentence gets. By default both, or with a table those that it has."""
    count_start: bool = True
    """Whether the start mark counts in the vocabulary and among the tokens."""
    count_last_contexts: bool = True
    """Without end marks: whether a context's count includes the times that it ends a document. With `false`,
    the probabilities after each context sum to 1."""
    vocabulary: Vocabulary | None = None
    """The size V, or all words; marks are added to a list. If it has `<unk>`, other words become that."""
    total_tokens: Positive | None = None
    """The length of the corpus, if `counts` does not list every word."""
    lowercase: bool | None = None
    """Whether the words of the documents, the query and the sentence are put in lower case. By default, a
    word that the model has only in another case is refused."""

    @step
    def _table(self) -> dict[Gram, float]:
        return by_gram(self.counts or self.probabilities or {})

    def implied_order(self) -> int:
        return max(map(len, self._table), default=0)

    @step
    def n(self) -> int:
        """The order that is used."""
        if (order := self.order or self.implied_order() or 2) > MOST_ORDER:
            raise Refusal(f"n-grams are limited to {MOST_ORDER} words", "Set a lower 'order'.", input="order")
        return order

    @step
    def used_marks(self) -> list[str]:
        """The marks that each sentence gets."""
        if self.marks is None and self._table:
            return [mark for mark in (START, END) if any(mark in gram for gram in self._table)]
        return {"both": [START, END], "start": [START], "end": [END], "none": []}[self.marks or "both"]

    @step
    def _listed_words(self) -> set[str]:
        return set(as_gram(self.vocabulary)) if isinstance(self.vocabulary, list) else set()

    def read(self, words: list[Label]) -> Gram:
        """Returns the words as the model knows them."""
        gram = as_gram([str(word).lower() for word in words] if self.lowercase else words)
        if UNKNOWN not in self._listed_words:
            return gram
        return tuple(word if word in self._listed_words or word in (START, END) else UNKNOWN for word in gram)

    def marked(self, words: list[Label]) -> Gram:
        """Returns a sentence with its marks."""
        gram = self.read(words)
        if START in self.used_marks and gram[:1] != (START,):
            gram = (START, *gram)
        if END in self.used_marks and gram[-1:] != (END,):
            gram = (*gram, END)
        return gram

    @step
    def _counts(self) -> dict[Gram, float]:
        if not self.documents:
            return self._table
        counts: Counter[Gram] = Counter()
        for sentence in map(self.marked, self.documents):
            for order in range(1, self.n + 1):
                counts.update(ngram_counts(sentence, order))
        return dict(counts)

    @step
    def _followers(self) -> dict[Gram, dict[str, float]]:
        """For each context, the words that were seen after it, with their counts."""
        followers: dict[Gram, dict[str, float]] = defaultdict(dict)
        for gram, count in self._counts.items():
            if count and (self.count_start or gram != (START,)):
                followers[gram[:-1]][gram[-1]] = count
        return dict(followers)

    def context_count(self, context: Gram) -> float:
        if not context and self.total_tokens:
            return self.total_tokens
        listed = self._counts.get(context) if self.count_last_contexts or not self.documents else None
        return listed or sum(self._followers.get(context, {}).values())

    @step
    def tokens(self) -> float | None:
        """N: the length of the corpus."""
        return None if self.probabilities else self.context_count(()) or None

    @step
    def vocabulary_size(self) -> int | None:
        """V: the number of different words."""
        if isinstance(self.vocabulary, int):
            return self.vocabulary
        words = {*self._listed_words, *(word for gram in self._counts for word in gram)}
        if not words:
            return None
        words |= set(self.used_marks)
        return len(words if self.count_start else words - {START})

    def check(self) -> None:
        if self.documents and self._listed_words:
            seen = (gram[0] for gram in self._counts if gram[0] not in (START, END))
            if missing := next((word for word in seen if word not in self._listed_words), None):
                raise Refusal(f"'vocabulary' lacks '{missing}'", "Add it, or add <unk>.", input="vocabulary")
        for context, followers in self._followers.items() if self.counts else ():
            if sum(followers.values()) > self.context_count(context) * (1 + 1e-9):
                what = f"'{' '.join(context)}'" if context else "'total_tokens'"
                raise Refusal(f"the count of {what} is less than those of the words after it", input="counts")
