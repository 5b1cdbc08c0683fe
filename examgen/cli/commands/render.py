"""`examgen render`."""

from pathlib import Path
from typing import Annotated

import typer
from typer import Option

from examgen.cli.formats import Formats
from examgen.cli.options import ExamFolder, Fonts, Templates
from examgen.cli.output import show_note, show_notes

_MOST_LISTED = 12


def render(
    folder: ExamFolder,
    formats: Formats = None,
    student: Annotated[
        str | None, Option(metavar="ID", help="Only the paper with this student id or paper code.")
    ] = None,
    large: Annotated[bool, Option("--large", help="Large print, in files of its own.")] = False,
    templates: Templates = None,
    fonts: Fonts = None,
) -> None:
    """Write an exam's documents again, with the same numbers and key.

    Example: examgen render midterm --student 00123 --large
    """
    from examgen.cli.progress import progress_bar
    from examgen.workflows.render import render_exam

    with progress_bar() as progress:
        rendered = render_exam(
            folder,
            formats or ["pdf"],
            student=student,
            large=large,
            templates=templates,
            fonts=fonts,
            progress=progress,
        )
    by_folder: dict[Path, list[Path]] = {}
    for path in rendered.files:
        by_folder.setdefault(path.parent, []).append(path)
    for parent, files in by_folder.items():
        if len(files) > _MOST_LISTED:
            typer.echo(f"{parent} ({len(files)} files)")
        else:
            typer.echo("\n".join(map(str, files)))
    if not rendered.files:
        show_note("The record is there already, so there was nothing to write.")
    show_notes(rendered.notes)
