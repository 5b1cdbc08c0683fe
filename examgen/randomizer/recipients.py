"""Whom each paper is for, which decides its random streams."""

from typing import NamedTuple

from examgen.questions.template import Template
from examgen.randomizer.streams import Stream
from examgen.record.exam import Question, Student


class Recipient(NamedTuple):
    """Whom a paper is for. `earlier` holds the questions that they have met in other sittings."""

    key: tuple[str, str | int]
    student: Student | None = None
    earlier: tuple[Question, ...] = ()


def numbered_recipients(papers: int, kind: str = "paper") -> list[Recipient]:
    return [Recipient((kind, number)) for number in range(1, papers + 1)]


def question_stream(seed: str, recipient: Recipient, template: Template, occurrence: int = 0) -> Stream:
    return Stream((seed, *recipient.key, template.id, occurrence))
