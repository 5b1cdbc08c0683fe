import pytest

from examgen.errors import ExamgenError
from examgen.render.shared.environment import Source, environment, render_template


@pytest.mark.parametrize(
    ("kind", "expected"),
    [
        ("html", "&lt;a&amp;&#34;\\"),
        ("xml", "&lt;a&amp;&#34;\\"),
        ("tex", r'\textless{}a\&"\textbackslash{}'),
        ("typst", r'"<a&\"\\"'),
        ("text", '<a&"\\'),
    ],
)
def test_values_are_escaped_once(kind, expected):
    source = "<% macro show(x) %><< x >><% endmacro %><< text >>|<< show(text) >>|<< ready >>"
    written = environment(kind).from_string(source).render(text='<a&"\\', ready=Source("<&>"))
    assert written == f"{expected}|{expected}|<&>"


@pytest.mark.parametrize("fault", ["<< nosuch >>", "<% if %>", "<< 1 / 0 >>", '<% include "nosuch" %>'])
def test_a_fault_in_an_own_template_has_its_line(tmp_path, fault):
    (tmp_path / "page.txt").write_text(f"fine\n{fault}\n", encoding="utf-8")
    with pytest.raises(ExamgenError, match=r"page\.txt:2: "):
        render_template(environment("text", tmp_path), "page.txt")


def test_a_missing_folder_is_not_passed_over(tmp_path):
    with pytest.raises(ExamgenError, match="no such folder"):
        environment("text", tmp_path / "nosuch")


def test_a_template_outside_its_subfolder_is_not_passed_over(tmp_path):
    (tmp_path / "paper.typ").touch()
    with pytest.raises(ExamgenError, match=r"Move it to .*pdf.paper\.typ"):
        environment("typst", tmp_path)
