"""Cutting long lists and texts short, for messages."""

from collections.abc import Iterable


def first_few(lines: Iterable[str], most: int) -> list[str]:
    """Returns at most `most` of the lines, and then one that says how many more there are."""
    lines = list(lines)
    return lines if len(lines) <= most else [*lines[:most], f"and {len(lines) - most} more"]


def some_of(items: Iterable[object], most: int) -> str:
    """Returns a text such as `a, b, c and 2 more`."""
    named = first_few(map(str, items), most)
    return " ".join([", ".join(named[:most]), *named[most:]])


def cut_short(text: str, most: int) -> str:
    return text if len(text) <= most else f"{text[:most]}…"
