"""Dividing a text that has gaps into the question's text and those of its parts."""

import re
from string import ascii_lowercase

from examgen.importing.items import GAP
from examgen.text.math.spans import ends_in_lone_backslash

_BLANK = r"\_\_\_\_\_"
_STARTS_A_LINE = re.compile(r"\A\.?(?:\\?\n|\Z)")
_FIRST_LABEL = re.compile(r"^(?:\*\*)?(?:\(a\)|a[.)])(?:\*\*)?\s", re.MULTILINE)


def divide(text: str, parts: int) -> tuple[str, list[str]]:
    """Returns the shared text and each part's.

    If every gap ends its line, the lines before it are its part's text. Otherwise the text stays whole, with
    a blank for each gap.
    """
    first, *later = text.split(GAP)
    if parts == 1:
        return (_trimmed(first) if later in ([], [""]) else _with_blanks([first, *later])), [""]
    if all(map(_STARTS_A_LINE.match, later)) and not later[-1].strip(". \n"):
        rest = [_STARTS_A_LINE.sub("", each) for each in later[:-1]]
        # A gap on a line of its own answers the line above, if all gaps do. Otherwise that line is shared.
        is_bare = first.endswith("\n") and not all(each.strip() and each.endswith("\n") for each in rest)
        shared, own = _split_first(_trimmed(first), needs_label=is_bare)
        return shared, [_without_label(piece, index) for index, piece in enumerate([own, *rest])]
    *before, last = first, *later
    labelled = [f"{piece}({ascii_lowercase[index]}) " for index, piece in enumerate(before)]
    return _with_blanks([*labelled, last]), [""] * parts


def _with_blanks(pieces: list[str]) -> str:
    """Joins the pieces with blanks, whose underscores need no escape within a line and between spaces."""
    return re.sub(rf"(?<=\S ){re.escape(_BLANK)}(?![\w\\*])", "_____", _BLANK.join(pieces))


def _split_first(text: str, *, needs_label: bool) -> tuple[str, str]:
    """Returns the text before the first part, and that part's: from its label, or else its last line."""
    labels = [each.start() for each in _FIRST_LABEL.finditer(text)]
    start = labels[-1] if labels else text.rfind("\n") + 1
    if (needs_label and not labels) or text[start:].startswith(("|", ">", " ", "<<", "```")):
        return text, ""
    return _trimmed(text[:start]), text[start:]


def _without_label(text: str, index: int) -> str:
    """Returns a part's text without the letter or number in front, since the paper prints its own."""
    letter = ascii_lowercase[index]
    label = rf"\A(?:\*\*)?(?:\({letter}\)|{letter}[.)]|{index + 1}\\?\.|-)(?:\*\*)?(?:\s+|\Z)"
    return re.sub(label, "", _trimmed(text.lstrip()))


def _trimmed(text: str) -> str:
    """Returns the text without the spaces and the line break at its end."""
    text = text.rstrip()
    return text[:-1] if ends_in_lone_backslash(text) else text
