import numpy as np
import pytest

from examgen.text.displays import brief
from examgen.text.values import Style, in_math


@pytest.mark.parametrize(
    ("value", "latex"),
    [
        ([[3]], "3"),
        (np.arange(8), "(0, 1, 2, 3, 4, 5, 6, 7)"),
        (np.arange(9), r"(0, 1, 2, 3, \ldots)"),
        (np.arange(9)[:, None], r"\begin{bmatrix} 0 \\ 1 \\ 2 \\ 3 \\ \vdots \end{bmatrix}"),
    ],
)
def test_a_long_side_is_cut_and_one_entry_stands_alone(value, latex):
    assert in_math(brief(value), Style(worked=True)) == latex


def test_only_a_solution_cuts_a_wide_matrix_to_its_corners():
    matrix = np.arange(121).reshape(11, 11)
    rows = in_math(matrix, Style(worked=True)).split(r" \\ ")
    assert len(rows) == 7 and rows[1] == r"11 & 12 & 13 & \ldots & 19 & 20 & 21"
    assert "dots" not in in_math(matrix, Style()) + in_math(matrix[:, :10], Style(worked=True))
