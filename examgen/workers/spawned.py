"""Workers that are new Python processes, which is safe on every system.

Unlike those of `multiprocessing`, they never import the caller's script, so it needs no `__main__` guard.
A worker runs this file. It reads batches of items from its input, and with the first of them its task.
"""

import os
import pickle
import subprocess
import sys
import threading
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from importlib import import_module
from io import BufferedReader, BufferedWriter
from typing import Any, cast

from examgen.garbage import collect_seldom
from examgen.workers import ONE_THREAD

_TURN_SECONDS = 0.0002
_LOST = (OSError, EOFError, pickle.PickleError)
_CANNOT_PICKLE = (pickle.PicklingError, AttributeError, TypeError, RecursionError)
_Task = tuple[bytes, bytes]
"""Two pickles: the state to restore, and the function."""


class _Batch:
    def __init__(self, items: Sequence[Any]) -> None:
        self.items = items
        self.results: Future[list[Any] | None] = Future()
        """None if the worker that took the batch has failed."""

    def work_here(self, function: Callable[[Any], list[Any]]) -> None:
        """Sets the results, or the error. There is no second try, as the function may remember the first."""
        try:
            self.results.set_result(function(self.items))
        except Exception as error:
            self.results.set_exception(error)


def map_with_new_processes(
    function: Callable[[Any], list[Any]],
    runs: Sequence[Any],
    count: int,
    carried_over: object,
    idle: list["Worker"] | None = None,
) -> Iterator[Any]:
    """Yields the results of the runs' items in order, computed by this process and `count` others.

    No time is lost while the others start. A batch that fails in a worker is done again here in its turn,
    which raises any real error. Workers are taken from `idle` first, and are left there afterwards.
    """
    batches = [_Batch(items) for items in runs]
    untaken = iter(batches)
    workers: list[Worker] = []
    # A reply comes in many pieces. After each, its thread waits this long for the GIL.
    usual_turn = sys.getswitchinterval()
    sys.setswitchinterval(_TURN_SECONDS)
    try:
        with suppress(*_CANNOT_PICKLE):
            task = pickle.dumps(carried_over), pickle.dumps(function)
            while idle and len(workers) < count:
                workers.append(idle.pop())
            workers += new_workers(count - len(workers))
            for worker in workers:
                worker.begin(task, untaken)
        for batch in batches:
            while not batch.results.done() and (own := next(untaken, None)):
                own.work_here(function)
            yield from batch.results.result() or function(batch.items)
            del batch.results  # The caller may keep less of them.
        if idle is not None:
            idle += [worker for worker in workers if worker.can_go_on()]
    finally:
        sys.setswitchinterval(usual_turn)
        for worker in set(workers).difference(idle or ()):
            worker.stop()


def new_workers(count: int, *modules: str) -> Iterator["Worker"]:
    """Starts that many workers, or as many as can be started. They import the modules while they wait."""
    # In a frozen program, `sys.executable` is that program and not Python.
    if sys.executable and not hasattr(sys, "frozen"):
        with suppress(OSError):
            for _ in range(count):
                yield Worker(modules)


class Worker:
    """A process, and the thread that hands it one untaken batch after another."""

    def __init__(self, modules: Sequence[str]) -> None:
        self._thread: threading.Thread | None = None
        settings = {
            "PYTHONPATH": os.pathsep.join(map(str, sys.path)),
            "PYTHONUTF8": str(sys.flags.utf8_mode),
            **ONE_THREAD,
        }
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-m", __name__, *modules],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            env=os.environ | settings,
        )
        self._requests = cast(BufferedWriter, self._process.stdin)
        self._replies = cast(BufferedReader, self._process.stdout)

    def begin(self, task: _Task, untaken: Iterator[_Batch]) -> None:
        self._is_ready = self._has_failed = False
        self._thread = threading.Thread(target=self._feed, args=(task, untaken))
        self._thread.start()

    def _feed(self, task: _Task, untaken: Iterator[_Batch]) -> None:
        # It takes no batch until it has answered an empty one, as the work may be over before it is ready.
        unanswered = deque([_Batch([])])
        try:
            with suppress(*_LOST, *_CANNOT_PICKLE):
                self._send([], task)
                while unanswered and self._replies.peek(1):
                    # It works on the next batch while its reply, which may be long, is read.
                    if batch := next(untaken, None):
                        unanswered.append(batch)
                        self._send(batch.items)
                    unanswered[0].results.set_result(self._receive())
                    unanswered.popleft()
        finally:
            self._has_failed = bool(unanswered)
            for batch in unanswered:
                batch.results.set_result(None)

    def _send(self, items: Sequence[Any], task: _Task | None = None) -> None:
        self._requests.write(pickle.dumps((task, items)))
        self._requests.flush()

    def _receive(self) -> list[Any]:
        self._is_ready = True
        return list(pickle.load(self._replies))

    def can_go_on(self) -> bool:
        """Returns whether it has started and not failed. Ask only when no batch is left."""
        assert self._thread
        if self._is_ready:
            self._thread.join()
        return not (self._thread.is_alive() or self._has_failed)

    def stop(self) -> None:
        # Leaving the block closes the pipes and waits for the process.
        with suppress(OSError), self._process:
            self._process.kill()
            if self._thread:
                self._thread.join()


def _serve() -> None:
    """Answers batches until something fails or the input ends, as it does when the parent is gone."""
    collect_seldom()
    requests, replies = sys.stdin.buffer, sys.stdout.buffer
    sys.stdout = sys.stderr
    for module in sys.argv[1:]:
        import_module(module)

    def reply(results: bytes) -> None:
        replies.write(results)
        replies.flush()

    meanwhile = ThreadPoolExecutor(1)
    try:
        while True:
            task, items = pickle.load(requests)
            if task:
                _, function = map(pickle.loads, task)
            meanwhile.submit(reply, pickle.dumps(function(items)))
    finally:
        os._exit(1)  # An ordinary exit would wait for the reply to be read, while the parent waits to send.


if __name__ == "__main__":
    _serve()
