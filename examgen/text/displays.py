"""The functions that format a value in a question's text, such as `fixed` and `table`."""

import math
import re
from collections.abc import Callable, Mapping, Sequence
from decimal import Decimal
from fractions import Fraction
from functools import partial
from typing import Any

from examgen.errors import ExamgenError
from examgen.text import numbers
from examgen.text.values import (
    DOTS,
    Shown,
    Style,
    abridged,
    as_lists,
    as_text,
    in_math,
    in_prose,
    is_matrix,
    printed,
)

_MOST_DIGITS = 30
_LONGEST_BRIEF = 8
_BARE_BAR = re.compile(r"\$[^$]+\$|\\.|\|")


def _each_number(value: Any, change: Callable[[float], Any]) -> Any:
    value = as_lists(value)
    if isinstance(value, (list, tuple)):
        return [_each_number(item, change) for item in value]
    if isinstance(value, dict):
        return {key: _each_number(item, change) for key, item in value.items()}
    is_number = isinstance(value, (int, float)) and not isinstance(value, bool)
    return change(value) if is_number and math.isfinite(value) else value


def _digits(count: int) -> int:
    if not isinstance(count, int) or abs(count) > _MOST_DIGITS:
        raise ExamgenError(f"the number of digits must be a whole number up to {_MOST_DIGITS}")
    return count


def fixed(value: Any, decimals: int = 2) -> Any:
    """Returns the numbers rounded to that many decimals, with their trailing zeros."""
    return _each_number(
        value, lambda number: numbers.shown_as(number, numbers.rounded(number, _digits(decimals)))
    )


def sig(value: Any, digits: int = 4) -> Any:
    """Returns the numbers rounded to that many significant digits."""
    return _each_number(
        value, lambda number: numbers.shown_as(number, numbers.to_significant(number, _digits(digits)))
    )


def frac(value: Any) -> Any:
    """Returns the numbers as fractions, where a simple one equals them."""
    return _each_number(value, lambda number: numbers.simple_fraction(number, 100_000) or number)


def percent(value: float, decimals: int | None = None) -> Shown:
    shown = numbers.shortened(100 * value) if decimals is None else fixed(100 * value, decimals)
    if isinstance(shown, Decimal):
        numbers.shown_as(value, shown / 100)
    return Shown(lambda style: in_math(shown, style) + r"\%", lambda style: in_prose(shown, style) + "%")


def listed(items: Any) -> Shown:
    return join(items, None)


def join(items: Any, between: str | None = "") -> Shown:
    """Joins items like Jinja's filter, but prints each as a value. None stands for a list's separator."""

    def joined(write: Callable[[Any, Style], str], style: Style) -> str:
        separator = style.separator if between is None else between
        return separator.join(write(item, style) for item in _shown_items(items, style))

    def text() -> str:
        return (", " if between is None else between).join(map(as_text, _shown_items(items, Style())))

    return Shown(partial(joined, in_math), partial(joined, in_prose), text)


def _shown_items(items: Any, style: Style) -> Sequence[Any]:
    """Returns the items as a list, abridged if it is long and stands in a solution."""
    return abridged(list(items.values() if isinstance(items, dict) else as_lists(items)), style, DOTS)


def column(vector: Any) -> list[list[Any]]:
    return [[item] for item in as_lists(vector)]


def brief(value: Any) -> Any:
    """Returns the first entries along each axis of a large array, and the only entry of an array of one."""
    entries = value = as_lists(value)
    while isinstance(entries, (list, tuple)) and len(entries) == 1:
        entries = as_lists(entries[0])
    return _first_entries(value) if isinstance(entries, (list, tuple)) else entries


def _first_entries(value: Any) -> Any:
    if not isinstance(value := as_lists(value), (list, tuple)):
        return value
    kept = [_first_entries(item) for item in value[: _LONGEST_BRIEF if len(value) <= _LONGEST_BRIEF else 4]]
    if len(kept) == len(value):
        return kept
    return [*kept, [Shown(lambda style: r"\vdots")] * len(kept[0]) if is_matrix(kept) else DOTS]


def bracketed(latex: str) -> str:
    return rf"\left({latex}\right)" if r"\frac" in latex else f"({latex})"


def _factor(value: Any, style: Style) -> str:
    latex = in_math(value, style)
    return bracketed(latex) if latex.startswith("-") or getattr(value, "is_Add", False) else latex


def _signed_sum(terms: list[str]) -> str:
    first, *others = terms or ["0"]
    return first + "".join(
        f" - {term[1:].lstrip()}" if term.startswith("-") else f" + {term}" for term in others
    )


def sum_of(terms: Any) -> Shown:
    return Shown(lambda style: _signed_sum([in_math(term, style) for term in _shown_items(terms, style)]))


def product_of(factors: Any) -> Shown:
    return Shown(
        lambda style: r" \cdot ".join(_factor(each, style) for each in _shown_items(factors, style)) or "1"
    )


def dot_of(left: Any, right: Any) -> Shown:
    return sum_of([product_of(pair) for pair in zip(as_lists(left), as_lists(right), strict=True)])


def linear(coefficients: Any, symbols: Sequence[str]) -> Shown:
    """Returns a sum of coefficients times symbols, without terms that are 0 or factors that are 1."""
    pairs = [pair for pair in zip(as_lists(coefficients), symbols, strict=True) if pair[0] != 0]

    def term(coefficient: Any, symbol: str) -> Shown:
        if symbol and coefficient in (1, -1):
            return Shown(lambda style: ("-" if coefficient < 0 else "") + symbol)
        write = _factor if getattr(coefficient, "is_Add", False) else in_math
        return Shown(lambda style: f"{write(coefficient, style)} {symbol}".strip())

    return sum_of([term(*pair) for pair in pairs])


def table(columns: Mapping[Any, Any], across: bool = False, decimals: int | None = None) -> Shown:
    """Returns a table with a column for each heading, or with a row for each if `across`.

    A heading with {} in it, over a matrix, stands for all the matrix's columns, which it numbers.
    """
    if not isinstance(columns, Mapping) or not columns:
        raise ExamgenError("table() needs a mapping from headings to columns", 'Write table({"$x$": x}).')
    spread: list[tuple[Any, list[Any]]] = []
    for heading, entries in columns.items():
        entries = list(entries.values() if isinstance(entries, dict) else as_lists(entries))
        if "{}" in str(heading) and is_matrix(entries):
            for number, part in enumerate(zip(*map(as_lists, entries), strict=True), start=1):
                counter = f"{{{number}}}" if "_{}" in heading or "^{}" in heading else str(number)
                spread.append((heading.replace("{}", counter), list(part)))
        else:
            spread.append((heading, entries))
    if len({len(entries) for _, entries in spread}) > 1:
        lengths = ", ".join(f"'{heading}' has {len(entries)}" for heading, entries in spread)
        raise ExamgenError(f"the table's columns differ in length: {lengths}")

    def markdown(style: Style) -> str:
        lines = [
            [_heading(heading, style), *_cells(abridged(entries, style, DOTS), decimals, style)]
            for heading, entries in spread
        ]
        # Across, the first row is data like the others, so the header is left blank.
        header, *rows = [[""] * len(lines[0]), *lines] if across else zip(*lines, strict=True)
        rule = [":--", *[":-:"] * (len(header) - 1)] if across else ["---"] * len(header)
        return (
            "\n\n"
            + "".join(f"| {' | '.join(map(_in_one_cell, row))} |\n" for row in (header, rule, *rows))
            + "\n"
        )

    def latex(style: Style) -> str:
        raise ExamgenError("a table cannot stand inside math", "Close the formula before it.")

    return Shown(latex, markdown)


def _in_one_cell(markdown: str) -> str:
    """Returns the Markdown on one line, with the bars escaped that would end its cell."""
    line = markdown.replace("\n", " ")
    return _BARE_BAR.sub(lambda found: r"\|" if found[0] == "|" else found[0], line) if "|" in line else line


def _heading(heading: Any, style: Style) -> str:
    """Returns a heading as Markdown. One with math is the author's markup; any other is escaped."""
    has_math = isinstance(heading, str) and heading.count("$") > 1
    return style.translate(heading) if has_math else in_prose(heading, style)


def _cells(entries: Sequence[Any], decimals: int | None, style: Style) -> list[str]:
    """Returns a column's cells as Markdown. Exact numbers get the same decimals: 1.0 under 2.5."""
    entries = [as_lists(entry) for entry in entries]
    if all(isinstance(entry, (int, str)) for entry in entries):
        return [in_prose(entry, style) for entry in entries]
    if decimals is not None:
        return [in_prose(fixed(entry, decimals), style) for entry in entries]
    digits = [printed(entry, style) if isinstance(entry, (int, float)) else None for entry in entries]
    counts = [numbers.decimals_of(each) for each in digits if isinstance(each, Decimal)]
    if counts and 0 < max(counts) <= 4 and Fraction not in map(type, digits):
        exact = [
            each is not None and each == numbers.as_decimal(e)
            for each, e in zip(digits, entries, strict=True)
        ]
        entries = [
            fixed(entry, max(counts)) if pad else entry for entry, pad in zip(entries, exact, strict=True)
        ]
    return [in_prose(entry, style) for entry in entries]


DISPLAYS: dict[str, Callable[..., Any]] = {
    function.__name__: function
    for function in (
        fixed,
        sig,
        frac,
        percent,
        listed,
        column,
        brief,
        sum_of,
        product_of,
        dot_of,
        linear,
        table,
    )
}
