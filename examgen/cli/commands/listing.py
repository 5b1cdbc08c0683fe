"""`examgen list`."""

import json
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer
from typer import Argument, Option

from examgen.cli.options import Banks, Difficulties, Solvers, Topics, Types
from examgen.cli.output import columns, counted, show_note, show_notes
from examgen.errors import ExamgenError

if TYPE_CHECKING:
    from examgen.workflows.listing import Entry
    from examgen.workflows.search import Matches

_MOST_SOLVERS = 20


def listing(
    more_words: Annotated[list[str] | None, Argument(metavar="WORDS", hidden=True)] = None,
    search: Annotated[
        str | None, Option(metavar="WORDS", help="Find solvers and questions by these words, best first.")
    ] = None,
    topics: Topics = None,
    types: Types = None,
    difficulties: Difficulties = None,
    bank: Banks = None,
    solvers: Solvers = None,
    as_json: Annotated[bool, Option("--json", help="An array with one object for each entry.")] = False,
    html: Annotated[bool, Option("--html", help="Write a page that shows each question, to browse.")] = False,
    out: Annotated[
        Path | None, Option("-o", "--out", metavar="FILE", help="That page; bank.html by default.")
    ] = None,
) -> None:
    """List the questions of the bank, or search them and the solvers.

    Example: examgen list --search dendrogram
    """
    if out is not None and not html:
        raise typer.BadParameter("only a page is written to a file; add --html.", param_hint="-o")
    if html and as_json:
        raise typer.BadParameter("give either --html or --json.")
    filters: dict[str, Any] = {
        "topics": topics or (),
        "types": types or (),
        "difficulties": difficulties or (),
        "bank": bank or (),
    }
    if search is not None:
        from examgen.workflows.search import search as find

        words = " ".join([search, *(more_words or ())])
        matches = find(words, **filters)
        if html:
            _write_page(matches.questions, out, bank)
        else:
            _show_matches(matches, words, as_json)
        return
    if more_words:
        raise typer.BadParameter(f"to look for '{' '.join(more_words)}', put --search before it")
    from examgen.workflows.listing import list_questions

    entries = list_questions(**filters)
    if html:
        _write_page(entries, out, bank)
    else:
        typer.echo(json.dumps([asdict(entry) for entry in entries]) if as_json else _table(entries))


def _write_page(entries: "list[Entry]", out: Path | None, bank: list[Path] | None) -> None:
    from examgen.cli.progress import progress_bar
    from examgen.workflows.bank_page import write_bank_page

    with progress_bar() as progress:
        page = write_bank_page(entries, out=out or "bank.html", bank=bank or (), progress=progress)
    typer.echo(f"Wrote {counted(len(entries), 'question')} to {page.path}")
    show_notes(page.notes)


def _table(entries: "list[Entry]") -> str:
    width = max((len(entry.id) for entry in entries), default=0)
    lines = [typer.style(f"{'Id':{width}}  {'Type':10}  {'Level':6}  Min  Title", bold=True)]
    for entry in entries:
        minutes = f"{entry.minutes:g}" if entry.minutes else ""
        title = "".join(filter(str.isprintable, entry.title))
        lines.append(f"{entry.id:{width}}  {entry.type:10}  {entry.difficulty:6}  {minutes:>3}  {title}")
    return "\n".join(lines)


def _show_matches(matches: "Matches", words: str, as_json: bool) -> None:
    if as_json:
        solvers = [{"kind": "solver", **asdict(each)} for each in matches.solvers]
        typer.echo(json.dumps(solvers + [{"kind": "question", **asdict(each)} for each in matches.questions]))
        return
    if not matches.solvers and not matches.questions:
        raise ExamgenError(f"nothing matches '{words}'", "Try fewer words, or the name of the method.")
    if shown := matches.solvers[:_MOST_SOLVERS]:
        header, *rows = columns([("Solver", "Computes"), *((s.name, s.summary) for s in shown)]).split("\n")
        typer.echo("\n".join([typer.style(header, bold=True), *rows]))
    if matches.questions:
        typer.echo(("\n" if shown else "") + _table(matches.questions))
    if shown:
        show_note(f"\nFor your own numbers: examgen solve --solver {shown[0].name}")
