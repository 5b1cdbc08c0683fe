import pytest
from support.commands import problems_of
from support.questions import parts_of


@pytest.mark.parametrize(
    ("call", "words"),
    [
        ("choice([])", "the list to choose from is empty"),
        ("choice([1, 2], weights=[0, 0])", "all weights are 0"),
        ("choice([1, 2], weights=[-1, -1])", "a weight is negative"),
        ("choice([1, 2], weights=[1])", "one number for each of the 2 items"),
    ],
)
def test_an_impossible_choice_says_why(write, call, words):
    assert words in problems_of(parts_of, write, f"draw:\n  a: {call}\ntype: numeric\nanswer: a")[0][1]
