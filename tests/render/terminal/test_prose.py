import io

from rich.console import Console

from examgen.record.exam import Exam
from examgen.render.terminal import Prose


def lines_of(markdown, width):
    console = Console(file=io.StringIO(), width=width)
    console.print(Prose(Exam(seed="", variants=())).text(markdown))
    return [line.strip() for line in console.file.getvalue().splitlines()]


def test_a_short_formula_is_not_broken():
    assert lines_of("Take the new point $x = (1, -2)$.", 28) == ["Take the new point", "x = (1, −2)."]


def test_matrices_side_by_side_go_on_below_and_keep_their_rows():
    matrix = r"\begin{bmatrix} 1 & 2 \\ 3 & 4 \end{bmatrix}"
    lines = lines_of(rf"$$A = {matrix}, \quad B = {matrix}$$", 24)
    assert lines == ["A = ⎡ 1  2 ⎤,", "⎣ 3  4 ⎦", "", "B = ⎡ 1  2 ⎤", "⎣ 3  4 ⎦"]


def test_partner_subscripts_are_written_alike():
    assert lines_of(r"$S_{xy} / S_{xx}$, $x_a$, $x_b$, $A_{ij}$", 80) == ["S_xy/S_xx, x_a, x_b, Aᵢⱼ"]
