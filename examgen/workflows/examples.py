"""Copying the example exams and calculations that come with examgen."""

from dataclasses import dataclass
from pathlib import Path

from examgen.errors import ExamgenError, Place
from examgen.files.replacing import replacing
from examgen.files.shipped import shipped_folder
from examgen.files.yaml_files import load_yaml
from examgen.questions.index import is_exam
from examgen.workflows.arguments import Source


@dataclass(frozen=True)
class Examples:
    folder: Path
    written: tuple[Path, ...]
    kept: tuple[Path, ...]
    """Files that were there with other contents, and were left as they are."""
    exams: dict[str, str]
    """What each exam is, by the name of its file."""


def copy_examples(folder: Source = "examples") -> Examples:
    """Copies the example files that the folder lacks. No file is ever replaced."""
    folder, shipped = Path(folder), shipped_folder("examples")
    if folder.exists() and not folder.is_dir():
        raise ExamgenError("this is a file, not a folder", "Give another name.", Place(folder))
    written, kept = [], []
    for original in sorted(shipped.rglob("*")):
        if original.is_dir() or original.suffix in (".py", ".pyc"):
            continue
        copy = folder / original.relative_to(shipped)
        if not (copy.exists() or copy.is_symlink()):
            with replacing(copy) as draft:
                draft.write_bytes(original.read_bytes())
            written.append(copy)
        elif not copy.is_file() or copy.read_bytes() != original.read_bytes():
            kept.append(copy)
    files = map(load_yaml, sorted(shipped.glob("*.yaml")))
    # The first line of each exam is a comment that says what it is.
    exams = {
        file.path.name: file.text.partition("\n")[0].lstrip("# ") for file in files if is_exam(file.data)
    }
    return Examples(folder, tuple(written), tuple(kept), exams)
