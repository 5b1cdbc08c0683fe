import io
import re
import sys
import webbrowser
from urllib.parse import unquote, urlsplit

import pytest
from lxml import html
from rich.console import Console
from support.commands import ROOT, problems_of, run

import examgen
from examgen.cli.commands.manual import manual
from examgen.render.manual.terminal import show_page
from examgen.workflows.manual import manual_pages


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    return examgen.write_manual(tmp_path_factory.mktemp("manual")).parent


def test_every_link_and_picture_of_the_web_pages_is_there(site):
    documents = {path.name: html.fromstring(path.read_bytes()) for path in site.glob("*.html")}
    assert len(documents) >= len(list((ROOT / "docs").rglob("*.md")))
    broken = []
    for name, document in documents.items():
        for _, _, address, _ in document.iterlinks():
            url = urlsplit(unquote(address))
            target = url.path or name
            if not url.scheme and not (site / target).is_file():
                broken.append((name, address))
            elif not url.scheme and url.fragment and url.fragment not in documents[target].xpath("//@id"):
                broken.append((name, address, "anchor"))
    assert broken == []
    assert any(document.xpath("//img") for document in documents.values())


def test_formulas_are_typeset_and_listings_are_not(site):
    page = html.fromstring((site / "solvers-lwlr.html").read_bytes())
    assert page.xpath("//td/math")
    assert "$\\tau = << tau >>$" in page.xpath("//pre")[0].text_content()


def test_only_an_earlier_manual_is_replaced(site, write, tmp_path):
    assert examgen.write_manual(site, page="grading") == site / "grading.html"
    write("mine", "grading.html")
    assert "other files" in problems_of(examgen.write_manual, tmp_path)[0][1]
    write("mine", "index.html")
    assert "not the manual" in problems_of(examgen.write_manual, tmp_path)[0][1]
    assert (tmp_path / "grading.html").read_text().strip() == "mine"


@pytest.mark.parametrize(
    "name",
    [
        "exam-day",
        "Exam day",
        "exam-day.md",
        "docs/tutorials/exam-day.md",
        r"tutorials\exam-day",
        "docs/exam-day.md",
    ],
)
def test_a_page_is_found_however_it_is_named(name):
    assert examgen.manual_page(name).path.samefile(ROOT / "docs/tutorials/exam-day.md")


def test_each_page_is_found_by_its_own_name():
    assert all(examgen.manual_page(page.name) == page for page in manual_pages())


def test_other_words_are_searched_for():
    assert "Did you mean 'grading'?" in problems_of(examgen.manual_page, "gradng")[0][1]
    assert examgen.search_manual("scan")[0].name == "scanning"
    assert "solvers/lwlr" in run("manual", "locally", "weighted").stdout
    assert run("manual", "qqqzzz").returncode == 1


@pytest.mark.parametrize(
    ("words", "name"),
    [
        ("negative marking", "exam-format"),
        ("extra time", "printing"),
        ("partial credit", "exam-format"),
        ("how do I repair a wrong key", "corrections"),
        ("German", "languages"),
        ("GIFT", "importing"),
        ("class list", "tables"),
        ("Word export", "exports"),
        ("retake", "planning"),
        ("apeal", "corrections"),
        ("kmeans", "solvers/kmeans"),
    ],
)
def test_the_page_on_a_subject_comes_before_those_that_mention_it(words, name):
    assert examgen.search_manual(words)[0].name == name


def test_a_match_names_the_section():
    assert "Exam files: Negative marking" in run("manual", "negative", "marking").stdout.splitlines()[0]


def test_the_terminal_cuts_nothing_off_and_names_linked_pages():
    page, console = examgen.manual_page("lwlr"), Console(file=io.StringIO(), width=40)
    show_page(console, page)
    assert "τ²" in console.file.getvalue()
    assert "…" not in console.file.getvalue()
    assert "(→ exam-day)" in " ".join(run("manual", COLUMNS="100").stdout.split())


@pytest.mark.parametrize("opens", [True, False])
def test_at_a_terminal_the_page_goes_to_the_browser_or_else_is_printed(opens, monkeypatch, capsys):
    addresses = []
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    monkeypatch.setattr(webbrowser, "get", lambda: None)
    monkeypatch.setattr(webbrowser, "open", lambda address: addresses.append(address) or opens)
    manual(["lwlr"])
    assert addresses[0].endswith("/solvers-lwlr.html")
    assert ("bandwidth" in capsys.readouterr().out) != opens


def test_the_pages_that_examgen_names_exist():
    files = [*(ROOT / "examgen").rglob("*.py"), *(ROOT / "templates").rglob("*.yaml")]
    text = "".join(path.read_text(encoding="utf-8") for path in files)
    names = re.findall(r"(?:`|Example: )examgen manual ([a-z][a-z/-]*)", text)
    assert names
    assert all(map(examgen.manual_page, names))
