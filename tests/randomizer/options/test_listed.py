import pytest
from support.commands import problems_of
from support.questions import parts_of, questions_of

from examgen import solve


def test_a_draw_that_cannot_be_printed_is_drawn_again(write):
    draws = "draw:\n  a: integer(1, 3)\n  b: integer(1, 3)\nanswer: a * b\n"
    for extra in ("", "versions: 3\n"):
        for part in parts_of(write, draws + extra + "options: ['<< a * b >>', '<< a + b >>']", 60):
            assert len({option.value for option in part.options}) == 2
    for question in questions_of(write, draws + "solution: << 1 / (a - b) >>"):
        assert question.given["a"] != question.given["b"]


@pytest.mark.parametrize(
    ("text", "option"),
    [
        ("answer: 2.9\noptions: [1, 2, None of these]", "C"),
        ("answer: 2.004\noptions: [1, 2, None of these]", "B"),
        ("answer: [1/3, 2]\noptions: ['(2, 0.33)', '$(0.33, 2)$']", "B"),
        ("answer: New York\noptions: [Rome, New York]", "B"),
        ("type: true-false\ntext: It is.\nanswer: no", "B"),
    ],
)
def test_the_right_listed_option(write, text, option):
    assert solve(write(text)).option == option


def test_a_paper_takes_no_option_that_is_cut_far_short(write):
    assert "no option equals" in problems_of(parts_of, write, "answer: 2.9\noptions: [1, 2, 5]")[0][1]
