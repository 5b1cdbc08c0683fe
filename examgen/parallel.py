"""Spreading Python work over the cores."""

import os
import sys
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from typing import Any, Generic, TypeVar

Item = TypeVar("Item")
Result = TypeVar("Result")

_MOST_WORKERS = 16
_WORTH_FORKING_SECONDS = 0.3
_WORTH_STARTING_SECONDS = 0.8
"""A new process spends about half a second on imports and on filling its caches."""
_TIMED_SECONDS = 0.05
_BATCH_SECONDS = 0.1
_LEAST_SECONDS = 1e-6

CARRIED_OVER: list[object] = []
"""A new process unpickles these before its function. Each restores some state of this process."""


def cores() -> int:
    usable = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(usable or 1, _MOST_WORKERS)


class MadeBy(Generic[Item, Result]):
    """A function that cannot be pickled, so each process makes its own with `make`, which can."""

    def __init__(self, make: Callable[[], Callable[[Item], Result]]) -> None:
        self._make = make

    @cached_property
    def _function(self) -> Callable[[Item], Result]:
        return self._make()

    def __call__(self, item: Item) -> Result:
        return self._function(item)

    def __reduce__(self) -> tuple[Any, ...]:
        return MadeBy, (self._make,)


def in_parallel(
    function: Callable[[Item], Result], items: Sequence[Item], *, slow: bool = False
) -> Iterator[Result]:
    """Like `map`. If the first items show that the rest will take a while, other processes share it.

    Items known to be `slow` are shared from the first. The function, the items and the results must pickle.
    The function must not typeset: Typst hangs in a fork of a process that has used it.
    """
    may_fork = _may_fork()
    if slow and cores() > 1 and len(items) > 1:
        yield from _shared(function, items, 1, may_fork=may_fork)
        return
    worth_sharing = _WORTH_FORKING_SECONDS if may_fork else _WORTH_STARTING_SECONDS
    started = time.thread_time()
    for done, item in enumerate(items, start=1):
        yield function(item)
        if done == 1:
            # The first item also fills the caches, so its time says little.
            started = time.thread_time()
        elif cores() > 1 and (spent := time.thread_time() - started) >= min(_TIMED_SECONDS, worth_sharing):
            each, left = max(spent / (done - 1), _LEAST_SECONDS), len(items) - done
            if left > 1 and each * left > worth_sharing:
                batch = max(1, min(int(_BATCH_SECONDS / each), left // (4 * cores())))
                yield from _shared(function, items[done:], batch, may_fork=may_fork)
                return


def _may_fork() -> bool:
    """Forks start at once and with warm caches, but are safe only on Linux and with no other thread."""
    is_wanted = os.environ.get("EXAMGEN_WORKERS") != "spawn"
    return is_wanted and sys.platform == "linux" and threading.active_count() == 1


def _shared(
    function: Callable[[Item], Result], items: Sequence[Item], batch: int, *, may_fork: bool
) -> Iterator[Result]:
    count = min(cores(), len(items))
    if may_fork:
        from examgen.workers.forked import map_in_forks

        return map_in_forks(function, items, batch, count)
    from examgen.workers.spawned import map_with_new_processes

    return map_with_new_processes(function, items, batch, count - 1, CARRIED_OVER)
