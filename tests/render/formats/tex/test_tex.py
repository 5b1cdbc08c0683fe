import re
import shutil
import subprocess

import pypdfium2
import pytest
from support.commands import ROOT
from support.exported import choice, exam_of, export, full_exam, question

from examgen.errors import ExamgenError
from examgen.record.exam import Student

FORMULAS = (ROOT / "tests/reference/formulas.txt").read_text(encoding="utf-8").splitlines()


def asking(text, **details):
    return exam_of([question("t/q", choice(), text=text)], **details)


def source(exam, folder):
    export("tex", exam, folder)
    return (folder / "handout/papers/BCDF23.tex").read_text(encoding="utf-8")


def compiled(path):
    """The printed text, without spaces."""
    if (
        not shutil.which("pdflatex")
        or subprocess.run(["kpsewhich", "exam.cls"], capture_output=True).returncode
    ):
        pytest.skip("needs TeX Live with the exam class")
    command = ["pdflatex", "-interaction=nonstopmode", "-halt-on-error", path.name]
    run = subprocess.run(command, cwd=path.parent, capture_output=True)
    assert run.returncode == 0, run.stdout.decode("latin-1")[-1500:]
    assert b"Missing character" not in path.with_suffix(".log").read_bytes()
    pages = pypdfium2.PdfDocument(path.with_suffix(".pdf"))
    return "".join("".join(page.get_textpage().get_text_range().split()) for page in pages)


def test_the_solution_marks_the_keys(tmp_path):
    export("tex", full_exam(), tmp_path)
    solution = (tmp_path / "staff/solutions/BCDF23.tex").read_text(encoding="utf-8")
    marks = re.findall(r"^  \\(choice|CorrectChoice) ", solution, re.MULTILINE)
    assert "".join(mark[0] for mark in marks) == "cCcc" + "CcCc" + "cC" + "cCcc" + "CcCc"


@pytest.mark.parametrize("place", ["handout/papers", "staff/solutions"])
def test_text_is_printed_as_typed(place, tmp_path):
    export("tex", full_exam(), tmp_path)
    printed = compiled(tmp_path / place / "BCDF23.tex")
    assert r"λ5%#1a_b&<b>x</b>]]>{1:MC:=a~b}~O(n)\(z\)$5---,,*" in printed
    assert r"ifx<1:#\end{verbatim}print('a')" in printed
    assert "R&D:100%<ML>/λ_1" in printed and "SørenÑ_Łoś" in printed


def test_formulas_signs_and_long_tables_compile(tmp_path):
    more = [
        r"x_λ² + \text{é ≤ λ} + ℝ^d + \argmax_k \R",
        r"\begin{align*} [a] &= 1 \\ [b] &= 2 \end{align*}",
        r"\begin{bmatrix}" + "1 & " * 14 + r"1\end{bmatrix}",
    ]
    text = "\n\n".join(f"${each}$ $${each}$$" for each in FORMULAS + more)
    text += (
        "\n\nα ε ϵ φ Ω Α ≤ ≥ ≠ ≈ → ∞ ∑ √ − × ± ° x² x⁻¹ w₁₂ ✓ ⊥ “a” – é ß č ő ș € [a](https://a.org/b_c#d%20)"
    )
    text += "\n\n| a | b |\n|---|---|\n" + f"| * | {'long words ' * 9} |\n" * 60
    export("tex", asking(text), tmp_path)
    printed = compiled(tmp_path / "handout/papers/BCDF23.tex")
    assert "≤≥" in printed and printed.count("*longwords") == 60


@pytest.mark.parametrize(
    "formula",
    [
        r"\input{answers}",
        r"\def\a{\input{answers}} x",
        r"\newcommand{\a}{x} \a",
        r"\let\a\alpha \a",
        r"\immediate\write18{ls}",
        r"\text{^^5cinput answers}",
        r"x \label{\input{answers}}",
        r"} \end{document} {",
    ],
)
def test_a_formula_can_only_typeset(formula, tmp_path):
    with pytest.raises(ExamgenError):
        export("tex", asking(f"${formula}$"), tmp_path)
    assert not any(tmp_path.iterdir())


@pytest.mark.parametrize(
    ("exam", "message"),
    [
        (asking("Hi", student=Student(id="007", name="김민준")), r"student 007 \(김민준\).*U\+AE40"),
        (asking(r"$\text{Ж}$"), r"t/q.*U\+0416"),
        (asking("Hi", title="试"), r"the exam file.*U\+8BD5"),
        (asking(r"$\widecheck{x}$"), r"t/q.*\\widecheck"),
        (asking(r"$\mathcal{x}$"), r"t/q.*capital letters"),
    ],
)
def test_what_latex_cannot_print_is_refused_by_name(exam, message, tmp_path):
    with pytest.raises(ExamgenError, match=message):
        export("tex", exam, tmp_path)


def test_the_indicator_is_not_left_to_a_font_without_digits(tmp_path):
    assert r"\mathbb{1}" not in source(asking(r"$\mathbb{1}[y = k]$"), tmp_path)
