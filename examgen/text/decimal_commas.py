"""Rewriting text for a decimal comma, where the items of a list must be parted by semicolons."""

import re
from dataclasses import dataclass, field
from functools import lru_cache

from examgen.text.math.spans import COMMAND, TEXT_COMMAND, math_and_code

_DECIMAL_POINT = re.compile(r"(?<=\d)\.(?=\d)")
_LATEX_TOKEN = re.compile(rf"{TEXT_COMMAND}|\{{,\}}|{COMMAND.pattern}|.", re.DOTALL)
_OPENING = {"(", "[", "{", r"\{", r"\lbrace", r"\langle"}
_CLOSING = {")", "]", "}", r"\}", r"\rbrace", r"\rangle"}
_EXPONENT = re.compile(r"\^(?:\{[^{}]*\}|\d)")

# While prose is read, one private-use character stands for each formula, and another for all else in it.
_NUMERIC_MATH, _DECIMAL_MATH, _OTHER_MATH, _CODE = "\ue010", "\ue011", "\ue012", "\ue013"
_MASK = re.compile("[\ue010-\ue013]")
_NUMBER = rf"(?:[-−+]?\d+(?:[.,]\d+)?(?: ?%)?|[{_NUMERIC_MATH}{_DECIMAL_MATH}]|…)"
_ITEM = rf"(?:(?:[^\s,()\[\]{{}}]+ = )?{_NUMBER}|[^\s,;()\[\]{{}}]+)"
_BRACKETED_LIST = re.compile(rf"(?<=[(\[\]{{]){_ITEM}(?:,\s+{_ITEM})+(?=\\?[)\[\]}}])")
_BARE_LIST = re.compile(rf"(?<![\w.,]){_NUMBER}(?:,\s+{_NUMBER}(?!\w))+")
_POINT_OUTSIDE_MATH = re.compile(rf"(\$[^$]*\$)|{_DECIMAL_POINT.pattern}")
_SEPARATOR = re.compile(r",(?=\s)")
_HAS_DECIMALS = re.compile(rf"\d,\d|{_DECIMAL_MATH}")


@dataclass
class _Group:
    """The commas inside one pair of brackets, as indices of tokens."""

    start: int
    commas: list[int] = field(default_factory=list)
    has_decimals: bool = False


@lru_cache(maxsize=4096)
def math_with_commas(latex: str) -> str:
    """Returns the formula with decimal commas, and semicolons in its lists of numbers."""
    tokens = _LATEX_TOKEN.findall(_DECIMAL_POINT.sub("{,}", latex))
    groups = [_Group(-1)]
    for index, token in enumerate(tokens):
        if token == ",":
            groups[-1].commas.append(index)
        elif token == "{,}":
            groups[-1].has_decimals = True
        elif token in _OPENING:
            groups.append(_Group(index))
        elif token in _CLOSING and len(groups) > 1:
            _use_semicolons(groups.pop(), tokens, index)
    for group in groups:
        _use_semicolons(group, tokens, len(tokens))
    return "".join(tokens)


def _use_semicolons(group: _Group, tokens: list[str], end: int) -> None:
    """Replaces the group's commas in `tokens` with semicolons, if it is a list of numbers."""
    if not group.commas:
        return
    edges = zip([group.start, *group.commas], [*group.commas, end], strict=True)
    items = ["".join(tokens[first + 1 : last]) for first, last in edges]
    opening = tokens[group.start] if group.start >= 0 else ""
    if opening in ("", "{"):
        # Outside brackets, commas also part clauses and indices.
        is_list = all(_is_numeric(item) for item in items if item.strip()) and not opening
    else:
        is_list = any(map(_is_numeric, items))
    if not (is_list or group.has_decimals):
        return
    # An author may have typed 0,5 as a number. It is a list in [0,1], in (1,2,3) and beside a decimal.
    tight = [n for n, at in enumerate(group.commas) if items[n][-1:].isdigit() and items[n + 1][:1].isdigit()]
    is_interval_or_set = opening not in ("", "(", "{") and len(tight) == len(group.commas)
    is_chain = any(n + 1 in tight and items[n + 1].isdigit() for n in tight)
    tight_ones_part = group.has_decimals or is_chain or (is_interval_or_set and ";" not in "".join(items))
    for n, at in enumerate(group.commas):
        ends_formula = not COMMAND.sub("", items[n + 1]).strip() and "dots" not in items[n + 1]
        if (tight_ones_part or n not in tight) and not (ends_formula and not opening):
            tokens[at] = ";"


def _is_numeric(latex: str) -> bool:
    bare = COMMAND.sub("", _EXPONENT.sub("", latex))
    return bool(re.search(r"\d", bare)) and not re.search(r"[^\W\d]|_", bare)


def text_with_commas(markdown: str) -> str:
    """Returns Markdown whose formulas and lists of numbers suit a decimal comma. Code stays as it is.

    A decimal point in prose is changed only within a bracketed list, as it may be that of "Section 3.2".
    """
    prose, kept, position = [], [], 0
    for piece in math_and_code(markdown):
        if (kind := piece.lastgroup) in ("inline", "display"):
            latex = math_with_commas(piece[kind])
            dollars = "$" if kind == "inline" else "$$"
            kept.append(f"{dollars}{latex}{dollars}")
            number = _DECIMAL_MATH if "{,}" in latex else _NUMERIC_MATH
            mask = number if _is_numeric(latex) and ";" not in latex else _OTHER_MATH
        elif kind in ("fence", "ticks"):
            kept.append(piece[0])
            mask = _CODE
        else:
            continue
        prose += [markdown[position : piece.start()], mask]
        position = piece.end()
    text = _BRACKETED_LIST.sub(_bracketed_list, "".join(prose) + markdown[position:])
    text = _BARE_LIST.sub(_bare_list, text)
    originals = iter(kept)
    return _MASK.sub(lambda mask: next(originals, mask[0]), text)


def label_with_commas(markdown: str) -> str:
    """Returns a figure's label or description for a decimal comma. Every decimal point is changed."""
    return text_with_commas(_POINT_OUTSIDE_MATH.sub(lambda found: found[1] or ",", markdown))


def _bracketed_list(found: re.Match[str]) -> str:
    items = [item.strip() for item in _SEPARATOR.split(found[0])]
    if all(re.fullmatch(_NUMBER, item) for item in items):
        return _DECIMAL_POINT.sub(",", _SEPARATOR.sub(";", found[0]))
    return _bare_list(found)


def _bare_list(found: re.Match[str]) -> str:
    return _SEPARATOR.sub(";", found[0]) if _HAS_DECIMALS.search(found[0]) else found[0]
