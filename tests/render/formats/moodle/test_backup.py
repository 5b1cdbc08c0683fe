"""Element names and values are those of a backup that Moodle 5.0 wrote for such a quiz."""

import json
from dataclasses import replace
from hashlib import sha1
from xml.etree import ElementTree
from zipfile import ZipFile

import pytest
from support.exported import export, full_exam
from support.platforms import read_moodle

AFTER_CLOSE, WHILE_OPEN_OR_JUST_AFTER = 0x10, 0x1100


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("backup")
    export("moodle", full_exam(), folder)
    return folder


def document(folder, name):
    with ZipFile(folder / "staff/moodle.mbz") as backup:
        return ElementTree.fromstring(backup.read(name))


def questions_in(category):
    return category.findall(".//questions/question")


def test_a_control_character_in_a_fixed_word_leaves_both_files_readable(tmp_path):
    exam = full_exam()
    settings = replace(exam.settings, words={"right_answer": "Cor\x0brect", "hint_typed": "Di\x01gits."})
    export("moodle", replace(exam, settings=settings), tmp_path)
    for root in (
        document(tmp_path, "questions.xml"),
        ElementTree.parse(tmp_path / "staff/moodle.xml").getroot(),
    ):
        text = "".join(root.itertext())
        assert "<strong>Correct:</strong>" in text and "Digits." in text


def test_the_quiz_is_hidden_and_timed_with_one_attempt(folder):
    quiz = document(folder, "activities/quiz_1/quiz.xml").find("quiz")
    assert document(folder, "activities/quiz_1/module.xml").findtext("visible") == "0"
    settings = ("timelimit", "attempts_number", "shuffleanswers", "preferredbehaviour")
    assert [quiz.findtext(name) for name in settings] == ["5400", "1", "0", "deferredfeedback"]


def test_nothing_is_reviewed_until_the_quiz_closes(folder):
    quiz = document(folder, "activities/quiz_1/quiz.xml").find("quiz")
    reviews = {each.tag: int(each.text) for each in quiz if each.tag.startswith("review")}
    assert len(reviews) == 8
    assert not any(when & WHILE_OPEN_OR_JUST_AFTER for when in reviews.values())
    assert {name for name, when in reviews.items() if when != AFTER_CLOSE} == {
        "reviewattempt",
        "reviewmaxmarks",
    }


def test_each_slot_draws_from_its_own_category_for_its_points(folder):
    quiz = document(folder, "activities/quiz_1/quiz.xml").find("quiz")
    categories = {each.get("id"): each for each in document(folder, "questions.xml")}
    instructions, *slots = quiz.iter("question_instance")
    paper = full_exam().variants[0]
    assert instructions.find("question_reference") is not None
    assert float(quiz.findtext("grade")) == float(quiz.findtext("sumgrades")) == paper.points
    for number, (slot, question) in enumerate(zip(slots, paper.questions, strict=True), start=1):
        (category,) = json.loads(slot.findtext(".//filtercondition"))["filter"]["category"]["values"]
        whole = [each for each in questions_in(categories[category]) if each.findtext("parent") == "0"]
        assert [each.findtext("name")[:2] for each in whole] == [f"Q{number}"] * 2
        assert float(slot.findtext("maxmark")) == question.points


def test_the_questions_are_those_of_the_xml_file(folder):
    stored = {each.get("id"): each for each in questions_in(document(folder, "questions.xml"))}
    whole = [each for each in stored.values() if each.findtext("parent") == "0"]
    imported = [question for questions in read_moodle(folder).values() for question in questions]
    for question, twin in zip(whole, imported, strict=True):
        gaps = [stored[id] for id in filter(None, question.findtext(".//sequence", "").split(","))]
        text = question.findtext("questiontext")
        for number, gap in enumerate(gaps, start=1):
            assert gap.findtext("parent") == question.get("id")
            text = text.replace(f"{{#{number}}}", gap.findtext("questiontext"))
        assert text == twin.element.findtext("questiontext/text")
        if twin.type not in ("description", "essay"):
            for marked, field in zip(gaps or [question], twin.fields, strict=True):
                shares = [float(share.text) for share in marked.iter("fraction")]
                assert shares == pytest.approx([answer[1] for answer in field.answers], abs=1e-6)


def test_no_id_is_used_twice(folder):
    questions = document(folder, "questions.xml")
    for path in (".//questions/question", ".//answers/answer", ".//question_bank_entry"):
        ids = [each.get("id") for each in questions.findall(path)]
        assert len(ids) == len(set(ids)) > 0


def test_each_image_is_stored_for_the_field_that_shows_it(folder):
    stored = {each.get("id"): each for each in questions_in(document(folder, "questions.xml"))}
    files = [each for each in document(folder, "files.xml") if each.findtext("itemid") in stored]
    assert {each.findtext("filearea") for each in files} >= {"questiontext", "generalfeedback"}
    with ZipFile(folder / "staff/moodle.mbz") as backup:
        for file in files:
            digest, owner = file.findtext("contenthash"), stored[file.findtext("itemid")]
            assert sha1(backup.read(f"files/{digest[:2]}/{digest}")).hexdigest() == digest
            assert file.findtext("filename") in owner.findtext(f".//{file.findtext('filearea')}")


def test_a_duration_that_is_no_time_limit_is_reported(tmp_path):
    notes = export("moodle", full_exam(duration="One week"), tmp_path)
    assert document(tmp_path, "activities/quiz_1/quiz.xml").findtext("quiz/timelimit") == "0"
    assert any("no time limit" in note and "One week" in note for note in notes)


def test_the_same_record_gives_the_same_bytes(folder, tmp_path):
    export("moodle", full_exam(), tmp_path)
    assert (tmp_path / "staff/moodle.mbz").read_bytes() == (folder / "staff/moodle.mbz").read_bytes()
