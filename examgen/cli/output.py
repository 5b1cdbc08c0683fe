"""What the commands' reports and prompts have in common."""

import shutil
import sys
import textwrap
from collections.abc import Iterable, Sequence
from contextlib import suppress

import typer

from examgen.text.plain_text import without_markup


def counted(number: int, noun: str) -> str:
    return f"1 {noun}" if number == 1 else f"{number} {noun}s"


def show_note(note: object) -> None:
    """Prints to standard error, so that a pipe gets only the result."""
    typer.echo(str(note), err=True)


def show_notes(notes: Iterable[object]) -> None:
    for note in notes:
        show_note(note)


def is_at_a_terminal() -> bool:
    """Returns whether a person is there to answer a prompt."""
    return sys.stdin is not None and sys.stdin.isatty() and sys.stdout.isatty()


def enable_arrow_keys() -> None:
    """Lets `input` edit its line. Windows does that without the module."""
    with suppress(ImportError):
        import readline  # noqa: F401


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
