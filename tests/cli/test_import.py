from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from support.commands import run
from support.importing import category, import_gift, import_xml, question

import examgen
from examgen import limits


def test_the_command_names_what_it_left_out(tmp_path):
    (tmp_path / "quiz.gift").write_text("::Good:: It is. {T}\n\n::Intro:: Welcome.\n")
    done = run("import", "quiz.gift", "-o", "out", cwd=tmp_path)
    assert done.returncode == 0
    assert "Intro" in done.stdout
    assert "Imported 1 of 2 questions" in done.stdout


@pytest.mark.parametrize("name", ["quiz.xml", "quiz.gift", "quiz.txt", "quiz.zip"])
def test_make_and_check_point_to_import(tmp_path, name):
    (file := tmp_path / name).write_text("It is. {T}\n")
    with pytest.raises(examgen.ExamgenError, match="examgen import"):
        examgen.make(file, out=tmp_path / "exam")
    assert "examgen import" in examgen.check(file).errors[0].problem.fix


@pytest.mark.parametrize("name", ["exam.yaml", "questions/b.yaml"])
def test_no_file_is_replaced_and_nothing_is_written(tmp_path, name):
    (own := tmp_path / "out" / name).parent.mkdir(parents=True)
    own.write_text("mine")
    with pytest.raises(examgen.ExamgenError, match="exists already"):
        import_gift(tmp_path, "::a:: One {T}\n\n::b:: Two {F}")
    assert [path for path in (tmp_path / "out").rglob("*") if path.is_file()] == [own]
    assert own.read_text() == "mine"


def test_names_stay_within_the_folder(tmp_path):
    imported = import_xml(tmp_path, category("../../up"), question("essay", "Discuss.", name="../../NUL"))
    assert imported.files == [tmp_path / "out/up/nul-1.yaml"]


def test_a_link_in_the_folder_is_not_followed(tmp_path):
    (tmp_path / "out").mkdir()
    (tmp_path / "out/questions").symlink_to(tmp_path)
    with pytest.raises(examgen.ExamgenError, match="link"):
        import_gift(tmp_path, "One {T}")


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b'<!DOCTYPE quiz [<!ENTITY a "b">]><quiz>&a;</quiz>', "defines entities"),
        (b"<quiz><question>", "not valid XML"),
        (b"<html/>", "<html>"),
        (b"<quiz/>", "no question"),
        (b"PK\x03\x04 cut short", "cannot be read"),
    ],
)
def test_a_bad_file_gets_a_message(tmp_path, content, message):
    (file := tmp_path / "quiz.xml").write_bytes(content)
    with pytest.raises(examgen.ExamgenError, match=message):
        examgen.import_questions(file, tmp_path / "out")


def test_limits(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "IMPORT_BYTES", 1000)
    monkeypatch.setattr(limits, "IMPORT_QUESTIONS", 2)
    with ZipFile(file := tmp_path / "quiz.zip", "w", ZIP_DEFLATED) as archive:
        archive.writestr("a.xml", " " * 2000)
    with pytest.raises(examgen.ExamgenError, match="unpacked"):
        examgen.import_questions(file, tmp_path / "out")
    with pytest.raises(examgen.ExamgenError, match="more than 2 questions"):
        import_gift(tmp_path, "One {T}\n\n" * 3)


def test_more_questions_than_an_exam_may_have_get_several_exam_files(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "QUESTIONS", 2)
    assert [each.name for each in import_gift(tmp_path, "One {T}\n\n" * 3).exams] == [
        "exam.yaml",
        "exam-2.yaml",
    ]
