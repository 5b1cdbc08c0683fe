import json
from dataclasses import replace
from fractions import Fraction
from itertools import combinations

import numpy as np
import pytest
import zxingcpp
from support.papers import exam_of, pages
from support.scanning.sheets import PrintedExam, item

from examgen import load_exam
from examgen.record.exam import Student
from examgen.record.folder import RECORD
from examgen.render.shared.sheet_layout import point_scale, with_answer_sheets


@pytest.mark.parametrize(
    ("points", "rubric", "scale"),
    [
        (2, (), "0 1/2 1 3/2 2"),
        (1 / 3, (), "0 1/6 1/3"),
        (1, (0.25, 0.75), "0 1/4 1/2 3/4 1"),
        (1.37, (), "0 1/2 1 137/100"),
        (0, (), "0"),
        (30, (), " ".join(map(str, range(31)))),
    ],
)
def test_a_marker_can_award_nothing_everything_and_the_rubrics_steps(points, rubric, scale):
    assert point_scale(item(1, "open", points=points, rubric=rubric).parts[0]) == list(
        map(Fraction, scale.split())
    )


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("seed", range(6))
def test_each_item_is_there_once_and_no_bubbles_crowd_each_other_or_the_codes(paper, seed):
    rng = np.random.default_rng(seed)
    kinds = [
        {},
        {"options": 2},
        {"type": "multi", "options": [5, 6, 26][seed % 3]},
        {"type": "open", "points": 3**seed},
    ]
    questions = [item(n, **kind) for n, kind in enumerate(rng.choice(kinds, 70), start=1)]
    [sheet] = with_answer_sheets(exam_of(questions, paper=paper)).sheets.values()
    fields = [field for page in sheet.pages for field in page.fields if field.kind != "digit"]
    assert sorted(field.label for field in fields) == sorted(f"Q{n}" for n in range(1, 71))
    for page in sheet.pages:
        centres = np.array([(b.x, b.y) for field in page.fields for b in (*field.bubbles, *field.take_back)])
        assert np.sort(abs(centres[:, None] - centres).max(axis=2))[:, 1].min() > 6
        assert (centres > 20).all()
        assert (centres < (sheet.width - 20, sheet.height - 13)).all()
        assert abs(centres[:, None] - np.array(sheet.marks)).max(axis=2).min() > 8
        for a, b in combinations([*sheet.stamps, *(field.box for field in page.fields)], 2):
            assert a.right <= b.left or b.right <= a.left or a.bottom <= b.top or b.bottom <= a.top


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("named", [True, False])
def test_fifty_items_fit_on_a_page(paper, named):
    students = [Student(id="7", name="Ada")] if named else []
    exam = exam_of([item(n) for n in range(1, 51)], paper=paper, students=students)
    [sheet] = with_answer_sheets(exam).sheets.values()
    [page] = sheet.pages
    assert sum(field.kind == "one" for field in page.fields) == 50
    for a, b in combinations([*sheet.stamps, *(field.box for field in page.fields)], 2):
        assert a.right <= b.left or b.right <= a.left or a.bottom <= b.top or b.bottom <= a.top


def test_rows_move_closer_only_to_save_a_page():
    def pitch(count):
        [sheet] = with_answer_sheets(exam_of([item(n) for n in range(1, count + 1)])).sheets.values()
        first, second, *_ = (field for field in sheet.pages[0].fields if field.kind == "one")
        return second.bubbles[0].y - first.bubbles[0].y

    assert pitch(20) > pitch(36) > pitch(50)


def test_each_page_of_a_sheet_has_a_leaf_of_its_own_after_the_padding(tmp_path):
    short, long = [item(1)], [item(n) for n in range(1, 61)]
    printed = PrintedExam(tmp_path, short, long, students=[Student(id="7", name="Ada")], equal_length=True)
    texts = pages(tmp_path / "handout" / "exam.pdf")
    half = len(texts) // 2
    assert [n for n, text in enumerate(texts) if text.startswith("Answer sheet")] == [
        half - 2,
        2 * half - 4,
        2 * half - 2,
    ]
    assert texts[half - 1] == texts[-3] == texts[-1] == ""
    own = pages(tmp_path / "handout" / "papers" / f"{printed.codes[0]}.pdf")
    assert "on the answer sheet" in own[0]
    assert own[0].endswith("Page 1 of 1")
    assert own[1:] == ["", texts[half - 2]]
    assert "Ada" in own[2]
    assert printed.codes[0] in own[2]


def test_the_sheet_shows_nothing_of_the_key(tmp_path):
    question = item(1)
    [part] = question.parts
    options = tuple(replace(option, correct=option.label == "E") for option in part.options)
    other = replace(question, parts=(replace(part, options=options),))
    first, second = (PrintedExam(tmp_path / name, [each]) for name, each in (("a", question), ("b", other)))
    grey = first.page()[0].grey
    assert np.array_equal(grey, second.page()[0].grey)
    assert [code.text.split(":")[1] for code in zxingcpp.read_barcodes(grey)] == first.codes * 2


def test_the_geometry_is_in_the_record_and_a_record_without_it_loads(tmp_path):
    printed = PrintedExam(tmp_path, [item(1)], [item(1)])
    assert load_exam(tmp_path) == printed.exam
    record = json.loads((tmp_path / RECORD).read_bytes())
    assert len(record.pop("sheets")) == 1
    for variant in record["variants"]:
        del variant["sheet"]
    (tmp_path / RECORD).write_text(json.dumps(record), encoding="utf-8")
    assert load_exam(tmp_path).sheets == {}
