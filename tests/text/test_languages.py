"""Every language has every fixed word, and an exam in it is printed and graded in that language."""

import csv
import re
import shutil

import pytest
from support.commands import ROOT
from support.manual import blocks, page

import examgen
from examgen.record.folder import load_exam
from examgen.record.phrases import Phrases
from examgen.record.settings import Settings
from examgen.text.words import english, language, language_codes

PROMISED = "ar cs da de en es fi fr he it ja ko nl pl pt ru sv tr zh"
QUESTION = """
title: Mixed
text: << roc_plot([0, 0.5, 1], [0, 0.75, 1]) >>
parts:
  - {text: One is odd., type: true-false, answer: 1 > 0}
  - {text: What is a half of 2.5?, type: numeric, answer: 2.5 / 2}
  - {text: Explain., type: open, solution: Because., points: 2}
"""


@pytest.fixture(autouse=True)
def _in_a_folder_of_its_own(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def exam_file(tmp_path):
    def write(keys):
        (tmp_path / "q.yaml").write_text(QUESTION, "utf-8")
        (tmp_path / "exam.yaml").write_text(f"{keys}\nquestions: [q.yaml]\n", "utf-8")
        return "exam.yaml"

    return write


def placeholders(words):
    return {key: set(re.findall(r"\{.*?\}", text)) for key, text in words.items()}


def test_the_promised_languages_are_there():
    assert language_codes() == PROMISED.split()


@pytest.mark.parametrize("code", language_codes())
def test_a_language_has_every_word_with_the_same_placeholders(code):
    words = language(code).words
    assert placeholders(words) == placeholders(english())
    assert all(text.strip() for text in words.values())
    assert words["true"].casefold() != words["false"].casefold()
    sentences = [key for key, text in english().items() if len(text.split()) > 4]
    assert code == "en" or not [key for key in sentences if words[key] == english()[key]]


@pytest.mark.parametrize("code", language_codes())
def test_the_manual_has_its_label_and_decimal_sign(code):
    found = language(code)
    row = f"| {found.words['item_prefix']}1 | {'0,5' if found.decimal_comma else '0.5'} |"
    assert re.search(rf"^\| `{code}` \|[^|]+{re.escape(row)}$", page("languages.md"), re.MULTILINE)


def test_the_manuals_examples_work(tmp_path):
    found = []
    for text in blocks("languages.md", "yaml"):
        (tmp_path / "exam.yaml").write_text(text, "utf-8")
        phrases = Phrases(examgen.generate("exam.yaml").settings)
        found.append((phrases.label("Q2b"), phrases.points(1.5), phrases.word("student_id")))
    assert found == [("A2b", "1,5 Punkte", "Matrikelnummer"), ("F2b", "1.5 Punkte", "Legi-Nummer")]


@pytest.mark.parametrize(
    ("tag", "true", "has_comma"),
    [
        ("de-CH", "Wahr", True),
        ("PT-br", "Verdadeiro", True),
        ("es-MX", "Verdadero", False),
        ("es-419", "Verdadero", False),
        ("zh-Hans", "正确", False),
        ("en-GB", "True", False),
    ],
)
def test_a_regional_tag_gets_its_language(exam_file, tag, true, has_comma):
    notes = []
    exam = examgen.generate(exam_file(f"language: {tag}"), on_note=notes.append)
    assert exam.variants[0].parts[0].options[0].text == true
    assert (exam.settings.decimal_comma, notes) == (has_comma, [])


def test_an_unknown_language_is_english_with_a_note(exam_file):
    notes = []
    exam = examgen.generate(exam_file("language: hu\nwords: {name: Név}"), on_note=notes.append)
    assert [Phrases(exam.settings).word(key) for key in ("name", "page")] == ["Név", "Page {page} of {pages}"]
    assert "no fixed words in 'hu'" in notes[0]


def test_figures_are_labelled_and_described_in_the_language(exam_file):
    [figure] = examgen.generate(exam_file("language: de")).figures.values()
    assert figure.x.label == "Falsch-positiv-Rate"
    assert figure.alt.startswith("ROC-Kurve. Waagerechte Achse: Falsch-positiv-Rate, von 0 bis 1.")
    assert "(0,5; 0,75)" in figure.alt


def test_a_record_that_only_names_its_language_keeps_its_words_and_its_point(tmp_path):
    shutil.copytree(ROOT / "tests/stored/format-1/staff", tmp_path / "staff")
    record = tmp_path / "staff/exam.json"
    record.write_text(record.read_text("utf-8").replace('"language":"en"', '"language":"de"'), "utf-8")
    phrases = Phrases(load_exam(tmp_path).settings)
    assert phrases.settings.language == "de"
    assert (phrases.label("Q1"), phrases.points(1.5)) == ("Q1", "1.5 points")


@pytest.mark.parametrize(
    ("tag", "headings", "cells"),
    [
        ("de", ["A1a", "A1b", "A1c Punkte"], ["wahr", "1,25", "1,5"]),
        ("de", ["Q1a", "Q1b", "A1c.points"], ["Richtig", "1,25", "1,5"]),
        ("de", ["Aufgabe 1a", "a1b", "Q1c.points"], ["W", "1,25", "1,5"]),
        ("pl", ["Z1a", "Z1b", "Z1c (punkty)"], ["PRAWDA", "1,25", "1,5"]),
        ("ru", ["№1a", "№ 1b", "№1c баллы"], ["верно", "1,25", "1,5"]),
        ("ja", ["問1a", "問1b", "問1c 点数"], ["正しい", "1.25", "1.5"]),
        ("he", ["ש1a", "ש1b", "ש1c.points"], ["נכון", "1.25", "1.5"]),
    ],
)
def test_responses_are_read_as_the_paper_words_them(exam_file, tmp_path, tag, headings, cells):
    made = examgen.make(exam_file(f"language: {tag}"), out="out", formats=["md"])
    with (tmp_path / "responses.csv").open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows([["code", *headings], [made.exam.variants[0].code, *cells]])
    [result] = examgen.grade("out", "responses.csv", feedback=False).results
    assert [mark.points for mark in result.marks] == [1, 1, 1.5]


def test_a_correction_names_the_item_as_printed(exam_file, tmp_path):
    made = examgen.make(exam_file("language: de"), out="out", formats=["md"])
    rows = f"code;A1a;A1b;A1c Punkte\n{made.exam.variants[0].code};falsch;7;0\n"
    (tmp_path / "responses.csv").write_text(rows, "utf-8")
    (tmp_path / "fix.yaml").write_text("- {question: A1b, void: full-credit, reason: Typo}", "utf-8")
    [result] = examgen.grade("out", "responses.csv", corrections="fix.yaml", feedback=False).results
    assert [mark.points for mark in result.marks] == [0, 1, 0]


def test_a_word_that_a_language_lacks_is_english():
    assert Phrases(Settings(language="de", words={"name": "Vorname"})).word("total") == "Total"
