"""Writing foreign text so that neither Markdown nor Jinja reads anything into it."""

import re

from examgen.text.math.spans import ends_in_lone_backslash

_SIGN = re.compile(
    r"""(?P<blank>(?<=\s)_{3,}(?!\w)) | [\\`*$] | (?<![^\W_])_ | _(?![^\W_])
    | &(?=\#?\w+;) | <(?=[^\s<>]+[:@][^\s<>]*>)""",
    re.VERBOSE,
)
_STARTS_A_BLOCK = re.compile(r"\A(\s*)(?=[-+](?:\s|$)|--|=+\s*$|\#{1,6}(?:\s|$)|>|~~~|___)")
_STARTS_A_LIST = re.compile(r"\A(\s*\d+)([.)])(?=\s|$)")
_STARTS_JINJA = re.compile(r"<(?=[<%#])")


def as_prose(text: str, *, starts_line: bool, in_table: bool) -> str:
    r"""Returns the text with Markdown's signs escaped. It has no \( or \[, which would start math."""
    text = _SIGN.sub(lambda sign: sign["blank"] or "\\" + sign[0], text).replace("](", "]&#40;")
    if in_table:
        return text.replace("|", r"\|")
    if not starts_line:
        return text
    text = _STARTS_A_LIST.sub(lambda start: start[1] + (r"\." if start[2] == "." else "&#41;"), text)
    return _STARTS_A_BLOCK.sub(r"\1\\", text)


def prose_without_jinja(markdown: str) -> str:
    return _STARTS_JINJA.sub(r"<\\", markdown)


def code_without_jinja(code: str) -> str:
    return re.sub(r"<+[<%#]", r'<< "\g<0>" >>', code)


def as_math(latex: str, *, display: bool) -> str:
    """Returns a formula on one line, between dollars."""
    latex = re.sub(r"(\\.)|%.*\n", lambda found: found[1] or "", latex)
    latex = _STARTS_JINJA.sub("< ", " ".join(latex.split()))
    if ends_in_lone_backslash(latex):
        latex += ","  # It ended in a control space.
    dollars = "$$" if display else "$"
    return f"{dollars}{latex}{dollars}" if latex else ""
