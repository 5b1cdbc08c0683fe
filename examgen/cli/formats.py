"""The option `--format`."""

from enum import StrEnum
from typing import Annotated

from typer import Option

from examgen.render.formats.table import FORMATS

FormatChoice = StrEnum("FormatChoice", list(FORMATS))  # type: ignore[misc]

Formats = Annotated[
    list[FormatChoice] | None,
    Option(
        "--format",
        metavar="FORMAT",
        help=f"One of {', '.join(FormatChoice)}; pdf by default. May be given several times.",
    ),
]
