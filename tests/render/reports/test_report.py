"""The report in a browser."""

import pytest
from support.browser import set_view
from support.classes import Class, alike, choice

from examgen.record.settings import Settings

# The students have 100%, 40% and 20%.
RESPONSES = "code,Q1,Q2,Q3,Q4,Q5\n{0},B,B,B,B,B\n{1},B,B,A,A,A\n{2},B,C,C,C,D\n"
SLIDE = """
const slider = document.getElementById("pass-mark");
slider.value = arguments[0];
slider.dispatchEvent(new Event("input", {bubbles: true}));
"""


@pytest.fixture
def exam(tmp_path, browser):
    item = choice(mistakes={"A": "first", "C": "second", "D": "third"})
    exam = Class(tmp_path, alike(*[item] * 5), grades={"1.0": 75, 'so: "so"</script>': 50, "no": 0})
    exam.grade(RESPONSES)
    set_view(browser, 360)
    browser.get((exam.grades / "report.html").as_uri())
    return exam


def text(browser, selector):
    return [each.text for each in browser.find_elements("css selector", selector)]


def test_the_pasted_correction_gives_the_grades_that_the_report_showed(exam, browser):
    assert text(browser, "#passing") == ["With a pass mark of 50%, 1 of 3 pass (33%)."]
    browser.execute_script(SLIDE, 40)
    assert text(browser, "#passing") == ["With a pass mark of 40%, 2 of 3 pass (67%)."]
    assert text(browser, ".count") == ["1", "1", "1"]
    (pasted,) = text(browser, "#correction")
    analysis = exam.grade(RESPONSES, pasted.replace("{", "{{").replace("}", "}}")).analysis
    assert analysis.boundaries == {"1.0": 70, 'so: "so"</script>': 40, "no": 0}
    assert list(analysis.grades.values()) == [1, 1, 1]


def test_boundaries_out_of_order_give_no_correction(exam, browser):
    field = browser.find_element("css selector", "#boundaries input")
    field.clear()
    field.send_keys("30")
    assert text(browser, "#correction") == [""]


def test_it_leads_with_the_misconceptions_and_fits_a_phone(exam, browser):
    assert text(browser, "h2")[0] == "The commonest misconceptions"
    overflows = (
        "return [...document.querySelectorAll('html, .wide')].some(e => e.scrollWidth > e.clientWidth)"
    )
    assert not browser.execute_script(overflows)


def test_items_are_named_as_the_paper_labels_them(tmp_path):
    exam = Class(tmp_path, alike(choice(), choice()), Settings(words={"item_prefix": "A"}))
    grading = exam.grade("code,A1,A2\n{0},B,B\n{1},B,A\n{2},B,?\n")
    page = (exam.grades / "report.html").read_text(encoding="utf-8")
    assert [item.name for item in grading.analysis.items] == ["A1", "A2"]
    assert "A2 of 789" in page
    assert not any(text in page for text in ('"row">Q1<', "Q2 of", "different labels"))
