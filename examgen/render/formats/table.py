"""The table of output formats. It imports no renderer, as `--help` reads it too."""

from collections.abc import Iterable
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from examgen.errors import ExamgenError, suggest
from examgen.progress import Progress

if TYPE_CHECKING:
    from examgen.record.exam import Exam
    from examgen.render.shared.render_options import RenderOptions


class Format(NamedTuple):
    has_writer: bool = True
    """Its folder beside this file has `write(exam, folder, options, progress)`."""
    is_whole_exam: bool = False
    """One file holds all papers."""
    has_large_print: bool = False
    filled_in: str | None = None
    """Its file that staff fill in, and that is therefore never replaced."""
    marks_answers: bool = False
    """A learning platform, which marks by its own rules."""
    parts_template: tuple[str, str] | None = None
    """Its template that lays out a part, and the value from which that takes a matching's lists."""


FORMATS = {
    "pdf": Format(has_large_print=True, parts_template=("pdf/macros.typ", "blanks")),
    "proof": Format(is_whole_exam=True, parts_template=("pdf/macros.typ", "blanks")),
    "html": Format(parts_template=("html/macros.html", "blanks")),
    "md": Format(parts_template=("md/paper.md", "blanks")),
    "tex": Format(parts_template=("tex/paper.tex", "blanks")),
    "docx": Format(),
    "moodle": Format(
        marks_answers=True, is_whole_exam=True, parts_template=("moodle/question.xml", "matches")
    ),
    "canvas": Format(
        marks_answers=True, is_whole_exam=True, parts_template=("canvas/assessment.xml", "matches")
    ),
    "workbook": Format(is_whole_exam=True, filled_in="staff/responses.xlsx"),
    "json": Format(has_writer=False),  # The record alone, which every exam has.
}


def format_names(formats: str | Iterable[str]) -> list[str]:
    """Returns one or several names as a list without repeats. A name that is no format is refused."""
    names = list(dict.fromkeys(map(str, [formats] if isinstance(formats, str) else formats)))
    for name in names:
        if name not in FORMATS:
            raise ExamgenError(f"there is no format '{name}'", suggest(name, FORMATS))
    return names


def writer_module(name: str) -> str:
    return f"examgen.render.formats.{name}"


def write(name: str, exam: "Exam", folder: Path, options: "RenderOptions", progress: Progress) -> list[str]:
    """Adds a format's files to an exam's folder.

    Returns notes that the user must see, such as where a learning platform marks differently.
    """
    from examgen.render.shared.own_templates import require_printing
    from examgen.render.shared.unprintable import naming_holders

    if not FORMATS[name].has_writer:
        return []
    if options.templates and (parts_template := FORMATS[name].parts_template):
        require_printing(exam, options.templates, *parts_template)
    with naming_holders(exam.variants):
        notes = list(import_module(writer_module(name)).write(exam, folder, options, progress))
    if FORMATS[name].marks_answers and any(
        each.source for paper in exam.variants for each in paper.questions
    ):
        notes.append(f"{name.title()} cannot follow through: it marks each part by its own key.")
    return notes
