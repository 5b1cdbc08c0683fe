"""The practice page over reloads and rounds, in a browser."""

import pytest
from support.browser import open_page
from support.classes import choice, multi, numeric, paper, question, written

from examgen.record.exam import Exam
from examgen.render.formats.html import practice_page

NO_STORAGE = "<script>Object.defineProperty(window, 'localStorage', {get() { throw Error(); }})</script>"


def page_with(key=5):
    parts = {"pick": choice("B"), "tick": multi("AC"), "number": numeric(key, slip=7), "essay": written()}
    questions = [question(name, part) for name, part in parts.items()]
    return practice_page(Exam(seed="1", variants=(paper("X", None, *questions),)))


class Student:
    def __init__(self, browser, path):
        self.browser, self.path = browser, path

    def open(self, html):
        open_page(self.browser, html, self.path)

    def find(self, selector):
        return self.browser.find_element("css selector", selector)

    def press(self, *labels):
        for label in labels:
            buttons = self.browser.find_elements("xpath", f"//button[.='{label}']")
            next(each for each in buttons if each.is_displayed()).click()

    def tick(self, letters):
        for letter in letters:
            self.find(f"form:not([hidden]) [value={letter}]").click()

    def type(self, text):
        self.find("form:not([hidden]) [type=text]").send_keys(text)

    @property
    def sees(self):
        return self.find("body").text


@pytest.fixture
def student(browser, tmp_path):
    student = Student(browser, tmp_path / "practice.html")
    # The page clears the storage itself, as another page's clearing may reach it late. A reload must not.
    student.open(page_with().replace("<script>", "<script>localStorage.clear();", 1))
    student.path.write_text(page_with(), encoding="utf-8")
    return student


def test_a_reload_keeps_the_place_the_marks_and_what_is_half_typed(student):
    student.tick("B")
    student.press("Check", "Next question", "Skip")
    student.type("4.9")
    student.browser.refresh()
    assert "Question 3 of 4" in student.sees and "1 of 1 right" in student.sees
    assert student.find("form:not([hidden]) input").get_attribute("value") == "4.9"
    student.press("Back")
    assert "Right answer" not in student.sees
    student.tick("AB")
    student.press("Check")
    assert "Missed: C. Wrongly chosen: B." in student.sees
    student.press("Back")
    assert "Right." in student.sees and "1 of 2 right" in student.sees


def test_the_summary_and_the_order_of_later_rounds_and_pages(student):
    student.tick("B")
    student.press("Check", "Next question", "Skip")
    student.type("7\n")
    student.press("Next question", "Check", "I got it right", "Summary")
    rows = ["Pick 1 of 1 right", "Tick Not answered", "Number 0 of 1 right", "Essay 1 of 1 right"]
    assert student.find("#results").text.split() == " ".join(rows).split()
    assert "1× Number. The reason for slip." in student.sees
    student.press("Start again")
    assert "The text of number." in student.sees and "Question 1 of 4" in student.sees
    student.press("Skip")
    assert "The text of tick." in student.sees
    student.open(page_with(key=6))
    assert "The text of number." in student.sees
    student.press("Summary", "Forget my answers")
    student.browser.switch_to.alert.accept()
    assert "The text of pick." in student.sees


def test_it_works_without_storage(student):
    student.open(page_with().replace("<body>", f"<body>{NO_STORAGE}"))
    student.press("Skip")
    student.tick("A")
    student.press("Check", "Summary", "Start again")
    assert "The text of tick." in student.sees and "does not keep your answers" in student.sees
