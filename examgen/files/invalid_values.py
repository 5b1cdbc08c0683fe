"""Plain words for the faults that pydantic finds in a file, a solver's input or a command's option."""

from collections.abc import Sized
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from pydantic_core import ErrorDetails

_EXPECTED = {
    "greater_than": "greater than {gt}",
    "greater_than_equal": "at least {ge}",
    "less_than": "less than {lt}",
    "less_than_equal": "at most {le}",
    "multiple_of": "a multiple of {multiple_of}",
    "finite_number": "a finite number",
    "literal_error": "{expected}",
    "enum": "{expected}",
    **dict.fromkeys(["int_type", "int_parsing", "int_from_float"], "a whole number"),
    **dict.fromkeys(["float_type", "float_parsing"], "a number"),
    **dict.fromkeys(["bool_type", "bool_parsing"], "true or false"),
    **dict.fromkeys(["list_type", "tuple_type", "set_type", "frozen_set_type", "sequence_str"], "a list"),
    **dict.fromkeys(["dict_type", "model_type", "dataclass_type"], "a mapping of `key: value` pairs"),
    "string_type": "text",
}
_FAULTS = {
    **dict.fromkeys(["missing", "missing_argument"], "is missing"),
    **dict.fromkeys(["extra_forbidden", "unexpected_keyword_argument"], "is an unknown key"),
    "invalid_key": "has a key that is not text",
    "int_parsing_size": "has too many digits",
    "string_too_short": "is too short",
    "recursion_loop": "contains itself",
}
_LONGEST_QUOTE = 40


def fault_in(detail: "ErrorDetails") -> str:
    """Returns the words that follow the value's name, such as "should be at least 0, not -1"."""
    kind, value = detail["type"], detail["input"]
    bounds = {name: _number(each) for name, each in detail.get("ctx", {}).items()}
    if kind in _EXPECTED:
        return f"should be {_EXPECTED[kind].format_map(bounds)}{_rather_than(value)}"
    if kind in ("too_short", "too_long"):
        limit, count = (
            ("least", bounds["min_length"]) if "min_length" in bounds else ("most", bounds["max_length"])
        )
        actual = f", not {len(value)}" if isinstance(value, Sized) else ""
        return f"should have at {limit} {count} {'entry' if count == '1' else 'entries'}{actual}"
    # Our own validators raise a ValueError with such words.
    return _FAULTS.get(kind) or bounds.get("error") or detail["msg"].removeprefix("Input ")


def _number(value: object) -> str:
    return f"{value:.15g}" if isinstance(value, float) else str(value)


def _rather_than(value: object) -> str:
    if isinstance(value, bool):
        return f", not {str(value).lower()}"
    if not isinstance(value, (str, float, int)) or (
        isinstance(value, int) and abs(value) > 10**_LONGEST_QUOTE
    ):
        return ""
    shown = f"'{value}'" if isinstance(value, str) else _number(value)
    return f", not {shown}" if len(shown) <= _LONGEST_QUOTE and "\n" not in shown else ""
