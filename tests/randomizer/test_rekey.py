import pytest

import examgen
from examgen.questions.loading import load_question
from examgen.randomizer.rekey import rekey
from examgen.randomizer.writer import Writer
from examgen.record.folder import save_exam


@pytest.fixture
def repair(write, tmp_path):
    """Each paper's part as it was printed, and as the changed file solves it."""

    def repair(text, old="", new="", settings="", n=8):
        write(text)
        exam = write(f"questions: [question.yaml]\n{settings}", "exam.yaml")
        save_exam(examgen.generate(exam, n=n, seed=1), tmp_path)
        exam = examgen.load_exam(tmp_path)
        template = load_question(write(text.replace(old, new), "repaired.yaml"), "question")
        questions = [paper.questions[0] for paper in exam.variants]
        return [(q.parts[0], rekey(template, q, Writer.for_exam(exam.settings)).parts[0]) for q in questions]

    return repair


def right(part):
    return [option.text for option in part.options if option.correct]


DRAWN = "text: << a >>\ndraw:\n  a: uniform(2, 9, decimals=1)\n"
KINDS = {
    "significant digits": DRAWN + "answer: '[100 * a / 7, a / 700]'\nsignificant: 3",
    "trailing zeros": DRAWN + "answer: 1e5 * a / 7\nsignificant: 3",
    "mixed decimals": "text: x\nanswer: '[1 / 3, 2 / 7]'\noptions: [[0.3, 0.286], [0.5, 0.125]]",
    "fractions": "text: x\nanswer: '[1 / 3, 2 / 7]'\noptions: [[1/3, 2/7], [1/2, 1/8]]",
    "cut digits": "text: x\nanswer: 2 / 3\noptions: [0.66, 0.33]",
    "percent": "text: x\nanswer: 2 / 3\noptions: [66.7%, 33.3%]",
    "powers of ten": DRAWN + "answer: '[a / 7e7, a * 1e9 / 7]'\nsignificant: 3",
    "none of the above": "text: << a >>\ndraw:\n  a: uniform(0.1, 0.3, decimals=4)\nanswer: a\n"
    "decimals: 2\nnone_of_the_above: true\noptions: 3",
    "given infinity": DRAWN + "given: {cap: .inf}\nanswer: min(a, cap)",
    "drawn infinity": DRAWN.replace("<< a >>", "<< a >> << cap >>")
    + "  cap: choice([3, inf])\nanswer: min(a, cap) / a",
    "keys that are digits": DRAWN + "  cost: \"{'1': a, '2': 3}\"\nanswer: cost['1'] * cost['2']",
    "keys that are decimals": DRAWN + "  cost: '{0.5: a}'\nanswer: cost[0.5]",
    "derived formula": "text: $<< g >>$\ndraw:\n  k: integer(2, 9)\n  f: formula('x^2')\n  g: k * f\n"
    "answer: g * f",
    "near a whole number": "text: x\nanswer: 2.4\noptions: [2, 3, None of the above]",
    "cut far short": "text: x\nanswer: 2.9\ndecimals: 0\noptions: [2, 4, None of the above]",
    "whole among decimals": "text: x\nanswer: 2 / 3\noptions: [0, 0.33, 0.66, 1]",
    **{
        f"named {text}": f"text: x\nanswer: '{text}'\noptions: ['{text}', 25%, None of the above]"
        for text in ("50%", "1/3", "$x^2$", "*Red*", "(1, 2)", "2.5 ms")
    },
    "clusters": "text: x\nanswer: '[[0], [1, 2]]'\noptions: [[[0, 1], [2]], [[0], [1, 2]]]",
    "all as a value": "text: x\nanswer: All of the above\noptions: [Red, Blue, All of the above]",
    **{
        last: "text: x\noptions:\n"
        + "".join(f"- {{text: {t}, correct: true}}\n" for t in ("Red", "Blue", last))
        for last in ("Both A and B", "All of the above")
    },
    "labels": "text: << a >>\ndraw:\n  a: choice(['x 1.5', 'y 2', '3'])\nanswer: a",
}


@pytest.mark.parametrize("settings", ["", "decimal_comma: true\nwords: {none_of_the_above: Keine}"])
@pytest.mark.parametrize("kind", KINDS)
def test_the_same_file_gives_the_same_key(repair, kind, settings):
    for printed, solved in repair(KINDS[kind], settings=settings, n=40 if "none" in kind else 6):
        assert solved.key == printed.key


def test_an_option_that_is_only_near_the_new_answer_is_not_right(repair):
    whole = "text: << a >>\ndraw:\n  a: integer(2, 9)\nanswer: a + 0"
    assert not any(solved.key for _, solved in repair(whole, "+ 0", "+ 0.3"))
    tenths = DRAWN + "answer: a + 0\ndecimals: 1"
    for printed, solved in repair(tenths, "+ 0", "+ 0.08"):
        assert printed.key not in solved.key


def test_a_paper_that_has_no_answer_any_more_has_no_key(repair):
    text = "text: << a >>\ndraw:\n  a: integer(1, 3)\nanswer: 6 / a"
    for printed, solved in repair(text + "\ntype: numeric", "6 / a", "6 / (a - 1)"):
        assert solved.answer == {6: None, 3: 6, 2: 3}[printed.answer]


STATEMENTS = """text: Which?
options:
  - {text: Red, correct: true}
  - {text: Green, correct: false}
  - {text: Blue, correct: false}
"""


@pytest.mark.parametrize("kind", ["choice", "multi", "true-false"])
def test_statements_that_have_moved_are_refused(repair, kind):
    with pytest.raises(examgen.ExamgenError, match="has become"):
        repair(f"type: {kind}\n{STATEMENTS}", "options:", "options:\n  - {text: Pink, correct: false}")


def test_a_statement_can_be_reworded_and_made_true(repair):
    for _, solved in repair(STATEMENTS, "Green, correct: false", "Green., correct: true"):
        assert sorted(right(solved)) == ["Green", "Red"]
