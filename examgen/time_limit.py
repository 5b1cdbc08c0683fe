"""Stopping work that takes too long, such as a search of sympy's that has no end.

The time is processor time, so that other programs on a busy machine do not use it up.
"""

import ctypes
import math
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager

from examgen.errors import OutOfTime

_SECONDS_BETWEEN_LOOKS = 0.25


class _Interrupt(BaseException):
    """Stops the work. It is not an `Exception`, so that sympy's handlers let it through."""


class _Watcher:
    """Interrupts the thread that made it once the deadline has passed. Windows has no alarm signal."""

    def __init__(self, seconds_in_all: float) -> None:
        self.seconds_in_all = seconds_in_all
        self.last_deadline = self.deadline = math.inf
        self.haste_deadline = math.inf
        self.is_in_step = False
        self._thread: threading.Thread | None = None

    def begin_step(self, seconds: float) -> None:
        now = time.process_time()
        if now > self.haste_deadline:
            raise _Interrupt
        if self._thread is None:
            self.last_deadline, self._finished = now + self.seconds_in_all, threading.Event()
            self._thread = threading.Thread(target=self._watch, args=[threading.get_ident()], daemon=True)
            self._thread.start()
        self.deadline, self.is_in_step = min(now + seconds, self.haste_deadline, self.last_deadline), True

    def end_step(self) -> None:
        self.deadline, self.is_in_step = self.last_deadline, False

    def _watch(self, thread: int) -> None:
        while not self._finished.wait(_SECONDS_BETWEEN_LOOKS):
            if time.process_time() > self.deadline:
                ctypes.pythonapi.PyThreadState_SetAsyncExc(
                    ctypes.c_ulong(thread), ctypes.py_object(_Interrupt)
                )

    def stop(self) -> None:
        if self._thread:
            self._finished.set()
            self._thread.join()


class _State(threading.local):
    watcher: _Watcher | None = None


_state = _State()


@contextmanager
def limited_in_all(seconds: float = math.inf) -> Iterator[_Watcher]:
    """Raises `OutOfTime` if the block goes on for this long after its first `limited_step` began.

    The steps of one block share one watching thread, which costs more to start than most steps take.
    """
    if _state.watcher:
        yield _state.watcher
        return
    watcher = _state.watcher = _Watcher(seconds)
    try:
        try:
            yield watcher
        finally:
            watcher.stop()
    except _Interrupt:
        watcher.stop()
        raise _out_of_time(seconds) from None
    finally:
        _state.watcher = None


@contextmanager
def limited_step(seconds: float) -> Iterator[None]:
    """Raises `OutOfTime` if the block takes longer. A step within a step shares the outer one's time."""
    with limited_in_all() as watcher:
        if watcher.is_in_step:
            yield
            return
        try:
            try:
                watcher.begin_step(seconds)
                yield
            finally:
                watcher.end_step()
        except _Interrupt:
            watcher.end_step()
            if time.process_time() > watcher.last_deadline:
                raise
            raise _out_of_time(seconds) from None


@contextmanager
def in_haste(seconds: float) -> Iterator[None]:
    """Makes the block's steps share this time. After it each raises `OutOfTime`, and the block may go on."""
    with limited_in_all() as watcher:
        watcher.haste_deadline = time.process_time() + seconds
        try:
            yield
        finally:
            watcher.haste_deadline = math.inf


def _out_of_time(seconds: float) -> OutOfTime:
    message = f"no result was found within {seconds:g} seconds"
    return OutOfTime(message, "Simplify the formulas, or put in numbers for known constants.")
