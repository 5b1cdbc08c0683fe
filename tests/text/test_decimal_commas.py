import pytest

from examgen import generate
from examgen.render.shared.captions import Captions
from examgen.text.interpolation import place_values, slot
from examgen.text.values import Style


@pytest.mark.parametrize(
    ("typed", "printed"),
    [
        ("at (A, B).", "at (4,5; −0,25)."),
        ("at (A,B)", "at (4,5; −0,25)"),
        ("A, 3 and B", "4,5; 3 and −0,25"),
        ("in [0, 1] or {0.5, 2}", "in [0; 1] or {0,5; 2}"),
        ("(x = A, y = 2)", "(x = 4,5; y = 2)"),
        ("$A$, $B$", "$4{,}5$; $-0{,}25$"),
        ("$(A, B)$", "$(4{,}5; -0{,}25)$"),
        ("$(C,C)$", "$(3; 3)$"),
        (r"$\left[0.5,1\right)$", r"$\left[0{,}5;1\right)$"),
        (r"$\{0,1\}$, $(1,2,3)$", r"$\{0;1\}$, $(1;2;3)$"),
        (r"$N(\mu, A)$", r"$N(\mu; 4{,}5)$"),
        (r"$\{(0.5, 1), (2, 3)\}$", r"$\{(0{,}5; 1); (2; 3)\}$"),
        (r"$$x = 1, 2.5, \dots,$$", r"$$x = 1; 2{,}5; \dots,$$"),
        ("$(0,5, 1,5)$", "$(0,5; 1,5)$"),
    ],
)
def test_lists_of_numbers_get_semicolons(typed, printed):
    for index, name in enumerate("ABC"):
        typed = typed.replace(name, slot(index))
    assert place_values(typed, [4.5, -0.25, 3], Style(comma=True)) == printed


@pytest.mark.parametrize(
    "text",
    [
        *("It is 4,5, which Section 3.2 shows (see 2, above).", "Questions 1, 2 and 3", "`f(0.5, 1)`"),
        *(r"$p(x, y) = w_{1,2}\,x$", "$P(X = 1, Y = 0)$", "$f(0,5) = 0,25$", r"$\text{so, 1, 2}$"),
    ],
)
def test_other_commas_stay(text):
    assert place_values(text, [], Style(comma=True)) == text


def test_figures_follow(write):
    assert (
        Captions(comma=True).label("Cut at 2.5: (0.5, 1) $[0, 1.5]$") == "Cut at 2,5: (0,5; 1) $[0; 1{,}5]$"
    )
    exam = generate(write("decimal_comma: true\nquestions: [curves/draw-roc]"), seed=1)
    assert any("(0; 0)" in figure.alt and "(0, 0)" not in figure.alt for figure in exam.figures.values())
