"""`examgen new`."""

from typing import Annotated

import typer
from typer import Argument, Option

from examgen.cli import completion
from examgen.cli.options import Banks, Solvers
from examgen.cli.output import show_note
from examgen.text.command_lines import quoted


def new(
    path: Annotated[
        str | None,
        Argument(metavar="FILE", help="The file to write, or a folder for it.", show_default=False),
    ] = None,
    solver: Annotated[
        str | None,
        Option(
            metavar="NAME",
            autocompletion=completion.solvers,
            help="Start on this solver, with its inputs and steps listed.",
        ),
    ] = None,
    plain: Annotated[
        bool, Option("--plain", help="With --solver, only a form for your own numbers, to solve.")
    ] = False,
    copy_of: Annotated[
        str | None,
        Option(
            "--from",
            metavar="ID",
            autocompletion=completion.questions,
            help="Copy this question, with the files that it needs.",
        ),
    ] = None,
    exam: Annotated[bool, Option("--exam", help="Start an exam file.")] = False,
    words: Annotated[
        bool, Option("--words", help="Start an exam file with every fixed word, to translate.")
    ] = False,
    template: Annotated[
        str | None,
        Option(
            metavar="NAME",
            autocompletion=completion.templates,
            help="Copy a built-in template such as pdf/style.typ, or a group such as pdf, "
            "into a folder for --templates.",
        ),
    ] = None,
    schema: Annotated[
        bool, Option("--schema", help="Write the JSON Schemas for editors into a folder.")
    ] = False,
    bank: Banks = None,
    solvers: Solvers = None,
) -> None:
    """Start a commented question or exam file that works as it is.

    No file is ever replaced.

    Example: examgen new rate.yaml --solver gamma-exponential
    """
    exam = exam or words
    if (solver is not None) + (copy_of is not None) + (template is not None) + exam + schema > 1:
        raise typer.BadParameter(
            "give only one of --solver, --from, --exam, --words, --template and --schema"
        )
    if plain and solver is None:
        raise typer.BadParameter("--plain needs --solver")
    from examgen.workflows.authoring.new import copy_templates, new, write_schemas

    if schema:
        written, advice = write_schemas(path or "."), ""
    elif template is not None:
        folder = path or "templates"
        written = copy_templates(template, folder)
        advice = f"Next: edit, and add `--templates {quoted(folder)}` to your commands."
    else:
        written = new(path, solver=solver, plain=plain, copy_of=copy_of, exam=exam, words=words, bank=bank)
        name = quoted(written[0])
        first, then = ("check", "make") if exam else ("preview", "check")
        advice = f"Next: edit it, run `examgen {first} {name}`, then `examgen {then} {name}`."
        if plain:
            advice = f"Next: put in your numbers, and run `examgen solve {name}`."
    for file in written:
        typer.echo(file)
    if advice:
        show_note(advice)
