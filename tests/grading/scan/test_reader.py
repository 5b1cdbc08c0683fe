import copy
import io
from collections import Counter
from functools import partial

import cv2
import numpy as np
import pypdfium2 as pdfium
import pytest
from support.scanning.scans import PER_MM, Scanner, cross, disc, fill_in, outcome, saved, tick


@pytest.mark.parametrize(
    "scanner",
    [
        Scanner(dpi=300, skew=2),
        Scanner(dpi=150, skew=-5, quarter_turns=2, quality=30, noise=7),
        Scanner(dpi=150, skew=5, quarter_turns=1, shrink=0.85, shade=0.35),
        Scanner(dpi=200, skew=1, streaks=4),
        Scanner(dpi=200, skew=-3, quarter_turns=3, threshold=170),
        Scanner(dpi=200, skew=3, shrink=0.75, perspective=0.06, shade=0.5),
        *(Scanner(dpi=150, skew=1, torn=corner) for corner in range(4)),
    ],
    ids=repr,
)
def test_nothing_is_misread_and_ordinary_marks_need_no_review(printed, scanner):
    rng = np.random.default_rng(list(repr(scanner).encode()))
    page, fields = printed.page(2)
    truth = fill_in(page, fields, rng, "unseen", student="1234", unusual=0 if scanner.threshold else 0.4)
    cells = printed.read(scanner.scan(page.grey, rng)).cells
    truth.cells["student"] = "s1234"
    outcomes = Counter(
        (truth.kinds[name], outcome(meant, cells[name])) for name, meant in truth.cells.items()
    )
    assert not [kind for kind, result in outcomes if result == "misread"]
    assert outcomes["ordinary", "review"] == 0 < outcomes["ordinary", "right"]


def test_each_way_of_marking(printed):
    page, fields = printed.page(0)
    fill = partial(page.draw, strokes=disc(), width=0)
    drawings = {
        "B": lambda f: fill(f.bubbles[1]),
        "C": lambda f: page.draw(f.bubbles[2], cross(), 0.25),
        "D": lambda f: page.draw(f.bubbles[3], tick(1.3)),
        "E": lambda f: page.draw(f.bubbles[4], cross(3), 1),
        "A": lambda f: [fill(each) for each in (f.bubbles[2], f.take_back[2], f.bubbles[0])],
        "": lambda f: [page.draw(each, cross()) for each in (f.bubbles[2], f.take_back[2])],
        "?AC": lambda f: [fill(each) for each in (f.bubbles[0], f.bubbles[2])],
        "?B": lambda f: fill(f.bubbles[1], darkness=0.2),
        "?C": lambda f: page.draw(f.bubbles[2], cross(), darkness=0.25),
        "?BD": lambda f: [fill(f.bubbles[1]), fill(f.bubbles[3], darkness=0.3)],
        "?D": lambda f: page.draw(f.bubbles[3], disc(3.1)),
        "?E": lambda f: fill(f.take_back[4]),
        "?A": lambda f: [fill(f.bubbles[0]), page.draw(f.bubbles[0], cross(4))],
        "?": lambda f: page.draw(f.bubbles[0], disc(0.5), 0),
    }
    for draw, field in zip(drawings.values(), fields, strict=False):
        draw(field)
    page.draw(fields[16].bubbles[4], [[(-5, 8), (3, -5)]])
    for bubble in (*fields[22].bubbles, fields[22].take_back[1]):
        fill(bubble)
    found = printed.read(saved(page.grey))
    assert [found.cells[f"Q{n}"] for n in range(1, len(drawings) + 1)] == list(drawings)
    assert (found.cells["Q17"][:1], found.cells["Q20"], found.cells["Q23"]) == ("?", "", "ACDE")
    assert {doubt.column for doubt in found.doubts if doubt.picture} == {
        n for n, c in found.cells.items() if "?" in c
    }


@pytest.mark.parametrize("shade", [0, 255])
def test_bubbles_that_are_torn_off_are_in_doubt_and_not_blank(printed, shade):
    page, fields = printed.page(0)
    page.draw(fields[0].bubbles[1], disc(), 0)
    cv2.fillPoly(
        page.grey, [np.int32(PER_MM * np.array([(216, 125), (140, 195), (90, 275), (216, 275)]))], shade
    )
    cells = printed.read(saved(page.grey)).cells
    assert (cells["Q1"], cells["Q2"], cells["Q24"]) == ("B", "", "?")
    page, _ = printed.page(0)
    left, top, right, bottom = np.int32(PER_MM * np.array(fields[23].box))
    page.grey[top - 60 : bottom + 120, left:right] = shade
    assert printed.read(saved(page.grey)).cells["Q24"] == "?"


def test_a_streak_through_a_column_of_bubbles_marks_none_and_hides_none(printed):
    page, fields = printed.page(0)
    for index, field in enumerate(fields):
        page.draw(field.bubbles[index % 2], disc(), 0)
    x = round(fields[0].bubbles[1].x * PER_MM)
    page.grey[:, x - 2 : x + 2] = 0
    cells = printed.read(Scanner(dpi=200, skew=3).scan(page.grey, np.random.default_rng(1))).cells
    assert [cells[field.label] for field in fields] == ["A", "B"] * 12


def test_light_pencil_puts_the_blanks_of_a_black_and_white_scan_in_doubt(printed):
    page, fields = printed.page(0)
    for field in fields[2:]:
        page.draw(field.bubbles[0], disc(), 0)
    assert printed.read(saved(page.grey, mode="1")).cells["Q1"] == "?"
    assert printed.read(saved(page.grey, mode="1"), trust_blanks=True).cells["Q1"] == ""
    page.draw(fields[1].bubbles[0], disc(), 0, darkness=0.42, grain=0.3, rng=np.random.default_rng(1))
    for format in ("TIFF", "PDF"):
        cells = printed.read(saved(page.grey, format, mode="1", resolution=300), trust_blanks=True).cells
        assert (cells["Q1"], cells["Q2"], cells["Q3"]) == ("?", "?A", "A")


def test_a_thin_mark_among_thick_ones_is_in_doubt_in_black_and_white(printed):
    page, fields = printed.page(0)
    for field in fields:
        page.draw(field.bubbles[0], cross(), 0.6)
    page.draw(fields[22].bubbles[2], cross(), 0.3)
    cells = printed.read(saved(page.grey, mode="1")).cells
    assert [cells[field.label] for field in fields] == ["A"] * 22 + ["?AC", "A"]
    assert printed.read(saved(page.grey)).cells["Q23"] == "AC"


def test_dark_scribbles_are_marks(printed):
    page, fields = printed.page(0)
    rng = np.random.default_rng(1)
    for field in fields:
        page.draw(field.bubbles[1], [rng.uniform(-2, 2, (16, 2))], 0.4)
    assert set(printed.read(saved(page.grey)).cells.values()) == {"s0042", "B"}


@pytest.mark.parametrize(
    ("digits", "cell"), [("0042", "s0042"), ("9999", "?9999"), ("1 34", "?1_34"), ("", "")]
)
def test_the_id_on_a_spare_paper_must_be_on_the_roster(printed, digits, cell):
    page, fields = printed.page(2)
    for field, digit in zip(fields, digits, strict=False):
        if digit != " ":
            page.draw(field.bubbles[int(digit)], tick())
    assert printed.read(saved(page.grey)).cells["student"] == cell


def test_every_kind_of_file_reads_alike(printed):
    page, fields = printed.page(0)
    page.draw(fields[0].bubbles[3], cross())
    grey = cv2.resize(page.grey, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA)
    see_through = np.dstack([0 * grey, 255 - grey])
    files = [
        saved(grey, "PNG", "P", compress_level=1),
        saved(see_through, "PNG", "LA", compress_level=1),
        saved(grey.astype(np.uint16) * 257, "TIFF", "I;16"),
        saved(grey, "JPEG", "CMYK"),
        saved(grey, "PDF", "RGB"),
    ]
    assert [printed.read(file).cells.get("Q1") for file in files] == ["D"] * len(files)


def test_what_is_drawn_over_a_scan_in_a_pdf_is_read_too(printed):
    page, fields = printed.page(0)
    bubble = fields[0].bubbles[2]
    x, y = bubble.x * 72 / 25.4, 792 - bubble.y * 72 / 25.4
    file = io.BytesIO()
    with pdfium.PdfDocument(saved(page.grey, "PDF", resolution=300)) as pdf:
        square, scanned = pdfium.raw.FPDFPageObj_CreateNewRect(x - 5, y - 5, 10, 10), pdf[0]
        pdfium.raw.FPDFPath_SetDrawMode(square, pdfium.raw.FPDF_FILLMODE_WINDING, False)
        pdfium.raw.FPDFPage_InsertObject(scanned, square)
        scanned.gen_content()
        pdf.save(file)
    assert printed.read(file.getvalue()).cells["Q1"] == "C"


def test_pages_that_cannot_be_read_are_told_apart(printed):
    page, _ = printed.page(0)
    sheet = printed.exam.sheets[printed.exam.variants[0].sheet]
    unmarked = copy.deepcopy(page)
    for x, y in np.int32(PER_MM * np.array(sheet.marks[3:])):
        unmarked.grey[y - 40 : y + 40, x - 40 : x + 40] = 255
    assert set(printed.read(saved(unmarked.grey)).cells.values()) == {"s0042", "?"}
    two = np.hstack([page.grey, printed.page(1)[0].grey])
    assert printed.read(saved(two)).remark == "it shows more than one sheet"
    kinds = []
    for left, top, right, bottom in np.int32(PER_MM * np.array(sheet.stamps)):
        page.grey[top:bottom, left + 30 : right] = 0
        kinds.append(printed.read(saved(page.grey)).kind)
    assert kinds == ["sheet", "no code"]
    assert printed.read(saved(np.full((1700, 1200), 240, np.uint8))).kind == "blank"
    assert printed.read(saved(np.zeros((3, 9000), np.uint8), "JPEG")).kind == "other"
    assert printed.read(saved(page.grey, "JPEG")[:9000]).kind == "broken"
