"""`examgen import`."""

from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

from examgen.cli.output import counted, show_note
from examgen.text.command_lines import quoted

_MOST_REPORT_LINES = 40


def importing(
    file: Annotated[Path, Argument(metavar="FILE", help="Moodle XML, GIFT, or a QTI zip from Canvas.")],
    out: Annotated[
        Path, Option("-o", "--out", metavar="DIR", help="The folder for the questions. No file is replaced.")
    ],
    pools: Annotated[
        bool, Option("--pools", help="Make every category a pool, also one that does not look like variants.")
    ] = False,
) -> None:
    """Turn questions from Moodle, Canvas or R/exams into question files.

    Questions that are left out or changed are listed by name. The exit status is 1 if none is imported.

    Example: examgen import quiz.xml -o my-course
    """
    from examgen.cli.progress import progress_bar
    from examgen.workflows.authoring.importing import REPORT, import_questions

    with progress_bar() as progress:
        imported = import_questions(file, out, pools=pools, progress=progress)
    lines = imported.report().splitlines()
    if imported.files and len(lines) > _MOST_REPORT_LINES:
        lines[_MOST_REPORT_LINES:] = [f"  … and more, in {out / REPORT}"]
    for line in lines:
        typer.echo(line)
    if not imported.files:
        show_note("No question was imported.")
        raise typer.Exit(1)
    in_pools = f", with {counted(imported.pools, 'pool')}" if imported.pools else ""
    found = counted(len(imported.questions), "question")
    typer.echo(
        f"Imported {len(imported.files)} of {found} to {out}{in_pools}: "
        f"{len(imported.changed)} changed, {len(imported.left_out)} left out."
    )
    typer.echo(f"Next: examgen check {quoted(out)}")
    for exam in imported.exams:
        typer.echo(f"      examgen make {quoted(exam)}")
