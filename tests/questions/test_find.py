"""`find` solves for one unknown. The expected values are closed forms."""

import math

import pytest

import examgen


def question(where, between="[0, 10]", more=""):
    return f'find: {{name: x, between: {between}, where: "{where}"{more}}}\ntype: numeric\n'


@pytest.mark.parametrize(
    ("where", "between", "expected"),
    [
        ("x^2 == 2", "[0, 10]", math.sqrt(2)),
        ("x^2 == 4", "[0, 2]", 2),
        ("x^3 == 0", "[-1, 2]", 0),
        ("sin(x) == 0", "[1, pi]", math.pi),
        ("(x - 3.3)^2 == 0", "[0, 10]", 3.3),
        ("x^2 - 6.6 * x + 11.89 == 1", "[0, 10]", 3.3),
        ("(x - 5)^2 + 1 == 1", "[0, 10]", 5),
        ("abs(x - pi) == 0", "[0, 10]", math.pi),
        ("1 / (x - 3) == 2", "[0, 10]", 3.5),
        ("1 / (x - 3) == 100", "[0, 100]", 3.01),
        ("tan(x) == 1", "[0, 3]", math.pi / 4),
        ("log(x - 4) == -9", "[0, 10]", 4 + math.exp(-9)),
        ("sqrt(7 - x) == 1", "[0, 10]", 6),
        ("exp(-x) == 1e-20", "[0, 100]", 20 * math.log(10)),
        ("x == 3e-7", "[1e-9, 1e6]", 3e-7),
        ("[x, 2 * x] == [1.5, 3]", "[0, 10]", 1.5),
        ("3 * x > 1", "[0, 10]", 1 / 3),
        ("(32 + 2 * x - 5) // 2 + 1 == 16", "[0, 5]", 2),
        ("floor(x / 7)", "[0, 10]", 7),
        ("argmax([2, x]) == 1", "[0, 10]", 2),
        ("('a' if x < e else 'b') == 'a'", "[0, 10]", math.e),
    ],
)
def test_the_one_solution(write, where, between, expected):
    assert examgen.solve(write(question(where, between))).answer == pytest.approx(expected, rel=1e-9)


@pytest.mark.parametrize(
    ("where", "between", "expected"),
    [
        ("(27 + 2 * x) + 1 == 32", "[0, 10]", 2),
        ("0.9^x < 0.01", "[1, 1000]", 44),
        ("x * (x - 1) / 2 <= 100", "[1, 50]", 14),
        ("x^2 == 1522756", "[0, 1000000]", 1234),
        ("(x - 777)^2 == 0", "[0, 100000]", 777),
    ],
)
def test_whole_numbers(write, where, between, expected):
    answer = examgen.solve(write(question(where, between, ", whole: true"))).answer
    assert (answer, type(answer)) == (expected, int)


@pytest.mark.parametrize(
    ("where", "more", "message"),
    [
        ("x^2 == -1", "", "no solution"),
        ("(x - 3)^2 == -1e-6", "", "no solution"),
        ("1 / (x - 3.1) == 0", "", "no solution"),
        ("1 / (x - 5) == 0", "", "no solution"),
        ("x + floor(x) == 5.5", "", "no solution"),
        ("x > 11", "", "no solution: `x > 11` never changes"),
        ("2 * x == 5", ", whole: true", "no solution.*whole x"),
        ("(x - 2) * (x - 7) == 0", "", "several values of x: 2, 7"),
        ("(x - 3.31) * (x - 3.32) == 0", "", "several values of x: 3.31, 3.32"),
        ("(x - 2.2)^2 * (x - 7) == 0", "", "several values of x: 2.2, 7"),
        ("abs(x - 3.3) < 0.001", "", "several values of x: 3.299, 3.301"),
        ("floor(x / 2) == 3", "", "several values of x: 6 to 8"),
        ("max(x, 0.5) == 0.5", "", "several values of x: 0 to 0.5"),
        ("x // 2 == 2", ", whole: true", "several values of x: 4 to 5"),
        ("[x, x] == [1, 2, 3]", "", "has 2 entries"),
        ("y == 1", "", "'y' is not defined"),
    ],
)
def test_no_solution_or_several(write, where, more, message):
    with pytest.raises(examgen.ExamgenError, match=message):
        examgen.solve(write(question(where, more=more)))


@pytest.mark.parametrize(
    ("goal", "expected"),
    [
        ("minimises: (x - 3.3)^2 + 7", 3.3),
        ("minimises: abs(x - 1) + abs(x - 2.5) + abs(x - 9)", 2.5),
        ("maximises: x * exp(-x / pi)", math.pi),
        ("maximises: x", 10),
        ("minimises: (x - 3.3)^2, whole: true", 3),
        ("minimises: abs(x - 2) + abs(x - 5)", None),
        ("minimises: cos(x)", None),
        ("minimises: (x - 3.5)^2, whole: true", None),
    ],
)
def test_least_and_greatest(write, goal, expected):
    path = write(f"find: {{name: x, between: [0, 10], {goal}}}")
    if expected is None:
        with pytest.raises(examgen.ExamgenError, match="at several values"):
            examgen.solve(path)
    else:
        assert examgen.solve(path).answer == pytest.approx(expected, rel=1e-7)


HOURS = """
solver: logistic
given: {weights: [0.05, 1], bias: -6}
draw: {gpa: "uniform(2, 4, decimals=1)"}
steps: {X: "[hours, gpa]"}
find: {name: hours, between: [0, 400], where: "probabilities[0] == 0.8"}
mistakes:
  no-gpa: {why: The grades were left out., instead: {gpa: 0}}
type: numeric
text: With w = << weights >>, b = << bias >> and a GPA of << gpa >>, how many hours give 80%?
"""


def test_each_paper_has_its_own_solution_and_mistakes_move_it(write):
    for paper in examgen.generate(write(HOURS), n=3, seed=1).variants:
        (question,) = paper.questions
        gpa, part = question.given["gpa"], question.parts[0]
        assert part.answer == pytest.approx(20 * (math.log(4) + 6 - gpa))
        slips = {each.mistake: each.value for each in part.wrong_answers}
        assert slips.pop("no-gpa") == pytest.approx(20 * (math.log(4) + 6))
        assert pytest.approx(20 * (math.log(4) - gpa + 6)) not in slips.values()
        assert pytest.approx(20 * (-math.log(4) + 6 - gpa)) in slips.values()
        assert "`probabilities[0]` is 0.8" in question.solution


def test_a_repair_solves_again(write, tmp_path):
    exam = examgen.make(write(HOURS), out=tmp_path / "exam", formats="json", seed=1).exam
    write(HOURS.replace("== 0.8", "== 0.5"), "mended.yaml")
    corrections = write("- {question: Q1, solve_with: mended.yaml, reason: Typo.}", "corrections.yaml")
    hours = 20 * (6 - exam.variants[0].questions[0].given["gpa"])
    responses = write(f"code,Q1\n{exam.variants[0].code},{hours:.1f}\n", "responses.csv")
    assert (
        examgen.grade(tmp_path / "exam", responses, corrections=corrections, feedback=False).results[0].points
        == 1
    )


def test_a_list_of_words_is_no_placeholder(write):
    text = question("w[0] == 3") + "given: {names: [x, y], w: [x, 1]}\ntext: << listed(names) >>"
    assert examgen.solve(write(text)).question.text == "x, y"


def test_a_misspelt_input_is_no_unknown(write):
    text = "solver: logistic\ngiven: {weights: [1], X: [1]}\n" + question("logits[0] == 2").replace(
        "x,", "biass,"
    )
    with pytest.raises(examgen.ExamgenError, match=r"nothing uses 'biass'\s+Did you mean 'bias'"):
        examgen.solve(write(text))


def test_the_unknown_has_no_other_value(write):
    with pytest.raises(examgen.ExamgenError, match="'x' is the unknown"):
        examgen.solve(write(question("x == 1") + "given: {x: 2}"))
