"""A `numeric` answer that is a vector or a matrix."""

import json
import re
from fractions import Fraction as F

import numpy as np
import pytest
from scipy.special import log_softmax
from sklearn.linear_model import Ridge
from sklearn.metrics import confusion_matrix
from support.browser import open_page
from support.one_question import OneQuestion
from support.platforms import read_canvas, read_moodle

import examgen
from examgen.errors import ExamgenError
from examgen.render.formats.html import practice_page
from examgen.render.shared.wording import Wording

# The determinant is 10, so the inverse is [[0.6, -0.7], [-0.2, 0.4]].
INVERSE = """
type: numeric
text: Invert $<< A >>$.
given: {A: [[4, 7], [2, 6]]}
steps: {inverse: inv(A)}
answer: inverse
mistakes:
  transposed: {why: The result is transposed., instead: {inverse: inv(A).T}, credit: 0.5}
  undivided: {why: The determinant is missing., instead: {inverse: inv(A) * det(A)}}
"""
RIGHT, TRANSPOSED, UNDIVIDED = "0.6 -0.7 -0.2 2/5", "0.6 -0.2 -0.7 0.4", "6 -7 -2 4"


def asking(answer, more=""):
    return f"type: numeric\ntext: Compute it.\nanswer: '{answer}'\n{more}"


def test_the_boxes_go_row_by_row_and_each_has_its_tolerance(tmp_path):
    made = OneQuestion(tmp_path, INVERSE)
    assert made.part.columns == ["Q1.1", "Q1.2", "Q1.3", "Q1.4"]
    assert made.marks(RIGHT, "0.606 -0.707 -0.198 0.396", "0.6 -0.7 -0.203 0.4", "0.6 -0.7 -0.2 -") == [
        *[(1,)] * 2,
        *[(0,)] * 2,
    ]


@pytest.mark.parametrize(
    ("partial_credit", "points"),
    [(False, [F(1, 2), 0, 0, 0]), (True, [F(3, 4), 0, F(3, 4), F(1, 4)])],
)
def test_a_mistake_counts_only_if_it_explains_every_box(tmp_path, partial_credit, points):
    made = OneQuestion(tmp_path, INVERSE, scoring={"partial_credit": partial_credit})
    marks = made.marks(TRANSPOSED, UNDIVIDED, "0.6 -0.2 -0.2 0.4", "0.6 -0.2 -0.7 9")
    assert [each[0] for each in marks] == points
    assert [each[1:] for each in marks] == [("transposed",), ("undivided",), (), ()]


def test_an_accepted_mistake_must_explain_every_box_too(tmp_path):
    marks = OneQuestion(tmp_path, INVERSE).marks(
        UNDIVIDED, "6 -0.7 -0.2 0.4", corrections=[{"accept_mistake": "undivided"}]
    )
    assert marks == [(1, "undivided"), (0,)]


def test_whole_entries_are_exact(tmp_path):
    made = OneQuestion(tmp_path, asking("[[200, 0], [3, -4]]"))
    assert Wording(made.exam.settings).hint(made.part) == "Give the exact value."
    assert made.marks("200 0 3 -4", "201 0 3 -4", "200 0.001 3 -4") == [(1,), (0,), (0,)]


def test_zeros_and_counts_among_fractions_have_room_for_rounding(tmp_path):
    made = OneQuestion(tmp_path, asking("[1/3, sin(pi), 12345]"))
    assert made.part.answer[1] == 0
    assert Wording(made.exam.settings).hint(made.part) == "Give at least 6 significant digits."
    marks = made.marks("0.3333 0.0002 12344.9", "0.3333 0.2 12345", "0.3333 0 12346")
    assert marks == [(1,), (0,), (0,)]


def test_a_box_is_narrowed_until_a_mistake_is_wrong_in_it(tmp_path):
    more = "steps: {v: '[0.5, 2.5]'}\nmistakes: {near: {why: Near., instead: {v: '[0.502, 5]'}}}"
    made = OneQuestion(tmp_path, asking("v", more), scoring={"partial_credit": True})
    assert made.marks("0.502 5", "0.5 2.52") == [(0, "near"), (1,)]


def test_a_mistake_that_no_box_tells_from_the_key_is_refused(tmp_path):
    more = "tolerance: 0.1\nsteps: {v: '[0.5, 2.5]'}\nmistakes: {near: {why: Near., instead: {v: v + 0.01}}}"
    with pytest.raises(ExamgenError, match=r"'near' gives \(0.51, 2.51\), which counts as the right answer"):
        OneQuestion(tmp_path, asking("v", more))


def test_a_mistake_of_another_shape_is_left_out(tmp_path):
    more = "given: {A: [[1, 2, 3], [4, 5, 6]]}\nmistakes: {turned: {why: Turned., instead: {A: A.T}}}"
    assert OneQuestion(tmp_path, asking("A", more)).marks("1 4 2 5 3 6") == [(0,)]


def test_a_hidden_value_is_found_beside_a_large_entry(tmp_path):
    with pytest.raises(ExamgenError, match="'b'"):
        OneQuestion(tmp_path, asking("[1000000.5, b]", "draw: {b: 'uniform(1, 2)'}"))


@pytest.mark.parametrize("precision", ["", "decimals: 2", "significant: 2", "tolerance: 0.001%"])
def test_an_inverse_by_numpy_is_right_when_rounded_as_instructed(tmp_path, precision):
    text = INVERSE.replace("given: {A: [[4, 7], [2, 6]]}", f"draw: {{A: invertible_matrix(3)}}\n{precision}")
    made = OneQuestion(tmp_path, text, papers=25)
    rules = next(examgen.Practice([made.file])).rules
    for question, part in zip(made.questions, made.parts, strict=True):
        count, unit = re.search(
            r"(\d+) (significant|or more)", Wording(made.exam.settings).hint(part)
        ).groups()
        form = f".{count}{'g' if unit == 'significant' else 'f'}"
        inverse = np.linalg.inv(question.given["A"]).round(13)
        assert part.mark([format(each, form) for each in inverse.ravel()], rules).share == 1
        if not np.allclose(inverse, inverse.T):
            marked = part.mark([format(each, form) for each in inverse.T.ravel()], rules)
            assert marked[1:] == (F(1, 2), ("transposed",))


@pytest.mark.parametrize(
    ("answer", "message"),
    [
        ("ones(37)", "37 entries, and the limit is 36 boxes"),
        ("ones([2, 7])", "2 × 7 entries, and the limit is 36 boxes in at most 6 columns"),
        ("[[1, 2], [3]]", "a vector or matrix of numbers"),
        ("[1 > 2, 2 > 1]", "a vector or matrix of numbers"),
        ('[1, "a"]', "a vector or matrix of numbers"),
        ("[[[1, 2]]]", "a vector or matrix of numbers"),
    ],
)
def test_what_fits_no_grid_is_refused(tmp_path, answer, message):
    with pytest.raises(ExamgenError, match=message):
        OneQuestion(tmp_path, asking(answer))


@pytest.mark.parametrize(("answer", "rows"), [("[1.5]", [1]), ("ones(6)", [6]), ("ones(7)", [1] * 7)])
def test_a_vector_is_a_row_if_it_fits(tmp_path, answer, rows):
    made = OneQuestion(tmp_path, asking(answer), formats=["pdf"])
    assert [len(row) for row in made.part.rows] == rows
    assert made.marks(" ".join(map(str, made.part.answer))) == [(1,)]


def test_latex_keeps_a_row_in_one_paragraph(tmp_path):
    (paper,) = (OneQuestion(tmp_path, INVERSE, formats=["tex"]).folder / "handout/papers").glob("*.tex")
    paragraphs = re.split(r"\\par\b|\n\s*\n", paper.read_text(encoding="utf-8"))
    assert [each.count(r"\framebox") for each in paragraphs if r"\framebox" in each] == [2, 2]


def test_a_repair_keys_every_box_again_but_keeps_the_shape(tmp_path):
    made = OneQuestion(tmp_path, INVERSE)
    repair = made.repair(INVERSE.replace("answer: inverse", "answer: 2 * inverse"))
    assert made.marks("1.2 -1.4 -0.4 0.8", RIGHT, corrections=repair) == [(1,), (0,)]
    with pytest.raises(ExamgenError, match="does not fit the boxes"):
        made.grade(RIGHT, corrections=made.repair(INVERSE.replace("answer: inverse", "answer: inverse[0]")))


@pytest.mark.parametrize("field", ["answer", "tolerance"])
def test_an_edited_box_is_noticed(tmp_path, field):
    made = OneQuestion(tmp_path, INVERSE)
    record = json.loads((path := made.folder / "staff/exam.json").read_text(encoding="utf-8"))
    record["variants"][0]["questions"][0]["parts"][0]["boxes"][3][field] = 5
    path.write_text(json.dumps(record), encoding="utf-8")
    with pytest.raises(ExamgenError, match=made.exam.variants[0].code):
        made.grade(RIGHT)


def test_moodle_has_gaps_and_canvas_a_key_for_the_marker(tmp_path):
    made = OneQuestion(tmp_path, INVERSE, formats=["moodle", "canvas"], scoring={"partial_credit": True})
    ((question,),) = read_moodle(made.folder).values()
    answers = [(0.6, -0.7, -0.2, 0.4), (0.6, -0.2, -0.7, 0.4), (6, -7, -2, 4)]
    assert [question.score(*each) / question.points for each in answers] == [1, 0.75, 0]
    assert "transposed" in question.solution and "transposed" not in question.text
    ((_, (item,)),) = read_canvas(made.folder)
    assert item.facts["question_type"] == "essay_question"
    assert all(each in item.respond(0)[1] for each in (r"0.6 \pm 0.006 & -0.7 \pm 0.007", "earns 50%"))


ANSWER = """
const form = document.forms[0];
form.querySelectorAll("[type=text]").forEach((field, index) => (field.value = arguments[0][index]));
form.requestSubmit();
const shown = [...form.querySelectorAll(".verdict, .why:not([hidden])")].map(each => each.textContent);
form.requestSubmit();
return shown.join(" ");
"""


def test_the_practice_page_names_only_a_mistake_that_explains_every_box(browser, tmp_path):
    open_page(browser, practice_page(OneQuestion(tmp_path, INVERSE).exam), tmp_path / "practice.html")
    answers = (RIGHT, TRANSPOSED, UNDIVIDED, "6 -0.7 -0.2 0.4")
    assert [browser.execute_script(ANSWER, each.split()) for each in answers] == [
        "Right.",
        "Partly right. The result is transposed. The method earns 50% of the points.",
        "Not right. The determinant is missing.",
        "Not right.",
    ]


def softmax_slopes(z, label):
    def loss(logits):
        return -log_softmax(logits)[label - 1]

    return [(loss(z + step) - loss(z - step)) / 2e-6 for step in 1e-6 * np.eye(3)]


BANK = {
    "gaussians/covariance-matrix": lambda X, **_: np.cov(X, rowvar=False, bias=True),
    "gradients/softmax-logits": softmax_slopes,
    "linear-regression/ridge-weight-vector": lambda X, y, penalty, fit_intercept: (
        Ridge(penalty, fit_intercept=fit_intercept).fit(X, y).coef_
    ),
    "classifier-metrics/confusion-matrix": lambda n, scores, labels, threshold: confusion_matrix(
        labels, np.greater(scores, threshold), labels=[1, 0]
    ),
}


@pytest.mark.parametrize("name", BANK)
def test_the_banks_grids_agree_with_numpy_and_scikit_learn(name):
    for exercise in examgen.Practice([name], seed=1, questions=5):
        expected = BANK[name](**exercise.question.given)
        np.testing.assert_allclose(exercise.question.parts[0].answer, expected, atol=1e-7)
