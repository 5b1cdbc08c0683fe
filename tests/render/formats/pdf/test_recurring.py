import pytest

from examgen.errors import ExamgenError
from examgen.render.formats.pdf.recurring import Recurring
from examgen.render.shared.environment import environment, render_template

MACROS = """\
<% macro inner(x) %>inner << seen(x) >><% endmacro %>
<% macro outer(x) %><< recurring("inner", inner, x) >><% endmacro %>
<% macro failing(x) %><< 1 / x >><% endmacro %>
"""


@pytest.fixture
def written(tmp_path):
    """Returns the sources of one template for several values of `x`, and notes each run of `inner`."""
    templates = environment("typst", tmp_path)
    recurring = Recurring(templates)

    def sources(body, values, kind=None):
        (tmp_path / "own.typ").write_text(MACROS + body)
        documents = [lambda x=x: render_template(templates, "own.typ", x=x) for x in values]
        return recurring.sources(documents, kind)

    sources.runs = []
    templates.globals["seen"] = lambda x: sources.runs.append(x) or x
    return sources


def test_pieces_are_written_by_name_and_each_document_gets_its_own(written):
    first, second = written('<< recurring("a", inner, x) >><< recurring("b", inner, 10 * x) >>', [1, 2])
    assert written.runs == [1, 2, 10, 20]
    assert first.startswith('#let recurring-0 = "inner 1";#let recurring-1 = "inner 10";')
    assert second.startswith('#let recurring-0 = "inner 2";#let recurring-1 = "inner 20";')
    assert second.endswith("evaluated(recurring-0)evaluated(recurring-1)")


def test_a_piece_is_written_again_only_for_other_arguments_or_another_kind(written):
    body = '<< recurring("a", inner, x) >>'
    written(body, [1, 1, 2])
    written(body, [2])
    assert written.runs == [1, 2]
    written(body, [2], kind="tagged")
    assert written.runs == [1, 2, 2]


def test_a_piece_within_a_piece_is_written_in_place(written):
    (source,) = written('<< recurring("a", outer, x) >>', [7])
    assert source.startswith(r'#let recurring-0 = "evaluated(\"inner 7\")";')


def test_a_failing_piece_is_named_by_its_file_and_line(written):
    with pytest.raises(ExamgenError, match="division by zero") as caught:
        written('<< recurring("a", failing, x) >>', [0])
    place = caught.value.problems[0].place
    assert (place.file.name, place.line) == ("own.typ", 3)
