from fractions import Fraction

import pytest
from support.commands import problems_of
from support.practice import EVERY_TYPE, FIXED, WIDE_DRAW

import examgen
from examgen import Practice, write_practice_page


def numbers_of(exercises):
    return [exercise.question.given["n"] for exercise in exercises]


@pytest.mark.parametrize(
    ("index", "typed", "share", "mistakes"),
    [
        (0, " b ", 1, ()),
        (0, "(A)", 0, ()),
        (0, "a b", 0, ()),
        (1, "c a", 1, ()),
        (1, "a", 0, ()),
        (2, "t", 1, ()),
        (2, "FALSE", 0, ()),
        (3, "1/3", 1, ()),
        (3, "0,333", 1, ()),
        (3, "3", 0, ("upside-down",)),
        (3, "", 0, ()),
        (4, "1.5", Fraction(3, 4), ()),
    ],
)
def test_marks_answers_as_people_type_them(write, index, typed, share, mistakes):
    exercise = next(Practice(write(EVERY_TYPE)))
    outcome = exercise.answer(exercise.question.parts[index], typed)
    assert (outcome.share, outcome.mistakes) == (share, mistakes)


def test_only_the_first_readable_answer_is_scored(write):
    practice = Practice(write(EVERY_TYPE))
    exercise = next(practice)
    part = exercise.question.parts[3]
    assert "cannot be read" in problems_of(exercise.answer, part, "a third")[0][1]
    assert practice.outcomes == []
    exercise.answer(part, "3")
    assert exercise.answer(part, "1/3").right
    assert (practice.points, practice.max_points) == (0, 1)
    assert practice.mistakes == [("The fraction is upside down.", 1)]


def test_an_exam_files_penalty_applies(write):
    write(EVERY_TYPE)
    practice = Practice(write("questions: [question.yaml]\nscoring: {penalty: 0.25}", "exam.yaml"))
    exercise = next(practice)
    exercise.answer(exercise.question.parts[0], "a")
    assert practice.points == Fraction(-1, 4)


def test_no_question_comes_twice(write):
    few = write(WIDE_DRAW.replace("integer(100000, 999999)", "integer(1, 4)"), "few.yaml")
    asked = list(Practice([few, write(FIXED)], seed=1))
    assert sorted(each.question.given["n"] for each in asked) == [1, 2, 3, 4, 21]


def test_topics_take_turns_and_only_what_is_asked_is_loaded(write, tmp_path):
    for name in ("x/1", "x/2", "y/1", "y/2"):
        write(WIDE_DRAW, f"bank/{name}.yaml")
    write("this: [is broken", "bank/z/1.yaml")
    ids = [each.question.id for each in Practice(topics=["x", "y"], bank=tmp_path / "bank", questions=4)]
    assert sorted(ids) == ["x/1", "x/2", "y/1", "y/2"]
    assert ids[0][0] != ids[1][0] and ids[2][0] != ids[3][0]


@pytest.mark.parametrize("versions", ["", "versions: 3"])
def test_a_seed_repeats_practice_but_no_exam(write, tmp_path, versions):
    path = write(WIDE_DRAW + versions)
    drawn = numbers_of(Practice(path, seed=7, questions=20))
    assert drawn == numbers_of(Practice(path, seed="7", questions=20)) and len(set(drawn)) == 20
    exam = examgen.generate(path, seed=7, n=20, questions=3)
    secret = {question.given["n"] for paper in exam.variants for question in paper.questions}
    page = write_practice_page(path, seed=7, out=tmp_path / "p.html").path.read_text(encoding="utf-8")
    assert all(f"item-{n}" in page for n in drawn)
    assert not any(f"item-{n}" in page for n in secret)


@pytest.mark.parametrize("inside", ["", "staff", "staff/exam.json"])
def test_an_exam_that_was_made_is_refused(write, tmp_path, inside):
    made = examgen.make(write(WIDE_DRAW), formats="json", out=tmp_path / "exam")
    [(_, text)] = problems_of(write_practice_page, str(made.folder / inside), out=tmp_path / "p.html")
    assert "never uses an exam" in text and not (tmp_path / "p.html").exists()


def test_a_page_leaves_out_an_exams_fixed_questions(write, tmp_path):
    write(FIXED, "fixed.yaml")
    write(WIDE_DRAW, "drawn.yaml")
    page = write_practice_page(write("questions: [fixed.yaml, drawn.yaml]"), out=tmp_path / "p.html")
    assert page.questions == 20 and "fixed is left out" in page.notes[0]
    assert "twenty-one" not in page.path.read_text(encoding="utf-8")
    only_fixed = write("questions: [fixed.yaml]")
    assert "exam's own key" in problems_of(write_practice_page, only_fixed, out=page.path)[0][1]


def test_a_page_replaces_only_another_page(write, tmp_path):
    path, own = write(WIDE_DRAW), write("<p>My course</p>", "index.html")
    for out in (own, path, tmp_path):
        assert "not a practice page" in problems_of(write_practice_page, path, out=out)[0][1]
    assert own.read_text(encoding="utf-8") == "<p>My course</p>"
    for questions in (3, 2):
        page = write_practice_page(path, out=tmp_path / "p.html", questions=questions)
        assert page.path.read_text(encoding="utf-8").count("<form") == questions
