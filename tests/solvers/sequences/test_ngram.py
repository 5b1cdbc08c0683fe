import numpy as np
import pytest
from pytest import approx

from examgen.solvers import Refusal
from examgen.solvers.sequences.ngram import Ngram

CORPUS = {"documents": ["a b", "a c", "a b b"]}


@pytest.mark.parametrize("order", [1, 2, 3])
@pytest.mark.parametrize(
    "smoothing",
    [
        {},
        {"pseudocount": 0.5},
        *({"discount": 0.6, "discounting": d} for d in ("absolute", "kneser-ney", "katz")),
    ],
)
def test_the_next_words_probabilities_sum_to_one(order, smoothing):
    documents = np.random.default_rng(order).choice(list("abcdefgh"), (8, 4)).tolist()
    given = {"documents": documents, "order": order, "count_start": False, **smoothing}
    words = [*np.unique(documents).tolist(), "</s>"]
    for context in documents[0][:2], ["<s>"]:
        assert sum(Ngram(**given, query=[*context, word]).probability for word in words) == approx(1)


@pytest.mark.parametrize("seed", range(4))
def test_a_trigram_sentence_agrees_with_counting_in_doubly_padded_text(seed):
    documents = ["".join(row) for row in np.random.default_rng(seed).choice(list("abc"), (9, 5))]
    text, sentence = "".join(f"^^{each}$" for each in documents), "^^abca$"

    def count(gram):
        return sum(text.startswith(gram, start) for start in range(len(text)))

    factors = [(count(sentence[i : i + 3]) + 1) / (count(sentence[i : i + 2]) + 5) for i in range(5)]
    solver = Ngram(documents=list(map(list, documents)), order=3, sentence="a b c a", pseudocount=1)
    assert solver.factors == approx(factors)
    assert solver.perplexity == approx(np.prod(factors) ** -0.2)


def test_given_counts_of_the_restaurant_corpus():
    counts = {"i": 2533, "want": 927, "i want": 827, "want to": 608}
    solver = Ngram(counts=counts, vocabulary=1446, pseudocount=1, query="want to")
    assert (round(solver.probability, 2), round(solver.adjusted_count)) == (0.26, 238)


def test_given_probabilities_bring_their_own_marks():
    table = {"<s>": {"i": 0.25}, "i": {"eat": 0.4}, "eat </s>": 0.5}
    assert Ngram(probabilities=table, sentence="i eat").probability == approx(0.05)
    assert Ngram(word_probabilities=[0.5, 0.125]).perplexity == approx(4)


@pytest.mark.parametrize(
    ("given", "probability"),
    [
        ({"query": "c b", "backoff": 0.4}, 0.4 * 3 / 13),
        ({"query": "a b", "discount": 0.5, "discounting": "kneser-ney"}, 1.5 / 3 + 1 / 3 * 2 / 6),
        ({"query": "<s> <s> a", "order": 3}, 1),
        ({"query": "a b b"}, 1 / 2),
        ({"query": "a b b", "order": 2}, 1 / 3),
        ({"query": "z b"}, None),
        ({"query": "a z", "vocabulary": "a b <unk>"}, 1 / 3),
        ({"query": "b", "order": 1, "marks": "none"}, 3 / 7),
        ({"sentence": "<s> a c </s>"}, 1 / 3),
    ],
)
def test_variants(given, probability):
    assert Ngram(**CORPUS, **given).probability == approx(probability)


@pytest.mark.parametrize(
    ("mistake", "given", "step", "value"),
    [
        ("vocabulary-not-added", {"query": "a c", "pseudocount": 1}, "probability", 2 / 3),
        ("wrong-word-below", {"query": "a c"}, "probability", 1),
        ("end-mark-left-out", {"sentence": "a b"}, "probability", 2 / 3),
        (
            "weights-reversed",
            {"query": "a c", "interpolation": [0.1, 0.9]},
            "probability",
            0.9 / 13 + 0.1 / 3,
        ),
        ("root-forgotten", {"sentence": "a c"}, "perplexity", 3),
    ],
)
def test_mistakes(mistake, given, step, value):
    assert getattr(Ngram(**CORPUS, **given).with_mistakes([mistake]), step) == approx(value)


@pytest.mark.parametrize(
    ("given", "message"),
    [
        (CORPUS | {"interpolation": [0.2, 0.3, 0.5], "order": 2}, "3 weights"),
        ({"counts": {"a": 1, "a b": 2}}, "less than"),
        ({"counts": {"a": 1}}, "no n-gram of 2"),
        ({"probabilities": {"a c": 0.5}}, "lacks 'a b'"),
    ],
)
def test_refusals(given, message):
    with pytest.raises(Refusal, match=message):
        Ngram(**given, query="a b").probability  # noqa: B018


@pytest.mark.parametrize(("counted", "probability"), [(True, 4 / 6), (False, 4 / 5)])
def test_a_context_at_the_end_of_a_document(counted, probability):
    given = {"documents": [list("ABABRACABABRA")], "marks": "none", "query": "A B"}
    assert Ngram(**given, count_last_contexts=counted).probability == pytest.approx(probability)
