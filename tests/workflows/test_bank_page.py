import re

import pytest
from support.browser import open_page
from support.commands import run

import examgen
from examgen.randomizer.papers import assemble
from examgen.workflows import bank_page

FILES = {
    "sums/apples": "title: Apples <script>\nminutes: 2\ntype: numeric\ndraw:\n  a: integer(3, 9)\n"
    "text: How many are $<< a >> + 1$ Äpfel?\nanswer: a + 1\nsolution: Count on.",
    "sums/pears": "minutes: 3.5\ntype: text\ntext: Name a pear.\naccept: [Williams]",
    "words/plums": "type: text\ntext: Name a plum.\naccept: [Victoria]",
    "words/broken": "type: numeric\ntext: What?\nanswer: nowhere",
}


@pytest.fixture(scope="module")
def written(tmp_path_factory):
    folder = tmp_path_factory.mktemp("page")
    for name, text in FILES.items():
        (path := folder / "bank" / f"{name}.yaml").parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8")
    result = run("list", "--html", "--bank", "bank", "--topic", "sums", "--topic", "words", cwd=folder)
    assert result.returncode == 0, result.stderr
    return (folder / "bank.html").read_text("utf-8"), result


def test_the_page_has_each_question_drawn_and_needs_no_network(written):
    page, result = written
    assert "Wrote 4 questions to bank.html" in result.stdout
    assert re.search(r"How many are .*<mn>\d</mn>", page)
    assert "Apples &lt;script&gt;" in page
    assert not re.search(r'(src|href)="(?!data:)', page)


def test_a_faulty_question_is_shown_with_its_fault(written):
    page, result = written
    assert "nowhere" in page
    assert "broken.yaml:3" in result.stderr


def test_questions_are_searched_filtered_and_chosen(written, browser, tmp_path):
    open_page(browser, written[0], tmp_path / "bank.html")

    def shown():
        cards = browser.find_elements("css selector", ".question:not([hidden])")
        return [card.get_attribute("data-id") for card in cards]

    browser.find_element("id", "words").send_keys("NAME a")
    assert shown()[:2] == ["sums/pears", "words/plums"]
    browser.find_element("xpath", "//option[.='sums']").click()
    assert shown() == ["sums/pears"]
    browser.find_element("css selector", "[data-id='sums/pears'] .choose").click()
    browser.find_element("id", "words").send_keys("\b" * 6 + "apfel")
    assert shown() == ["sums/apples"]
    browser.find_element("css selector", "[data-id='sums/apples'] .choose").click()
    chosen = browser.find_element("id", "chosen").text
    assert chosen == "2 questions, 5.5 min\nquestions:\n  - sums/apples\n  - sums/pears"


def test_only_another_such_page_is_replaced(tmp_path):
    entries = examgen.list_questions(topics=["lwlr"])[:1]
    for _ in range(2):
        examgen.write_bank_page(entries, out=tmp_path / "bank.html")
    (tmp_path / "mine.html").write_text("mine")
    with pytest.raises(examgen.ExamgenError, match="already exists"):
        examgen.write_bank_page(entries, out=tmp_path / "mine.html")
    assert (tmp_path / "mine.html").read_text() == "mine"


def test_a_question_is_drawn_again_only_when_one_of_its_files_changes(tmp_path, monkeypatch):
    (topic := tmp_path / "bank" / "own").mkdir(parents=True)
    question = r"{type: open, text: 'Is << words[0] >> $\pi$?', model_answer: It is., given: {words: w.csv}}"
    (topic / "a.yaml").write_text(question)
    (topic / "w.csv").write_text("word\nalder\nash")
    draws = []
    monkeypatch.setattr(bank_page, "assemble", lambda *a, **k: draws.append(1) or assemble(*a, **k))

    def page():
        entries = examgen.list_questions(topics=["own"], bank=[topic.parent])
        return examgen.write_bank_page(entries, bank=[topic.parent], out=tmp_path / "a.html").path.read_text(
            "utf-8"
        )

    first = page()
    assert "alder" in first
    assert (page(), len(draws)) == (first, 1)
    (topic / "w.csv").write_text("word\nbirch\nbeech")
    assert "birch" in page()
    (topic.parent / "bank.yaml").write_text(r"macros: \renewcommand{\pi}{\text{cedar}}")
    assert "cedar" in page()
