import re

import pytest
from markdown_it import MarkdownIt
from support.commands import ROOT
from support.exported import AWKWARD, choice, exam_of, export, full_exam, question
from support.platforms import shown

FORMULAS = (ROOT / "tests/reference/formulas.txt").read_text(encoding="utf-8").splitlines()
# Like GitHub, this lets HTML through and knows nothing of math.
GITHUB = MarkdownIt("commonmark").enable(["table", "strikethrough"])


def paper(exam, folder):
    export("md", exam, folder)
    return (folder / "handout/papers/BCDF23.md").read_text(encoding="utf-8")


def test_text_stays_text(tmp_path):
    html = GITHUB.render(paper(full_exam(), tmp_path))
    assert shown(html).count(AWKWARD) == 4
    assert "R&D: 100% <ML> / λ_1" in shown(html)
    assert "<strong>bold</strong> <em>words</em>" in html and '<ol start="3">' in html
    assert [shown(cell) for cell in re.findall("<td.*</td>", html)] == ["1.5", "a|b", "−10.25", "$x_1$"]
    assert b"teal" in (tmp_path / "handout/papers" / re.search('src="(.*?)"', html)[1]).read_bytes()


@pytest.mark.parametrize("text", ["- 3", "1. first", "2) second", "+ 4", "# 5", "> 6", "<i>7</i>", "~~8~~"])
def test_an_option_starts_no_block(text, tmp_path):
    html = GITHUB.render(paper(exam_of([question("t/q", choice(texts=(text, "other")))]), tmp_path))
    assert f"A. {text}\n" in shown(html)


def test_an_option_can_be_a_listing(tmp_path):
    part = choice(texts=("```\nif x:\n    y\n```", "other"))
    html = GITHUB.render(paper(exam_of([question("t/q", part)]), tmp_path))
    assert re.search(r"<li>.*A\..*<pre><code>if x:\n    y\n</code></pre>\s*</li>", html, re.DOTALL)


def test_formulas_survive_being_read_as_markdown(tmp_path):
    text = " and ".join(f"${formula}$" for formula in FORMULAS)
    written = paper(exam_of([question("t/q", choice(), text=text)]), tmp_path)
    line = max(written.splitlines(), key=len)
    assert line.count("$") == 2 * len(FORMULAS)
    assert GITHUB.renderInline(line) == line.replace("&", "&amp;").replace('"', "&quot;")
    assert r"\operatorname" not in line
