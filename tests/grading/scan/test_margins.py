"""Writing beside a row, and circles that are painted over."""

import cv2
import numpy as np
import pytest
from support.scanning.handwriting import letter
from support.scanning.scans import PER_MM, Scanner, disc
from support.scanning.sheets import PrintedExam, item


@pytest.fixture(scope="module")
def crowded(tmp_path_factory):
    """Its rows are so close that one is level with a black square."""
    return PrintedExam(tmp_path_factory.mktemp("exam"), [item(n) for n in range(1, 55)], paper="a4")


@pytest.mark.parametrize("threshold", [None, 150])
def test_a_letter_beside_a_row_puts_that_row_in_doubt(printed, threshold):
    page, fields = printed.page(0)
    rng = np.random.default_rng(5)
    for field in fields[1:]:
        page.draw(field.bubbles[0], disc(), 0)
    page.draw(fields[0].bubbles[0], letter("B", rng), at=(-18, 0))
    page.draw(fields[2].bubbles[0], letter("C", rng), at=(-5.5, 0))
    page.draw(fields[19].take_back[4], letter("D", rng, 4.5), at=(7, 0))
    page.draw(fields[7].bubbles[0], disc(0.4), 0, at=(-17, 0))
    found = printed.read(Scanner(dpi=200, skew=1, threshold=threshold).scan(page.grey, rng))
    assert {each.column: each.reason for each in found.doubts} == dict.fromkeys(
        ("Q1", "Q3", "Q20"), "writing beside the row"
    )


def in_doubt(printed, page, threshold):
    scan = Scanner(dpi=200, skew=1, threshold=threshold).scan(page.grey, np.random.default_rng(5))
    return {each.column for each in printed.read(scan, trust_blanks=True).doubts}


def streak(page, start, end, width=0.4):
    ends = np.int32(PER_MM * np.array([start, end])).tolist()
    cv2.line(page.grey, *ends, 40, round(width * PER_MM))


@pytest.mark.parametrize("threshold", [None, 150])
@pytest.mark.parametrize(("name", "off_the_square"), [("C", 1.2), ("E", 1.2), ("A", 0), ("C", 0)])
def test_a_letter_that_touches_print_or_a_streak_is_not_a_blank(crowded, name, off_the_square, threshold):
    page, fields = crowded.page(0)
    fields = [each for each in fields if each.take_back]
    rng = np.random.default_rng(5)
    sheet = crowded.exam.sheets[crowded.exam.variants[0].sheet]
    left = [each for each in fields if each.box.left == fields[0].box.left]
    right = fields[len(left) :]
    by_square, (x, y) = min(
        ((field, mark) for field in left for mark in sheet.marks if mark[0] < field.box.left),
        key=lambda pair: abs(pair[0].bubbles[0].y - pair[1][1]),
    )
    assert abs(by_square.bubbles[0].y - y) < 2
    places = {
        by_square: x + sheet.mark_size / 2 + off_the_square,
        right[-6]: right[-6].take_back[-1].x + sheet.square_size / 2 + 1.4,
        right[-3]: right[-3].box.right + 5,
    }
    streak(page, (places[right[-3]], 0), (places[right[-3]], sheet.height))
    for field in fields:
        first = field.bubbles[0]
        if field in places:
            page.draw(first, letter(name, rng, 4), at=(places[field] - first.x, 0))
        else:
            page.draw(first, disc(), 0)
    assert in_doubt(crowded, page, threshold) == {field.label for field in places}


def test_a_letter_that_hangs_from_a_streak_across_the_page_is_not_a_blank(printed):
    page, fields = printed.page(0)
    first = fields[3].bubbles[0]
    streak(page, (0, first.y - 4), (215, first.y - 4))
    page.draw(first, letter("C", np.random.default_rng(5), 6), at=(-18, -1))
    assert "Q4" in in_doubt(printed, page, None)


@pytest.mark.parametrize("width", [0.3, 1.3, 4])
def test_a_streak_or_a_shadow_alone_leaves_blank_rows_blank(printed, width):
    page, fields = printed.page(0)
    for field in fields[::2]:
        page.draw(field.bubbles[0], disc(), 0)
    x = fields[-1].box.right + 4
    streak(page, (x - 1, 0), (x + 4, 280), width)
    streak(page, (15, 0), (18, 280), min(width, 1.3))
    assert in_doubt(printed, page, None) == set()


def test_correction_fluid_hides_no_answer_but_a_fold_may(printed):
    page, fields = printed.page(0)
    for field in fields[1:]:
        page.draw(field.bubbles[0], disc(), 0)
    for field in (fields[0], fields[6], fields[23]):
        centre = np.int32(PER_MM * page.find(field.bubbles[2]))
        cv2.circle(page.grey, centre.tolist(), round(3 * PER_MM), 255, -1)
    scanner, rng = Scanner(dpi=200, skew=1), np.random.default_rng(5)
    cells = printed.read(scanner.scan(page.grey, rng)).cells
    assert [cells[field.label] for field in fields] == ["?"] + ["A"] * 23
    page.grey[:, centre[0] - 36 : centre[0] + 36] = 255
    assert printed.read(scanner.scan(page.grey, rng)).cells["Q24"] == "?A"
