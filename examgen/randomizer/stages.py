"""Drawing one question for many papers, a stage at a time.

A function that is `Staged` pauses before each stage by yielding its name. Running one stage for all papers
before the next is a sixth faster than running them in turn, since its code stays in the processor's caches.
"""

from collections import defaultdict
from collections.abc import Generator, Iterable
from enum import IntEnum, auto
from typing import TypeVar

T = TypeVar("T")


class Stage(IntEnum):
    """The stages of a draw, in order. A draw that is turned down goes back to the first."""

    INPUTS = auto()
    CONSTRAINTS = auto()
    TEXT = auto()
    STEPS = auto()
    MISTAKES = auto()
    OPTIONS = auto()
    DIGITS = auto()
    SOLUTION = auto()
    RECORD = auto()
    FINISHED = auto()


Staged = Generator[Stage, None, T]


def run_alone(work: Staged[T]) -> T:
    """Runs all stages of one piece of work, and returns its result."""
    try:
        while True:
            next(work)
    except StopIteration as end:
        result: T = end.value
        return result


def pausing_if(may_pause: bool, work: Staged[T]) -> Staged[T]:
    """Does the work, with its pauses or without them."""
    return (yield from work) if may_pause else run_alone(work)


def run_together(works: Iterable[Staged[None]]) -> None:
    """Runs the pieces of work to their end, always those next that are at the earliest stage."""
    waiting = defaultdict(list, {Stage.INPUTS: list(works)})
    while (stage := min(waiting, default=Stage.FINISHED)) is not Stage.FINISHED:
        for work in waiting.pop(stage):
            waiting[next(work, Stage.FINISHED)].append(work)
