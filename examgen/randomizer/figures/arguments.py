"""Checks on what an author hands to a figure."""

import re
from collections.abc import Mapping
from decimal import Decimal
from fractions import Fraction
from typing import Any

import numpy as np
from numpy.typing import NDArray

from examgen.randomizer.figures import cannot_draw
from examgen.text.labels import label_runs
from examgen.text.numbers import plain, shortened, shown_as
from examgen.text.values import Shown

Array = NDArray[np.float64]

MOST_POINTS = 2000
LONGEST_LABEL = 60
# Also what a string makes of \beta, \theta, \rho and \nu with a single backslash.
_CONTROL = re.compile(r"[\x00-\x09\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]|\n(?=(u|abla|eq?|eg)\b)")
_SHAPES = {1: "a list of numbers", 2: "a matrix of numbers"}


def at_most(count: int, limit: int, what: str) -> None:
    if count > limit:
        raise cannot_draw(f"it has {count} {what}, and {limit} is the most that stays legible")


def numbers(value: Any, name: str, dimensions: int = 1, *, gaps: bool = False) -> Array:
    """Returns the argument `name` as an array of floats. With `gaps`, what is not finite becomes NaN."""
    try:
        array = np.asarray(value, dtype=float)
    except (TypeError, ValueError, OverflowError):
        array = np.empty(0)
    if array.ndim != dimensions or not array.size:
        raise cannot_draw(f"`{name}` must be {_SHAPES[dimensions]}")
    at_most(len(array), MOST_POINTS, "points")
    finite = np.abs(array) < 1e100
    if not (finite.any() if gaps else finite.all()):
        raise cannot_draw(f"`{name}` holds a value that is not a finite number")
    return np.where(finite, array, np.nan)


def items(value: Any, name: str, count: int | None = None) -> list[Any]:
    """Returns the argument `name` as a list, which must have `count` entries if that is given."""
    if isinstance(value, np.ndarray):
        value = value.tolist()
    if isinstance(value, (str, Mapping)) or not hasattr(value, "__len__"):
        raise cannot_draw(f"`{name}` must be a list")
    at_most(len(value), MOST_POINTS, f"entries in `{name}`")
    if count is not None and len(value) != count:
        raise cannot_draw(f"`{name}` has {len(value)} entries where {count} are needed")
    return list(value)


def mapping(value: Any, name: str, example: str) -> Mapping[Any, Any]:
    if not isinstance(value, Mapping) or not value:
        raise cannot_draw(f"`{name}` must be a mapping", f"For example: {example}")
    return value


def label(value: Any) -> str:
    """Returns a text or a number as a label on one line."""
    if isinstance(value, np.generic):
        value = value.item()
    if isinstance(value, (int, float)) and not isinstance(value, bool):
        return plain(printed_number(value, "label"))
    if not isinstance(value, (str, bool, Decimal, Fraction, Shown)):
        raise cannot_draw(f"a label must be text or a number, not {type(value).__name__}")
    text = _one_line(value)
    at_most(len(text), 5 * LONGEST_LABEL, "characters in a label")
    at_most(sum(len(run.text) for run in label_runs(text)), LONGEST_LABEL, "characters in a label")
    return text


def labels(value: Any, name: str, count: int | None = None) -> tuple[str, ...]:
    return tuple(label(each) for each in items(value, name, count))


def number(value: Any, name: str) -> float:
    return float(numbers([value], name)[0])


def printed_number(value: Any, name: str) -> Decimal:
    """Returns a number as a figure prints it."""
    exact = number(value, name)
    return shown_as(exact, shortened(exact))


def description(alt: Any, default: str) -> str:
    """Returns the author's alt text, or else the default."""
    return _one_line(alt or "") or default


def _one_line(value: Any) -> str:
    text = str(value)
    if _CONTROL.search(text):
        raise cannot_draw(f"{text!r} holds a control character", "In a string, write each backslash twice.")
    return " ".join(text.split())
