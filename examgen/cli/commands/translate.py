"""`examgen translate`."""

from pathlib import Path
from typing import Annotated

import typer
from typer import Option

from examgen.cli import completion
from examgen.cli.options import Banks, Solvers, Topics, questions_argument
from examgen.cli.output import show_note


def translate(
    out: Annotated[
        Path, Option("--out", "-o", metavar="FILE", help="The file to write or bring up to date.")
    ],
    sources: Annotated[
        list[str] | None,
        questions_argument("Files, ids, topics, folders or an exam file.", "QUESTIONS"),
    ] = None,
    language: Annotated[
        str | None,
        Option(
            metavar="TAG",
            autocompletion=completion.languages,
            help="Such as de or pt-BR. By default, that of the exam file.",
        ),
    ] = None,
    topic: Topics = None,
    bank: Banks = None,
    solvers: Solvers = None,
    templates: Annotated[
        Path | None, Option(metavar="DIR", help="A folder with your own worked solutions.")
    ] = None,
) -> None:
    """Write the prose of questions and their solutions as a file to translate.

    Run it again to keep what is translated and add what is new.

    Example: examgen translate gda --language it -o italian.yaml
    """
    from examgen.workflows.authoring.translate import translate

    done = translate(
        sources or (),
        out=out,
        language=language,
        topics=topic or (),
        bank=bank,
        solvers=solvers,
        templates=templates,
    )
    typer.echo(done.path)
    counts = f"{done.translated} translated, {done.outdated} outdated, {done.untranslated} to translate."
    first = "fill in each empty `to`, and " if done.outdated or done.untranslated else ""
    show_note(f"{counts}\nNext: {first}name the file under `translation` in your exam file.")
