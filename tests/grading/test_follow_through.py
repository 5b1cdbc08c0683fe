"""A later part is also right if it follows from the student's own earlier answers."""

import json
import math
import shutil

import pytest

import examgen

EXAM = "scoring: {follow_through: true, penalty: 0.5, floor: none}\nquestions: [question.yaml]"
CHAIN = """
given: {x: [2, 4, 9]}
steps: {m: mean(x), s: m^2 / 7, t: s + m}
mistakes:
  by-six: {why: Divided by 6., instead: {s: m^2 / 6}, credit: 0.5}
  summed: {why: Added up., instead: {m: sum(x)}}
text: The data are << x >>.
parts:
  - {text: m?, type: numeric, answer: m}
  - {text: s?, type: numeric, answer: s}
  - {text: t?, type: numeric, answer: t}
"""


@pytest.fixture
def sit(write, tmp_path):
    """Makes a paper, deletes its question files, and returns a function that grades one sheet."""

    def sit(question, exam=EXAM, **files):
        for name, text in {"question.yaml": question, **files}.items():
            write(text, f"course/{name}")
        made = examgen.make(write(exam, "course/exam.yaml"), out=tmp_path / "exam", formats="json", seed=1)
        shutil.rmtree(tmp_path / "course")
        paper = made.exam.variants[0]

        def graded(*cells, feedback=False, **options):
            columns = [column for part in paper.parts for column in part.columns]
            rows = f"code,{','.join(columns)}\n{paper.code},{','.join(map(str, cells))}\n"
            grading = examgen.grade(made.folder, write(rows, "responses.csv"), feedback=feedback, **options)
            assert not grading.problems
            return grading.results[0].marks

        graded.made, graded.parts = made, paper.parts
        return graded

    return sit


def points(marks):
    return [float(mark.points) for mark in marks]


def two_parts(steps, first, second, given="{a: 3}"):
    parts = f'[{{text: A, type: numeric, answer: "{first}"}}, {{text: B, type: numeric, answer: "{second}"}}]'
    return f"given: {given}\nsteps: {steps}\nparts: {parts}"


def test_a_chain_of_three(sit):
    graded = sit(CHAIN)
    assert points(graded(5, 3.571, 8.571)) == [1, 1, 1]
    assert points(graded(6, 5.143, 11.14)) == [0, 1, 1]
    assert points(graded(6, 3.571, 8.571)) == [0, 1, 1]
    assert points(graded(6, 2.5, 8.5)) == [0, 0, 1]
    assert points(graded(6, 3.571, 9.571)) == [0, 1, 1]
    assert points(graded(5, 2.5, 7.5)) == [1, 0, 1]
    assert points(graded(6, "", 11.14)) == [0, 0, 1]
    assert points(graded(6, 5.143, 13)) == [0, 1, 0]
    assert points(graded("", 5.143, "")) == [0, 0, 0]


def test_a_mistake_on_the_way_keeps_its_credit(sit):
    marks = sit(CHAIN)(9, 13.5, 22.5)
    assert (points(marks), marks[1].mistakes) == ([0, 0.5, 1], ("by-six",))


def test_it_is_off_by_default(sit):
    graded = sit(CHAIN, "questions: [question.yaml]")
    assert points(graded(6, 5.143, 11.14)) == [0, 0, 0]
    assert not graded.made.exam.variants[0].questions[0].source


@pytest.mark.parametrize(
    ("second", "cells", "earned"),
    [
        ("z * 2.5 + a", (2, 8), 1),
        ("z * 2.5 + a", (0, 3), 0),
        ("z * 2.5 + a", (1, 5.5), 0),
        ("z * 2.5 + a", (-1, 0.5), 0),
        ("(z - a) / 7", (3, 0), 0),
        ("z / a", (3, 1), 0),
        ("sigmoid(z)", (50, 1), 0),
        ("2 * z * a / (z + a)", (3, 3), 0),
        ("log(z) + a", (-2, 3.69), 0),
        ("1 / (z - a)", (3, 9), 0),
        ("exp(z) * a", (1e300, 9), 0),
        ("z + a", ("1e999", 9), 0),
        ("z + a", ("undefined", 9), 0),
        ("z + a", ("5/2", 5.5), 1),
        ("1 / (z - 0.427)", (0.429, 500), 1),
    ],
)
def test_trivial_impossible_and_rounded_numbers(sit, second, cells, earned):
    assert points(sit(two_parts("{z: a / 7}", "z", second))(*cells))[1] == earned


@pytest.mark.parametrize(
    ("steps", "first", "second", "cells"),
    [
        ("{w: '[a / 7, a / 9]'}", "w[0]", "w @ w", (0.5, 0.25 + 1 / 9)),
        ("{p: \"{'a': a / 7, 'b': 4 / 7}\"}", "p['a']", "p['a'] / p['b']", (0.2, 0.25)),
        ("{p: \"{'a': a / 7, 'b': 4 / 7}\"}", "p['a']", "p['a'] / p['b']", (0.2, 0.35)),
        ("{C: '[[a, 1.5], [1.5, a]]'}", "C[0][1]", "det(C)", (2, 5)),
        ("{w: '[a / 7, a / 9]', u: 'w[1]'}", "u", "sum(w)", (2, 2 + 3 / 7)),
        ("{p: a / 7}", "100 * (1 - p)", "p^2", (80, 0.04)),
        ("{v: a / 7}", "sqrt(v)", "v + 2", (3, 11)),
        ("{u: a / 7, v: a / 9, r: 2 * (u + v)}", "u + v", "r + 1", (4, 9)),
        ("{w: '[a / 7, a / 9]'}", "w", "w[0] - w[1]", (5, 2, 3)),
        ("{w: '[a / 7, a / 9]'}", "w", "2 * w", (5, 0.3333, 10, 0.6667)),
        ("{w: '[a / 7, a / 9]'}", "w", "w @ [2, 9]", (1, 0.3333, 5)),
        ("{u: a / 7, v: a / 9}", "[u, v]", "u * v", (5, 2, 10)),
    ],
)
def test_entries_expressions_and_grids(sit, steps, first, second, cells):
    assert points(sit(two_parts(steps, first, second))(*cells)) == [0, 1]


MATRIX = "{x: '[[a / 2, a / 4], [a + 1, a * 3]]', k: a - 2, turned: 'flatten(x.T)'}"
WEIGHTED = "k * turned @ [1, 100, 10, 1000]"


@pytest.mark.parametrize(
    ("first", "own", "theirs"),
    [
        ("flatten(x)[0]", [7], [7, 0.75, 4, 9]),
        ("x.T[1]", [7, 6], [1.5, 7, 4, 6]),
        ("transpose(x)[0][k]", [7], [1.5, 0.75, 7, 9]),
        ("[row[0] for row in x]", [7, 6], [7, 0.75, 6, 9]),
        ("[x[i][1 - i] for i in range(2)]", [0.75, 6], [1.5, 0.75, 6, 9]),
        ("[v for v, y in zip(flatten(x), [0, 1, 0, 1]) if y]", [7, 6], [1.5, 7, 4, 6]),
        ("diag(x)[::-1]", [7, 6], [6, 0.75, 4, 7]),
        ("100 * flatten(x)[2]", [700], [1.5, 0.75, 7, 9]),
        ("x[1][argmax(x[1])]", [7], [1.5, 0.75, 4, 7]),
        ("turned[1]", [7], [1.5, 0.75, 7, 9]),
    ],
)
def test_an_answer_that_only_picks_entries_stands_for_them(sit, first, own, theirs):
    """The exact x is [[1.5, 0.75], [4, 9]], and `theirs` is the student's, row by row."""
    graded = sit(two_parts(MATRIX, first, WEIGHTED).replace("text: A,", "text: A, ordered: true,"))
    later = theirs[0] + 10 * theirs[1] + 100 * theirs[2] + 1000 * theirs[3]
    assert points(graded(*own, later)) == [0, 1]
    assert points(graded(*own, 2 * later)) == [0, 0]
    assert not any("cannot follow" in note for note in graded.made.notes)


@pytest.mark.parametrize("first", ["max(x[1])", "abs(x[1][1])", "sorted(x[1])[1]", "x[1][1] + zero"])
def test_an_answer_that_only_happens_to_equal_an_entry_does_not_stand_for_it(sit, first):
    steps = "{x: '[[a / 2, a / 4], [a + 1, a * 3]]', zero: a - 3}"
    graded = sit(two_parts(steps, first, f"({first}) / x[1][1] + 2 + zero"))
    assert points(graded(18, 18 / 9 + 2)) == [0, 1]


def test_a_grid_with_zeros_where_it_counts_is_trivial(sit):
    graded = sit(two_parts("{w: '[a / 7, a / 9]'}", "w", "w[0] + 2.5"))
    assert points(graded(0, 7, 2.5)) == [0, 0]


def test_through_a_solver_with_its_data_file_gone(sit):
    question = """
    solver: logistic
    given: {weights: {csv: w.csv, column: w}, X: [1, 2]}
    parts:
      - {text: z?, type: numeric, answer: "logits[0]"}
      - {text: p?, type: numeric, answer: "probabilities[0]"}
    """
    graded = sit(question, **{"w.csv": "w\n0.5\n-0.6\n"})
    assert points(graded(0.7, round(1 / (1 + math.exp(-0.7)), 4))) == [0, 1]


NETWORK = "{x: [1, 2], weights: [[[1, 1], [2, 1]], [[3, 5]]], activations: [relu, linear]}"
MARKOV = (
    "{start: [0.5, 0.5], transition: [[0.7, 0.3], [0.4, 0.6]], emission: [[0.9, 0.1], [0.2, 0.8]], "
    "states: [r, s], symbols: [u, v], observations: [u, v]}"
)
DESCENT = "{function: x^2, start: {x: 5}, method: gd, learning_rate: 0.1, steps: 2}"
LAYERS = "{input_shape: [32, 32, 3], layers: [{type: conv, filters: 8, kernel: 5}, {type: pool, size: 2}]}"
NODES = "{nodes: {a: {offset: 2, variance: 1}, b: {offset: 1, variance: 1, parents: {a: 3}}}}"
BAYES = "{X: [[1], [1], [0], [1], [0], [0]], y: [a, a, a, b, b, b], query: [1]}"


@pytest.mark.parametrize(
    ("solver", "given", "first", "second", "cells"),
    [
        ("forward-prop", NETWORK, "pre_activations[0][0]", "output[0]", (2, 3 * 2 + 5 * 4)),
        ("forward-prop", NETWORK, "activated_values[0][1]", "pre_activations[1][0]", (6, 3 * 3 + 5 * 6)),
        ("cnn-size", LAYERS, "shapes[0][0]", "shapes[1][0]", (30, 15)),
        ("gaussian-network", NODES, "mean[0]", "mean[1]", (5, 16)),
        ("hmm", MARKOV, "forward[0][0]", "forward[1][0]", (0.3, 0.1 * (0.3 * 0.7 + 0.1 * 0.4))),
        ("optimizer-steps", DESCENT, "path[0][0]", "path[1][0]", (6, 4.8)),
        ("optimizer-steps", DESCENT, "gradients[0][0]", "path[0][0]", (5, 4.5)),
        ("bernoulli-naive-bayes", BAYES, "likelihood['a']", "joint['a']", (0.9, 0.45)),
    ],
)
def test_through_a_solvers_loops_and_logarithms(sit, solver, given, first, second, cells):
    assert points(sit(f"solver: {solver}\n" + two_parts("{}", first, second, given))(*cells)) == [0, 1]


def test_options_and_claims(sit):
    graded = sit("""
    given: {a: 4}
    steps: {z: a + 1, limit: z + 2}
    parts:
      - {text: z?, answer: z, options: [5, 8, 9], shuffle: false}
      - {text: Twice?, answer: 2 * z, options: [10, 16, 20, None of the above], shuffle: false}
      - {text: z > << limit >>, type: true-false, answer: z > limit}
      - {text: Size, shuffle: false, options: [{text: Low, correct: z < 6}, {text: Large, correct: z >= 6}]}
    """)
    assert points(graded("B", "B", "T", "B")) == [-0.5, 1, 1, 1]
    assert points(graded("B", "C", "F", "A")) == [-0.5, -0.5, 1, 1]
    assert points(graded("C", "D", "", "")) == [-0.5, -0.5, 0, 0]
    assert points(graded("A", "A", "T", "B")) == [1, 1, -0.5, -0.5]


def test_from_a_found_unknown(sit):
    question = two_parts("{cost: a * x}", "x", "cost") + "\nfind: {name: x, between: [0, 9], where: x^2 == a}"
    assert points(sit(question)(1.5, 4.5)) == [0, 1]


def test_into_a_found_unknown(sit):
    question = two_parts("{z: a / 7}", "z", "x") + "\nfind: {name: x, between: [0, 9], where: x^2 == z}"
    assert points(sit(question)(6.25, 2.5)) == [0, 1]


def test_from_a_generated_option(sit):
    graded = sit(CHAIN.replace("{text: m?, type: numeric,", "{text: m?,"))
    chosen = next(each for each in graded.parts[0].options if not each.correct and each.value > 1)
    assert points(graded(chosen.label, f"{chosen.value**2 / 7:.4g}", "")) == [-0.5, 1, 0]


def test_into_a_formula(sit):
    graded = sit("""
    given: {a: 3}
    steps: {slope: 2 * a}
    parts:
      - {text: Slope, type: numeric, answer: slope}
      - {text: Line, type: formula, answer: slope * formula("x") + a}
    """)
    assert points(graded(5, "5x + 3")) == [0, 1]


def test_with_a_repair_and_a_voided_part(sit, write):
    graded = sit(CHAIN)
    write(CHAIN.replace("s + m", "s - m"), "mended.yaml")
    corrections = write(
        """
        - {question: Q1, solve_with: mended.yaml, reason: A sign.}
        - {question: Q1a, void: full-credit, reason: Unclear.}
        """,
        "corrections.yaml",
    )
    assert points(graded(14, 28, 14.1, corrections=corrections)) == [1, 1, 0]
    assert points(graded(21, 63, 42, corrections=corrections)) == [1, 1, 1]
    assert points(graded(21, 63, 84, corrections=corrections)) == [1, 1, 0]


@pytest.mark.parametrize(("old", "new"), [("s + m", "s - m"), ('"x": [2, 4, 9]', '"x": [2, 4, 8]')])
def test_an_edited_record_is_refused(sit, old, new):
    graded = sit(CHAIN)
    record = graded.made.folder / "staff/exam.json"
    text = json.dumps(json.loads(record.read_text("utf-8")))
    record.write_text(text.replace(old, new), "utf-8")
    with pytest.raises(examgen.ExamgenError, match="the record was edited"):
        graded(5, 3.571, 8.571)


def test_the_report_and_the_items_show_the_recomputed_value(sit):
    graded = sit(CHAIN)
    graded(6, 5.14, 11.14, feedback=True)
    grades = graded.made.folder / "staff/grades"
    assert "<mn>5.143</mn>" in (grades / "report.html").read_text("utf-8")
    assert ",Q1a,5.142857" in (grades / "items.csv").read_text("utf-8-sig")


def test_the_paper_states_the_rule_and_platforms_their_limit(write, tmp_path):
    write(CHAIN)
    made = examgen.make(write(EXAM, "exam.yaml"), out=tmp_path / "exam", formats=["md", "moodle"], seed=1)
    assert "follows from your own answer" in next(made.folder.glob("handout/**/*.md")).read_text("utf-8")
    assert any("Moodle cannot follow through" in note for note in made.notes)
    assert not any("cannot follow from" in note for note in made.notes)


def test_make_and_check_name_the_parts_that_cannot_follow(write):
    write(two_parts("{u: a / 7, v: a / 9}", "u + v", "u * v"))
    notes = []
    examgen.generate(exam := write(EXAM, "exam.yaml"), on_note=notes.append)
    assert "(b) cannot follow from (a)" in notes[0]
    assert "follow-through" in [finding.kind for finding in examgen.check(exam, draws=1).advice]


def test_a_part_that_follows_from_only_one_of_two_is_named(sit):
    graded = sit(CHAIN.replace("t: s + m", "t: m * m / 7 + m"))
    assert points(graded(5, 2.5, 7.5)) == [1, 0, 0]
    assert points(graded(14, 28, 42)) == [0, 1, 1]
    [note] = [note for note in graded.made.notes if "cannot follow" in note]
    assert "(c) cannot follow from (b):" in note


def test_the_practice_page_says_that_it_cannot(write, tmp_path):
    write(CHAIN.replace("given: {x: [2, 4, 9]}", "draw: {x: 'integer(2, 9, size=3)'}"))
    page = examgen.write_practice_page(write(EXAM, "exam.yaml"), out=tmp_path / "p.html", questions=1, seed=1)
    assert "cannot follow through" in page.notes[0]
    assert "m^2 / 7" not in page.path.read_text("utf-8").replace("s = m^2 / 7", "")


def test_practice(write):
    write(CHAIN)
    exercise = next(examgen.Practice(write(EXAM, "exam.yaml")))
    answers = zip(exercise.question.parts, ["6", "5.143", "13"], strict=True)
    outcomes = [exercise.answer(*each) for each in answers]
    assert [each.right for each in outcomes] == [False, True, False]
    assert "11.14" in outcomes[2].followed.value
