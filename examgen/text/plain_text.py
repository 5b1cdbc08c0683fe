"""Titles and descriptions, for places that show only plain text."""

import re
from contextlib import suppress


def without_markup(markdown: str) -> str:
    """Returns a sentence of a solver's description as plain text."""
    return with_plain_formulas(re.sub(r"\[([^]]+)\]\([\w-]+\.md\)", r"\1", markdown).replace("`", ""))


def with_plain_formulas(text: str) -> str:
    """Returns the text with each formula in Unicode. Prices, and what is no valid LaTeX, stay as typed."""
    if "$" not in text:
        return text
    from examgen.text.math.mathml import FormulaError
    from examgen.text.math.spans import math_and_code
    from examgen.text.math.unicode import to_unicode

    for piece in reversed(list(math_and_code(text))):
        if latex := piece["inline"]:
            with suppress(FormulaError):
                text = text[: piece.start()] + to_unicode(latex) + text[piece.end() :]
    return text
