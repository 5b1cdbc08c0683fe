"""Options that several commands share."""

from collections.abc import Iterable
from enum import StrEnum
from pathlib import Path
from typing import Annotated, Any

from typer import Argument, BadParameter, Context, Option

from examgen.cli import completion
from examgen.record.part_types import QUESTION_TYPES

TypeChoice = StrEnum("TypeChoice", QUESTION_TYPES)  # type: ignore[misc]


class DifficultyChoice(StrEnum):
    easy = "easy"
    medium = "medium"
    hard = "hard"


def _load_solvers(ctx: Context, files: list[Path] | None) -> list[Path] | None:
    """Loads the files as the option is read, so that a command only has to declare it."""
    if files and not ctx.resilient_parsing:  # Pressing Tab must not run them.
        from examgen.workflows.own_code import load_solvers

        load_solvers(files)
    return files


def questions_argument(help: str, metavar: str = "FILE|ID") -> Any:
    """Returns the declaration of an argument that takes files and question ids."""
    return Argument(metavar=metavar, help=help, show_default=False, autocompletion=completion.questions)


Topics = Annotated[
    list[str] | None,
    Option(
        "--topic",
        metavar="T",
        autocompletion=completion.topics,
        help="A topic of the bank. May be given several times.",
    ),
]
Types = Annotated[
    list[TypeChoice] | None,
    Option("--type", metavar="TYPE", help=f"Only questions of this type: {', '.join(TypeChoice)}."),
]
Difficulties = Annotated[
    list[DifficultyChoice] | None,
    Option("--difficulty", metavar="LEVEL", help="Only easy, medium or hard questions."),
]
Banks = Annotated[
    list[Path] | None,
    Option("--bank", metavar="DIR", help="A folder of your own questions, beside the built-in ones."),
]
Solvers = Annotated[
    list[Path] | None,
    Option(
        "--solvers",
        metavar="FILE.py",
        callback=_load_solvers,
        help="Run this Python file, for its solvers and figures. May be given several times.",
    ),
]
Templates = Annotated[
    Path | None,
    Option(metavar="DIR", help="Templates that replace the built-in ones; see `examgen new --template`."),
]
Fonts = Annotated[Path | None, Option(metavar="DIR", help="A folder with further fonts.")]
Seed = Annotated[
    str | None, Option(metavar="S", help="The same seed gives the same draws. By default, 128 random bits.")
]
Encoding = Annotated[
    str | None,
    Option(metavar="NAME", help="The encoding of a CSV file that is not Unicode, such as cp1250 or cp1254."),
]
ExamFolder = Annotated[Path, Argument(metavar="DIR", help="The folder that `examgen make` wrote.")]


def parse_columns(entries: Iterable[str], example: str) -> dict[str, str]:
    """Returns each field's heading, from options such as `id=Student number`."""
    mapping: dict[str, str] = {}
    for entry in entries:
        field, equals, heading = entry.partition("=")
        if not equals:
            raise BadParameter(f"'{entry}' does not name a column; write it like {example}.")
        field, heading = field.strip(), heading.strip()
        mapping[field] = f"{mapping[field]},{heading}" if field == "ignore" and field in mapping else heading
    return mapping
