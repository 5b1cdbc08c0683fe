"""`examgen examples`."""

from pathlib import Path
from typing import Annotated

import typer
from typer import Argument

from examgen.cli.output import columns, counted, show_note, show_notes
from examgen.text.command_lines import quoted


def examples(
    folder: Annotated[
        Path,
        Argument(
            metavar="DIR", help="The folder to copy them into; examples by default.", show_default=False
        ),
    ] = Path("examples"),
) -> None:
    """Copy the example exams and calculations, to start from them.

    No file is ever replaced. To get one back as it was, delete it and run this again.

    Example: examgen examples
    """
    from examgen.workflows.examples import copy_examples

    copied = copy_examples(folder)
    if copied.written:
        typer.echo(f"Copied {counted(len(copied.written), 'file')} to {folder}. The exams are:")
    else:
        typer.echo(f"{folder} has every example already. The exams are:")
    typer.echo(columns(list(copied.exams.items()), indent=2))
    typer.echo(f"Problems with fixed numbers, for `examgen solve`, are in {folder / 'calculations'}.")
    show_notes(f"{path} differs from the example, and was left as it is." for path in copied.kept)
    show_note(f"Next: examgen make {quoted(folder / 'midterm.yaml')}")
