"""Commands that examgen suggests, written so that they can be pasted into this system's shell."""

import re
import shlex
import sys
from pathlib import Path


def command_line(*words: str | Path) -> str:
    return " ".join(map(quoted, words))


def quoted(word: str | Path) -> str:
    """Returns the word as one argument, in the quotes that most shells take."""
    text = str(word)
    if re.fullmatch(r"[\w.,:/+-]+", text):
        return text
    if sys.platform == "win32":
        return _quoted_for_windows(text)
    return shlex.quote(text) if re.search(r'["$`\\!]', text) else f'"{text}"'


def _quoted_for_windows(text: str) -> str:
    if re.fullmatch(r"[\w.:\\-]+", text):
        return text
    # Only PowerShell takes single quotes, but it would expand these signs within double ones.
    if re.search(r"\$\w|`", text):
        return "'" + text.replace("'", "''") + "'"
    # A backslash escapes only where a quote follows it.
    escaped = re.sub(r'(\\*)("|\Z)', lambda found: 2 * found[1] + (found[2] and r"\""), text)
    return f'"{escaped}"'
