"""Finding what must run left to right in a right-to-left paper.

Left to itself, Unicode's ordering prints −8 as 8−, and the point (1, 2) as (2 ,1).
"""

import re

from examgen.text import nodes as n
from examgen.text.markdown import plain_text

ISOLATE, END_ISOLATE = "\u2066", "\u2069"
"""Invisible signs. What stands between them runs left to right."""

# These patterns are slow to compile and most exams need none, so `re` compiles each on its first use.
_LETTERS = "\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc"
_RIGHT_TO_LEFT_LETTER = f"[{_LETTERS}]"
# After a letter, a hyphen joins a Hebrew prefix to its number.
_SIGN = r"(?:[−±]|(?<!\w)[-+])"
_TERM = r"(?:[0-9]+(?:[.,][0-9]+)*%?|[A-Za-zΑ-ω∞][A-Za-z0-9]*)"
_BRACKETS = rf"[A-Za-z]*[(\[{{](?:[^()\[\]{{}}{_LETTERS}]|\([^(){_LETTERS}]*\))+[)\]}}]"
_OPERAND = rf"{_SIGN}?(?:{_BRACKETS}|{_TERM})"
_EXPRESSION = rf"({_OPERAND}(?:(?: ?[−+±×·*/^=≈<>≤≥≠] ?| - |-){_OPERAND})*)"
_SAFE = r"[\w.,]+"


def has_right_to_left_letter(text: str) -> bool:
    return bool(re.search(_RIGHT_TO_LEFT_LETTER, text))


def is_left_to_right(*nodes: n.Node) -> bool:
    """Returns whether these have no Hebrew or Arabic letter, as a formula or an English sentence has none."""
    return not has_right_to_left_letter(plain_text(nodes))


def runs(text: str) -> list[tuple[str, bool]]:
    """Returns the text in pieces, each with whether it is an expression that must run left to right."""
    pieces = enumerate(re.split(_EXPRESSION, text))
    return [(piece, index % 2 == 1 and not re.fullmatch(_SAFE, piece)) for index, piece in pieces if piece]


def isolated(text: str) -> str:
    """Returns plain text with its signed numbers, sums and bracketed lists set apart."""
    return "".join(f"{ISOLATE}{piece}{END_ISOLATE}" if apart else piece for piece, apart in runs(text))
