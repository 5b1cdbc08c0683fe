"""The kinds of a question's values, which say what their JSON form leaves out.

In JSON a formula looks like a label, the keys of a mapping are text, and infinity is null.
"""

import math
import re
from collections.abc import Collection
from typing import Any

import numpy as np

from examgen.questions.values import (
    TupleRows,
    holds_finite_numbers,
    map_leaves,
    scalar,
    to_json_value,
    to_runtime,
)
from examgen.text.values import is_formula

Kind = str | list[Any] | dict[str, Any]
"""A name, which holds for all entries of a list too. A list of mixed entries has a list of their kinds.

A mapping has, by key, the kinds of that key and of its value. A formula's kind lists its symbols,
as in `formula lambda x`. A mapping or a mixed list that loses nothing in JSON is just `plain`.
"""

_KEPT_IN_JSON = ("number", "label", "truth", "nothing", "plain")
_NOT_FINITE = ("inf", "-inf", "nan")
_SYMPY_SPELLINGS = {"lamda": "lambda", "E": "exp(1)"}


def kind_of(value: Any) -> Kind:
    """Returns what `from_json_value` needs, beside the JSON form, to restore the value."""
    if isinstance(value, TupleRows):
        return "tuples"
    if isinstance(value, np.ndarray):
        return "number" if holds_finite_numbers(value) else kind_of(value.tolist())
    if isinstance(value, dict):
        pairs = {str(key): [kind_of(key), kind_of(item)] for key, item in value.items()}
        return (
            "plain"
            if all(key == "label" and item in _KEPT_IN_JSON for key, item in pairs.values())
            else pairs
        )
    if isinstance(value, (list, tuple)):
        kinds = [kind_of(item) for item in value]
        are_alike = kinds and isinstance(kinds[0], str) and kinds.count(kinds[0]) == len(kinds)
        if are_alike and kinds[0] != "tuples":
            return kinds[0]
        return "plain" if all(kind in _KEPT_IN_JSON for kind in kinds) else kinds
    return _scalar_kind(scalar(value))


def _scalar_kind(value: Any) -> str:
    match value:
        case None:
            return "nothing"
        case bool():
            return "truth"
        case float() if not math.isfinite(value):
            return str(value)
        case int() | float():
            return "number"
    return " ".join(("formula", *sorted(map(str, value.free_symbols)))) if is_formula(value) else "label"


def to_json_with_kind(value: Any) -> tuple[Any, Kind]:
    """Returns what `from_json_value` needs to give the value back."""
    return to_json_value(value), kind_of(value)


def from_json_value(stored: Any, kind: Kind) -> Any:
    """Returns the value that had this JSON form and this kind."""
    if isinstance(kind, dict):
        return {_key(key, kind[key][0]): from_json_value(item, kind[key][1]) for key, item in stored.items()}
    if isinstance(kind, list):
        return to_runtime([from_json_value(*each) for each in zip(stored, kind, strict=True)])
    if kind == "tuples":
        return np.array(stored).view(TupleRows)
    if kind in _NOT_FINITE:
        return to_runtime(np.full(np.shape(stored), float(kind)))
    name, *symbols = kind.split()
    return as_formulas(stored, symbols) if name == "formula" else to_runtime(stored)


def _key(text: str, kind: str) -> Any:
    if kind == "number" or kind in _NOT_FINITE:
        return int(text) if text.lstrip("-").isdecimal() else float(text)
    if kind in ("truth", "nothing"):
        return {"True": True, "False": False}.get(text)
    return from_json_value(text, kind)


def as_formulas(value: Any, symbols: Collection[str] | None = None) -> Any:
    """Returns the value with each of its entries read as a formula, in these symbols if they are known."""
    from examgen.questions.expressions.formula_builder import parse_formula

    def parsed(entry: Any) -> Any:
        text = str(entry)
        for stored, meant in _SYMPY_SPELLINGS.items():
            if symbols is not None and stored not in symbols:
                text = re.sub(rf"\b{stored}\b", meant, text)
        return parse_formula(text)

    return map_leaves(value, parsed)
