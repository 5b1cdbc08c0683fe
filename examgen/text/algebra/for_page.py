"""What the practice page needs to read formulas as we do, as plain data."""

import re
from typing import Any

from examgen.text.algebra import parser, spelling
from examgen.text.algebra.symbols import Alphabet, trial_points


def grammar_data() -> dict[str, Any]:
    """Returns the tables and limits that are the same for every formula."""
    return {
        "before": _for_javascript(spelling.BEFORE_NORMALISING),
        "after": _for_javascript(spelling.AFTER_NORMALISING),
        "arguments": parser.ARGUMENTS,
        "overObservations": parser.OVER_OBSERVATIONS,
        "longest": parser.LONGEST,
        "deepest": parser.DEEPEST,
        "mostPieces": parser.MOST_PIECES,
        "mostReadings": parser.MOST_READINGS,
    }


def alphabet_data(alphabet: Alphabet) -> dict[str, Any]:
    return {**spelling.vocabulary(alphabet)._asdict(), "points": trial_points(alphabet)}


def _for_javascript(rules: tuple[tuple[str, str], ...]) -> list[tuple[str, str]]:
    """Returns the rules with `$1` for `\\1`, and with single backslashes, in their replacements."""
    return [
        (pattern, re.sub(r"\\(.)", lambda sign: f"${sign[1]}" if sign[1].isdigit() else sign[1], replacement))
        for pattern, replacement in rules
    ]
