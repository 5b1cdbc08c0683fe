from collections import Counter
from itertools import combinations

import numpy as np
import pytest

from examgen.solvers import Refusal
from examgen.solvers.sequences.sequential_patterns import SequentialPatterns

TEXTBOOK = ["a(abc)(ac)d(cf)", "(ad)c(bc)(ae)", "(ef)(ab)(df)cb", "eg(af)cbc"]


def subsequences(sequence):
    found = {""}
    for element in sequence:
        subsets = ["".join(each) for size in (1, 2) for each in combinations(element, size)]
        found |= {start + (each if len(each) == 1 else f"({each})") for start in found for each in subsets}
    return found - {""}


@pytest.mark.parametrize("seed", range(8))
def test_agrees_with_listing_every_subsequence(seed):
    rng = np.random.default_rng(seed)
    sequences = [
        [sorted(set(rng.choice(list("abcd"), 2).tolist())) for _ in range(rng.integers(2, 5))]
        for _ in range(5)
    ]
    counts = Counter(each for sequence in sequences for each in subsequences(sequence))
    found = SequentialPatterns(sequences=sequences, min_support=0.4).frequent_patterns
    assert sorted(found) == sorted(each for each, count in counts.items() if count >= 2)


def test_the_figures_of_the_prefixspan_paper():
    solver = SequentialPatterns(sequences=TEXTBOOK, min_count=2, pattern="a")
    assert len(solver.frequent_patterns) == 53 and len(solver.candidates[1]) == 51
    assert solver.projected == ["(abc)(ac)d(cf)", "(_d)c(bc)(ae)", "(_b)(df)cb", "(_f)cbc"]


def test_closed_and_maximal_patterns_of_long_item_names():
    solver = SequentialPatterns(sequences=["<(10, 9) 30>", "(9 10) 30", [9, 40]], min_count=2)
    assert (solver.closed_patterns, solver.maximal_patterns) == (["9", "(9 10) 30"], ["(9 10) 30"])


@pytest.mark.parametrize(
    ("mistake", "count"), [("brackets-ignored", 5), ("gaps-forbidden", 1), ("order-ignored", 6)]
)
def test_mistakes(mistake, count):
    solver = SequentialPatterns(sequences=["ab", "acb", "adb", "(ab)c", "(ab)d", "ba"], pattern="ab")
    assert (solver.support_count, solver.with_mistakes([mistake]).support_count) == (3, count)


def test_refusals():
    with pytest.raises(Refusal, match="closed brackets"):
        SequentialPatterns(sequences=["a(bc"], min_count=1)
    with pytest.raises(Refusal, match="the limit"):
        _ = SequentialPatterns(sequences=["abcdefghijklmnopqrstuvwxyz"] * 100, min_count=1).candidates
