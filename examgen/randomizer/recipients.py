"""Whom each paper is for, which decides its random streams."""

from dataclasses import dataclass

from examgen.questions.template import Template
from examgen.randomizer.streams import Stream
from examgen.record.exam import Question, Student


@dataclass(frozen=True)
class Seat:
    """Whom a paper is for. `earlier` holds the questions that they have met in other sittings."""

    key: tuple[str, str | int]
    student: Student | None = None
    earlier: tuple[Question, ...] = ()


def numbered_seats(papers: int, kind: str = "paper") -> list[Seat]:
    return [Seat((kind, number)) for number in range(1, papers + 1)]


def question_stream(seed: str, seat: Seat, template: Template, occurrence: int = 0) -> Stream:
    return Stream((seed, *seat.key, template.id, occurrence))
