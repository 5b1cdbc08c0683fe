"""The order in which papers are laid out in the exam rooms."""

import re
from collections.abc import Iterable
from itertools import groupby

from examgen.record.exam import Variant


def in_seating_order(papers: Iterable[Variant]) -> list[Variant]:
    """Returns the papers by room and seat, with the spares last. Otherwise they keep their order."""
    return sorted(papers, key=lambda paper: (not paper.student, _order(paper.room), _order(paper.seat)))


def by_room(papers: Iterable[Variant]) -> list[list[Variant]]:
    """Returns each room's papers in seating order. Those with no room, such as spares, are the last group."""
    rooms = groupby(in_seating_order(papers), key=lambda paper: _order(paper.room))
    return [list(group) for _, group in rooms]


def _order(name: str) -> tuple[bool, list[str | int]]:
    """Returns a key that puts A2 before A10, and a missing name last."""
    pieces = re.split(r"(\d{1,18})", name.casefold())
    return not name, [int(piece) if index % 2 else piece.strip() for index, piece in enumerate(pieces)]
