import pytest
from support.commands import files_in
from support.papers import boxes, choice, exam_of, text_of
from typer.testing import CliRunner

import examgen
from examgen.cli.app import app
from examgen.record.exam import Student
from examgen.record.folder import save_exam

EXAM = exam_of([choice(1, "First?")], [choice(1, "Second?")], students=[Student(id="00123", name="Ann")])
CODE = EXAM.variants[0].code


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "exam").mkdir()
    save_exam(EXAM, tmp_path / "exam")
    return tmp_path / "exam"


@pytest.mark.parametrize("format", ["pdf", "html", "md", "tex"])
def test_reprinting_one_paper_restores_it_and_changes_nothing_else(folder, format):
    examgen.render_exam(folder, [format])
    before = files_in(folder)
    lost = list(folder.rglob(f"{CODE}.*"))
    for path in lost:
        path.unlink()
    assert sorted(examgen.render_exam(folder, [format], student="00123").files) == sorted(lost) != []
    assert files_in(folder) == before


def test_large_print_has_its_own_files(folder):
    examgen.render_exam(folder)
    before = files_in(folder)
    result = CliRunner().invoke(app, ["render", str(folder), "--student", CODE.lower(), "--large"])
    large, solution = (
        folder / f"handout/papers/{CODE}-large.pdf",
        folder / f"staff/solutions/{CODE}-large.pdf",
    )
    assert result.stdout.splitlines() == [str(large), str(solution)]
    assert files_in(folder).items() > before.items()
    heights = [
        next(top - bottom for sign, _, bottom, _, top in boxes(path)[0][1] if sign == "?")
        for path in (folder / f"handout/papers/{CODE}.pdf", large)
    ]
    assert heights[1] / heights[0] == pytest.approx(18 / 11, rel=0.02)


def own_template(tmp_path, source):
    (tmp_path / "own/pdf").mkdir(parents=True)
    (tmp_path / "own/pdf/solution.typ").write_text(source, encoding="utf-8")
    return tmp_path / "own"


def test_an_own_template_replaces_the_built_in_one(folder, tmp_path):
    examgen.render_exam(folder, templates=own_template(tmp_path, "Mine for #<< variant.code >>"))
    assert text_of(folder / f"staff/solutions/{CODE}.pdf") == f"Mine for {CODE}"


def test_a_failure_leaves_the_folder_as_it_was(folder, tmp_path):
    before = list(folder.rglob("*"))
    with pytest.raises(examgen.ExamgenError, match=r"solution\.typ: unknown variable: nosuch"):
        examgen.render_exam(folder, templates=own_template(tmp_path, "#nosuch"))
    assert list(folder.rglob("*")) == before


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"student": "00128"}, "Did you mean '00123'"),
        ({"student": "00123", "formats": ["moodle"]}, "whole exam"),
        ({"large": True, "formats": ["html"]}, "large print is for PDF"),
        ({"formats": ["pdff"]}, "Did you mean 'pdf'"),
        ({"fonts": "nosuch"}, "no such folder of fonts"),
    ],
)
def test_refusals(folder, arguments, message):
    with pytest.raises(examgen.ExamgenError, match=message):
        examgen.render_exam(folder, **arguments)
