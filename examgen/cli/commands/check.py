"""`examgen check`."""

import json
from pathlib import Path
from typing import Annotated

import typer
from typer import Option

from examgen.cli.options import Banks, Solvers, Topics, questions_argument


def check(
    sources: Annotated[
        list[str] | None,
        questions_argument(
            "Questions, exams or folders. By default those of --bank, or else the built-in bank.",
            "FILE|ID|FOLDER",
        ),
    ] = None,
    topic: Topics = None,
    bank: Banks = None,
    solvers: Solvers = None,
    draws: Annotated[int, Option("-n", "--draws", metavar="N", min=1, help="Draws of each question.")] = 100,
    seed: Annotated[
        str | None, Option(metavar="S", help="Other draws than the usual ones, whose seeds are 1, 2, 3, …")
    ] = None,
    as_json: Annotated[bool, Option("--json", help="Every finding and figure, as one JSON object.")] = False,
) -> None:
    """Draw questions many times, and report errors and weaknesses.

    The exit status is 1 if there is an error. The rest is advice.

    Example: examgen check gda/identity-covariance
    """
    from examgen.cli import check_view
    from examgen.cli.progress import progress_bar
    from examgen.workflows.authoring.check import check

    with progress_bar() as progress:
        checked = check(
            sources or (),
            topics=topic or (),
            bank=bank,
            draws=draws,
            seed=seed,
            progress=progress,
        )
    banks: list[Path] = bank or []
    if as_json:
        typer.echo(json.dumps(check_view.as_json(checked, banks)))
    else:
        check_view.show(checked, banks)
    raise typer.Exit(1 if checked.errors else 0)
