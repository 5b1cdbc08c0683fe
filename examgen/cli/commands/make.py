"""`examgen make`."""

from pathlib import Path
from typing import Annotated

import typer
from typer import Option

from examgen.cli.formats import Formats
from examgen.cli.options import (
    Banks,
    Difficulties,
    Encoding,
    Fonts,
    Seed,
    Solvers,
    Templates,
    Topics,
    Types,
    parse_columns,
    questions_argument,
)
from examgen.cli.output import counted, show_notes


def make(
    sources: Annotated[
        list[str] | None,
        questions_argument("One exam file, or questions by file or id."),
    ] = None,
    topics: Topics = None,
    types: Types = None,
    difficulties: Difficulties = None,
    questions: Annotated[
        int | None, Option(metavar="K", min=1, help="Put this many questions on each paper.")
    ] = None,
    minutes: Annotated[
        int | None, Option(metavar="M", min=1, help="Fill each paper with questions that take this long.")
    ] = None,
    n: Annotated[
        int | None, Option("-n", metavar="N", min=1, help="The number of papers; 1 by default.")
    ] = None,
    roster: Annotated[
        Path | None, Option(metavar="FILE", help="A class list, CSV or xlsx: a named paper for each student.")
    ] = None,
    roster_columns: Annotated[
        list[str] | None,
        Option(
            "--roster-column",
            metavar="FIELD=HEADING",
            help="The roster's id, name, first, last, room or seat.",
        ),
    ] = None,
    encoding: Encoding = None,
    spares: Annotated[
        int | None, Option(metavar="N", min=0, help="Unnamed papers after a roster's; 2%, at least 3.")
    ] = None,
    resit_of: Annotated[
        list[Path] | None, Option(metavar="DIR", help="An earlier sitting, whose numbers nobody meets again.")
    ] = None,
    like: Annotated[
        Path | None, Option(metavar="DIR", help="Use that exam's students and numbers, as after a typo.")
    ] = None,
    seed: Seed = None,
    formats: Formats = None,
    answer_sheet: Annotated[
        bool, Option("--answer-sheet", help="Add a sheet that `examgen scan` reads.")
    ] = False,
    bank: Banks = None,
    solvers: Solvers = None,
    templates: Templates = None,
    fonts: Fonts = None,
    out: Annotated[Path | None, Option("-o", "--out", metavar="DIR", help="The new folder to write.")] = None,
) -> None:
    """Make an exam's papers, key and worked solutions.

    Example: examgen make --topic gda --topic lwlr --questions 6 -n 200
    """
    if not (sources or topics or types or difficulties):
        if like:
            raise typer.BadParameter("--like needs the exam file or the questions again, as they are now.")
        raise typer.BadParameter("name an exam file, questions or a --topic; `examgen list` shows the bank.")
    if n is not None and roster is not None:
        raise typer.BadParameter("-n and --roster both set the number of papers; give one.")
    from examgen.cli.progress import progress_bar
    from examgen.parallel import keeping_workers
    from examgen.workflows.making.early_workers import start_workers_for

    with keeping_workers(), progress_bar() as progress:
        start_workers_for(n, formats or ["pdf"], has_roster=bool(roster))
        from examgen.workflows.making.make import make

        made = make(
            sources or (),
            topics=topics or (),
            types=types or (),
            difficulties=difficulties or (),
            questions=questions,
            minutes=minutes,
            n=n,
            roster=roster,
            roster_columns=parse_columns(roster_columns or (), example="id='Student number'") or None,
            encoding=encoding,
            spares=spares,
            resit_of=resit_of,
            like=like,
            seed=seed,
            formats=formats or "pdf",
            answer_sheet=answer_sheet,
            bank=bank,
            templates=templates,
            fonts=fonts,
            out=out,
            progress=progress,
        )
    papers, size = len(made.exam.variants), len(made.exam.variants[0].questions)
    typer.echo(f"Made {counted(papers, 'paper')} of {counted(size, 'question')} in {made.folder}")
    for path in sorted(made.folder.glob("*/*")):
        typer.echo(f"  {path}")
    show_notes(made.notes)
