import pytest

from examgen.questions.chain import Chain
from examgen.questions.loading import load_question

QUESTION = """
    solver: gamma-exponential
    given: {prior_shape: 4, prior_rate: 2, hours: [1, 2]}
    steps:
      times: 2 * hours
      wait: 1 / mean
    mistakes:
      hours-kept: {why: x, instead: {times: hours}}
      rate-doubled: {why: x, instead: {rate: 2 * rate}}
      swapped: {why: x, instead: {prior_shape: prior_rate, prior_rate: prior_shape}}
    answer: wait
"""


@pytest.mark.parametrize(
    ("mistakes", "wait"),
    [
        ((), 8 / 6),
        (("hours-kept",), 5 / 6),
        (("rate-doubled",), 16 / 6),
        (("swapped",), 10 / 4),
        (("mode-for-mean",), 8 / 5),
        (("mode-for-mean", "rate-doubled", "hours-kept"), 10 / 5),
        (("hours-kept", "rate-doubled", "mode-for-mean"), 10 / 5),
    ],
)
def test_later_steps_carry_a_mistake_through(write, mistakes, wait):
    template = load_question(write(QUESTION))
    right = Chain(template, template.given)
    assert right["wait"] == pytest.approx(8 / 6)
    assert right.with_mistakes(mistakes)["wait"] == pytest.approx(wait)
    assert right["mean"] == 0.75
