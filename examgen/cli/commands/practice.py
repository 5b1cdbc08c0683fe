"""`examgen practice`."""

from pathlib import Path
from typing import Annotated, Any

import typer
from typer import Option

from examgen.cli.options import Banks, Difficulties, Solvers, Topics, Types, questions_argument
from examgen.cli.output import counted, show_notes
from examgen.text.command_lines import quoted


def practice(
    sources: Annotated[
        list[str] | None,
        questions_argument("Questions by file or id, or one exam file."),
    ] = None,
    topics: Topics = None,
    types: Types = None,
    difficulties: Difficulties = None,
    questions: Annotated[
        int | None, Option("-n", "--questions", metavar="K", min=1, help="Stop after this many questions.")
    ] = None,
    seed: Annotated[
        str | None, Option(metavar="S", help="The same seed gives the same questions, but never an exam's.")
    ] = None,
    bank: Banks = None,
    solvers: Solvers = None,
    html: Annotated[bool, Option("--html", help="Write a self-marking page for a course site.")] = False,
    out: Annotated[
        Path | None, Option("-o", "--out", metavar="FILE", help="That page; practice.html by default.")
    ] = None,
    afresh: Annotated[bool, Option("--afresh", help="Forget all earlier answers first.")] = False,
) -> None:
    """Practise with fresh questions, each marked at once.

    Example: examgen practice --topic roc-auc
    """
    if out is not None and not html:
        raise typer.BadParameter("only a page is written to a file; add --html.", param_hint="-o")
    if afresh and html:
        raise typer.BadParameter("a page has its own button for that.", param_hint="--afresh")
    contents: dict[str, Any] = {
        "topics": topics or (),
        "types": types or (),
        "difficulties": difficulties or (),
        "questions": questions,
        "seed": seed,
        "bank": bank,
    }
    if not (sources or topics or types or difficulties):
        if html:
            raise typer.BadParameter("name questions or a --topic; `examgen practice` lists the topics.")
        if afresh:
            _forget()
        else:
            _list_topics(bank or [])
    elif html:
        from examgen.workflows.practising.practice_page import write_practice_page

        page = write_practice_page(sources or (), out=out or "practice.html", **contents)
        typer.echo(f"Wrote {counted(page.questions, 'question')} to {page.path}")
        show_notes(page.notes)
    else:
        from examgen.cli.practice_dialogue import Dialogue
        from examgen.workflows.practising.practice import Practice
        from examgen.workflows.practising.practice_history import History, history_file

        sitting = Practice(sources or (), history=history_file(), **contents)
        if afresh:  # Only now, so that a mistyped topic loses nothing.
            _forget()
            sitting.history = History(history_file())
        Dialogue(sitting).run()


def _forget() -> None:
    from examgen.workflows.practising.practice_history import history_file

    history_file().unlink(missing_ok=True)
    typer.echo("Your earlier answers are forgotten.")


def _list_topics(bank: list[Path]) -> None:
    from rich.columns import Columns
    from rich.console import Console, Group

    from examgen.render.terminal.layout import literal
    from examgen.workflows.listing import list_topics
    from examgen.workflows.practising.practice_history import History, history_file

    topics = list_topics(bank=bank)
    console = Console()
    console.print(literal("Topics, with their number of questions\n", "bold"))
    cells = [literal(topic) + literal(f" {size}", "dim") for topic, size in topics.items()]
    console.print(Columns(cells, padding=(0, 3), column_first=True) if console.is_terminal else Group(*cells))
    console.line()
    history = History(history_file())
    weak = [topic for topic in history.topics if topic in topics and history.is_weak(topic)]
    if history.topics:
        from examgen.render.terminal.practice import show_topics

        show_topics(console, history.topics, weak)
    options = " ".join(f"--topic {quoted(topic)}" for topic in weak[:3] or list(topics)[:1])
    console.print(literal(f"To {'go on' if weak else 'start'}: examgen practice {options}"))
