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


BOOSTING = """\
draw:
  w: probabilities(5, decimals=1)
  missed: shuffle([1, 1, 0, 0, 0])
steps:
  error: sum(w * missed)
  alpha: 0.5 * ln((1 - error) / error)
  raw: w * exp(alpha * (2 * missed - 1))
  new: raw / sum(raw)
require:
  - error < 0.45
mistakes:
  not-normalised: {why: x, instead: {new: raw}}
  no-half: {why: y, instead: {alpha: ln((1 - error) / error)}}
answer: new
decimals: 3
"""


def test_weights_that_a_student_could_reach(write):
    parts = parts_of(write, BOOSTING, n=100)
    options = [option for part in parts for option in part.options]
    assert min(min(option.literal) for option in options) > 0.01
    for name in ("not-normalised", "no-half"):
        assert sum(option.mistakes == (name,) for option in options) > 50
    for option in options:
        assert option.mistakes == ("not-normalised",) or sum(option.literal) == pytest.approx(1, abs=0.003)


@pytest.mark.parametrize("members", ["['A', 'B', 'C']", "['A', 'B', 'C', 'D', 'E']", "[1, 2, 3, 4, 5]"])
def test_no_wrong_option_is_the_right_set_in_another_order(write, members):
    text = (
        f"draw:\n  s: sample({members}, 2)\nanswer: sorted(s)\n"
        f'mistakes:\n  first: {{why: x, instead: {{s: "{members}[:2]"}}}}'
    )
    for part in parts_of(write, text, n=40):
        assert len({frozenset(option.literal) for option in part.options}) == 5
