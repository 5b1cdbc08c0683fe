"""Spreading Python work over the cores."""

import os
import sys
import threading
import time
from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cached_property, partial
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING, Any, Generic, TypeVar

if TYPE_CHECKING:
    from examgen.workers.spawned import Worker

Item = TypeVar("Item")
Result = TypeVar("Result")

_MOST_WORKERS = 16
_WORTH_SHARING_SECONDS = 0.15
"""With forks, or with processes that have already started."""
_WORTH_STARTING_SECONDS = 0.6
"""A new process spends about half a second on imports and on filling its caches."""
_TIMED_SECONDS = 0.01
_BATCH_SECONDS = 1.0
"""Items take less time in a long batch, but progress shows only between batches."""
_LONGEST_TO_SHORTEST = 24
"""The last batches are short, but not tiny: each batch costs about as much as one more paper."""
_SHARE_AT_ONCE = 0.7
"""A worker takes at most this much of its share of the remaining items, in case it is the slowest."""
_LEAST_SECONDS = 1e-6

CARRIED_OVER: list[object] = []
"""A new process unpickles these before its function. Each restores some state of this process."""
_IDLE: "ContextVar[list[Worker] | None]" = ContextVar("idle workers", default=None)


def cores() -> int:
    usable = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(usable or 1, _MOST_WORKERS)


@contextmanager
def keeping_workers() -> Iterator[None]:
    """Lets the new processes of one stage serve the block's later stages too, since starting them is slow."""
    if _IDLE.get() is not None:  # The outer block stops them.
        yield
        return
    idle: list[Worker] = []
    token = _IDLE.set(idle)
    try:
        yield
    finally:
        _IDLE.reset(token)
        for worker in idle:
            worker.stop()


def start_workers(*modules: str) -> None:
    """Within `keeping_workers`, starts the new processes early. They import the modules while they wait."""
    if (idle := _IDLE.get()) is not None and not _may_fork(typesets=False):
        from examgen.workers.spawned import new_workers

        idle += new_workers(cores() - 1 - len(idle), *modules)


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
    function: Callable[[Item], Result], items: Sequence[Item], *, seconds_each: float | None = None
) -> Generator[Result, None, None]:
    """Like `map`, but other processes share the work if it will take a while. See `in_batches`."""
    return in_batches(partial(_each, function), items, seconds_each=seconds_each)


def _each(function: Callable[[Item], Result], items: Sequence[Item]) -> list[Result]:
    return [function(item) for item in items]


def in_batches(
    function: Callable[[Sequence[Item]], list[Result]],
    items: Sequence[Item],
    *,
    seconds_each: float | None = None,
    typesets: bool = False,
) -> Generator[Result, None, None]:
    """Yields a result for each item, from a function that takes several items at a time.

    Other processes share the work if it will take a while. That is judged by `seconds_each`, or else by
    timing the first items here. The function, the items and the results must pickle. `typesets` says that
    the function runs Typst.

    The workers stop when the generator is closed. Put it in `closing` if you give it a name: after an error,
    the traceback would keep it open.
    """
    done = 0
    if seconds_each is None:
        done, seconds_each = yield from _timed_start(function, items)
    left, may_fork = items[done:], _may_fork(typesets=typesets)
    worth_sharing = _WORTH_SHARING_SECONDS if may_fork or _IDLE.get() else _WORTH_STARTING_SECONDS
    count = min(cores(), len(left)) if seconds_each * len(left) > worth_sharing else 1
    batches = list(_batches(left, int(_BATCH_SECONDS / seconds_each), count))
    if count == 1:
        yield from chain.from_iterable(map(function, batches))
    elif may_fork:
        from examgen.workers.forked import map_in_forks

        yield from map_in_forks(function, batches, count)
    else:
        from examgen.workers.spawned import map_with_new_processes

        yield from map_with_new_processes(function, batches, count - 1, CARRIED_OVER, _IDLE.get())


def _batches(items: Sequence[Item], longest: int, workers: int) -> Iterator[Sequence[Item]]:
    """Yields the items in runs that get shorter towards the end, so that the workers finish together."""
    first, shortest = 0, 1 + longest // _LONGEST_TO_SHORTEST
    while first < len(items):
        length = max(shortest, min(longest, int(_SHARE_AT_ONCE * (len(items) - first) / workers)))
        yield items[first : first + length]
        first += length


def _timed_start(
    function: Callable[[Sequence[Item]], list[Result]], items: Sequence[Item]
) -> Generator[Result, None, tuple[int, float]]:
    """Yields the first results, and returns how many they were and the seconds that each took."""
    spent = 0.0
    for index, item in enumerate(items):
        started = time.thread_time()
        yield from function([item])
        if index:  # The first item also fills the caches, so its time says little.
            spent += time.thread_time() - started
            if spent >= _TIMED_SECONDS:
                return 1 + index, max(spent / index, _LEAST_SECONDS)
    return len(items), _LEAST_SECONDS


def _may_fork(*, typesets: bool) -> bool:
    """Forks start at once and with warm caches, but are safe only on Linux and with no other thread."""
    if sys.platform != "linux" or os.environ.get("EXAMGEN_WORKERS") == "spawn":
        return False
    # Python does not count Typst's own threads, without which it hangs in a fork.
    return (len(list(Path("/proc/self/task").glob("*"))) if typesets else threading.active_count()) == 1
