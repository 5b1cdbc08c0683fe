"""The output formats. Each is a module with a function `write(exam, folder, options, progress)`."""

from collections.abc import Iterable
from importlib import import_module
from pathlib import Path
from typing import Literal, get_args

from examgen.errors import ExamgenError, suggest
from examgen.progress import Progress
from examgen.record.exam import Exam
from examgen.render.shared.render_options import RenderOptions
from examgen.render.shared.unprintable import naming_holders

Format = Literal["pdf", "html", "md", "tex", "moodle", "canvas", "json"]


def chosen(formats: Format | Iterable[Format]) -> list[Format]:
    """One or several formats, each once. A name that is no format is refused."""
    wanted = list(dict.fromkeys([formats] if isinstance(formats, str) else formats))
    for format in wanted:
        if format not in get_args(Format):
            raise ExamgenError(f"there is no format '{format}'", suggest(format, get_args(Format)))
    return wanted


def write(format: Format, exam: Exam, folder: Path, options: RenderOptions, progress: Progress) -> list[str]:
    """Adds the format's files to an exam's folder. `json` is the record alone, so it adds none.

    Returns notes that the user must see, such as where a learning platform marks differently.
    """
    if format == "json":
        return []
    with naming_holders(exam):
        return (
            import_module(f"examgen.render.formats.table.{format}").write(exam, folder, options, progress)
            or []
        )
