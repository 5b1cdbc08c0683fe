"""Writing beside a row, and circles that are painted over."""

import cv2
import numpy as np
import pytest
from support.handwriting import letter
from support.scans import PER_MM, Scanner, disc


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
