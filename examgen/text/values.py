"""Numbers, vectors, matrices, labels and formulas as LaTeX or Markdown."""

import math
import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from decimal import Decimal
from fractions import Fraction
from functools import lru_cache
from typing import Any

from examgen.errors import ExamgenError
from examgen.text import numbers
from examgen.text.words import english

_MARKDOWN_SIGN = re.compile(r"[\\`*_\[\]<>$|&#!~]|^[-+=]|(?<=\d)[.)](?=\s|$)")
_LATEX_SIGN = re.compile(r"[\\{}$%&#_^~]")
_LATEX_WORDS = {"\\": r"}\backslash\text{", "^": r"}\hat{}\text{", "~": r"}{\sim}\text{"}
_LONGEST_IN_SOLUTIONS = 40
_KEPT_AT_EACH_END = 6
_MOST_ACROSS = 10
_LONGEST_LINE = 90


@dataclass(frozen=True)
class Style:
    """How values are printed: with which decimal sign, in which words, and how exactly."""

    comma: bool = False
    words: Mapping[str, str] = field(default_factory=english)
    worked: bool = False
    """A solution may round and abridge. A question shows its inputs exactly and whole."""
    is_key: bool = False
    """A key or an option keeps its entries, even if they are too many for a line."""
    translate: Callable[[str], str] = str
    """Returns the words of a value in the paper's language."""

    @property
    def separator(self) -> str:
        return "; " if self.comma else ", "


@dataclass(frozen=True)
class Shown:
    """A value with its own way of printing. Without `markdown`, it prints as math in prose too."""

    latex: Callable[[Style], str]
    markdown: Callable[[Style], str] | None = None
    text: Callable[[], str] | None = None
    """How it reads as plain text, where that differs from its Markdown."""

    def __str__(self) -> str:
        return self.text() if self.text else in_prose(self, Style())


def as_text(value: Any) -> str:
    """Returns what `str(value)` is in an expression: as in Python, but 2.0 is 2 and arrays are lists."""
    return str(int(value)) if isinstance(value, float) and value.is_integer() else _unquoted(value)


def _unquoted(value: Any) -> str:
    def entry(item: Any) -> str:
        return repr(str(item)) if isinstance(item, str) else _unquoted(item)

    value = as_lists(value)
    if isinstance(value, dict):
        return "{" + ", ".join(f"{entry(key)}: {entry(item)}" for key, item in value.items()) + "}"
    return f"[{', '.join(map(entry, value))}]" if isinstance(value, (list, tuple)) else str(value)


class FormulaText(str):
    """Text that a solver reads as a formula. It prints as that formula, and is text in every other way."""

    formula: Any


def as_typeset(value: Any) -> Any:
    """Returns a value as it prints: an array as lists, and the text of a formula as the formula."""
    return value.formula if isinstance(value, FormulaText) else as_lists(value)


def is_formula(value: Any) -> bool:
    """Returns whether the value is sympy's, without importing sympy."""
    return _is_formula_class(type(value))  # type: ignore[arg-type]


@lru_cache(maxsize=1024)
def _is_formula_class(kind: type) -> bool:
    return hasattr(kind, "free_symbols")


def is_markup(value: Any) -> bool:
    """Returns whether the value came from `markup()` or a macro, and so must not be escaped."""
    return hasattr(value, "__html__")


@lru_cache(maxsize=4096)
def escape(text: str) -> str:
    """Returns the text on one line, with Markdown's signs escaped."""
    return _MARKDOWN_SIGN.sub(r"\\\g<0>", " ".join(text.split("\n")))


def latex_text(text: str) -> str:
    r"""Returns the text escaped for use inside the braces of `\text`."""
    return _LATEX_SIGN.sub(lambda sign: _LATEX_WORDS.get(sign[0], "\\" + sign[0]), " ".join(text.split("\n")))


def as_lists(value: Any) -> Any:
    return value.tolist() if hasattr(value, "tolist") else value


def printed(value: Any, style: Style) -> Decimal | Fraction | None:
    """Returns the decimal or fraction that a finite number prints as, or None for any other value."""
    if isinstance(value, (int, float)):
        if isinstance(value, bool) or not math.isfinite(value):
            return None
        digits = _digits(value, style.worked)
        return digits if style.worked or isinstance(digits, Fraction) else numbers.shown_as(value, digits)
    return value if type(value) is Decimal or type(value) is Fraction else None


@lru_cache(maxsize=8192, typed=True)
def _digits(value: float, worked: bool) -> Decimal | Fraction:
    if worked:
        return numbers.shortened(value)
    short = numbers.shortened(value, whole_up_to=10)
    inexact = short != numbers.as_decimal(value)
    if inexact and float(full := numbers.shortened(value, whole_up_to=13)) == value:
        return full
    return (inexact and numbers.simple_fraction(value)) or short


def abridged(items: Sequence[Any], style: Style, gap: Any) -> Sequence[Any]:
    """Returns the items, with `gap` in place of the middle of a long list in a solution."""
    if not style.worked or len(items) <= _LONGEST_IN_SOLUTIONS:
        return items
    return [*items[:_KEPT_AT_EACH_END], gap, *items[-_KEPT_AT_EACH_END:]]


def _is_too_wide(row: Sequence[Any], style: Style) -> bool:
    """Returns whether a solution should show only the ends of a row, as math cannot break across lines."""
    if not style.worked or style.is_key or len(row) <= _MOST_ACROSS:
        return False
    return sum(len(in_math(item, style)) + 2 for item in row[:_LONGEST_IN_SOLUTIONS]) > _LONGEST_LINE


def _ends(items: Sequence[Any], style: Style, gap: Any) -> Sequence[Any]:
    return items if len(items) <= _MOST_ACROSS else [*items[:3], gap, *items[-3:]]


DOTS = Shown(lambda style: r"\ldots", lambda style: "…")


def is_matrix(value: Any) -> bool:
    rows = [as_lists(row) for row in value]
    flat = all(isinstance(row, (list, tuple)) and not any(map(_is_collection, row)) for row in rows)
    return bool(rows) and flat and len({len(row) for row in rows}) == 1


def _is_collection(value: Any) -> bool:
    return isinstance(as_lists(value), (list, tuple, dict))


def in_math(value: Any, style: Style) -> str:
    """Returns the value as LaTeX, without dollars."""
    value = as_typeset(value)
    number = printed(value, style)
    if isinstance(number, Decimal):
        return numbers.latex(number, comma=style.comma)
    if is_markup(value):
        return style.translate(value)
    if number is not None:
        sign, size = ("-" if number < 0 else ""), abs(number)
        return (
            str(number)
            if size.denominator == 1
            else rf"{sign}\frac{{{size.numerator}}}{{{size.denominator}}}"
        )
    if isinstance(value, Shown):
        return value.latex(style)
    if isinstance(value, float):
        if math.isnan(value):
            raise ExamgenError(
                "a value in the text is not a number (NaN)", "Rule such draws out with `require`."
            )
        return r"\infty" if value > 0 else r"-\infty"
    if isinstance(value, (list, tuple)):
        return _matrix(value, style) if is_matrix(value) else _vector(value, style)
    if isinstance(value, dict):
        pairs = (
            rf"{in_math(key, style)}{{:}}\ {_entry(item, in_math, style)}" for key, item in value.items()
        )
        return rf"{style.separator}\ ".join(pairs)
    if is_formula(value):
        from examgen.text.decimal_commas import math_with_commas
        from examgen.text.formulas.comparing import formula_latex

        return math_with_commas(formula_latex(value)) if style.comma else formula_latex(value)
    text = _word(value, style)
    return text if len(text) == 1 and text.isascii() and text.isalnum() else rf"\text{{{latex_text(text)}}}"


def in_prose(value: Any, style: Style) -> str:
    """Returns the value as Markdown."""
    value = as_typeset(value)
    if isinstance(number := printed(value, style), Decimal):
        return numbers.markdown(number, comma=style.comma)
    if is_markup(value):
        return style.translate(value)
    if isinstance(value, Shown) and value.markdown:
        return value.markdown(style)
    if value is None or isinstance(value, (str, bool)):
        return escape(_word(value, style))
    if isinstance(value, (list, tuple)) and any(isinstance(item, str) for item in value):
        return style.separator.join(in_prose(item, style) for item in abridged(value, style, DOTS))
    if isinstance(value, dict):
        pairs = (f"{in_prose(key, style)}: {_entry(item, in_prose, style)}" for key, item in value.items())
        return style.separator.join(pairs)
    return f"${in_math(value, style)}$"


def _entry(value: Any, write: Callable[[Any, Style], str], style: Style) -> str:
    """Returns a mapping's value, in brackets if it is a mapping too."""
    return f"({write(value, style)})" if isinstance(value, dict) else write(value, style)


def _word(value: Any, style: Style) -> str:
    if value is None:
        return style.words["does_not_exist"]
    if isinstance(value, bool):
        return style.words["true" if value else "false"]
    if not isinstance(value, str):
        raise ExamgenError(f"a {type(value).__name__.lower()} cannot be printed here")
    return style.translate(value)


def _vector(items: Sequence[Any], style: Style) -> str:
    shorten = _ends if _is_too_wide(items, style) else abridged
    inside = style.separator.join(in_math(item, style) for item in shorten(items, style, DOTS))
    return rf"\left({inside}\right)" if r"\frac" in inside or r"\begin" in inside else f"({inside})"


def _matrix(rows: Sequence[Any], style: Style) -> str:
    gap = [Shown(lambda style: r"\vdots")] * len(rows[0])
    shorten = _ends if any(_is_too_wide(as_lists(row), style) for row in rows[:_MOST_ACROSS]) else abridged
    lines = (
        " & ".join(in_math(item, style) for item in shorten(as_lists(row), style, DOTS))
        for row in shorten(rows, style, gap)
    )
    return r"\begin{bmatrix} " + r" \\ ".join(lines) + r" \end{bmatrix}"
