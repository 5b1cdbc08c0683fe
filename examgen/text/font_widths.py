"""How wide characters are in New Computer Modern, the font of papers and figures."""

import unicodedata
from functools import lru_cache

# In em, as Typst's `measure` gives them.
_CHARACTERS = {
    0.249: "′", 0.278: "!',.:;[]il|’", 0.306: "fj", 0.333: " -", 0.361: "I", 0.374: '"', 0.389: "()t",
    0.392: "r", 0.394: "s", 0.444: "cez", 0.472: "?", 0.5: "0123456789ago$*/\\`{}", 0.514: "J",
    0.528: "kqvxy", 0.556: "Sbdhnpu^~", 0.611: "Z", 0.625: "L", 0.653: "F", 0.681: "EP", 0.708: "B",
    0.722: "CTw", 0.736: "R", 0.75: "AHNUVXY_", 0.764: "D", 0.778: "KOQ&+<=>@−≠×", 0.785: "G",
    0.833: "m#%", 0.917: "M", 1.028: "W",
}  # fmt: skip
_WIDTHS = {character: width for width, characters in _CHARACTERS.items() for character in characters}


@lru_cache(maxsize=4096)
def font_width(text: str, unknown: float = 0.56) -> float:
    """Returns the width of the text in em. A small letter that is not listed counts as `unknown`."""
    return sum(_WIDTHS.get(character) or _guess(character, unknown) for character in text)


def _guess(character: str, unknown: float) -> float:
    if unicodedata.combining(character):
        return 0
    if character >= "\u2000":  # Signs, and the scripts of East Asia.
        return 1
    return max(unknown, 0.78) if character.isupper() else unknown
