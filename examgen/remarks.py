"""What reading users' files has to tell them without stopping, such as a sheet that was left out."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from examgen.errors import Problem

_gathered: ContextVar[list[Problem] | None] = ContextVar("gathered", default=None)


@contextmanager
def gathering_remarks() -> Iterator[list[Problem]]:
    """Gives the list to which remarks are added inside the block."""
    remarks: list[Problem] = []
    token = _gathered.set(remarks)
    try:
        yield remarks
    finally:
        _gathered.reset(token)


def remark(*notes: Problem) -> None:
    if (gathered := _gathered.get()) is not None:
        gathered.extend(note for note in notes if note not in gathered)
