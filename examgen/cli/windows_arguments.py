"""Expanding `~` and wildcards, which the shells of Windows leave to each program.

Typer's own expansion would also change `$$x$$` in a title, and take `answers[1].csv` to mean `answers1.csv`.
"""

import re
from collections.abc import Collection, Sequence
from glob import glob
from itertools import pairwise
from pathlib import Path

from examgen.errors import ExamgenError, Place

_OFFICE_LOCK = "~$"


def expanded(words: Sequence[str], options_with_values: Collection[str]) -> list[str]:
    """Returns the words with `~` and wildcards filled in. An option's value has no wildcards."""
    result = []
    for before, word in pairwise(["", *words]):
        _refuse_swallowed_quote(word)
        if re.match(r"~($|[/\\])", word):
            word = f"{Path.home()}{word[1:]}"
        result += [word] if before in options_with_values else _files_matching(word) or [word]
    return result


def _files_matching(word: str) -> list[str]:
    if "*" not in word and "?" not in word:
        return []
    found = glob(word.replace("[", "[[]"), recursive=True)  # noqa: PTH207 (Path.glob takes no full paths.)
    return sorted(name for name in found if not Path(name).name.startswith(_OFFICE_LOCK))


def _refuse_swallowed_quote(word: str) -> None:
    r"""Raises for `"my exam\"`, as the Tab key writes it. Its quote and all later words join the name."""
    name, quote, _ = word.partition('"')
    if name and quote and Path(name).is_dir():
        raise ExamgenError(
            "the backslash after this folder's name hides the closing quote",
            "Leave out that last backslash.",
            Place(Path(name)),
        )
