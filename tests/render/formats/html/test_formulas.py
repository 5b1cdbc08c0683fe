"""Every formula is whole in a browser: none is cut off, and none has to be scrolled."""

import re
from dataclasses import replace

import pytest
from support.browser import open_page, set_view
from support.exported import choice, exam_of, question

import examgen
from examgen.questions.bank import Bank
from examgen.render.formats.html import practice_page, question_page
from examgen.render.formats.html.formulas import display_formula, inline_formula
from examgen.text.math.mathml import to_mathml

VIEWS = {"desktop": (1200, "screen"), "phone": (375, "screen"), "A4 within its margins": (642, "print")}

# A table that is wider than a phone scrolls as a whole, so there only its cells bound its formulas.
CUT_FORMULAS = """
for (const each of document.querySelectorAll("[hidden]")) each.hidden = false;
for (const each of document.querySelectorAll("details")) each.open = true;
function isCut(math) {
  const parts = [...math.children].map(child => child.getBoundingClientRect());
  const [left, right] = [Math.min(...parts.map(box => box.left)), Math.max(...parts.map(box => box.right))];
  for (let frame = math.parentElement; frame; frame = frame.parentElement) {
    const box = frame.getBoundingClientRect(), isCell = frame.matches("td, th");
    const bounds = isCell || frame.matches("html, .option") || getComputedStyle(frame).overflowX != "visible";
    if (bounds && (left < box.left - 1 || right > box.right + 1)) return true;
    if (isCell && matchMedia("screen and (max-width: 30rem)").matches) return false;
  }
}
const formulas = [...document.querySelectorAll("math")];
return [formulas.length, formulas.filter(isCut).map(math => math.textContent)];
"""

SUM = " + ".join(f"{n}.25 x_{{{n}}}" for n in range(1, 30))
WIDE = [
    f"y = {SUM}",
    rf"y = \log({SUM})",
    r"\{" + ", ".join(map(str, range(100, 160))) + r"\}",
    "".join(rf"P(x_{{{n}}} \mid x_{{{n - 1}}})" for n in range(2, 16)),
    r"p = \frac{0.125 \cdot 0.25 + 0.375 \cdot 0.5}{3468} = \left( 1.5 + 2.5 + 3.5 + 4.5 + 5.5 \right)^2",
    rf"\begin{{aligned}} f(x) &= {SUM} \\ &= 3468 \end{{aligned}}",
]


def assert_whole(browser, page, path, at_least):
    open_page(browser, page, path)
    cut = {}
    for name, view in VIEWS.items():
        set_view(browser, *view)
        count, cut[name] = browser.execute_script(CUT_FORMULAS)
        assert count >= at_least
    assert cut == {name: [] for name in VIEWS}


@pytest.fixture(scope="module")
def bank():
    """One draw of every question, as one paper."""
    ids = [entry.id for entry in Bank([]).entries([], [], [])]
    exams = [exercise.exam for exercise in examgen.Practice(ids, questions=len(ids), seed=1)]
    paper = replace(exams[0].variants[0], questions=tuple(exam.variants[0].questions[0] for exam in exams))
    figures = {name: figure for exam in exams for name, figure in exam.figures.items()}
    return replace(exams[0], variants=(paper,), figures=figures)


@pytest.mark.parametrize("page", [question_page, practice_page])
def test_the_formulas_of_the_bank_are_whole(bank, page, browser, tmp_path):
    assert_whole(browser, page(bank), tmp_path / "bank.html", at_least=3000)


def test_wide_formulas_are_whole_wherever_they_stand(browser, tmp_path):
    texts = [f"So ${latex}$." for latex in WIDE[:-1]] + [f"$${latex}$$" for latex in WIDE]
    questions = [
        question("t/q", choice(texts=[text, "$1$"]), choice(text=text), text=text, solution=f"- {text}")
        for text in texts
    ]
    assert_whole(browser, question_page(exam_of(questions)), tmp_path / "wide.html", at_least=400)


def test_a_formula_that_cannot_be_cut_shrinks_to_the_printed_page(browser, tmp_path):
    terms = " + ".join(["1.25 x"] * 16)
    text = rf"$\frac{{{terms}}}{{2}}$ $$\sqrt{{{terms}}}$$"
    page = question_page(exam_of([question("t/q", choice(), text=text)]))
    open_page(browser, page, tmp_path / "page.html", *VIEWS["A4 within its margins"])
    assert browser.execute_script(CUT_FORMULAS)[1] == []


@pytest.mark.parametrize("latex", WIDE)
@pytest.mark.parametrize("write", [inline_formula, display_formula])
def test_the_pieces_hold_every_sign_in_order(latex, write):
    assert re.sub("<.*?>", "", write(latex)) == re.sub("<.*?>", "", to_mathml(latex))


def test_no_line_ends_inside_a_number():
    pieces = re.findall("<math>(.*?)</math>", inline_formula(" + ".join(["(-12{,}5)"] * 12)))
    assert {re.sub("<.*?>|[+]", "", piece) for piece in pieces} == {"(−12,5)"}
