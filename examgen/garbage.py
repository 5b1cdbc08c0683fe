"""Searching for garbage less often. Imports and records are mostly objects that stay."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager


def collect_seldom() -> None:
    gc.set_threshold(500_000, 20, 20)


@contextmanager
def collecting_seldom() -> Iterator[None]:
    """For work on a whole record in the caller's process. It halves the time of grading a large class."""
    usual = gc.get_threshold()
    collect_seldom()
    try:
        yield
    finally:
        gc.set_threshold(*usual)
