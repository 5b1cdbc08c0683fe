"""Spreading Python work over the cores."""

import os
import signal
import sys
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from typing import Any, TypeVar

from examgen.errors import ExamgenError

Item = TypeVar("Item")
Result = TypeVar("Result")

_MOST_WORKERS = 16
_WORTH_FORKING_SECONDS = 0.3
_WORTH_STARTING_SECONDS = 2.0
"""A new process spends most of a second on imports and on filling its caches."""
_WARM_UP_SHARE = 1 / 6
_BATCH_SECONDS = 0.1
_LEAST_SECONDS = 1e-6

_work: Callable[[int], Any]


def cores() -> int:
    usable = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(usable or 1, _MOST_WORKERS)


def in_parallel(
    function: Callable[[Item], Result],
    items: Sequence[Item],
    *,
    slow: bool = False,
    pack: Callable[[], bytes | None] | None = None,
) -> Iterator[Result]:
    """Like `map`. If the first items show that the rest will take a while, other processes share it.

    Results must pickle, and `function` must not typeset: Typst hangs in a fork of a process that has used it.
    Where forking is unsafe, the work is shared only if `pack` returns the pickle of a function that makes
    `function` in a new process. Items known to be `slow` go to forks from the first.
    """
    may_fork = _may_fork()
    if slow and may_fork and len(items) > 1:
        yield from _map_in_forks(lambda index: function(items[index]), range(len(items)), 1)
        return
    may_share = may_fork or (pack and cores() > 1)
    worth_sharing = _WORTH_FORKING_SECONDS if may_fork else _WORTH_STARTING_SECONDS
    started = time.thread_time()
    for done, item in enumerate(items, start=1):
        yield function(item)
        if done == 1:
            # The first item also fills the caches, so its time says little.
            started = time.thread_time()
        elif may_share and (spent := time.thread_time() - started) >= _WARM_UP_SHARE * worth_sharing:
            each, left = max(spent / (done - 1), _LEAST_SECONDS), len(items) - done
            if left > 1 and each * left > worth_sharing:
                batch = max(1, min(int(_BATCH_SECONDS / each), left // (4 * cores())))
                if may_fork:
                    yield from _map_in_forks(lambda i: function(items[i]), range(done, len(items)), batch)
                else:
                    yield from _map_in_new_processes(function, items[done:], batch, pack() if pack else None)
                return


def _may_fork() -> bool:
    """Forks start at once and with warm caches, but are safe only on Linux and with no other thread."""
    return sys.platform == "linux" and cores() > 1 and threading.active_count() == 1


def _map_in_new_processes(
    function: Callable[[Item], Result], items: Sequence[Item], batch: int, start: bytes | None
) -> Iterator[Result]:
    """Yields the results in order. If a worker fails, the rest is done here, which raises any real error."""
    from examgen.workers import results_from_workers

    done = 0
    # In a frozen program, `sys.executable` is that program and not Python.
    if start and sys.executable and not hasattr(sys, "frozen"):
        for result in results_from_workers(start, items, batch, min(cores(), len(items))):
            done += 1
            yield result
    yield from map(function, items[done:])


def _map_in_forks(work: Callable[[int], Any], indices: range, batch: int) -> Iterator[Any]:
    """Yields `work(index)` for each index, in order, computed by forked processes."""
    from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
    from multiprocessing import current_process, get_context

    if current_process().daemon:
        yield from map(work, indices)
        return
    pool = ProcessPoolExecutor(min(cores(), len(indices)), get_context("fork"), _start_worker, (work,))
    try:
        yield from pool.map(_run, indices, chunksize=batch)
    except BrokenExecutor:
        raise ExamgenError("a worker process was stopped", "Check that there is enough memory.") from None
    finally:
        pool.shutdown(cancel_futures=True)


def _start_worker(work: Callable[[int], Any]) -> None:
    global _work
    _work = work
    # Ctrl-C is for the parent to handle, and a worker does not outlive it.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    from multiprocessing import parent_process

    if parent := parent_process():
        parent.join()
        os._exit(1)


def _run(index: int) -> Any:
    try:
        return _work(index)
    except ExamgenError as error:
        # Subclasses need not survive pickling.
        raise ExamgenError.of(error.problems) from None
