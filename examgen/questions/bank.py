"""Finding questions by id and by topic, in the built-in bank and in the user's folders."""

import os
import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from unicodedata import normalize

from examgen.errors import ExamgenError, Place, suggest
from examgen.files.names import as_stored
from examgen.files.shipped import shipped_folder
from examgen.questions.index import summaries

SUFFIXES = (".yaml", ".yml")
TRANSLATIONS = "translations"
"""The folder of a bank that holds a file for each language, such as de.yaml."""
BANK_FILE = "bank.yaml"


@dataclass(frozen=True)
class Entry:
    """One question, as `examgen list` shows it."""

    id: str
    topic: str
    title: str
    type: str
    """That of its one item, or `parts`."""
    solver: str | None
    difficulty: str
    minutes: float | None


def is_bank_file(path: Path) -> bool:
    """Returns whether this file holds a bank's macros. A question about a bank may have the same name."""
    if path.name != BANK_FILE or not path.is_file():
        return False
    return re.findall(rb"(?m)^(?:\xef\xbb\xbf)?(\w+) *:", path.read_bytes()) == [b"macros"]


def question_files(folder: Path) -> list[Path]:
    """Returns the YAML files in and below a folder, except hidden ones and translations."""
    found: list[Path] = []
    for parent, inner, names in os.walk(folder):
        inner[:] = [name for name in inner if not name.startswith(".")]
        above = Path(parent)
        found += [
            above / name for name in names if name.lower().endswith(SUFFIXES) and not name.startswith(".")
        ]
    return sorted(path for path in found if not (is_bank_file(path) or _is_translation(path)))


def _is_translation(path: Path) -> bool:
    return path.parent.name == TRANSLATIONS and len(path.stem.partition("-")[0]) <= 3


class Bank:
    """The built-in questions and the user's, which replace built-in ones with the same id."""

    def __init__(self, own_folders: Iterable[Path | str] = ()) -> None:
        self.own_folders = [Path(folder) for folder in own_folders]
        for folder in self.own_folders:
            if not folder.is_dir():
                raise ExamgenError(
                    "there is no such folder", "A bank is a folder of question files.", Place(folder)
                )

    @cached_property
    def paths(self) -> dict[str, Path]:
        """Each question's file by its id, which is its path in the bank.

        A file at the top has the bank's own name as its topic.
        """
        found = {}
        for folder in (shipped_folder("question_bank"), *self.own_folders):
            name = folder.resolve().name
            for path in question_files(folder):
                *above, _ = path.parts[len(folder.parts) :]
                found["/".join([*(above or [name]), path.stem])] = path
        return dict(sorted(found.items()))

    def path(self, id: str) -> Path:
        if (id := as_stored(id, self.paths)) not in self.paths:
            fix = suggest(id, self.paths, "`examgen list` shows the ids; a file's name ends in .yaml.")
            if any(known.startswith(f"{id}/") for known in self.paths):
                fix = f"That is a topic: use --topic {id}, or {{topic: {id}}} in an exam file."
            raise ExamgenError(f"there is no question '{id}'", fix)
        return self.paths[id]

    def ids(self, topic: str) -> list[str]:
        start = normalize("NFC", f"{topic}/")
        if not (found := [id for id in self.paths if normalize("NFC", id).startswith(start)]):
            topics = {id.partition("/")[0] for id in self.paths}
            raise ExamgenError(
                f"there is no topic '{topic}'", suggest(topic, topics, "`examgen list` shows them.")
            )
        return found

    def entries(
        self, topics: Iterable[str] = (), types: Iterable[str] = (), difficulties: Iterable[str] = ()
    ) -> list[Entry]:
        """Returns the questions that pass every filter that is not empty."""
        topics, types, difficulties = list(topics), set(types), set(difficulties)
        ids = dict.fromkeys(id for topic in topics for id in self.ids(topic)) if topics else self.paths
        described = zip(ids, summaries([self.paths[id] for id in ids]), strict=True)
        entries = (Entry(id, id.partition("/")[0], **summary) for id, summary in described if summary)
        return [
            entry
            for entry in entries
            if (not types or entry.type in types) and (not difficulties or entry.difficulty in difficulties)
        ]
