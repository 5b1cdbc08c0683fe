import io
import struct
from zipfile import ZIP_BZIP2, ZIP_DEFLATED, ZipFile

import pytest
from support.importing import answer, import_gift, import_xml, question

import examgen
from examgen import limits

WIDE_TABLE = "<table><tr>" + "<td colspan=50>a" * 3 + "<tr><td>1" * 80 + "</table>"


@pytest.mark.parametrize(
    ("kind", "text", "body", "reason"),
    [
        ("essay", "word " * 100_001, "", "longer than 500,000 characters"),
        ("essay", "<b>a</b>" * 10_001, "", "more than 20,000 tags"),
        ("essay", "<div>" * 101 + "a", "", "more than 100 deep"),
        ("essay", WIDE_TABLE * 3, "", "more than 20,000 cells"),
        ("shortanswer", "Name it.", answer("a", 100) * 1001, "more than 1,000 answers"),
        ("cloze", "{1:NM:=1} " * 27, "", "27 gaps"),
        ("gapselect", "[[1]] " * 27, "", "27 gaps"),
    ],
    ids=["text", "tags", "depth", "cells", "answers", "cloze", "words"],
)
def test_a_question_past_a_limit_is_left_out_alone(tmp_path, kind, text, body, reason):
    imported = import_xml(tmp_path, question(kind, text, body), question("essay", "Discuss.", name="Fine"))
    assert reason in imported.left_out[0].left_out
    assert [file.name for file in imported.files] == ["fine.yaml"]


def test_a_long_gift_question_is_left_out_alone(tmp_path):
    imported = import_gift(tmp_path, "Which? {~a " + "=b " * 170_000 + "}\n\n::Fine:: It holds. {T}")
    assert "longer than 500,000" in imported.left_out[0].left_out
    assert [file.name for file in imported.files] == ["fine.yaml"]


def test_xml_with_too_many_tags_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "IMPORT_XML_TAGS", 5)
    with pytest.raises(examgen.ExamgenError, match="more than 5 tags"):
        import_xml(tmp_path, question("essay", "Discuss."))


def zipped(members, method=ZIP_DEFLATED):
    with ZipFile(content := io.BytesIO(), "w", method) as archive:
        for name in members:
            archive.writestr(name, "x" * 1000)
    return content.getvalue()


def with_false_size(content):
    size_at = content.rfind(b"PK\1\2") + 24
    return content[:size_at] + struct.pack("<I", 10) + content[size_at + 4 :]


@pytest.mark.parametrize(
    ("content", "reason"),
    [
        (zipped("abcd"), "more than 3 files"),
        (zipped("abc"), "unpacked, the file is larger"),
        (zipped("a", ZIP_BZIP2), "unusual method"),
        (with_false_size(zipped("a")), "cannot be read"),
    ],
    ids=["members", "size", "method", "false size"],
)
def test_a_zip_that_could_unpack_to_too_much_is_refused(tmp_path, monkeypatch, content, reason):
    monkeypatch.setattr(limits, "IMPORT_ZIP_MEMBERS", 3)
    monkeypatch.setattr(limits, "IMPORT_BYTES", 2500)
    (file := tmp_path / "quiz.zip").write_bytes(content)
    with pytest.raises(examgen.ExamgenError, match=reason):
        examgen.import_questions(file, tmp_path / "out")
