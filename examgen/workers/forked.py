"""Workers that are forks of this process. They inherit the function and the batches."""

import gc
import os
import signal
import threading
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from itertools import chain
from multiprocessing import Pipe, current_process, get_context, parent_process
from multiprocessing.connection import Connection, wait
from typing import Any

from examgen.errors import ExamgenError
from examgen.workers import ONE_THREAD


def map_in_forks(function: Callable[[Any], list[Any]], batches: Sequence[Any], count: int) -> Iterator[Any]:
    """Yields the results of the batches' items in order, computed by `count` forks."""
    if current_process().daemon:
        yield from chain.from_iterable(map(function, batches))
        return
    stop_notice, stop_sender = Pipe(duplex=False)
    pool = ProcessPoolExecutor(count, get_context("fork"), _Fork(function, batches, stop_notice).start)
    with stop_notice, stop_sender:
        try:
            yield from chain.from_iterable(pool.map(_result, range(len(batches))))
        except BrokenExecutor:
            raise ExamgenError("a worker process was stopped", "Check that there is enough memory.") from None
        finally:
            # The pool would wait for the batches that have begun or are next in line.
            stop_sender.send(None)
            pool.shutdown(cancel_futures=True)


class _Stopped(BaseException):
    """The parent wants no more results."""


class _Fork:
    """A worker's state. It is interrupted and not killed, as half a result would block the pool for good."""

    def __init__(
        self, function: Callable[[Any], Any], batches: Sequence[Any], stop_notice: Connection
    ) -> None:
        self._function, self._batches, self._stop_notice = function, batches, stop_notice
        self._is_working = self._is_stopped = False

    def start(self) -> None:
        global _fork
        _fork = self
        os.environ.update(ONE_THREAD)
        gc.freeze()  # A search for garbage among the inherited objects would copy their memory.
        signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the parent to handle.
        signal.signal(signal.SIGTERM, signal.SIG_DFL)
        signal.signal(signal.SIGUSR1, self._stop)
        threading.Thread(target=self._follow_parent, args=[threading.get_ident()], daemon=True).start()

    def result(self, index: int) -> Any:
        try:
            self._is_working = True
            return None if self._is_stopped else self._function(self._batches[index])
        except ExamgenError as error:
            # Subclasses need not survive pickling.
            raise ExamgenError.of(error.problems) from None
        finally:
            self._is_working = False

    def _stop(self, *_: object) -> None:
        self._is_stopped = True
        if self._is_working:
            raise _Stopped

    def _follow_parent(self, working_thread: int) -> None:
        """Stops the work when the parent says so, and ends this process when the parent is gone."""
        parent = parent_process()
        assert parent
        if parent.sentinel not in wait([parent.sentinel, self._stop_notice]):
            signal.pthread_kill(working_thread, signal.SIGUSR1)
            parent.join()
        os._exit(1)


_fork: _Fork


def _result(index: int) -> Any:
    return _fork.result(index)
