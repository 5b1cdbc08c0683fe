import pytest

import examgen
from examgen.render.formats.table import FORMATS

MATCHING = "classifier-metrics/match-values"
TEMPLATES = {name: each.parts_template[0] for name, each in FORMATS.items() if each.parts_template}


@pytest.mark.parametrize("name", TEMPLATES)
def test_a_template_that_would_drop_a_matching_is_refused(name, write, tmp_path):
    own = write("<# Knows only of options and boxes. #>", f"look/{TEMPLATES[name]}")
    with pytest.raises(examgen.ExamgenError, match=f"cannot show {MATCHING} whole") as caught:
        examgen.make(MATCHING, n=1, formats=name, templates=tmp_path / "look", out=tmp_path / "exam")
    assert caught.value.problems[0].place.file == own
    assert not (tmp_path / "exam").exists()


def test_fresh_copies_print_a_matching(tmp_path):
    for group in {name.partition("/")[0] for name in TEMPLATES.values()}:
        examgen.copy_templates(group, tmp_path / "look")
    made = examgen.make(
        MATCHING, seed=1, formats=list(TEMPLATES), templates=tmp_path / "look", out=tmp_path / "exam"
    )
    (paper,) = (tmp_path / "exam/handout/papers").glob("*.md")
    first, *_, last = made.exam.variants[0].parts[0].lefts
    assert first.text in (text := paper.read_text(encoding="utf-8"))
    assert last.text in text


def test_such_a_template_still_prints_plain_questions(write, tmp_path):
    write("Paper << variant.code >>", "look/md/paper.md")
    made = examgen.make(
        "lda/shrinkage", n=1, formats="md", templates=tmp_path / "look", out=tmp_path / "exam"
    )
    code = made.exam.variants[0].code
    assert (tmp_path / f"exam/handout/papers/{code}.md").read_text(
        encoding="utf-8"
    ).strip() == f"Paper {code}"


@pytest.mark.parametrize(
    ("name", "blamed"), [("html/paper.html", "html/paper.html"), ("html/macros.html", "")]
)
def test_a_failure_points_to_the_own_templates_and_says_to_copy_them_again(name, blamed, write, tmp_path):
    write("<% macro gone() %><% endmacro %>" if not blamed else "<< gone >>", f"look/{name}")
    with pytest.raises(examgen.ExamgenError, match="copy it again") as caught:
        examgen.make("lda/shrinkage", n=1, formats="html", templates=tmp_path / "look", out=tmp_path / "exam")
    assert caught.value.problems[0].place.file == tmp_path / "look" / blamed
