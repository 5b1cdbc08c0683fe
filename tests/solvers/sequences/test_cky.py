import math

import numpy as np
import pytest

from examgen.solvers import Refusal
from examgen.solvers.mathematics.ties import watching
from examgen.solvers.sequences.cky import Cky

SHAPES = {"S": ["A B", "S S", "A", "a S b"], "A": ["a", "A B", "B"], "B": ["b", "a", "B A A"]}


def parse_probabilities(rules, form, words):
    """Lists the probability of every leftmost derivation."""
    if not form or len(form) > len(words):
        return [] if form or words else [1]
    if form[0] not in rules:
        return parse_probabilities(rules, form[1:], words[1:]) if form[0] == words[0] else []
    return [
        p * rest
        for right, p in rules[form[0]].items()
        for rest in parse_probabilities(rules, right.split() + form[1:], words)
    ]


@pytest.mark.parametrize("seed", range(8))
def test_agrees_with_listing_every_derivation(seed):
    rng = np.random.default_rng(seed)
    rules = {
        left: dict(zip(rights, rng.dirichlet([9] * len(rights)).round(4), strict=True))
        for left, rights in SHAPES.items()
    }
    words = rng.choice(["a", "b"], 4).tolist()
    lines = [f"{left} -> {right} [{p}]" for left, row in rules.items() for right, p in row.items()]
    solver, parses = Cky(grammar=lines, sentence=words), parse_probabilities(rules, ["S"], words)
    assert solver.parse_count == len(parses)
    assert solver.best_probability == pytest.approx(max(parses))
    assert solver.sentence_probability == pytest.approx(sum(parses))


def test_the_most_probable_tree():
    tree = "(S (NP we) (VP (VP (V catch) (NP fish)) (PP (P with) (NP nets))))"
    assert Cky(**Cky.example).best_tree == tree


def test_binary_trees_are_counted_by_the_catalan_numbers():
    assert Cky(grammar="S → S S | 'a'", sentence=["a"] * 26).parse_count == math.comb(50, 25) // 26


def test_a_sentence_without_a_parse():
    solver = Cky(**Cky.example | {"sentence": "catch fish"})
    assert (solver.accepted, solver.best_tree, solver.sentence_probability) == (False, None, 0)
    assert solver.chart[0][2] == ["VP"]


def test_equally_probable_trees_are_a_tie():
    with watching(iter([1])) as ties:
        assert Cky(grammar="S -> S S [1/2] | a [1/2]", sentence="a a a").best_tree.startswith("(S (S (S a)")
    assert len(ties) == 1


@pytest.mark.parametrize(
    ("mistake", "step", "value"),
    [
        ("word-rules-ignored", "best_probability", 0.3 * 0.7),
        ("joining-rules-ignored", "best_probability", 0.4 * 0.3 * 0.1),
        ("parses-added", "best_probability", (0.3 + 0.2) * 0.7 * 0.012),
        ("best-parse-only", "sentence_probability", 0.3 * 0.7 * 0.012),
        ("top-cell-only", "parse_count", 1),
    ],
)
def test_mistakes(mistake, step, value):
    assert getattr(Cky(**Cky.example).with_mistakes([mistake]), step) == pytest.approx(value)


@pytest.mark.parametrize(
    ("grammar", "message"),
    [
        ("S a", "is no rule"),
        ("S -> a 0.5", "is no symbol"),
        ("S -> a | ", "produces nothing"),
        ("S -> a | a", "twice"),
        ("S -> a [0.5] | b", "has a probability"),
        ("S -> a [1/0]", "above 0"),
        ("S -> a [0.8] | b [0.8]", "rules for S"),
        ("S -> T | a\nT -> S", "loop"),
        ("S -> A", "no word"),
    ],
)
def test_refusals(grammar, message):
    with pytest.raises(Refusal, match=message):
        Cky(grammar=grammar, sentence="a")
