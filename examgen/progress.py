"""The callback through which long work reports its progress."""

from collections.abc import Callable

Progress = Callable[[str, int, int], None]
"""Called with the name of a stage, how much of it is done, and its size."""


def silent(stage: str, done: int, total: int) -> None:
    """Reports nothing."""
