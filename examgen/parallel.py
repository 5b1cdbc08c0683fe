"""Spreading Python work over the cores."""

import os
import sys
import threading
import time
from collections.abc import Callable, Generator, Sequence
from functools import cached_property
from pathlib import Path
from typing import Any, Generic, TypeVar

Item = TypeVar("Item")
Result = TypeVar("Result")

_MOST_WORKERS = 16
_WORTH_FORKING_SECONDS = 0.15
_WORTH_STARTING_SECONDS = 0.6
"""A new process spends about half a second on imports and on filling its caches."""
_TIMED_SECONDS = 0.02
_BATCH_SECONDS = 0.06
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
    function: Callable[[Item], Result],
    items: Sequence[Item],
    *,
    seconds_each: float | None = None,
    typesets: bool = False,
) -> Generator[Result, None, None]:
    """Like `map`, but other processes share the work if it will take a while.

    That is judged by `seconds_each`, or else by timing the first items here. The function, the items and the
    results must pickle. `typesets` says that the function runs Typst.

    The workers stop when the generator is closed. Put it in `closing` if you give it a name: after an error,
    the traceback would keep it open.
    """
    done = 0
    if seconds_each is None:
        done, seconds_each = yield from _timed_start(function, items)
    left, may_fork = items[done:], _may_fork(typesets=typesets)
    worth_sharing = _WORTH_FORKING_SECONDS if may_fork else _WORTH_STARTING_SECONDS
    count = min(cores(), len(left))
    if count < 2 or seconds_each * len(left) <= worth_sharing:
        yield from map(function, left)
        return
    batch = max(1, min(int(_BATCH_SECONDS / seconds_each), len(left) // (4 * count)))
    if may_fork:
        from examgen.workers.forked import map_in_forks

        yield from map_in_forks(function, left, batch, count)
    else:
        from examgen.workers.spawned import map_with_new_processes

        yield from map_with_new_processes(function, left, batch, count - 1, CARRIED_OVER)


def _timed_start(
    function: Callable[[Item], Result], items: Sequence[Item]
) -> Generator[Result, None, tuple[int, float]]:
    """Yields the first results, and returns how many they were and the seconds that each took."""
    # The first item also fills the caches, so its time says little.
    yield from map(function, items[:1])
    started = time.thread_time()
    for timed, item in enumerate(items[1:], start=1):
        yield function(item)
        if (spent := time.thread_time() - started) >= _TIMED_SECONDS:
            return 1 + timed, max(spent / timed, _LEAST_SECONDS)
    return len(items), 0


def _may_fork(*, typesets: bool) -> bool:
    """Forks start at once and with warm caches, but are safe only on Linux and with no other thread."""
    if sys.platform != "linux" or os.environ.get("EXAMGEN_WORKERS") == "spawn":
        return False
    # Python does not count Typst's own threads, without which it hangs in a fork.
    return (len(list(Path("/proc/self/task").glob("*"))) if typesets else threading.active_count()) == 1
