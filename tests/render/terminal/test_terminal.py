import subprocess
import sys
from dataclasses import replace
from io import StringIO

import pytest
from rich.console import Console
from support.figures import SAMPLES

from examgen.randomizer.figures import FIGURES
from examgen.record.blanks import Criterion, Option, WrongAnswer
from examgen.record.exam import Exam, Question
from examgen.record.figures import Tree, TreeNode
from examgen.record.parts import TYPES
from examgen.render.terminal import show_question, show_solution

CHOICE = TYPES["choice"](
    label="Q1",
    points=1,
    options=(
        Option(label="A", text="- 3", correct=False, mistakes=("sign",)),
        Option(label="B", text="$3$", correct=True, why="It is positive."),
    ),
)
QUESTION = Question(
    id="a/b",
    title="",
    text="",
    parts=(CHOICE,),
    solution="So $x^2 = 9$.",
    mistakes={"sign": "A sign was lost."},
)


def shown(show=show_question, *, width=80, figures=SAMPLES, **changes):
    console = Console(file=StringIO(), width=width, color_system=None, legacy_windows=False)
    show(console, Exam(seed="1", variants=(), figures=figures), replace(QUESTION, **changes))
    return console.file.getvalue()


def test_a_question_shows_its_options_and_nothing_of_the_key():
    assert shown(text="Which is *it*?") == "Which is it?\n\n  A  - 3\n  B  3\n\n"


def test_a_solution_shows_the_work_the_key_and_the_mistakes():
    text = shown(show_solution, see="Section 2")
    for expected in (
        "So x² = 9.",
        "Answer: B  3",
        "✓ B  It is positive.",
        "A  - 3: A sign was lost.",
        "See: Section 2",
    ):
        assert expected in text


def test_parts_without_options():
    numeric = TYPES["numeric"](
        label="Q1a",
        points=1,
        answer_text="$2.5$",
        tolerance=0.1,
        wrong_answers=(WrongAnswer(value=-2.5, mistake="sign"),),
    )
    essay = TYPES["open"](
        label="Q1b",
        points=2,
        answer_text="Because.",
        rubric=(Criterion(points=2, text="Says why"),),
    )
    text = shown(show_solution, parts=(numeric, essay))
    for expected in (
        "(a) Answer: 2.5 ± 0.1",
        "−2.5: A sign was lost.",
        "(b) Answer: Because.",
        "2 points: Says why",
    ):
        assert expected in text
    assert shown(parts=(replace(CHOICE, options=()),)) == ""


def test_text_is_neither_markup_nor_control_codes():
    figures = {"f": Tree(alt="", root=TreeNode(label="[red]\x1b[2J"))}
    text = shown(title="[/b] \x1b]0;x\x07 \x9b", text="[bold]a :smile:\n\n![f](figure:f)", figures=figures)
    assert all(part in text for part in ("[/b]", "[bold]a :smile:", "[red]"))
    assert not set(text) & set("\x1b\x07\x9b")


def test_decimals_line_up():
    lines = shown(text="| x |\n|---|\n| 1.25 |\n| 10.5 |\n| 300 |").splitlines()
    assert lines[2:5] == ["    1.25", "   10.5", "  300"]


def test_a_wide_table_loses_no_number():
    numbers = [f"{n}.125" for n in range(100, 120)]
    text = shown(text=f"| x |{' h |' * 20}\n|{'---|' * 21}\n| y | {' | '.join(numbers)} |", width=40)
    assert all(number in text for number in numbers)
    assert max(map(len, text.splitlines())) <= 40


def test_a_long_equation_breaks_before_its_signs():
    text = shown(text="$$x = 1111 + 2222 + 3333 = 3333 + 3333 = 6666$$", width=30)
    assert text.splitlines()[:2] == ["    x = 1111 + 2222 + 3333", "      = 3333 + 3333 = 6666"]


def test_lists_and_listings():
    text = shown(text="9. a\n10. b\n\n```python\nif x:\n    y[i] = 1\n```")
    assert "   9. a\n  10. b\n\n  │ if x:\n  │     y[i] = 1\n" in text


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("alarm", "alarm → ▒john▒"),
        ("tree", "└─ short → age?\n     ├─ new → read"),
        ("weights", "h₁   0.15   −0.2   0.35"),
        ("empty-axes", "[Empty axes to draw on."),
    ],
)
def test_figures_as_text(name, expected):
    assert expected in shown(text=f"![a](figure:{name})")


def test_a_point_stands_at_its_ticks():
    figures = {"f": FIGURES["scatter_plot"]([[3, 7]], x_range=[0, 9], y_range=[0, 9])}
    lines = shown(text="![a](figure:f)", figures=figures).splitlines()
    [row] = [line for line in lines if "●" in line]
    [numbers] = [line for line in lines if line.split()[:2] == ["0", "1"]]
    assert row.split()[0] == "7"
    assert numbers[row.index("●")] == "3"


def test_every_figure_fits_the_terminal():
    text = shown(text="\n\n".join(f"![a](figure:{name})" for name in SAMPLES))
    assert max(map(len, text.splitlines())) <= 80


def test_nothing_heavy_is_imported():
    script = "import sys, examgen.render.terminal; print(*sys.modules)"
    modules = subprocess.run(
        [sys.executable, "-c", script], capture_output=True, text=True, check=True
    ).stdout
    assert not {"pygments", "rich.markdown", "typst", "sympy"} & set(modules.split())
