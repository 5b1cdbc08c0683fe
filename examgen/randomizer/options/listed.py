"""Reading the options that a file lists as values, and finding those that equal an answer."""

import math
import re
from decimal import Decimal
from fractions import Fraction
from typing import Any, NamedTuple

from examgen.files.yaml_models import as_typed
from examgen.questions.template import NONE_OF_THEM, PartTemplate, Picking
from examgen.questions.text.prose import Prose
from examgen.questions.values import has_formula, is_number, leaves, map_leaves, plain
from examgen.randomizer.wrong_answers import rows_differ, same_value
from examgen.record.blanks import Option
from examgen.text.displays import percent
from examgen.text.numbers import MINUS, decimals_of, parse_number, rounded
from examgen.text.values import Style, in_math, in_prose
from examgen.text.words import english

EXACT, ROUNDED, CUT = range(3)
_MOST_ERROR, _MOST_ERROR_BESIDE_NONE, _MOST_ERROR_OF_A_FRACTION = 0.05, 0.01, 0.002
_LATEX_FRACTION = re.compile(r"\\[dt]?frac\{(\d+)\}\{(\d+)\}")
_VECTOR = re.compile(r"\$?(?:\\left)?\((.*?)(?:\\right)?\)\$?")
_LATEX_POWER = re.compile(r"\s*\\(?:times|cdot)\s*10\^\{?(-?\d+)\}?")


class Listed(NamedTuple):
    """One listed option: how it prints, and the value that it stands for."""

    text: str
    value: Any
    """Numbers in it keep their precision as Decimals, or are exact Fractions."""
    kind: str = "value"
    """Or one of the words `none_of_the_above` and `does_not_exist`."""


def read_option(option: Any, rendered: str, answer: Any, style: Style) -> Listed:
    """Returns an option of the file as a `Listed`. `rendered` is its Markdown, if it is text."""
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
    if has_formula(answer) and "$" not in rendered:
        from examgen.questions.expressions.formula_builder import parse_like

        formula = parse_like(rendered, leaves(answer))
        return Listed(in_prose(formula, style), formula)
    return Listed(rendered, re.sub(r"\\(\W)", r"\1", rendered))


def _bare(text: str) -> str:
    return text.strip(" .*$").casefold()


def _as_written(value: Any) -> Any:
    """Returns the value with each number as it was typed, so that 0.50 keeps two decimals."""
    if isinstance(value, list):
        return [_as_written(item) for item in value]
    return _typed_number(as_typed(value)) if is_number(value) and math.isfinite(value) else value


def _typed_number(text: str) -> Decimal | Fraction | None:
    number = parse_number(text)
    return number if number is None or "/" in text else Decimal(text.replace(MINUS, "-").replace("–", "-"))


def number_in(markdown: str, style: Style) -> Decimal | Fraction | None:
    """Returns the number that the Markdown consists of, or None if it is anything else."""
    text = _LATEX_POWER.sub(r"e\1", _LATEX_FRACTION.sub(r"\1/\2", markdown.strip("$ ")))
    text = text.replace("{,}", ",").replace(",", ".") if style.comma else text
    number = _typed_number(text.rstrip("\\% ").replace("\\", ""))
    if "%" in text:
        return number.scaleb(-2) if isinstance(number, Decimal) else None
    return number


def closeness(listed: Any, value: Any) -> int | None:
    """Returns EXACT, ROUNDED or CUT for how an option's digits follow from a value, or else None."""
    if isinstance(listed, Decimal) and isinstance(value, float):
        return _entry_closeness(listed, value) if abs(float(listed) - value) <= _unit(listed) else None
    if has_formula([value, listed]):
        return EXACT if same_value(as_floats(listed), value) else None
    ones, others = leaves(listed), leaves(plain(value))
    if len(ones) != len(others) or rows_differ(listed, value):
        return None
    grades = [_entry_closeness(one, other) for one, other in zip(ones, others, strict=True)]
    return None if None in grades else max(grade or EXACT for grade in grades)


def allows_no_match(options: list[Listed], part: PartTemplate) -> bool:
    """Returns whether a value need not be among the options: in a multi, or beside "None of the above"."""
    return part.offer.picking is Picking.ANY_KEYS or any(each.kind == "none_of_the_above" for each in options)


def distance(listed: Any, value: Any) -> float:
    """Returns how far an option's decimal numbers lie from the value's, added up."""
    pairs = zip(leaves(listed), leaves(value), strict=False)
    return sum(
        abs(float(one) - other) for one, other in pairs if isinstance(one, Decimal) and is_number(other)
    )


def _is_too_rough(
    option: Listed, value: Any, options: list[Listed], part: PartTemplate, for_paper: bool
) -> bool:
    """Returns whether an option whose digits follow from the value is still too far from it."""
    states_digits = part.keys.decimals is not None or part.keys.significant
    may_be_absent = allows_no_match(options, part)

    def is_far(place: int, digits: Decimal, number: float) -> bool:
        error = abs(float(digits) - number)
        if may_be_absent and decimals_of(digits) <= 0 and not states_digits:
            return error > _MOST_ERROR_BESIDE_NONE * abs(number)  # 2 is not 2.4.
        # Beside 0.25, the option 0 looks exact, and is not 0.4 rounded.
        others = (entry for each in options for entry in leaves(each.value)[place : place + 1])
        most_decimals = max(decimals_of(entry) for entry in others if isinstance(entry, Decimal))
        looks_exact = decimals_of(digits) < most_decimals and not states_digits
        is_cut = _entry_closeness(digits, number) == CUT
        return error > _MOST_ERROR * abs(number) and (looks_exact or (for_paper and is_cut))

    pairs = enumerate(zip(leaves(option.value), leaves(value), strict=False))
    return any(
        is_far(at, one, other) for at, (one, other) in pairs if isinstance(one, Decimal) and is_number(other)
    )


def _unit(number: Decimal) -> float:
    return float(Decimal(1).scaleb(-decimals_of(number))) + 1e-9 * abs(float(number))


def _entry_closeness(listed: Any, value: Any) -> int | None:
    if isinstance(listed, (Decimal, Fraction)) and is_number(value):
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
    return EXACT if str(listed).strip("$ ") == str(value).strip("$ ") else None


def as_floats(value: Any) -> Any:
    """Returns the value with its Decimals and Fractions as ordinary numbers."""
    return map_leaves(value, _as_float)


def _as_float(value: Any) -> Any:
    if isinstance(value, Decimal) and decimals_of(value) <= 0 and abs(value) < 2**53:
        return int(value)
    return float(value) if isinstance(value, (Decimal, Fraction)) else value


def entries_in(option: Option) -> list[Any]:
    """Returns the scalars of a printed option's value."""
    return leaves(option.literal if option.value is None else option.value)


def matches(options: list[Listed], value: Any, part: PartTemplate, *, for_paper: bool = True) -> list[int]:
    """Returns the indices of the options that stand for the value, the nearest first."""
    found = []
    for index, option in enumerate(options):
        if option.kind == "none_of_the_above" or (grade := closeness(option.value, value)) is None:
            continue
        if grade == EXACT or not _is_too_rough(option, value, options, part, for_paper):
            found.append((distance(option.value, value), grade, index))
    return [index for *_, index in sorted(found)]


def may_mean(option: Listed, value: Any, options: list[Listed]) -> bool:
    """Returns whether one of the options, which does not equal the value, could still be meant as it."""
    if isinstance(value, str):
        return isinstance(option.value, str) and _bare(option.value) == _bare(value)  # lasso for Lasso
    if isinstance(option.value, str):
        are_all_text = all(isinstance(each.value, str | None) for each in options)
        if value is None:
            return not are_all_text  # "Undefined" among numbers
        return are_all_text or bool(re.search(r"[\d$]", option.text))  # "two", or "2.5 ms"
    if isinstance(value, bool):
        return bool(option.value == value)  # 1 for true
    if isinstance(option.value, Fraction) and is_number(value):
        return math.isclose(option.value, value, rel_tol=_MOST_ERROR_OF_A_FRACTION)  # 1/3 for 0.333
    return "%" in option.text and is_number(value) and closeness(option.value, value / 100) is not None


def equal_pair(options: list[Listed]) -> tuple[Listed, Listed] | None:
    for index, one in enumerate(options):
        for other in options[:index]:
            if one.kind == other.kind and same_value(as_floats(one.value), as_floats(other.value)):
                return other, one
    return None
