"""Finding the formulas in Markdown, before anything else in it is read."""

import re
from collections.abc import Callable, Iterator
from itertools import pairwise

COMMAND = re.compile(r"\\[A-Za-z]+|\\.", re.DOTALL)
TEXT_COMMAND = r"\\(?:text[a-z]*|mbox)\s*\{(?>(?:[^{}\\]|\\.|\{(?:[^{}]|\{[^{}]*\})*\})*)\}"
_PIECE = re.compile(
    rf"""
    (?=[`~\\$])(?:
      (?P<fence>`{{3,}}(?=[^`\n]*$)|(?<![^\s>])~{{3,}}).*?(?:\n[ \t>]*(?P=fence)[`~]*[ \t]*$|\Z)
    | (?P<ticks>`++)(?>(?:[^`\n]|\n(?![ \t]*\n)|(?!(?P=ticks)(?!`))`++)*)(?P=ticks)
    | `+
    | \\(?P<command>[a-zA-Z]+)
    | \\.
    | \$\$(?P<display>(?>(?:[^$\\]+|{TEXT_COMMAND}|\\.)+))\$\$
    | (?P<unclosed>\$\$)
    | \$(?P<inline>(?>(?:[^$\\\n`]+|{TEXT_COMMAND}|\\.|\n(?![ \t]*\n))+))\$(?!\d)
    )
    """,
    re.VERBOSE | re.DOTALL | re.MULTILINE,
)
_LATEX_DELIMITERS = re.compile(
    r"""
      (`+).*?\1 | \$\$.*?\$\$ | \$(?:[^$\\\n]|\\.)*\$
    | \\\((?P<inline>(?>(?:[^$\\]|\\[^()])+))\\\)
    | \\\[(?P<display>(?>(?:[^$\\]|\\[^\[\]])+))\\\]
    | \\.
    """,
    re.VERBOSE | re.DOTALL,
)
_ARGUMENT = re.compile(r"\s*(<<.*?>>|\\[a-zA-Z]+|\\.|[^\s}$])")
_OPTIONAL = re.compile(r" *\[((?>(?:<<.*?>>|\{[^{}]*\}|[^\]])*))\]")
_BRACE = re.compile(r"\\.|[{}]", re.DOTALL)
_FRESH_START = re.compile(r"\n\n(?=[A-Za-z$|!])")
_LATEX_SIGN = re.compile(r"[\\^{=]")
_PRICE_OR_WORD = re.compile(r"^\d|[^\W\d_]{2}|^[\W\d]*$")


def math_and_code(text: str) -> Iterator[re.Match[str]]:
    """Yields the formulas, code and backslash commands in Markdown.

    For a formula, `lastgroup` is `inline` or `display`, and that group holds its LaTeX.
    """
    position = 0
    while match := _PIECE.search(text, position):
        if match.lastgroup == "inline" and _is_currency(match["inline"], text[match.end() : match.end() + 1]):
            position = match.start() + 1
        else:
            position = match.end()
            yield match


def is_code(piece: re.Match[str]) -> bool:
    """Returns whether a piece from `math_and_code` is code. LaTeX's ``quotation'' only starts like it."""
    return piece.lastgroup in ("fence", "ticks") and not re.match("``[^`]*''", piece[0])


def outside_code(text: str, change: Callable[[str], str]) -> str:
    """Returns the Markdown with each stretch between its pieces of code changed."""
    done, position = "", 0
    for piece in math_and_code(text):
        if is_code(piece):
            done, position = done + change(text[position : piece.start()]) + piece[0], piece.end()
    return done + change(text[position:])


def argument(latex: str, position: int) -> tuple[str, int] | None:
    """Returns the argument of a command that starts here, and the position after it."""
    if not (first := _ARGUMENT.match(latex, position)):
        return None
    if first[1] != "{":
        return first[1], first.end()
    depth = 0
    for sign in _BRACE.finditer(latex, first.start(1)):
        depth += (sign[0] == "{") - (sign[0] == "}")
        if not depth:
            return latex[first.end() : sign.start()], sign.end()
    return None


def optional_argument(latex: str, position: int) -> tuple[str | None, int]:
    """Returns the argument in [ ] that starts here, or None, and the position after it."""
    found = _OPTIONAL.match(latex, position)
    return (found[1], found.end()) if found else (None, position)


def with_dollars(source: str) -> str:
    r"""Replaces \( \) and \[ \] with $ and $$. Around plain words, \[ \] stay Markdown's brackets."""

    def converted(match: re.Match[str]) -> str:
        if match["inline"]:
            return f"${match['inline'].strip(' ')}$"
        is_math = match["display"] and re.search(r"[\\^_{=+]", match["display"])
        return f"$${match['display']}$$" if is_math else match[0]

    return _LATEX_DELIMITERS.sub(converted, source)


def passages(text: str) -> list[str]:
    """Splits the text at those blank lines after which it can be parsed on its own."""
    cuts = [gap.end() for gap in _FRESH_START.finditer(text)]
    if cuts and ("$$" in text or "```" in text or "~~~" in text):
        for piece in math_and_code(text):
            if "\n\n" in piece[0]:
                cuts = [cut for cut in cuts if not piece.start() < cut < piece.end()]
    return [text[start:end] for start, end in pairwise([0, *cuts, len(text)])]


def _is_currency(between: str, following: str) -> bool:
    """Returns whether dollars are prices, as in "$5 or $x$" and "5 $ or 10 $", and not a formula."""
    if between[0].isdigit() and between[-1].isspace() and following.strip(" \n.,;:?!)|*"):
        return True
    padded = between != between.strip()
    return padded and not _LATEX_SIGN.search(between) and bool(_PRICE_OR_WORD.search(between))


def ends_in_lone_backslash(text: str) -> bool:
    """Returns whether the text ends in a backslash that would escape whatever came next."""
    return (len(text) - len(text.rstrip("\\"))) % 2 == 1
