"""Putting values into Markdown, each in the form that its surroundings need."""

import re
from collections.abc import Iterator, Sequence
from decimal import Decimal
from fractions import Fraction
from functools import lru_cache
from typing import Any, NamedTuple

from examgen.text import greek, numbers
from examgen.text.displays import bracketed
from examgen.text.math.spans import math_and_code
from examgen.text.values import (
    Style,
    as_lists,
    as_typeset,
    in_math,
    in_prose,
    is_formula,
    latex_text,
    printed,
)

_SLOT = re.compile("\ue000x(\\d+)\ue001")
_GREEK = "|".join(greek.SMALL_COMMANDS)
# Letters that could be units are left out, as "1 m" must keep its 1.
_SYMBOL_FOLLOWS = re.compile(
    rf"(?:\\,| )?(?:[abcnpt-zXYZ](?![a-zA-Z])|[a-zA-Z]_|e\^|\\(?:{_GREEK})(?![a-zA-Z]))"
)
_FACTOR_FOLLOWS = re.compile(r"\s*(?:[\w(/]|\\(?:cdot|times|left)\b)")
_RAISED = re.compile(r"\s*[\^!]")
_IN_TEXT = re.compile(r"\\(?:text[a-z]*|mbox)\s*\{[^{}$]*$")
_TERM_STARTS = re.compile(
    r"(?:^|[=<>≤≥≠≈(\[{,;:&|+]|\\begin\{[a-zA-Z*]+\}|\\\\|\\(?:[lg][et]|[lg]eq(?:slant)?|equiv|ne|neq|approx|sim|to|in|mid|q?quad|propto|[lL]eftarrow|[rR]ightarrow"
    r"|iff|implies|colon|[lr][vV]ert|langle|lfloor|lceil|[ ;:])|\\text\w*\{[^{}]*\})\s*$"
)
_NUMBER_BEFORE = re.compile(r"(?<![\^_\w.])[\d.]*\d\s*$")
_IN_SUBSCRIPT = re.compile(r"_\{[^{}]*$")
_TAKES_ARGUMENT = re.compile(
    r"(?:[\^_}]|\\(?:[dt]?frac|binom)\s*\d|\\(?:[dt]?frac|sqrt|binom|bar|hat|overline|math[a-z]+|boxed))\s*$"
)
_COMMA_BY_A_SLOT = re.compile("(?<=\ue001),(?=[-−\\d\ue000])|(?<=\\d),(?=-?\ue000)")


def slot(index: int) -> str:
    """Returns the placeholder that stands for a value until `place_values` writes it."""
    return f"\ue000x{index}\ue001"


class _Gap(NamedTuple):
    """A slot, the text up to the next one, and what the text round it asks of the value."""

    number: int
    after: str
    kind: str
    """Prose, code, math, or text within math."""
    sign: str = ""
    starts_term: bool = False
    takes_argument: bool = False
    symbol_follows: bool = False
    raised: bool = False
    is_factor: bool = False
    """It may follow a number, with which its digits would run together."""
    follows_math: bool = False
    starts_list: bool = False


def place_values(text: str, values: Sequence[Any], style: Style) -> str:
    """Returns the text with each placeholder replaced by its value, as prose, code or math."""
    written = _with_values(text, values, style).strip()
    if not style.comma:
        return written
    from examgen.text.decimal_commas import text_with_commas

    return text_with_commas(written)


def _with_values(text: str, values: Sequence[Any], style: Style, nested: bool = False) -> str:
    # With its space, the comma of (<< a >>,<< b >>) cannot be taken for a decimal one.
    written, gaps = _split_at_slots(_COMMA_BY_A_SLOT.sub(", ", text) if style.comma else text)
    for gap in gaps:
        value = values[gap.number] if gap.kind == "code" else as_typeset(values[gap.number])
        if gap.kind == "math":
            written = _append_in_math(written, value, gap, style)
        elif gap.kind == "prose":
            prose = _prose(value, gap, style)
            # Markup in a table or list may hold placeholders of its own.
            written += (
                _with_values(prose, values, style, True) if not nested and _SLOT.search(prose) else prose
            )
        else:
            written += _code(value) if gap.kind == "code" else _within_text(value, style)
        written += gap.after
    return written


@lru_cache(maxsize=1024)
def _split_at_slots(text: str) -> tuple[str, tuple[_Gap, ...]]:
    """Returns the text up to the first slot, and the gaps. Most draws of a question share them."""
    literals = [""]
    gaps: list[_Gap] = []
    for kind, stretch in _stretches(text):
        before, *rest = _SLOT.split(stretch)
        literals[-1] += before
        for index, after in zip(rest[::2], rest[1::2], strict=True):
            if kind == "math":
                touches_value = bool(gaps) and not literals[-1]
                gaps.append(_math_gap(int(index), before.lstrip("$")[-60:], after, touches_value))
            else:
                line = (literals[-1] if len(literals) == 1 else "0" + literals[-1]).rpartition("\n")[2]
                starts_list = after[:2] in (". ", ") ") and not line.strip()
                follows_math = not before and literals[-1].endswith("$")
                gaps.append(_Gap(int(index), "", kind, follows_math=follows_math, starts_list=starts_list))
            literals.append(after)
            before = f"{before[-60:]}0{after}"
    return literals[0], tuple(
        gap._replace(after=after) for gap, after in zip(gaps, literals[1:], strict=True)
    )


def _stretches(text: str) -> Iterator[tuple[str, str]]:
    """Yields the text in pieces, each with its kind: prose, code or math."""
    position = 0
    for piece in math_and_code(text):
        if (kind := piece.lastgroup) in ("inline", "display", "fence", "ticks"):
            yield "prose", text[position : piece.start()]
            position = piece.end()
            if kind in ("fence", "ticks"):
                yield "code", piece[0]
            else:
                yield "math", f"${piece[kind].strip()}$" if kind == "inline" else piece[0]
    yield "prose", text[position:]


def _math_gap(index: int, before: str, after: str, touches_value: bool) -> _Gap:
    return _Gap(
        index,
        after,
        "text" if _IN_TEXT.search(before) else "math",
        sign="" if before.rstrip()[-2:] in ("^+", "_+") else before.rstrip()[-1:],
        starts_term=bool(_TERM_STARTS.search(before)),
        takes_argument=bool(_TAKES_ARGUMENT.search(before)),
        symbol_follows=bool(_SYMBOL_FOLLOWS.match(after)),
        raised=bool(_RAISED.match(after)),
        is_factor=bool(_NUMBER_BEFORE.search(before)) and not (touches_value or _IN_SUBSCRIPT.search(before)),
    )


def _prose(value: Any, gap: _Gap, style: Style) -> str:
    text = in_prose(value, style)
    if gap.follows_math and text[:1].isdigit():
        # A dollar sign before a digit closes no formula.
        return f"&#{ord(text[0])};{text[1:]}"
    return text + "\\" if gap.starts_list and text.isdigit() else text


def _code(value: Any) -> str:
    value = as_lists(value)
    if isinstance(value, (list, tuple)):
        return f"[{', '.join(repr(item) if isinstance(item, str) else _code(item) for item in value)}]"
    number = printed(value, Style())
    return f"{number:f}" if isinstance(number, Decimal) else str(value if number is None else number)


def _within_text(value: Any, style: Style) -> str:
    if isinstance(number := printed(value, style), Decimal):
        return numbers.plain(number, comma=style.comma)
    return latex_text(style.translate(value)) if isinstance(value, str) else f"${in_math(value, style)}$"


def _append_in_math(before: str, value: Any, gap: _Gap, style: Style) -> str:
    """Returns `before` followed by the value as LaTeX, with the signs and brackets that it needs."""
    latex = in_math(value, style)
    if gap.sign in ("^", "_"):
        return f"{before}{{{latex}}}"
    if _needs_brackets(value, latex, gap):
        return before + bracketed(latex)
    if latex in ("1", "-1") and gap.symbol_follows and (gap.starts_term or gap.sign == "-"):
        latex = latex[:-1]
    if latex.startswith("-") and gap.sign == "+":
        return f"{before.rstrip()[:-1]}- {latex[1:].lstrip()}"
    if gap.takes_argument:
        return f"{before}{{{latex}}}"
    if (
        gap.is_factor
        and before.rstrip()[-1:].isdigit()
        and (latex[:1].isdigit() or latex.startswith(r"\frac"))
    ):
        return rf"{before.rstrip()} \cdot {latex}"
    # A command such as \pi must not run into a letter.
    left = " " if gap.sign.isalpha() and latex[:1].isalpha() else ""
    right = " " if latex[-1:].isalpha() and gap.after[:1].isalpha() else ""
    return before + left + latex + right


def _needs_brackets(value: Any, latex: str, gap: _Gap) -> bool:
    is_symbolic = is_formula(value)
    if not (is_symbolic or isinstance(value, (int, float)) or type(value) in (Decimal, Fraction)):
        return False
    compound = r"\frac" in latex or r"\times" in latex or (is_symbolic and not value.is_Atom)
    if gap.raised and (compound or latex.startswith("-")):
        return True
    if is_symbolic and value.is_Add:
        return not gap.starts_term or gap.symbol_follows or bool(_FACTOR_FOLLOWS.match(gap.after))
    if gap.sign == "/" and (r"\times" in latex or (is_symbolic and value.is_Mul)):
        return True
    return latex.startswith("-") and not gap.starts_term
