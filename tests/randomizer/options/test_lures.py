from statistics import fmean

import pytest
from support.questions import questions_of

SHRUNK_MEAN = """\
draw:
  scale: choice([1, 3, 10])
  x: round(scale * uniform(2, 9, size=4), 1)
  guess: round(scale * uniform(2, 9), 1)
steps:
  total: sum(x) + guess
  count: "5"
answer: total / count
mistakes:
  no-guess: {why: a, instead: {total: sum(x)}}
  too-few: {why: b, instead: {count: "4"}}
  too-many: {why: c, instead: {count: "7"}}
  much-too-few: {why: d, instead: {count: "3"}}
"""


def share_nearest(questions, landmark):
    def is_found(question):
        options = question.parts[0].options
        return min(options, key=lambda option: abs(option.value - landmark(question.given))).correct

    return fmean(map(is_found, questions))


def test_a_mean_close_to_the_key_does_not_point_at_it(write):
    assert share_nearest(questions_of(write, SHRUNK_MEAN, n=400), lambda given: fmean(given["x"])) < 0.35


def test_nor_does_the_usual_key(write):
    text = SHRUNK_MEAN.replace("choice([1, 3, 10])", "choice([1])")
    assert share_nearest(questions_of(write, text, n=400), lambda given: 5.5) < 0.35


@pytest.mark.parametrize(("first", "second"), [("a", "b"), ("b", "a")])
def test_of_two_mistakes_that_compete_the_first_listed_is_offered_more(write, first, second):
    factors = {"a": 1.3, "b": 1.31}
    text = "draw:\n  x: integer(11, 400)\nsteps:\n  y: sqrt(x)\nanswer: y\nmistakes:\n" + "".join(
        f"  {name}: {{why: w, instead: {{y: y * {factors[name]}}}}}\n" for name in (first, second)
    )
    named = [o.mistakes for question in questions_of(write, text, n=60) for o in question.parts[0].options]
    assert named.count((first,)) > 30 > 3 * named.count((second,))
