"""`examgen manual`."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from typer import Argument, Option

from examgen.cli import completion
from examgen.cli.output import columns, show_note
from examgen.errors import ExamgenError

if TYPE_CHECKING:
    from examgen.render.manual.pages import ManualPage

_MOST_MATCHES = 10


def manual(
    words: Annotated[
        list[str] | None,
        Argument(
            metavar="PAGE|WORDS",
            help="A page's name, or words to look for. By default, the contents.",
            show_default=False,
            autocompletion=completion.manual_pages,
        ),
    ] = None,
    text: Annotated[bool, Option("--text", help="Print the page here, and open no browser.")] = False,
    out: Annotated[
        Path | None, Option("-o", "--out", metavar="DIR", help="Write the manual there as web pages.")
    ] = None,
) -> None:
    """Read the manual, or search it. It needs no internet.

    A page opens in your browser. Without a browser, or in a pipe, it is printed.

    Example: examgen manual exam-day
    """
    if text and out:
        raise typer.BadParameter("give either --text or -o.")
    from examgen.workflows.manual import find_page, manual_page, write_manual

    typed = " ".join(words or ())
    page = find_page(typed) if words else manual_page()
    if out:
        typer.echo(write_manual(out, page=(page or manual_page(typed)).name))
    elif page is None:
        _list_matches(typed)
    elif text or not sys.stdout.isatty() or not _open_in_browser(page):
        _print(page)


def _list_matches(words: str) -> None:
    from examgen.workflows.manual import search_sections

    if not (found := search_sections(words)[:_MOST_MATCHES]):
        fix = "Try other words. `examgen manual` shows the contents."
        raise ExamgenError(f"nothing in the manual matches '{words}'", fix)
    rows = [
        (page.name, heading if heading == page.title else f"{page.title}: {heading}")
        for page, heading in found
    ]
    typer.echo(columns(rows))
    show_note(f"\nTo read one: examgen manual {found[0].page.name}")


def _open_in_browser(page: "ManualPage") -> bool:
    """Returns whether a browser took the page."""
    import webbrowser

    from examgen.workflows.manual import write_manual

    try:
        webbrowser.get()
        address = write_manual(page=page.name).as_uri()
    except (webbrowser.Error, OSError):
        return False
    if not webbrowser.open(address):
        return False
    typer.echo(address)
    # A browser that was installed as a snap may not read the cache.
    show_note("If nothing shows, add --text, or add -o DIR and open the file that it names.")
    return True


def _print(page: "ManualPage") -> None:
    from rich.console import Console

    from examgen.render.manual.terminal import show_page

    show_page(Console(), page)
    show_note("`examgen manual NAME` shows the page that an arrow names.")
