"""Notes about users' files that do not stop the work, such as that a sheet was left out."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from examgen.errors import Problem

_gathered: ContextVar[list[Problem] | None] = ContextVar("gathered", default=None)


@contextmanager
def reporting_remarks(report: Callable[[str], object]) -> Iterator[None]:
    """Calls `report` once with each different remark that is made inside the block, when it ends."""
    remarks: list[Problem] = []
    token = _gathered.set(remarks)
    try:
        yield
    finally:
        _gathered.reset(token)
    for each in dict.fromkeys(remarks):
        report(str(each))


def remark(*notes: Problem) -> None:
    """Adds notes to the enclosing `reporting_remarks` block. Outside one, they are dropped."""
    if (gathered := _gathered.get()) is not None:
        gathered.extend(notes)
