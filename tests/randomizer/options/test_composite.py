import pytest
from support.questions import parts_of


def test_decoys_of_an_ordering_are_orderings(write):
    for part in parts_of(write, "draw:\n  x: integer(1, 19, size=4, distinct=True)\nanswer: argsort(x)"):
        assert all(sorted(option.literal) == [0, 1, 2, 3] for option in part.options)


def test_decoys_of_a_vector_are_as_round_as_the_key(write):
    for part in parts_of(write, "draw:\n  x: integer(1, 19, size=2)\nanswer: x / 4"):
        assert all(entry * 4 % 1 == 0 for option in part.options for entry in option.literal)


def test_decoys_of_a_distribution_are_as_round_as_the_key(write):
    for part in parts_of(write, "draw:\n  p: probabilities(3)\nanswer: p"):
        for option in part.options:
            assert sum(option.literal) == pytest.approx(1)
            assert all(p >= 0 and round(p, 1) == p for p in option.literal)
