import pytest
from support.commands import problems_of
from support.questions import parts_of, questions_of

from examgen import solve
from examgen.record.blanks.base import Accepted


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
        ("answer: '[2.4, 1]'\noptions: [[2, 1], [3, 1], None of these]", "C"),
        ("answer: '[[0, 1], [2]]'\noptions: [[[0], [1, 2]], None of these]", "B"),
        ("answer: '[[0, 1], [2]]'\noptions: [[[0], [1, 2]], [[0, 1], [2]]]", "B"),
        ("answer: '[[1, 2, 3], [4, 5, 6]]'\noptions: [[[1, 2], [3, 4], [5, 6]], None of these]", "B"),
        ("answer: '[[1, 2]]'\noptions: [[[1], [2]], None of these]", "A"),
        ("answer: 2 / 3\noptions: [0, 0.33, 0.66, 1]", "C"),
        ("answer: 0.4\noptions: [0, 0.25, 1]", None),
        ("answer: 2.4\noptions: [1, 2, 3]", "B"),
        ("answer: New York\noptions: [Rome, New York]", "B"),
        ("type: true-false\ntext: It is.\nanswer: no", "B"),
    ],
)
def test_the_right_listed_option(write, text, option):
    assert solve(write(text)).option == option


def test_a_paper_takes_no_option_that_is_cut_far_short(write):
    assert "no option equals" in problems_of(parts_of, write, "answer: 2.9\noptions: [1, 2, 5]")[0][1]


def test_feedback_names_one_slip_but_not_two(write):
    text = (
        "given: {a: 3, b: 5}\nanswer: a * b\noptions: [15, 20, 16]\nmistakes:\n"
        "  more: {why: x, instead: {a: a + 1}}\n  less: {why: y, instead: {b: b - 1}}"
    )
    options = {option.value: option for option in parts_of(write, text, n=1)[0].options}
    assert options[16].mistakes == ("more", "less")
    assert options[20].diagnosis(Accepted()) == (0, ("more",))
    assert options[16].diagnosis(Accepted()) == (0, ())
    assert options[16].diagnosis(Accepted({"more": 1, "less": 1})) == (1, ("more", "less"))


@pytest.mark.parametrize(
    ("text", "right"),
    [
        ("answer: '[2.9, 1]'\noptions: [1, 2, 4]", ["$1$"]),
        ("answer: '[1, 2.4]'\noptions: [1, 2, 3]", ["$1$"]),
        ("answer: '[2.4]'\noptions: [1, 2, None of the above]", ["None of the above"]),
    ],
)
def test_several_keys_follow_the_rules_of_one(write, text, right):
    (part,) = parts_of(write, f"type: multi\n{text}", n=1)
    assert [option.text for option in part.options if option.correct] == right


@pytest.mark.parametrize(
    ("answer", "options"),
    [
        ("2.5", "2.5 ms, 3 ms"),
        ("2", "one, two"),
        ("3 > 2", "0, 1"),
        ("None", "1, Undefined"),
        ("round(1 / 3, 4)", "1/3, 1/2"),
        ("sqrt(2)", r"'$\sqrt{2}$', 2"),
        ("50", "50%, 25%"),
        ("\"'Lasso'\"", "lasso., ridge"),
    ],
)
def test_none_of_the_above_is_no_key_beside_an_option_that_may_mean_the_answer(write, answer, options):
    text = f"answer: {answer}\noptions: [{options}, None of the above]"
    assert "may mean the answer" in problems_of(parts_of, write, text)[0][1]
    assert solve(write(text)).option is None


@pytest.mark.parametrize("digits", [0.66, 0.67])
def test_a_whole_number_among_decimals_is_not_the_answer_rounded(write, digits):
    (part,) = parts_of(write, f"answer: 2 / 3\noptions: [0, 0.33, {digits}, 1]", n=1)
    assert [option.value for option in part.options if option.correct] == [digits]


def test_a_multi_question_refuses_an_option_that_may_mean_one_of_its_answers(write):
    text = "type: multi\nanswer: '[1, 2.5]'\noptions: [1, 2.5 ms, 3]"
    assert "may mean the answer 2.5" in problems_of(parts_of, write, text)[0][1]


def test_words_among_numbers_leave_none_of_the_above_the_key(write):
    (part,) = parts_of(write, "answer: 7\noptions: [1, 2, Cannot be determined, None of the above]", n=1)
    assert part.key == "D"
