"""What the commands' reports have in common."""

import shutil
import textwrap
from collections.abc import Iterable, Sequence

import typer

from examgen.text.plain_text import without_markup


def counted(number: int, noun: str) -> str:
    return f"1 {noun}" if number == 1 else f"{number} {noun}s"


def show_notes(notes: Iterable[object]) -> None:
    for note in notes:
        typer.echo(str(note), err=True)


def columns(rows: Sequence[tuple[str, str]], indent: int = 0) -> str:
    """Returns names with their descriptions beside them, wrapped to the terminal."""
    margin = indent + max(len(name) for name, _ in rows) + 2
    width = max(shutil.get_terminal_size((120, 24)).columns, margin + 30)
    return "\n".join(
        textwrap.fill(
            without_markup(text) or "-",
            width,
            initial_indent=(" " * indent + name).ljust(margin),
            subsequent_indent=" " * margin,
            break_on_hyphens=False,
        )
        for name, text in rows
    )
