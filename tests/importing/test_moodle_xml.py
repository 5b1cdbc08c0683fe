import pytest
from support.importing import answer, category, import_xml, letter, options, paper, points, question

import examgen
from examgen.files.yaml_files import load_yaml


def number(value, percent=100, tolerance=0, feedback=""):
    return answer(value, percent, feedback, f"<tolerance>{tolerance}</tolerance>")


def earned(tmp_path, imported, *cells):
    """The points of each answer to Q1. An answer is a cell, or a function of the part that gives one."""

    def rows(variant):
        return [{"Q1": cell(variant.parts[0]) if callable(cell) else cell} for cell in cells]

    return points(imported.exams[0], tmp_path / "exam", rows)


def pick(*texts):
    return lambda part: "".join(letter(part, text) for text in texts)


@pytest.mark.parametrize("texts", [("Lasso", "Ridge", "PCA"), (r"\(x^2\)", r"\(2x\)", "1 - x")])
def test_a_choice_keeps_its_points_credit_and_penalty(tmp_path, texts):
    answers = answer(texts[0], 100) + answer(texts[1], 50, "Close.") + answer(texts[2], -25)
    imported = import_xml(
        tmp_path, question("multichoice", "Which?", f"<defaultgrade>4</defaultgrade>{answers}")
    )
    shown = [text.replace(r"\(", "$").replace(r"\)", "$") for text in texts]
    assert imported.report() == ""
    assert earned(tmp_path, imported, pick(shown[0]), pick(shown[1])) == [4, 2]
    assert load_yaml(imported.exams[0]).data["scoring"]["penalty"] == 0.25


def test_credit_that_does_not_fit_is_listed_and_the_key_stays(tmp_path):
    answers = answer("2", 100) + answer("-2", 100) + answer("4", 50)
    imported = import_xml(tmp_path, question("multichoice", "A root of 4?", answers))
    assert options(paper(imported).parts[0]) in ({"2": True, "4": False}, {"-2": True, "4": False})
    assert "'4' earned 50%" in imported.report()


@pytest.mark.parametrize(
    "texts",
    [
        [f"Option {n}" for n in range(9)],
        ["One", "Two", "All of the above"],
        ["One", "Two", "None of the above", "All of the above"],
        ["One", "Two", "Both A and B"],
    ],
)
def test_all_options_are_shown_whichever_is_the_key(tmp_path, texts):
    questions = [
        question("multichoice", "Which?", "".join(answer(text, 100 * (text == key)) for text in texts))
        for key in texts
    ]
    imported = import_xml(tmp_path, *questions)
    assert imported.report() == ""
    assert [options(part) for part in paper(imported).parts] == [
        {text: text == key for text in texts} for key in texts
    ]


def test_ticks_earn_their_shares(tmp_path):
    answers = answer("p", 50) + answer("q", 50) + answer("r", -50)
    imported = import_xml(tmp_path, question("multichoice", "Which?", f"<single>false</single>{answers}"))
    assert imported.report() == ""
    assert earned(tmp_path, imported, pick("p", "q"), pick("p"), pick("p", "q", "r")) == [1, 0.5, 0.5]


def test_a_number_keeps_its_tolerance_and_credit(tmp_path):
    answers = number("-3.5", 100, 0.1) + number("7", 50, 0.1) + number("*", 0, "", "Divide by two.")
    imported = import_xml(tmp_path, question("numerical", "How much?", answers))
    assert imported.report() == ""
    assert earned(tmp_path, imported, "-3.4", "-3.39", "7.1", "7.2") == [1, 0, 0.5, 0]
    assert "Divide by two." in paper(imported).questions[0].solution


@pytest.mark.parametrize("key", ["0.25", "6.626e-34", "1e21", "0", "123456789012"])
def test_a_number_without_a_tolerance_is_exact(tmp_path, key):
    (blank,) = paper(import_xml(tmp_path, question("numerical", "How much?", number(key)))).parts[0].blanks
    assert (blank.key, blank.tolerance) == (float(key), 0)


def test_unlike_right_ranges_go_to_a_person(tmp_path):
    imported = import_xml(
        tmp_path, question("numerical", "A root?", number(2, 100, 0.1) + number(-3, 100, 1))
    )
    assert "-3 ± 1 (100%)" in paper(imported).parts[0].answer_text


def calculated(formula):
    columns = "".join(
        f"<dataset_definition><name><text>{name}</text></name><dataset_items>"
        + "".join(f"<dataset_item><value>{value}</value></dataset_item>" for value in values)
        + "</dataset_items></dataset_definition>"
        for name, values in {"a": [3, -5], "in": [4, 12], "unused": [0, 0]}.items()
    )
    key = answer(formula, 100, more="<tolerance>0.02</tolerance><tolerancetype>1</tolerancetype>")
    text = r"The length of \(({a}, {in})\), which is <{={in}*2}, in {m}?"
    return question("calculated", text, f"{key}<dataset_definitions>{columns}</dataset_definitions>")


def test_a_calculated_question_draws_a_row_of_its_values(tmp_path):
    imported = import_xml(tmp_path, calculated("sqrt(pow({a}, 2) + {in}**2)"))
    drawn = [each.questions[0] for each in examgen.generate(imported.exams[0], n=12, seed="1").variants]
    assert {
        (each.text, each.parts[0].blanks[0].key, each.parts[0].blanks[0].tolerance) for each in drawn
    } == {
        ("The length of $(3, 4)$, which is < 8, in {m}?", 5, 0.1),
        ("The length of $(-5, 12)$, which is < 24, in {m}?", 13, 0.26),
    }


@pytest.mark.parametrize("formula", ["{a}^2", "{in} % {a}", "fmod({a}, 2)", "{b}"])
def test_a_formula_that_would_mean_something_else_is_left_out(tmp_path, formula):
    assert "in its formula" in import_xml(tmp_path, calculated(formula)).questions[0].left_out


def test_a_short_answer_keeps_its_spellings(tmp_path):
    answers = answer(r"A\*", 100) + answer("a<<b[x=1]", 100) + answer("Dijkstra", 25)
    imported = import_xml(tmp_path, question("shortanswer", "Which?", answers))
    assert earned(tmp_path, imported, "a*", "a<<b[x=1]", "dijkstra", "A") == [1, 1, 0.25, 0]


@pytest.mark.parametrize("body", [answer("*lasso*", 100), "<usecase>1</usecase>" + answer("Co", 100)])
def test_a_short_answer_that_we_would_mark_otherwise_goes_to_a_person(tmp_path, body):
    imported = import_xml(tmp_path, question("shortanswer", "Which?", body))
    assert paper(imported).parts[0].is_marked_by_hand
    assert "a person marks it" in imported.report()


def test_true_and_false_are_told_by_their_text(tmp_path):
    imported = import_xml(tmp_path, question("truefalse", "It is.", answer("false", 100) + answer("true")))
    assert options(paper(imported).parts[0]) == {"True": False, "False": True}


def test_gaps_that_end_their_lines_become_parts_with_those_lines(tmp_path):
    text = (
        '<p>A coin.</p><ol type="a"><li>Mean? {2:NUMERICAL:=0,5:0.01}</li>'
        r"<li>Variance? {1:MCV:\(p\)#No~=\(\frac{1\}{4\}\)}</li><li>Name? {:SA:=Bernoulli}</li></ol>"
    )
    (shown,) = paper(import_xml(tmp_path, question("cloze", text))).questions
    assert shown.text == "A coin."
    assert [(part.text, part.points) for part in shown.parts] == [
        ("Mean?", 2),
        ("Variance?", 1),
        ("Name?", 1),
    ]
    assert shown.parts[0].blanks[0].key == 0.5
    assert options(shown.parts[1]) == {"$p$": False, r"$\frac{1}{4}$": True}


def test_a_gap_that_stands_alone_leaves_the_text_shared(tmp_path):
    text = "<p>Fit a line.</p><p>{1:MC:=It rises~It falls}</p><p>Slope: {1:NM:=2:0.1~%0%999}</p>"
    (shown,) = paper(import_xml(tmp_path, question("cloze", text))).questions
    assert [shown.text, *(part.text for part in shown.parts)] == ["Fit a line.", "", "Slope:"]
    assert not shown.mistakes


def test_gaps_within_a_sentence_stay_there(tmp_path):
    words = "".join(f"<selectoption><text>{w}</text><group>1</group></selectoption>" for w in ("mat", "cat"))
    (shown,) = paper(
        import_xml(tmp_path, question("gapselect", "The [[2]] is on the [[1]].", words))
    ).questions
    assert shown.text == "The (a) _____ is on the (b) _____."
    assert [options(part)["cat"] for part in shown.parts] == [True, False]


@pytest.mark.parametrize(
    ("written", "reason"),
    [
        (question("ddmarker", "Drag."), "'ddmarker' has no equivalent"),
        (question("multichoice", "Which?", answer("a", 50) + answer("b")), "full marks"),
        (question("numerical", "How much?", number("1/2")), "not a number"),
        (question("numerical", "How much?", number("1,234")), "comma"),
        (question("numerical", "How much?", number("5", 50, 2) + number("5")), "comes first"),
        (question("cloze", "a {1.5:NM:=3} b {1:NM:=4}"), "whole number"),
        (question("cloze", r"\(x = {1:NM:=4}\)"), "inside a formula"),
    ],
)
def test_what_has_no_equivalent_is_named(tmp_path, written, reason):
    imported = import_xml(tmp_path, written, question("essay", "Discuss.", name="Fine"))
    assert [each.name for each in imported.left_out] == ["Q"]
    assert reason in (imported.folder / "import-report.txt").read_text(encoding="utf-8")
    assert [file.name for file in imported.files] == ["fine.yaml"]


@pytest.mark.parametrize("text", [r"\(\nosuchcommand\)", ""])
def test_a_question_that_fails_check_is_kept_as_a_draft(tmp_path, text):
    imported = import_xml(tmp_path, question("essay", text, name="Mend"), question("essay", "Discuss."))
    assert len(imported.files) == 1
    assert "Mend" in imported.left_out[0].file.read_text(encoding="utf-8")
    assert examgen.check(imported.folder, draws=1).errors == []


def test_a_missing_font_is_named_and_keeps_no_question_out(tmp_path):
    imported = import_xml(tmp_path, question("essay", "Discuss."), question("essay", "No font has \u0378."))
    assert [each.file for each in imported.changed] == imported.files[1:]
    assert "U+0378" in imported.report()


def test_every_question_with_a_missing_character_is_named_and_no_other(tmp_path):
    texts = ["Sum \u0378 \u03b1.", "Sum \u03b1.", "Sum \u0378.", "Sum."]
    imported = import_xml(tmp_path, *(question("essay", text, name="Q") for text in texts))
    assert [bool(each.changes) for each in imported.questions] == [True, False, True, False]


def test_only_a_category_of_variants_is_a_pool(tmp_path):
    questions = [
        category("$course$/top/stats/Exercise 1"),
        question("numerical", "Mean of the sample?", number(1), "R1 Q1 : mean"),
        question("numerical", "Median?", number(2), "R2 Q1 : median"),
        category("$course$/top/stats/Sums"),
        *(question("numerical", f"What is {n} + 1?", number(n + 1), "Sum") for n in (1, 2)),
        category("$course$/top/stats/Week 1//2"),
        *(question("essay", text, name=f"Question {n}") for n, text in enumerate(["Why?", "How?"])),
    ]
    assert load_yaml(import_xml(tmp_path, *questions).exams[0]).data["questions"] == [
        {"pool": ["exercise-1/r1-q1-mean.yaml", "exercise-1/r2-q1-median.yaml"]},
        {"pool": ["sums/sum.yaml", "sums/sum-2.yaml"]},
        "week-1-2/question-0.yaml",
        "week-1-2/question-1.yaml",
    ]
    assert examgen.import_questions(tmp_path / "quiz.xml", tmp_path / "all", pools=True).pools == 3
