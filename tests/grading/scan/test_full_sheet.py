import numpy as np
import pytest
from support.scanning.scans import Scanner, disc
from support.scanning.sheets import PrintedExam, item


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_fifty_items_beside_the_id_grid_are_read(tmp_path, paper):
    printed = PrintedExam(tmp_path, [item(number) for number in range(1, 51)], paper=paper)
    page, fields = printed.page()
    rng = np.random.default_rng(0)
    marked = {}
    for field in fields:
        # The nines are the circles nearest to the second column.
        bubble = field.bubbles[9 if field.kind == "digit" else rng.integers(5)]
        page.draw(bubble, disc(), 0)
        if field.kind != "digit":
            marked[field.label] = bubble.value
    read = printed.read(Scanner(dpi=200, skew=2).scan(page.grey, rng))
    assert len(marked) == 50
    assert read.cells == {"student": "9" * 10, **marked}
