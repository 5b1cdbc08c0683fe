import re
from base64 import b64decode

import pytest
from pypdfium2 import PdfDocument
from support.browser import open_page
from support.exported import AWKWARD, CODES, SEED, exam_of, export, full_exam, question, true_false
from support.platforms import shown

from examgen.render.formats.html import practice_page, question_page

# Answers the six questions of the first paper, and notes what is on the screen after each check.
STUDENT = """<script>
const seen = [];
function answer(...responses) {
  const form = document.querySelector("form:not([hidden])");
  form.querySelectorAll(".item").forEach((item, index) => {
    const field = item.querySelector("[type=text], textarea");
    if (field) field.value = responses[index];
    else for (const key of responses[index]) item.querySelector("input").dispatchEvent(
      new KeyboardEvent("keydown", {key, bubbles: true}));
  });
  form.requestSubmit();
  seen.push(document.body.innerText);
  if (!form.querySelector("details").hidden) form.requestSubmit();
}
answer(""); answer("a"); answer("ac"); answer("b"); answer("many"); answer("229/10"); answer("Because");
answer("46,0", "b", "a");
</script>"""
TYPE = "document.querySelector(arguments[0]).value = arguments[1]"
OVERFULL_FIELDS = """
return [...document.querySelectorAll("textarea, [type=text]")].filter(
  field => field.scrollHeight > field.clientHeight + 1 || field.scrollWidth > field.clientWidth + 1
).map(field => field.value);
"""


@pytest.fixture(scope="module")
def paper(tmp_path_factory):
    folder = tmp_path_factory.mktemp("html")
    export("html", full_exam(student=None), folder)
    return (folder / "handout/papers/BCDF23.html").read_text(encoding="utf-8")


def test_a_paper_is_one_offline_file(paper):
    addresses = re.findall(r'(?:src|href)="(.*?)"', paper)
    assert addresses and all(each.startswith("data:") for each in addresses)
    assert "<mfrac>" in paper and "<script" not in paper and "url(" not in paper


def test_text_stays_text(paper):
    assert shown(paper).count(AWKWARD) == 4
    assert "<title>R&amp;D: 100% &lt;ML&gt;" in paper


def test_the_question_page_shows_the_key_and_the_solution():
    page = question_page(full_exam(), toolbar="<button>Again</button>")
    right = re.findall(r'class="option right"><b>(.)', page)
    assert "".join(right) == "B" + "AC" + "B" + "B" + "AC"
    assert "SECRET working" in page and "<button>Again</button>" in page


def test_the_practice_page_names_no_exam_paper_or_student():
    page = practice_page(full_exam())
    assert page.count("<form") == 12
    assert not any(text in page for text in (SEED, *CODES, "00123"))


def test_the_practice_page_marks_in_a_browser(browser, tmp_path):
    open_page(browser, practice_page(full_exam()) + STUDENT, tmp_path / "practice.html")
    blank, wrong, ticks, truth, no_number, halved, essay, parts = browser.execute_script("return seen")
    assert "Choose an answer first." in blank and "SECRET" not in blank
    assert "Not right." in wrong and "it was halved" in wrong and "Right answer: B" in wrong
    assert "Solution" in wrong and "SECRET working" not in wrong
    assert "1 of 2 right" in ticks and "2 of 3 right" in truth
    assert "Type a number" in no_number and "it was halved" in halved
    assert "SECRET model" in essay and "2 of 4 right" in essay
    assert re.findall(r"Right\.|Not right\.", parts) == ["Right.", "Right.", "Not right."]


@pytest.mark.parametrize("lines", [25, 120])
def test_all_that_is_typed_into_a_paper_prints(lines, paper, browser, tmp_path):
    open_page(browser, paper, tmp_path / "paper.html")
    answer = [f"Step {number} of my answer." for number in range(1, lines + 1)]
    name, number = (
        "Maria de los Angeles Fernandez de la Torre y Villanueva",
        "(1234.5678 + 8765.4321) / 31415.9265",
    )
    for selector, text in {"textarea": "\n".join(answer), ".who input": name, "input[size]": number}.items():
        browser.execute_script(TYPE, selector, text)
    with PdfDocument(b64decode(browser.print_page())) as pdf:
        printed = " ".join(page.get_textpage().get_text_bounded() for page in pdf)
    assert [text for text in (*answer, name, number) if text not in printed] == []
    assert browser.execute_script(OVERFULL_FIELDS) == []


@pytest.mark.parametrize(
    ("latex", "count"),
    [(r"a = 1, \quad b = 2,\qquad c", 3), (r"\left( a, \quad b \right)", 1), (r"\frac{a, \quad b}{c}", 1)],
)
def test_formulas_side_by_side_can_wrap_on_a_phone(latex, count):
    page = question_page(exam_of([question("t/q", true_false(), text=f"$${latex}$$", solution="")]))
    assert page.count('<math display="block">') == count
