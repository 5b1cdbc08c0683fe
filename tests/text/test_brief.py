import numpy as np
import pytest

import examgen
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


WIDE = 1_000_000 + np.arange(121).reshape(11, 11)


def test_a_solution_shows_the_ends_of_what_is_too_wide_for_a_line():
    rows = in_math(WIDE, Style(worked=True)).split(r" \\ ")
    ends = ["1000011", "1000012", "1000013", r"\ldots", "1000019", "1000020", "1000021"]
    assert len(rows) == 7 and rows[1] == " & ".join(ends)
    assert in_math(WIDE[1], Style(worked=True)) == f"({', '.join(ends)})"
    assert "dots" not in in_math(WIDE, Style()) + in_math(np.arange(15), Style(worked=True))


def test_a_wide_answer_keeps_its_entries():
    solution = examgen.solve(solver="soft-threshold", given={"weights": WIDE[0].tolist(), "penalty": 0})
    assert all(str(entry) in solution.question.parts[0].answer_text for entry in WIDE[0])
