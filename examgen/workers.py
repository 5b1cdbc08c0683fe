"""Workers in new Python processes, for where this process cannot be forked.

Unlike those of `multiprocessing`, they never import the caller's script, so it needs no `__main__` guard.
A worker runs this file. It reads pickles from its input: how to make its function, and then batches of items.
"""

import gc
import os
import pickle
import subprocess
import sys
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress
from queue import SimpleQueue
from typing import Any

_LOST = (OSError, EOFError, pickle.PickleError)


def results_from_workers(start: bytes, items: Sequence[Any], batch: int, count: int) -> Iterator[Any]:
    """Yields the items' results in order, and ends early if a worker fails or cannot be started.

    `start` is the pickle of a function without arguments that returns the function to apply.
    """
    idle: SimpleQueue[_Worker] = SimpleQueue()

    def results_of(first: int) -> list[Any]:
        worker = idle.get()
        try:
            return worker.results(items[first : first + batch])
        finally:
            idle.put(worker)

    with suppress(*_LOST), ExitStack() as cleanup:
        threads = ThreadPoolExecutor(count)
        cleanup.callback(threads.shutdown, cancel_futures=True)
        for _ in range(count):
            idle.put(worker := _Worker(start))
            cleanup.callback(worker.stop)
        for results in threads.map(results_of, range(0, len(items), batch)):
            yield from results


class _Worker:
    def __init__(self, start: bytes) -> None:
        self._unsent = start
        settings = {
            "PYTHONPATH": os.pathsep.join(map(str, sys.path)),
            "PYTHONUTF8": str(sys.flags.utf8_mode),
            "OPENBLAS_NUM_THREADS": "1",
        }
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-m", __name__],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            env=os.environ | settings,
        )

    def results(self, items: Sequence[Any]) -> list[Any]:
        requests, replies = self._process.stdin, self._process.stdout
        assert requests and replies
        requests.write(self._unsent + pickle.dumps(items))
        requests.flush()
        self._unsent = b""
        return list(pickle.load(replies))

    def stop(self) -> None:
        # Leaving the block closes the pipes and waits for the process.
        with suppress(OSError), self._process:
            self._process.kill()


def _serve() -> None:
    """Answers batches until something fails or the input ends, as it does when the parent is gone."""
    gc.set_threshold(200_000, 20, 20)
    requests, replies = sys.stdin.buffer, sys.stdout.buffer
    sys.stdout = sys.stderr
    function = pickle.load(requests)()
    while True:
        replies.write(pickle.dumps([function(item) for item in pickle.load(requests)]))
        replies.flush()


if __name__ == "__main__":
    _serve()
