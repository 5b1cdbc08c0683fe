"""The page that an author watches while editing."""

from collections.abc import Sequence
from contextlib import suppress

from examgen.errors import ExamgenError, Problem
from examgen.files.yaml_files import read_source
from examgen.record.exam import Exam
from examgen.record.settings import Settings
from examgen.render.formats.html import question_page
from examgen.render.shared.environment import Source, environment, render_template

_LONGEST_EXCERPT = 200


def preview_page(
    name: str, seed: str, problems: Sequence[Problem], exam: Exam | None = None, *, as_paper: bool = False
) -> str:
    """Without an `exam`, the page has only the problems."""
    env = environment("html")
    shown = [(problem, _faulty_line(problem)) for problem in problems]
    toolbar = render_template(env, "html/preview-bar.html", name=name, seed=seed, problems=shown)
    if exam is not None:
        return question_page(exam, toolbar=toolbar, as_paper=as_paper)
    settings = Settings(title=name)
    return render_template(env, "html/preview-fault.html", settings=settings, toolbar=Source(toolbar))


def _faulty_line(problem: Problem) -> str:
    if problem.place and problem.place.line:
        with suppress(ExamgenError, OSError, IndexError):
            return (
                read_source(problem.place.file).split("\n")[problem.place.line - 1].strip()[:_LONGEST_EXCERPT]
            )
    return ""
