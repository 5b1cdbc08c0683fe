"""Workers that are forks of this process. They inherit the function and the items."""

import os
import signal
import threading
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from multiprocessing import current_process, get_context, parent_process
from typing import Any

from examgen.errors import ExamgenError

_work: Callable[[int], Any]


def map_in_forks(
    function: Callable[[Any], Any], items: Sequence[Any], batch: int, count: int
) -> Iterator[Any]:
    """Yields the items' results in order, computed by `count` forks."""
    if current_process().daemon:
        yield from map(function, items)
        return
    pool = ProcessPoolExecutor(count, get_context("fork"), _start, (lambda index: function(items[index]),))
    try:
        yield from pool.map(_run, range(len(items)), chunksize=batch)
    except BrokenExecutor:
        raise ExamgenError("a worker process was stopped", "Check that there is enough memory.") from None
    finally:
        pool.shutdown(cancel_futures=True)


def _start(work: Callable[[int], Any]) -> None:
    global _work
    _work = work
    # Ctrl-C is for the parent to handle, and a worker does not outlive it.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    if parent := parent_process():
        parent.join()
        os._exit(1)


def _run(index: int) -> Any:
    try:
        return _work(index)
    except ExamgenError as error:
        # Subclasses need not survive pickling.
        raise ExamgenError.of(error.problems) from None
