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
_WARM_UP_SECONDS = 0.05
_WORTH_SHARING_SECONDS = 0.3
_BATCH_SECONDS = 0.1

_work: Callable[[int], Any]


def cores() -> int:
    usable = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(usable or 1, _MOST_WORKERS)


def in_parallel(
    function: Callable[[Item], Result], items: Sequence[Item], *, slow: bool = False
) -> Iterator[Result]:
    """Like `map`. If the first items show that the rest will take a while, copies of this process share it.

    Copies start at once and with warm caches, and ask nothing of the calling program. They are safe only on
    Linux and with no other thread running, so elsewhere all work stays here. Results must pickle, and
    `function` must not typeset: Typst hangs in a copy of a process that has used it.
    Items known to be `slow` are shared from the first.
    """
    may_share = sys.platform == "linux" and cores() > 1 and threading.active_count() == 1
    if slow and may_share and len(items) > 1:
        yield from _map_in_forks(lambda index: function(items[index]), range(len(items)), 1)
        return
    started = time.perf_counter()
    for done, item in enumerate(items, start=1):
        yield function(item)
        if done == 1:
            # The first item also fills the caches, so its time says little.
            started = time.perf_counter()
        elif may_share and (spent := time.perf_counter() - started) > _WARM_UP_SECONDS:
            each, left = spent / (done - 1), len(items) - done
            if left > 1 and each * left > _WORTH_SHARING_SECONDS:
                batch = max(1, min(int(_BATCH_SECONDS / each), left // (4 * cores())))
                yield from _map_in_forks(lambda index: function(items[index]), range(done, len(items)), batch)
                return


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
