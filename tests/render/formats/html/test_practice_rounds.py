"""The practice page over reloads and rounds, in a browser."""

from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import pytest
from support.classes import choice, multi, numeric, paper, question, written

from examgen.record.exam import Exam
from examgen.render.formats.html import practice_page

NO_STORAGE = "<script>Object.defineProperty(window, 'localStorage', {get() { throw Error(); }})</script>"


def page_with(key=5):
    parts = {"pick": choice("B"), "tick": multi("AC"), "number": numeric(key, slip=7), "essay": written()}
    questions = [question(name, part) for name, part in parts.items()]
    return practice_page(Exam(seed="1", variants=(paper("X", None, *questions),)))


class Student:
    def __init__(self, browser, server):
        self.browser, self.server = browser, server

    def open(self, html):
        self.server.page = html
        self.browser.get(f"http://127.0.0.1:{self.server.server_port}/")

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


class OnePage(BaseHTTPRequestHandler):
    def do_GET(self):
        self.send_response(200)
        self.send_header("Content-Type", "text/html; charset=utf-8")
        self.send_header("Cache-Control", "no-store")
        self.end_headers()
        self.wfile.write(self.server.page.encode())


@pytest.fixture
def student(browser):
    """A student on a site of their own. Between files, Chromium passes the storage on with a delay."""
    with ThreadingHTTPServer(("127.0.0.1", 0), OnePage) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        student = Student(browser, server)
        student.open(page_with())
        yield student
        server.shutdown()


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
