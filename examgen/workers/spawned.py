"""Workers that are new Python processes, which is safe on every system.

Unlike those of `multiprocessing`, they never import the caller's script, so it needs no `__main__` guard.
A worker runs this file. It reads batches of items from its input, and with the first of them its task.
"""

import os
import pickle
import subprocess
import sys
import threading
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future
from contextlib import suppress
from importlib import import_module
from typing import Any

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
    # A reply comes in many pieces. After each, its thread waits this long for the GIL, and the worker idles.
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

    def begin(self, task: _Task, untaken: Iterator[_Batch]) -> None:
        self._has_answered = False
        self._thread = threading.Thread(target=self._feed, args=(task, untaken))
        self._thread.start()

    def _feed(self, task: _Task, untaken: Iterator[_Batch]) -> None:
        # It takes no batch until it has answered an empty one, as the work may be over before it is ready.
        self._ask([], task)
        while self._has_answered and (batch := next(untaken, None)):
            results = None
            try:
                results = self._ask(batch.items)
            finally:
                batch.results.set_result(results)

    def _ask(self, items: Sequence[Any], task: _Task | None = None) -> list[Any] | None:
        """Returns the items' results, or None if the process has failed."""
        requests, replies = self._process.stdin, self._process.stdout
        assert requests and replies
        results, self._has_answered = None, False
        with suppress(*_LOST, *_CANNOT_PICKLE):
            requests.write(pickle.dumps((task, items)))
            requests.flush()
            results, self._has_answered = list(pickle.load(replies)), True
        return results

    def can_go_on(self) -> bool:
        """Returns whether it has started and not failed. Ask only when no batch is left."""
        assert self._thread
        if self._has_answered:
            self._thread.join()
        return not self._thread.is_alive() and self._has_answered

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
    while True:
        task, items = pickle.load(requests)
        if task:
            _, function = map(pickle.loads, task)
        replies.write(pickle.dumps(function(items)))
        replies.flush()


if __name__ == "__main__":
    _serve()
