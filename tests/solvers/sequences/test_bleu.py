import numpy as np
import pytest
from pytest import approx

from examgen.solvers.sequences.bleu import Bleu

SHORT = {"candidate": "a a b", "references": "a b c d", "order": 2}


@pytest.mark.parametrize("seed", range(6))
def test_agrees_with_counting_substrings(seed):
    rng = np.random.default_rng(seed)
    candidate, *references = ("".join(rng.choice(list("ab"), size)) for size in (8, 10, 13))

    def count(gram, text):
        return sum(text.startswith(gram, start) for start in range(len(text)))

    precisions = [
        sum(
            min(count(gram, candidate), max(count(gram, each) for each in references))
            for gram in {candidate[i : i + n] for i in range(9 - n)}
        )
        / (9 - n)
        for n in range(1, 5)
    ]
    solver = Bleu(candidate=list(candidate), references=list(map(list, references)))
    assert solver.bleu == approx(np.exp(1 - 10 / 8) * np.prod(precisions) ** 0.25)


def test_variants():
    assert Bleu(candidate="a b c", references=["a b c d", "a b"]).reference_length == 2
    assert Bleu(**SHORT).recalls == approx([2 / 4, 1 / 3])
    assert Bleu(**SHORT, pseudocount=1).precisions == approx([2 / 3, 2 / 3])
    assert Bleu(candidate="a", references="a").bleu == 0


@pytest.mark.parametrize(
    ("mistake", "score"),
    [
        ("not-clipped", np.exp(-1 / 3) * np.sqrt(1 / 2)),
        ("arithmetic-mean", np.exp(-1 / 3) * (2 / 3 + 1 / 2) / 2),
        ("penalty-left-out", np.sqrt(1 / 3)),
    ],
)
def test_mistakes(mistake, score):
    assert Bleu(**SHORT).with_mistakes([mistake]).bleu == approx(score)


def test_swapped_lengths_punish_a_long_candidate():
    solver = Bleu(candidate="a b c", references="a b").with_mistakes(["lengths-swapped"])
    assert solver.brevity_penalty == approx(np.exp(-0.5))
