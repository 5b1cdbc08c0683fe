"""Derivations are remembered, since a template is drawn many times, and given up if they take too long."""

import ctypes
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import lru_cache, wraps
from typing import Any, TypeVar, cast

from sympy.polys.polyerrors import BasePolynomialError

from examgen.errors import OutOfTime
from examgen.solvers.base import Refusal

SECONDS = 8.0
"""Processor time, so that other programs on a busy machine do not use it up."""

Function = TypeVar("Function", bound=Callable[..., Any])
_state = threading.local()


class _Interrupt(BaseException):
    """Stops a derivation. It is not an `Exception`, so that sympy's handlers let it through."""


def derivation(function: Function) -> Function:
    """Caches a pure function's results and refusals, and raises `OutOfTime` if it runs too long.

    Its arguments must be hashable, or lists of what is.
    """

    @lru_cache(maxsize=16384)
    def outcome(*arguments: Any) -> Any:
        try:
            with time_limit():
                return function(*arguments)
        except Refusal as refusal:
            return refusal.with_traceback(None)
        except (RecursionError, NotImplementedError, OverflowError, BasePolynomialError):
            return Refusal("the formulas are too involved for this solver", "Simplify them.")

    @wraps(function)
    def remembered(*arguments: Any) -> Any:
        result = outcome(*(tuple(each) if isinstance(each, list) else each for each in arguments))
        if isinstance(result, Refusal):
            raise Refusal(str(result), result.fix, input=result.input)
        return result

    return cast(Function, remembered)


@contextmanager
def time_limit() -> Iterator[None]:
    """Stops the block after `SECONDS`, from another thread, since Windows has no alarm signal."""
    if getattr(_state, "watched", False):
        yield
        return
    worker = ctypes.c_ulong(threading.get_ident())
    finished = threading.Event()

    deadline = time.process_time() + SECONDS

    def watch() -> None:
        while not finished.wait(SECONDS / 8):
            if time.process_time() > deadline:
                ctypes.pythonapi.PyThreadState_SetAsyncExc(worker, ctypes.py_object(_Interrupt))

    watcher = threading.Thread(target=watch, daemon=True)
    try:
        try:
            _state.watched = True
            watcher.start()
            yield
        finally:
            finished.set()
            watcher.join()
    except _Interrupt:
        finished.set()
        watcher.join()
        message = f"no result was found within {SECONDS:g} seconds"
        raise OutOfTime(message, "Simplify the formulas, or put in numbers for known constants.") from None
    finally:
        _state.watched = False
