"""The types `formula` and `text`, from the question file to the grades."""

import csv
from fractions import Fraction

import pytest
from support.browser import open_page
from support.formulas import RIGHT, WRONG, exercise_of, verdict
from support.platforms import read_canvas, read_moodle, shown

import examgen
from examgen.errors import ExamgenError
from examgen.record.settings import Settings
from examgen.render.formats.html import practice_page
from examgen.render.shared.wording import Wording

SLOPE = """
type: formula
given: {k: 3}
steps: {inner: k}
mistakes:
  chain-rule: {why: The exponent has a derivative too., instead: {inner: 1}, credit: 0.5}
text: Differentiate $e^{<< k >> z}$.
answer: formula("c * exp(k * z)", c=inner, k=k)
"""
PENALTY = """
type: text
given: {name: lasso}
mistakes:
  swapped: {why: Ridge has squares., instead: {name: '"ridge"'}, credit: 0.5}
text: Name it.
accept: [<< name >>, L1, Straße, k-means, "A* & {b}~#=<c>", Bayes' rule, café, 007, Über, B]
"""
SPELLINGS = {
    **dict.fromkeys(["lasso", " LASSO ", "L₁", "ｌ１", "STRASSE", "k–means", "Bayes’  rule", "007"], RIGHT),
    **dict.fromkeys(["cafe\u0301", "a* & {b}~#=<c>", "las\u00adso"], RIGHT),
    **dict.fromkeys(["The lasso", "das Lasso.", "l’L1", "k means", "ueber", "b"], RIGHT),
    **dict.fromkeys(["A B", "the", "not the lasso", "un lasso", "-lasso", "uber"], WRONG),
    **dict.fromkeys(["lass", "la sso", "L2", "cafe", "kmeans", "7", "Ab & {b}~#=<c>", "ridge"], WRONG),
}
ANSWER_ALL = """
return arguments[0].map(typed => {
  const form = document.forms[0];
  form.innerHTML = untouched[0];
  form.querySelector("input").value = typed;
  form.requestSubmit();
  return [...form.querySelectorAll(".verdict, .why:not([hidden])")].map(each => each.textContent).join(" ");
});
"""


class Course:
    def __init__(self, root, source, papers=4, formats=("md",)):
        self.root, self.folder = root, root / "exam"
        (file := root / "question.yaml").write_text(source, encoding="utf-8")
        self.exam = examgen.make([file], out=self.folder, n=papers, seed="typed", formats=list(formats)).exam
        file.unlink()

    def grade(self, answers, corrections=""):
        with (path := self.root / "responses.csv").open("w", encoding="utf-8", newline="") as file:
            codes = (paper.code for paper in self.exam.variants)
            csv.writer(file).writerows([("code", "Q1"), *zip(codes, answers, strict=True)])
        (self.folder / "staff/corrections.yaml").write_text(corrections, encoding="utf-8")
        return examgen.grade(self.folder, path, feedback=False)

    def points(self, answers, corrections=""):
        return [result.points for result in self.grade(answers, corrections).results]


def formula_question(answer, more=""):
    return exercise_of(f"type: formula\ntext: Give it.\nanswer: {answer}\n{more}")


@pytest.mark.parametrize(
    ("solver", "given", "answer", "right", "wrong"),
    [
        ("mle", "density: theta * exp(-theta * x)", "estimator", "1/xbar", "xbar"),
        ("mle", "density: 1 / theta, support: [0, theta]", "estimator", "max(x_i)", "2 mean(x_i)"),
        ("mle", "density: exp(-abs(x - mu)) / 2", "estimator", "median(x_i)", "x̄"),
        (
            "mle",
            "density: exp(-(x - mu)^2 / (2 * sigma^2)) / sigma",
            "estimator['sigma']",
            "sqrt(1/n Σ(x_i - x̄)²)",
            "sqrt(sum((x_i - xbar)^2)/(n - 1))",
        ),
        (
            "mle",
            "density: 'a * b^a / x^(a + 1)', support: [b, inf]",
            "estimator['a']",
            "n/Σ ln(x_i/x_min)",
            "n",
        ),
        ("gradient", "function: -log(sigmoid(w * x)), variable: w", "derivative", "-x/(1+e^(wx))", "x"),
        ("gradient", "function: x^2 * y + tanh(y), variable: [x, y]", "derivative[1]", "x²+1/cosh^2 y", "x²"),
        ("signal-amplitude", "signal: r^n", "estimator", "Σ x[n] r^n (1-r²)/(1-r^(2N))", "mean(x_n/r^n)"),
    ],
)
def test_keys_from_the_symbolic_solvers(solver, given, answer, right, wrong):
    exercise = formula_question(answer, f"solver: {solver}\ngiven: {{{given}}}")
    (part,) = exercise.question.parts
    assert [verdict(exercise, each) for each in (right, part.answer_text, wrong)] == [RIGHT, RIGHT, WRONG]
    assert {verdict(exercise, each.text) for each in part.wrong_texts} == {WRONG}


@pytest.mark.parametrize(
    ("answer", "more", "message"),
    [
        ('formula("x if x > 0 else 0")', "", "formula with cases"),
        ("""'[formula("x"), formula("y")]'""", "", "must be one formula"),
        ("""'"x + 1"'""", "", "must be one formula"),
        ('formula("k * x", k=sigmoid(0.3))', "", "nobody can type exactly"),
        ('formula("Sum(x[i] - x[i - 1], (i, 1, n))")', "", "cannot type the index"),
        ('formula("Sum(x[i], (i, 1, n)) + Sum(y[i], (i, 1, m))")', "", "same index and range"),
        ('formula("sqrt(-1 - x^2)")', "", "give each symbol a range"),
        ('formula("x")', "symbols: {x: [2, 1]}", "is empty"),
        ('formula("x")', "symbols: {x: postive}", "positive"),
        ('formula("y^2")', "symbols: [e]", "cannot be a symbol"),
        (
            'formula("y^k", k=k)',
            "given: {k: 1}\nsymbols: {y: binary}\nmistakes: {squared: {why: No., instead: {k: 2}}}",
            "cannot be told from",
        ),
    ],
)
def test_a_formula_that_cannot_be_marked_is_refused(answer, more, message):
    with pytest.raises(ExamgenError, match=message):
        formula_question(answer, more)


def test_the_paper_lists_symbols_that_do_not_give_the_key_away():
    source = 'type: formula\nsteps: {f: formula("a * x + b")}\ntext: Differentiate $<< f >>$.\nsymbols: [θ]'
    exercise = exercise_of(f'{source}\nanswer: formula("a")')
    assert "these: a, b, x, θ." in Wording(exercise.exam.settings).hint(exercise.question.parts[0])
    assert verdict(exercise, "ax + theta") == WRONG


def test_observations_can_be_given_their_values():
    exercise = formula_question('formula("Sum(x[i], (i, 1, n))")', "symbols: {x_i: binary}")
    assert verdict(exercise, "sum(x_i^2)") == RIGHT


def test_grading_formulas_names_mistakes_and_holds_back_the_unreadable(tmp_path):
    grading = Course(tmp_path, SLOPE).grade(["=3e^(3z)", "(e^z)^3", "3z", "3e^(3z"])
    assert [result.points for result in grading.results] == [1, Fraction(1, 2), 0, None]
    assert grading.results[1].marks[0].mistakes == ("chain-rule",)
    assert "a ')' is missing" in str(grading.problems[0])


def test_corrections_accept_a_formula_in_any_form_or_an_unreadable_text(tmp_path):
    corrections = """
    - {question: Q1, accept_answer: 3 e^z, reason: Misprinted.}
    - {question: Q1, accept_answer: 3e^(3z, reason: Clear enough.}
    - {question: Q1, accept_mistake: chain-rule, reason: Not taught.}
    """
    assert Course(tmp_path, SLOPE).points(["exp(z)*3", "3e^(3z", "e^(3z)", "z"], corrections) == [1, 1, 1, 0]


def test_a_repair_gives_a_formula_its_new_key(tmp_path):
    course = Course(tmp_path, SLOPE, papers=2)
    (course.folder / "staff/new.yaml").write_text(SLOPE.replace("c * exp", "-c * exp"), encoding="utf-8")
    assert course.points(
        ["3e^(3z)", "-3e^(3z)"], "- {question: Q1, solve_with: new.yaml, reason: Sign.}"
    ) == [0, 1]


def test_spellings():
    exercise = exercise_of(PENALTY)
    assert {typed: verdict(exercise, typed) for typed in SPELLINGS} == SPELLINGS


def test_the_page_marks_spellings_alike_and_names_mistakes(browser, tmp_path):
    open_page(browser, practice_page(exercise_of(PENALTY).exam), tmp_path / "text.html")
    said = dict(zip(SPELLINGS, browser.execute_script(ANSWER_ALL, list(SPELLINGS)), strict=True))
    assert {typed: RIGHT if text == "Right." else WRONG for typed, text in said.items()} == SPELLINGS
    assert said["ridge"].startswith("Partly right. Ridge has squares.")
    open_page(browser, practice_page(exercise_of(SLOPE).exam), tmp_path / "formula.html")
    slip, unreadable, ambiguous = browser.execute_script(ANSWER_ALL, ["(e^z)^3", "3x", "3e^3z"])
    assert slip.startswith("Partly right. The exponent has a derivative too.")
    assert "cannot be read" in unreadable
    assert "Add brackets" in ambiguous


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ("", "accepts no answer"),
        ("accept: [blank]", "cannot be accepted"),
        ("accept: ['']", "is empty"),
        ("answer: 0.5", "must be text"),
        (
            "given: {k: a}\nanswer: k\naccept: [B]\nmistakes: {b: {why: No., instead: {k: '\"b\"'}}}",
            "counts as right",
        ),
    ],
)
def test_a_text_that_cannot_be_marked_is_refused(keys, message):
    with pytest.raises(ExamgenError, match=message):
        exercise_of(f"type: text\ntext: Name it.\n{keys}")


def test_the_report_lists_other_answers_and_a_correction_accepts_one(tmp_path):
    course, answers = Course(tmp_path, PENALTY, papers=6), ["Laso", "laso", "laso", "<b>", "ridge", "L1"]
    others = course.grade(answers).analysis.other_answers
    assert [(each.answer, each.count, each.key) for each in others] == [
        ("laso", 3, "lasso"),
        ("<b>", 1, "lasso"),
    ]
    report = (course.folder / "staff/grades/report.html").read_text(encoding="utf-8")
    assert "<code>&lt;b&gt;</code>" in report
    correction = "- {question: Q1, accept_answer: LASO, reason: A slip of the pen.}"
    assert course.points(answers, correction) == [1, 1, 1, 0, Fraction(1, 2), 1]


def test_an_accepted_answer_is_for_one_key(tmp_path):
    source = (
        'type: text\ndraw: {p: "integer(1, 2)"}\ntext: Name L<< p >>.\nanswer: \'["lasso", "ridge"][p - 1]\''
    )
    course, correction = Course(tmp_path, source, 9), "- {question: Q1, accept_answer: L1, reason: The same."
    with pytest.raises(ExamgenError, match="different keys"):
        course.grade(["L1"] * 9, correction + "}")
    with pytest.raises(ExamgenError, match="no paper has the key"):
        course.grade(["L1"] * 9, correction + ", where_key: lass}")
    expected = [int(paper.questions[0].given["p"] == 1) for paper in course.exam.variants]
    assert course.points(["L1"] * 9, correction + ", where_key: Lasso}") == expected


@pytest.mark.parametrize("in_parts", [False, True])
def test_the_platforms_mark_a_text(in_parts, tmp_path):
    head, accept = PENALTY.replace("type: text", "").split("accept:")
    parts = f"parts:\n  - type: text\n    accept:{accept}  - {{type: numeric, answer: 2}}"
    folder = Course(tmp_path, head + parts if in_parts else PENALTY, 1, ("moodle", "canvas")).folder
    ((moodle,),), (_, (canvas,)) = read_moodle(folder).values(), read_canvas(folder)[0]
    assert moodle.type == ("cloze" if in_parts else "shortanswer")
    shares = {"LASSO": 1, "strasse": 1, "a* & {b}~#=<c>": 1, "Ab & {b}~#=<c>": 0, "ridge": 0.5, "L2": 0}
    assert {typed: moodle.fields[0].share(typed) for typed in shares} == shares
    assert [canvas.respond(typed)[0] for typed in shares] == [share == 1 for share in shares.values()]


def test_the_platforms_leave_a_formula_to_a_marker(tmp_path):
    folder = Course(tmp_path, SLOPE, 1, ("moodle", "canvas")).folder
    ((moodle,),), ((_, (canvas,)),) = read_moodle(folder).values(), read_canvas(folder)
    assert (moodle.type, canvas.facts["question_type"]) == ("essay", "essay_question")
    assert "3 e^{3 z}" in shown(moodle.element.findtext("graderinfo/text"))
    assert "3 e^{3 z}" in shown(canvas.element.findtext("{*}itemfeedback//{*}mattext"))


def test_an_estimator_is_not_offered_its_own_parameter():
    source = "solver: mle\nsteps: {density: formula('theta * exp(-theta * x)')}\ntype: formula\n"
    exercise = exercise_of(source + "text: Estimate it for $<< density >>$.\nanswer: estimator")
    (part,) = exercise.question.parts
    assert ": n, x_i." in part.instruction(Wording(Settings()))
    assert [verdict(exercise, each) for each in ("theta = 1/xbar", "theta/xbar")] == [RIGHT, WRONG]


def test_a_count_is_not_asked_for_in_significant_digits():
    source = "type: numeric\ntext: How many?\nanswer: ceil(334.2)\ndecimals: 0\ntolerance: 1"
    (part,) = exercise_of(source).question.parts
    assert part.instruction(Wording(Settings())) == "Give the exact value."
