"""Telling the signs of arithmetic, as in 4*4*5 and a**2, from Markdown's emphasis."""

import re
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from markdown_it.rules_inline import StateInline

# Scripts from Thai on are left out, as many put no space round an emphasised word. The last range holds the
# marks that stand for formulas and numbers. Naming what is left out would take far longer to compile.
_WORD = r"(?:(?=[\x00-\u0dff\U00010000-\U0010ffff])[^\W_]|[\U000f0000-\U0010ffff])"
_FIRST_NUMBER_MARK = "\U00100000"
_ENDS_OPERAND = re.compile(rf"(?:{_WORD}|[)\]}}%′°]|{_WORD}[.!]|\b[A-Zabfgw-z]')\Z")
_STARTS_OPERAND = re.compile(rf"{_WORD}|[(\[{{]|[-−.]\d")
_BOLD_WITHIN_A_WORD = re.compile(r"(?<=[^\W\d_]{2})\*\*[^\W\d_]{2,}\*\*(?![\d(])")


def emphasis(state: "StateInline", silent: bool) -> bool:
    """Applies markdown-it's rule for emphasis, except that a sign after an operand starts none."""
    from markdown_it.rules_inline.emphasis import tokenize

    start, known = state.pos, len(state.delimiters)
    if not tokenize(state, silent):
        return False
    opened = next((each.length for each in reversed(state.delimiters[:known]) if each.open), 0)
    can_open, can_close = _may_open_and_close(state.src, start, state.pos, opened)
    for delimiter in state.delimiters[known:]:
        delimiter.open &= can_open
        delimiter.close &= can_close
    return True


def _may_open_and_close(text: str, start: int, end: int, opened: int) -> tuple[bool, bool]:
    """Returns whether the signs from `start` to `end` may open an emphasis, and whether they may close one.

    `opened` is the number of signs that started the latest emphasis.
    """
    signs, before, after = text[start:end], text[max(0, start - 3) : start], text[end : end + 1]
    if signs.startswith("___") and not re.search(_WORD, before[-1:] + after):
        return False, False  # A blank to fill in.
    if not _ENDS_OPERAND.search(before):
        return True, True
    if _BOLD_WITHIN_A_WORD.match(text, start):
        return True, False
    if not _STARTS_OPERAND.match(text, end):
        return False, True
    # Between operands it may still end an emphasis, as in *k*th, unless a plainer end follows.
    follows_number = before[-1].isdigit() or before[-1] >= _FIRST_NUMBER_MARK
    could_end = len(signs) == opened and (opened > 1 or (after.isalpha() and not follows_number))
    return False, could_end and not _ends_later(signs, text, end)


def _ends_later(signs: str, text: str, position: int) -> bool:
    """Returns whether the next such signs at the edge of a word stand at its end."""
    run = rf"(?<![*_]){re.escape(signs)}(?![*_])"
    edge = re.compile(rf"(?P<start>(?<=\s){run}(?=\S))|(?<=\S){run}(?![\w(])").search(text, position)
    return bool(edge and not edge["start"])
