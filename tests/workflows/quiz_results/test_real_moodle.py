"""The expected variants are those in Moodle's database, and the expected points are Moodle's own."""

import csv
import shutil
from random import Random
from unicodedata import normalize

import pytest
from support.commands import ROOT

import examgen

REFERENCE = ROOT / "tests/reference/moodle"
RESPONSES, GRADES = REFERENCE / "moodle-responses-full.csv", REFERENCE / "moodle-grades.csv"
# Moodle's 8.57, 1.79 and 0.36 out of 10.
POINTS = {"00101": 12, "00102": 2.5, "min@example.invalid": 0.5, "00104": None}


@pytest.fixture
def exam(tmp_path):
    (tmp_path / "exam/staff").mkdir(parents=True)
    shutil.copy(REFERENCE / "exam.json", tmp_path / "exam/staff")
    return tmp_path / "exam"


def points_of(grading):
    return {result.who: result.points for result in grading.results}


def changed(source, folder, change):
    with source.open(encoding="utf-8-sig", newline="") as file:
        rows = change(list(csv.reader(file)))
    with (folder / source.name).open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows(rows)
    return folder / source.name


def test_the_points_are_those_of_moodle(exam):
    grading = examgen.grade(exam, [RESPONSES, GRADES])
    assert points_of(grading) == POINTS
    assert not grading.problems
    assert grading.result("00104").status == "absent"
    assert "2 attempts" in grading.result("00101").note
    assert all(path.read_bytes().startswith(b"%PDF") for path in grading.feedback.values())
    assert len(grading.feedback) == 3


def test_bonus_points_come_from_a_column_added_to_the_report(exam, tmp_path, write):
    report = changed(RESPONSES, tmp_path, lambda rows: [[*rows[0], "Lab"], *([*row, 1] for row in rows[1:])])
    corrections = write("- {bonus: Lab, reason: The lab counts.}", "corrections.yaml")
    grading = examgen.grade(exam, [report, GRADES], corrections=corrections, feedback=False)
    assert points_of(grading) == {who: points and points + 1 for who, points in POINTS.items()}


def test_each_question_is_the_variant_that_moodle_drew(exam, tmp_path):
    first_attempt = changed(RESPONSES, tmp_path, lambda rows: rows[:2])
    grading = examgen.grade(exam, [first_attempt, GRADES], feedback=False)
    papers = {paper.code: paper for paper in grading.exam.variants}
    marks = {mark.part.label: mark for mark in grading.result("00101").marks}
    drawn = {"Q1": "RXJNBG", "Q2": "RXJNBG", "Q3": "JXY2KK", "Q5": "ZQJFXX", "Q6a": "ZQJFXX", "Q7b": "RXJNBG"}
    for label, code in drawn.items():
        parts = {part.label: part for part in papers[code].parts}
        assert marks[label].part == parts[label]
    assert len(marks["Q3"].answer) == 3


def test_a_moodle_in_another_language_gives_the_same(exam, tmp_path):
    german = {
        "Last name": "Nachname",
        "First name": "Vorname",
        "Email address": "E-Mail-Adresse",
        "Grade/10.00": "Bewertung/10,00",
        "Right answer": "Richtige Antwort",
        "Question": "Frage",
        "Response": "Antwort",
        "Q. ": "F ",
        "Finished": "Beendet",
        "part 1:": "Teil 1:",
        "part 2:": "Teil 2:",
    }

    def translated(rows):
        for english, word in german.items():
            rows = [[cell.replace(english, word) for cell in row] for row in rows]
        return [[{"True": "Wahr", "False": "Falsch"}.get(cell, cell) for cell in row] for row in rows]

    def with_commas(rows):
        return [row[:7] + [cell.replace(".", ",") for cell in row[7:]] for row in translated(rows)]

    files = [changed(RESPONSES, tmp_path, translated), changed(GRADES, tmp_path, with_commas)]
    assert points_of(examgen.grade(exam, files, feedback=False)) == POINTS


def test_essays_wait_for_the_grades_report(exam):
    grading = examgen.grade(exam, RESPONSES, feedback=False)
    assert set(points_of(grading).values()) == {None}
    (problem,) = grading.problems
    assert "Q7a is not marked" in problem.message
    assert "Grades report" in problem.fix


def without(heading):
    return lambda rows: [[c for c, h in zip(row, rows[0], strict=True) if heading not in h] for row in rows]


@pytest.mark.parametrize("heading", ["Question", "Response"])
def test_a_report_that_lacks_a_kind_of_column_says_what_to_tick(exam, tmp_path, heading):
    for report in (
        changed(RESPONSES, tmp_path, without(heading)),
        REFERENCE / "moodle-responses-default.csv",
    ):
        with pytest.raises(examgen.ExamgenError, match="tick 'question text' and 'response'"):
            examgen.grade(exam, report)


def test_the_grades_report_alone_is_refused(exam):
    with pytest.raises(examgen.ExamgenError, match="Responses report too"):
        examgen.grade(exam, GRADES)


def test_an_unfinished_attempt_does_not_count(exam, tmp_path):
    def unfinished(rows):
        rows[2][5] = rows[4][5] = "-"
        return rows

    grading = examgen.grade(exam, [changed(RESPONSES, tmp_path, unfinished), GRADES], feedback=False)
    assert points_of(grading) == POINTS | {"00101": 1, "00102": None}
    assert [problem.message for problem in grading.problems] == ["the attempt of 00102 is not finished"]


@pytest.mark.parametrize(("column", "cause"), [(8, "Q1 is not among"), (9, "does not fit")])
def test_an_edited_question_holds_only_its_student_back(exam, tmp_path, column, cause):
    def edited(rows):
        rows[2][column] = "Something else"
        return rows

    grading = examgen.grade(exam, [changed(RESPONSES, tmp_path, edited), GRADES], feedback=False)
    assert points_of(grading) == POINTS | {"00102": None}
    assert cause in grading.problems[0].message


def test_corrections_apply(exam, write):
    corrections = write(
        """
        - {question: forward-prop/sigmoid-network, void: full-credit, reason: Unclear.}
        - {student: "00102", question: mle/bounded-support, part: a, points: 3, reason: Appeal.}
        """,
        "corrections.yaml",
    )
    grading = examgen.grade(exam, [RESPONSES, GRADES], corrections=corrections, feedback=False)
    assert points_of(grading) == {"00101": 13, "00102": 4, "min@example.invalid": 1.5, "00104": None}


def test_decomposed_accents_do_not_hide_an_attempts_marks(exam, tmp_path):
    grades = changed(
        GRADES, tmp_path, lambda rows: [[normalize("NFD", cell) for cell in row] for row in rows]
    )
    assert points_of(examgen.grade(exam, [RESPONSES, grades], feedback=False)) == POINTS


def test_an_attempt_that_the_grades_report_lacks_is_named(exam, tmp_path):
    grades = changed(GRADES, tmp_path, lambda rows: [*rows[:2], *rows[3:]])
    notes = examgen.grade(exam, [RESPONSES, grades], feedback=False).notes
    assert [note.place.line for note in notes if "Grades report lacks 1 of" in note.message] == [2]


@pytest.mark.parametrize("seed", range(6))
def test_the_columns_may_be_in_any_order(exam, tmp_path, seed):
    random = Random(seed)

    def shuffled(rows):
        order = random.sample(range(len(rows[0])), len(rows[0]))
        return [[row[index] for index in order] for row in rows]

    files = [changed(RESPONSES, tmp_path, shuffled), changed(GRADES, tmp_path, shuffled) if seed else GRADES]
    grading = examgen.grade(exam, files, feedback=False)
    assert points_of(grading) == POINTS
    assert not grading.problems


def test_moved_times_under_unknown_headings_are_refused(exam, tmp_path):
    def moved(rows):
        rows[0][3:7] = ["Tila", "Aloitettu", "Suoritettu", "Kesto"]
        return [[*row[:3], row[5], row[4], row[3], *row[6:]] for row in rows]

    with pytest.raises(examgen.ExamgenError, match="leave its columns in their order"):
        examgen.grade(exam, changed(RESPONSES, tmp_path, moved))
