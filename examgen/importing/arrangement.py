"""Where each imported question goes, and the exam files that list them."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import takewhile
from pathlib import PurePosixPath
from typing import Any

from examgen import limits
from examgen.importing.items import GAP, Group, Item
from examgen.importing.markup.tidying import OWN_MARKER
from examgen.importing.names import UniqueNames, slug
from examgen.importing.question import as_fraction
from examgen.importing.yaml_text import yaml_text

_R_EXAMS_NAME = re.compile(r"R\d+ (Q\d+) ?:")
_FOLDER_LEVELS = 3
_WORDS_OF_A_NAME = 8


@dataclass(frozen=True)
class Placed:
    item: Item
    path: PurePosixPath
    """From the folder of the import."""

    @property
    def name(self) -> str:
        return " ".join(self.item.name.split()) or _first_words(self.item) or "(no name)"


def _first_words(item: Item) -> str:
    return " ".join(re.sub(f"<[^<>]*>|{GAP}", " ", item.text.source[:1000]).split()[:_WORDS_OF_A_NAME])


def place(items: Sequence[Item]) -> list[Placed]:
    """Gives each item a path of its own. Groups are folders, below those that all of them share."""
    groups = list(dict.fromkeys(item.group for item in items if not item.left_out))
    above = zip(*(group.path[:-1] for group in groups), strict=False)
    shared = len(list(takewhile(lambda level: len(set(level)) == 1, above)))
    names, folders = UniqueNames(), {}
    for group in groups:
        levels = [slug(name, "group") for name in group.path[shared:][-_FOLDER_LEVELS:]]
        folders[group] = names.take("/".join(levels or ["questions"]))
    placed = []
    for item in items:
        stem = slug(item.name or _first_words(item), "question")
        placed.append(
            Placed(item, PurePosixPath(names.take(f"{folders.get(item.group, '')}/{stem}") + ".yaml"))
        )
    return placed


def are_variants(items: Sequence[Item]) -> bool:
    """Returns whether a category holds forms of one question, and not different questions on a topic."""
    if all(OWN_MARKER.search(item.text.source) for item in items):
        return True
    numbers = {found and found[1] for found in (_R_EXAMS_NAME.match(item.name) for item in items)}
    if len(numbers) == 1 and None not in numbers:
        return True
    if len({tuple(type(each) for each in item.fields) for item in items}) > 1:
        return False
    texts = {item.text.source for item in items}
    # One stem with other options each time, such as "Which is true?", is not evidence enough.
    return len(texts) > 1 and len({re.sub(r"[-−]?\d+(?:[.,]\d+)?", "0", text) for text in texts}) == 1


@dataclass(frozen=True)
class ExamFile:
    name: str
    text: str
    pools: int


def exam_files(questions: Sequence[Placed], title: str, penalty: float, *, pools: bool) -> Iterator[ExamFile]:
    """Yields an exam file for each quiz, and several for one that has more questions than an exam may."""
    quizzes: dict[str, dict[Group, list[Placed]]] = defaultdict(lambda: defaultdict(list))
    for each in questions:
        quizzes[each.item.group.quiz][each.item.group].append(each)
    names = UniqueNames()
    scoring = {"partial_credit": True} | ({"penalty": as_fraction(penalty)} if penalty else {})
    for quiz, groups in quizzes.items():
        entries = [
            entry for group, members in groups.items() for entry in _entries(group, members, pools=pools)
        ]
        for some in _within_limit(entries):
            name = names.take("exam" if len(quizzes) == 1 else f"exam-{slug(quiz, 'quiz')}")
            text = yaml_text({"title": quiz or title, "scoring": scoring, "questions": some}, [])
            yield ExamFile(f"{name}.yaml", text, sum(isinstance(entry, dict) for entry in some))


def _entries(group: Group, members: list[Placed], *, pools: bool) -> list[Any]:
    paths = [str(each.path) for each in members]
    is_pool = group.draws or pools or (group.path and are_variants([each.item for each in members]))
    count = group.draws or 1
    if not is_pool or count >= len(paths):
        return paths
    return [{"pool": paths} | ({"count": count} if count > 1 else {})]


def _within_limit(entries: list[Any]) -> Iterator[list[Any]]:
    some: list[Any] = []
    room = limits.QUESTIONS
    for entry in entries:
        count = entry.get("count", 1) if isinstance(entry, dict) else 1
        if some and count > room:
            yield some
            some, room = [], limits.QUESTIONS
        some.append(entry)
        room -= count
    yield some
