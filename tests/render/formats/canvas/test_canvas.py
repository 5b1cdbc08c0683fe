import re
from dataclasses import replace
from xml.etree import ElementTree
from zipfile import ZipFile

import pytest
from support.exported import (
    AWKWARD,
    choice,
    export,
    full_exam,
    multi,
    numeric,
    scored,
    true_false,
)
from support.platforms import read_canvas, shown

from examgen.errors import ExamgenError


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("canvas")
    export("canvas", full_exam(), folder)
    return folder


@pytest.fixture
def first(folder):
    return [items[0] for _, items in read_canvas(folder)]


def test_each_part_is_a_group_of_its_variants(folder, first):
    groups = read_canvas(folder)
    assert [points for points, _ in groups] == [1, 1.5, 1, 1, 2, 2, 1, 1]
    assert {len(items) for _, items in groups} == {2}
    kinds = ["multiple_choice", "multiple_answers", "true_false", "numerical", "essay"]
    assert [item.facts["question_type"] for item in first[:5]] == [f"{kind}_question" for kind in kinds]


def test_each_variant_has_its_own_key(folder):
    keys = {0: ("B", "C"), 1: ("AC", "BD"), 2: ("B", "A"), 3: (46, 46.6), 5: (45.6, 47), 6: ("B", "C")}
    groups = read_canvas(folder)
    for index, responses in keys.items():
        marks = [[item.respond(each)[0] for each in responses] for item in groups[index][1]]
        assert marks == [[True, False], [False, True]]
    assert not any(groups[1][1][0].respond(ticks)[0] for ticks in ("A", "ABC"))


def test_feedback_names_the_mistake(first):
    for item, wrong, right in ((first[0], "A", "B"), (first[3], 22.9, 45.8)):
        assert "it was halved" in item.respond(wrong)[1]
        assert "it was halved" not in item.respond(right)[1] and "SECRET working" in item.respond(right)[1]
    assert not any("SECRET" in item.text + item.element.get("title") for item in first)


def test_a_part_stands_alone(first):
    assert re.search(r"Shared.*not to be answered.*k = 3.*And with that", shown(first[6].text))
    assert "Which hold" not in first[6].text
    assert "Noise is Gaussian" in first[1].text


def test_text_stays_text_and_math_loads_mathjax(first):
    assert AWKWARD in shown(first[0].text)
    assert shown(first[1].options[1]) == AWKWARD
    assert r"\(\displaystyle W" in first[0].text and r"\[" not in first[0].text


def test_the_package_is_complete(folder):
    with ZipFile(folder / "staff/canvas.zip") as package:
        files = {name: package.read(name) for name in package.namelist()}
    manifest = ElementTree.fromstring(files.pop("imsmanifest.xml"))
    assert {each.get("href") for each in manifest.iterfind(".//{*}file")} == set(files)
    text = files["examgen_BCDF23/examgen_BCDF23.xml"].decode()
    quiz = ElementTree.fromstring(text)
    assert quiz.tag == "{http://www.imsglobal.org/xsd/ims_qtiasiv1p2}questestinterop" and "CDATA" not in text
    assert quiz[0].get("ident") == "examgen_BCDF23" and quiz[0].get("title") == "R&D: 100% <ML> / λ_1"
    images = set(re.findall(r"%24IMS-CC-FILEBASE%24/(images/[\w.]+)", text))
    assert [files[name][:4] for name in images] == [b"\x89PNG"] * 2
    idents = [
        each.get("ident") for each in (*quiz.iterfind(".//{*}item"), *quiz.iterfind(".//{*}render_choice/*"))
    ]
    assert len(set(idents)) == len(idents)
    assert not re.search("all|correct|wrong|general|solution", " ".join(idents), re.IGNORECASE)
    meta = ElementTree.fromstring(files["examgen_BCDF23/assessment_meta.xml"])
    assert [meta.findtext(f"{{*}}{name}") for name in ("shuffle_answers", "points_possible")] == [
        "false",
        "10.5",
    ]
    assert "<strong>no</strong>" in meta.findtext("{*}description")


def test_the_same_record_gives_the_same_bytes(folder, tmp_path):
    export("canvas", full_exam(), tmp_path)
    assert (tmp_path / "staff/canvas.zip").read_bytes() == (folder / "staff/canvas.zip").read_bytes()


def test_true_and_false_in_other_words_are_a_choice(tmp_path):
    export("canvas", scored(true_false(texts=("Sandt", "Falsk"))), tmp_path)
    ((_, (item,)),) = read_canvas(tmp_path)
    assert (item.facts["question_type"], item.options) == ("multiple_choice_question", ["Sandt", "Falsk"])


@pytest.mark.parametrize(
    ("exam", "note"),
    [
        (scored(choice(), penalty=0.25), "no penalty"),
        (scored(multi("AC")), "partial_credit"),
        (scored(choice(), numeric()), "draws each apart"),
        (scored(numeric(0.00123, 0.0000123)), "four decimals"),
    ],
)
def test_other_marking_is_noted_by_name(exam, note, tmp_path):
    (said,) = export("canvas", exam, tmp_path)
    assert note in said and "t/q" in said


@pytest.mark.parametrize(
    "exam", [scored(multi("AC"), partial_credit=True), scored(choice(), penalty=1, floor="question")]
)
def test_equal_marking_needs_no_note(exam, tmp_path):
    assert export("canvas", exam, tmp_path) == []


def test_a_key_rounded_to_four_decimals_is_right(tmp_path):
    export("canvas", scored(numeric(0.00123, 0.0000123)), tmp_path)
    ((_, (item,)),) = read_canvas(tmp_path)
    assert [item.respond(each)[0] for each in (0.0011, 0.0012, 0.0013)] == [False, True, False]


@pytest.mark.parametrize("answer", [-0.00002, None])
def test_a_key_that_cannot_be_entered_is_refused_by_name(answer, tmp_path):
    with pytest.raises(ExamgenError, match="t/q"):
        export("canvas", scored(numeric(answer)), tmp_path)
    assert not any(tmp_path.rglob("*.zip"))


def test_the_duration_is_the_time_limit(tmp_path):
    export("canvas", full_exam(duration="1 h 15 min"), tmp_path)
    with ZipFile(tmp_path / "staff/canvas.zip") as package:
        (meta,) = (package.read(name) for name in package.namelist() if name.endswith("assessment_meta.xml"))
    assert b"<time_limit>75</time_limit>" in meta


def test_a_control_character_in_a_fixed_word_leaves_the_package_readable(tmp_path):
    exam = full_exam()
    settings = replace(exam.settings, words={"right_answer": "Cor\x0brect", "hint_typed": "Di\x01gits."})
    export("canvas", replace(exam, settings=settings), tmp_path)
    with ZipFile(tmp_path / "staff/canvas.zip") as package:
        roots = [
            ElementTree.fromstring(package.read(name)) for name in package.namelist() if name.endswith(".xml")
        ]
    text = "".join(piece for root in roots for piece in root.itertext())
    assert "<strong>Correct:</strong>" in text and "Digits." in text
