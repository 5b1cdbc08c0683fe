"""N-gram language models."""

import math
from collections import Counter
from typing import Any, Literal

import numpy as np

from examgen.solvers.base import Refusal, mistake, step
from examgen.solvers.forms import given, require_one_form
from examgen.solvers.inputs import NonNegative, Probabilities, Probability
from examgen.solvers.mathematics.rounded_probabilities import require_rounded_distribution
from examgen.solvers.sequences.ngram_counts import END, START, NgramCounts
from examgen.solvers.sequences.words import Gram, Words, require_same_case

Term = dict[str, Any]
"""A `weight` times a `count` over a `total`, for the n-gram of some `words`."""


def _term(gram: Gram, weight: float, count: float, total: float) -> Term:
    return {"words": list(gram), "weight": weight, "count": count, "total": total}


def _value(terms: list[Term]) -> float:
    return sum(term["weight"] * term["count"] / term["total"] for term in terms if term["total"])


class Ngram(NgramCounts, name="ngram", result="probability"):
    """The probability of a word or a sentence under an n-gram model, and the perplexity.

    Each document gets one start and one end mark, and both count in V and as tokens. Near the start of a
    sentence the context is shorter, which gives the same probabilities as more start marks would. The
    perplexity is per predicted word: the end mark is one, and the start mark is not.

    Also called: n-gram, language model, unigram, bigram, trigram, perplexity, Laplace smoothing, add-one,
    add-k, linear interpolation, stupid backoff, Katz backoff, absolute discounting, Kneser-Ney
    """

    query: Words | None = None
    """Asks for the probability of its last word after those before it: [a, b] is P(b | a)."""
    sentence: Words | None = None
    """A sentence to score."""
    word_probabilities: Probabilities | None = None
    """In place of a model and a sentence: the probability that was given to each word."""
    pseudocount: NonNegative = 0
    """Added to every count: 1 is Laplace smoothing."""
    interpolation: Probabilities | None = None
    """A weight for each order, the unigram's first."""
    backoff: Probability | None = None
    """For stupid backoff, the factor for each word of context that is dropped."""
    discount: Probability | None = None
    """Taken from every count that is not 0, and passed to the shorter context. It needs complete counts."""
    discounting: Literal["absolute", "kneser-ney", "katz"] = "absolute"
    """The first two interpolate; `kneser-ney` counts contexts below the top order. `katz` backs off."""

    example = {
        "documents": ["the cat sleeps", "the dog sleeps", "a cat eats"],
        "query": ["the", "cat"],
        "sentence": "the cat eats",
        "pseudocount": 1,
    }

    def check(self) -> None:
        require_one_form(self, "documents", "counts", "probabilities", "word_probabilities")
        super().check()
        if self.lowercase is None:
            query, sentence = self.read(self.query or []), self.read(self.sentence or [])
            require_same_case([*self._counts, self._listed_words], query=query, sentence=sentence)
        smoothers = given(self, "interpolation", "backoff", "discount")
        if len(smoothers) > 1 or (self.pseudocount and self.discount is not None):
            raise Refusal(f"'{smoothers[-1]}' does not go with other smoothing", input=smoothers[-1])
        if self.discounting != "absolute" and self.discount is None:
            raise Refusal(f"{self.discounting} needs a 'discount'", "0.75 is usual.", input="discounting")
        if self.probabilities and (self.pseudocount or self.discount):
            raise Refusal("this smoothing needs 'counts' or 'documents'", input="probabilities")
        if self.interpolation is not None:
            require_rounded_distribution("interpolation", self.interpolation)
            if len(self.interpolation) != self.n:
                message = f"'interpolation' has {len(self.interpolation)} weights, but 'order' is {self.n}"
                raise Refusal(message, input="interpolation")
        if self._table and self.n not in map(len, self._table):
            raise Refusal(f"the table has no n-gram of {self.n} words", "Set 'order'.", input="order")

    def implied_order(self) -> int:
        return len(self.weights()) or max(len(self.query or ()), super().implied_order())

    def fraction(self, gram: Gram, weight: float = 1) -> Term:
        """Returns the estimate of the last word after the others, from this order alone."""
        if self.probabilities:
            if gram not in self._table and self.backoff is None:
                fix = "Add it, with 0 if it cannot occur."
                raise Refusal(f"'probabilities' lacks '{' '.join(gram)}'", fix, input="probabilities")
            return _term(gram, weight, self._table.get(gram, 0), 1)
        if len(gram) == 1 and not self.tokens:
            raise Refusal(f"'counts' needs the counts of single words, for '{gram[0]}'", input="counts")
        count = self._counts.get(gram, 0) + self.pseudocount
        return _term(gram, weight, count, self.count_below(gram) + self.added_below())

    def count_below(self, gram: Gram) -> float:
        return self.context_count(gram[:-1])

    def added_below(self) -> float:
        return self.pseudocount * (self.vocabulary_size or 0)

    def weights(self) -> list[float]:
        return [] if self.interpolation is None else self.interpolation.tolist()

    def terms(self, history: Gram) -> list[Term]:
        """Returns the terms whose sum is the probability of the last word."""
        gram = history[-self.n :]
        if self.discount is not None:
            return self.discounted(gram, 1, top=True)
        if self.interpolation is not None:
            return [self.fraction(gram[-k:], weight) for k, weight in enumerate(self.weights(), 1) if weight]
        terms = [self.fraction(gram)]
        while self.backoff is not None and len(gram) > 1 and not terms[-1]["count"]:
            gram = gram[1:]
            terms.append(self.fraction(gram, self.backoff ** len(terms)))
        return terms

    @step
    def _continuations(self) -> dict[Gram, Counter[str]]:
        """For each context and word, the number of different words that were seen before them."""
        found: dict[Gram, Counter[str]] = {}
        for context, followers in self._followers.items():
            if context:
                found.setdefault(context[1:], Counter()).update(followers.keys())
        return found

    def discounted(self, gram: Gram, weight: float, top: bool) -> list[Term]:
        context, word, discount = gram[:-1], gram[-1], self.discount or 0
        source = self._followers if top or self.discounting != "kneser-ney" else self._continuations
        counts = dict(source.get(context, {}))
        count, total = counts.get(word, 0), sum(counts.values())
        if not context:
            return [_term(gram, weight, count, total)]
        own = [_term(gram, weight, max(count - discount, 0), total)]
        freed = discount * len(counts) / total if total else 1
        if self.discounting == "katz":
            if count:
                return own
            unseen = 1 - sum(_value(self.discounted((*context[1:], seen), 1, False)) for seen in counts)
            freed = freed / unseen if unseen > 1e-12 else 0
        return own + self.discounted(gram[1:], weight * freed, top=False)

    @step
    def query_terms(self) -> list[Term] | None:
        """The terms of the query's probability: each a `weight` times a `count` over a `total`."""
        if not self.query:
            return None
        gram = self.read(self.query)
        if len(gram) < self.n and gram[0] != START and self.interpolation is not None:
            raise Refusal(f"'query' needs {self.n} words, one for each weight", input="query")
        return self.terms(gram)

    @step
    def probability(self) -> float | None:
        """That of the query, or else of the sentence. None if the query's context was never seen."""
        if self.query_terms is None:
            return self.sentence_probability
        return _value(self.query_terms) if any(term["total"] for term in self.query_terms) else None

    @step
    def adjusted_count(self) -> float | None:
        """c*: the query's probability times the count of its context."""
        if not self.query or self.probabilities or self.probability is None:
            return None
        return self.probability * self.context_count(self.read(self.query)[-self.n : -1])

    def scored_words(self) -> Gram:
        return self.marked(self.sentence or [])

    @step
    def sentence_terms(self) -> list[list[Term]] | None:
        """The terms of each predicted word of the sentence."""
        if not self.sentence:
            return None
        words = self.scored_words()
        ends = [end for end in range(1, len(words) + 1) if words[end - 1] != START]
        return [self.terms(words[max(end - self.n, 0) : end]) for end in ends]

    @step
    def factors(self) -> list[float] | None:
        """The probability of each predicted word of the sentence."""
        if self.word_probabilities is not None:
            return self.word_probabilities.tolist()
        return [_value(terms) for terms in self.sentence_terms] if self.sentence_terms else None

    @step
    def sentence_probability(self) -> float | None:
        """The product of the factors."""
        return float(np.prod(self.factors)) if self.factors else None

    @step
    def log_probability(self) -> float | None:
        """The natural logarithm of that product; none if it is 0."""
        if self.is_revised("sentence_probability") and self.sentence_probability:
            return math.log(self.sentence_probability)
        return sum(map(math.log, self.factors)) if self.factors and all(self.factors) else None

    @step
    def cross_entropy(self) -> float | None:
        """Bits per predicted word."""
        if self.log_probability is None or not self.factors:
            return None
        return -self.log_probability / len(self.factors) / math.log(2) + 0.0

    @step
    def perplexity(self) -> float | None:
        """The sentence's probability to the power −1/N, for N predicted words; none if it is infinite."""
        return None if self.cross_entropy is None else 2**self.cross_entropy

    @mistake(replaces=added_below)
    def vocabulary_not_added(self) -> float:
        """Only the count on top was smoothed; the total below gains a pseudocount for each of $V$ words."""
        return 0

    @mistake(replaces=count_below)
    def wrong_word_below(self, gram: Gram) -> float:
        """The count was divided by that of the predicted word; divide by that of the words before it."""
        return self.context_count(gram[1:])

    @mistake(replaces=scored_words)
    def end_mark_left_out(self) -> Gram:
        """The end mark was left out; the model also predicts that the sentence ends."""
        return tuple(word for word in self.right("scored_words") if word != END)

    @mistake(replaces=weights)
    def weights_reversed(self) -> list[float]:
        """The interpolation weights went to the wrong orders."""
        return self.right("weights")[::-1]

    @mistake(replaces=perplexity)
    def root_forgotten(self) -> float | None:
        """This is one over the probability; the perplexity is its $N$th root, for $N$ predicted words."""
        return None if self.log_probability is None else math.exp(-self.log_probability)
