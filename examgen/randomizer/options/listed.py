"""Options that the file lists as values: which of them equals a given answer."""

import math
import re
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction
from typing import Any

from examgen.files.yaml_models import as_typed
from examgen.questions.template import NONE_OF_THEM
from examgen.questions.text.prose import Prose
from examgen.questions.values import is_formula, is_number, leaves, plain
from examgen.randomizer.wrong_answers import same_value
from examgen.text.displays import percent
from examgen.text.numbers import MINUS, decimals_of, parse_number, rounded
from examgen.text.values import Style, in_math, in_prose
from examgen.text.words import english

EXACT, ROUNDED, CUT = range(3)
_LATEX_FRACTION = re.compile(r"\\[dt]?frac\{(\d+)\}\{(\d+)\}")
_VECTOR = re.compile(r"\$?(?:\\left)?\((.*?)(?:\\right)?\)\$?")
_LATEX_POWER = re.compile(r"\s*\\(?:times|cdot)\s*10\^\{?(-?\d+)\}?")


@dataclass(frozen=True)
class Listed:
    text: str
    value: Any
    """Numbers in it keep their precision as Decimals, or are exact Fractions."""
    kind: str = "value"
    """Or one of the words `none_of_the_above` and `does_not_exist`."""


def read_option(option: Any, rendered: str, answer: Any, style: Style) -> Listed:
    """`rendered` is the Markdown of an option that is text."""
    if not isinstance(option, Prose):
        if option is None:
            return Listed(in_prose(None, style), None, "does_not_exist")
        value = _as_written(option)
        return Listed(
            in_prose(value, style) if isinstance(value, bool) else f"${in_math(value, style)}$", value
        )
    if NONE_OF_THEM.fullmatch(rendered):
        return Listed(rendered, None, "none_of_the_above")
    for kind in ("none_of_the_above", "does_not_exist"):
        if _bare(rendered) in (_bare(english()[kind]), _bare(style.words[kind])):
            return Listed(rendered, None, kind)
    if (number := number_in(rendered, style)) is not None:
        shown = percent(float(number), decimals_of(Decimal(str(number))) - 2) if "%" in rendered else number
        return Listed(f"${in_math(shown, style)}$", number)
    if vector := _VECTOR.fullmatch(rendered):
        entries = [number_in(entry, style) for entry in vector[1].split(style.separator[0])]
        if len(entries) > 1 and None not in entries:
            return Listed(f"${in_math(entries, style)}$", entries)
    if any(map(is_formula, leaves(answer))) and "$" not in rendered:
        from examgen.questions.expressions.formula_builder import parse_like

        formula = parse_like(rendered, leaves(answer))
        return Listed(in_prose(formula, style), formula)
    return Listed(rendered, re.sub(r"\\(\W)", r"\1", rendered))


def _bare(text: str) -> str:
    return text.strip(" .*$").casefold()


def _as_written(value: Any) -> Any:
    if isinstance(value, list):
        return [_as_written(item) for item in value]
    return _typed_number(as_typed(value)) if is_number(value) and math.isfinite(value) else value


def _typed_number(text: str) -> Decimal | Fraction | None:
    number = parse_number(text)
    return number if number is None or "/" in text else Decimal(text.replace(MINUS, "-").replace("–", "-"))


def number_in(markdown: str, style: Style) -> Decimal | Fraction | None:
    text = _LATEX_POWER.sub(r"e\1", _LATEX_FRACTION.sub(r"\1/\2", markdown.strip("$ ")))
    text = text.replace("{,}", ",").replace(",", ".") if style.comma else text
    number = _typed_number(text.rstrip("\\% ").replace("\\", ""))
    if "%" in text:
        return number.scaleb(-2) if isinstance(number, Decimal) else None
    return number


def closeness(listed: Any, value: Any) -> int | None:
    """How an option equals a value: exactly, rounded or cut at the option's own precision, or not at all."""
    if isinstance(listed, Decimal) and isinstance(value, float):
        return _entry_closeness(listed, value) if abs(float(listed) - value) <= _unit(listed) else None
    if any(map(is_formula, leaves(value) + leaves(listed))):
        return EXACT if same_value(as_floats(listed), value) else None
    ones, others = leaves(listed), leaves(plain(value))
    if len(ones) != len(others):
        return None
    grades = [_entry_closeness(one, other) for one, other in zip(ones, others, strict=True)]
    return None if None in grades else max(grade or EXACT for grade in grades)


def nearly(listed: Any, value: Any) -> bool:
    """Beside "None of the above", the whole number 2 does not stand for 2.4."""
    is_whole = isinstance(listed, Decimal) and decimals_of(listed) <= 0 and is_number(value)
    return not is_whole or abs(float(listed) - value) <= 0.01 * abs(value)


def cut_short(listed: Any, value: float) -> bool:
    """Whether cutting loses so much that no student would take the option for the value: 2 for 2.9."""
    return closeness(listed, value) == CUT and abs(float(listed) - value) > 0.05 * abs(value)


def _unit(number: Decimal) -> float:
    return float(Decimal(1).scaleb(-decimals_of(number))) + 1e-9 * abs(float(number))


def _entry_closeness(listed: Any, value: Any) -> int | None:
    if isinstance(listed, Decimal | Fraction) and is_number(value):
        if same_value(float(listed), value):
            return EXACT
        if isinstance(listed, Decimal) and abs(decimals_of(listed)) < 330:
            ways = {
                CUT: rounded(value, decimals_of(listed), cut=True),
                ROUNDED: rounded(value, decimals_of(listed)),
            }
            return min((grade for grade, digits in ways.items() if digits == listed), default=None)
        return None
    if isinstance(value, bool) and isinstance(listed, str):
        return EXACT if _bare(listed) in (("yes", "true") if value else ("no", "false")) else None
    return EXACT if str(listed).strip("$ ") == str(value) else None


def as_floats(value: Any) -> Any:
    if isinstance(value, list):
        return [as_floats(item) for item in value]
    if isinstance(value, dict):
        return {key: as_floats(item) for key, item in value.items()}
    if isinstance(value, Decimal) and decimals_of(value) <= 0 and abs(value) < 2**53:
        return int(value)
    return float(value) if isinstance(value, Decimal | Fraction) else value


def matches(options: list[Listed], value: Any) -> list[int]:
    """The options that equal the value, the best first."""

    def rank(index: int) -> tuple[int, float]:
        listed = options[index].value
        distance = abs(float(listed) - value) if isinstance(listed, Decimal) and is_number(value) else 0
        return grades[index] or EXACT, distance

    real = (index for index, option in enumerate(options) if option.kind != "none_of_the_above")
    grades = {index: closeness(options[index].value, value) for index in real}
    return sorted((index for index, grade in grades.items() if grade is not None), key=rank)


def equal_pair(options: list[Listed]) -> tuple[Listed, Listed] | None:
    for index, one in enumerate(options):
        for other in options[:index]:
            if one.kind == other.kind and same_value(as_floats(one.value), as_floats(other.value)):
                return other, one
    return None
