"""File names that are safe on every system."""

import re
import unicodedata

_LONGEST = 48
_RESERVED = re.compile(r"con|prn|aux|nul|(?:com|lpt)\d|corrections")


def slug(name: str, otherwise: str) -> str:
    """Returns a name's letters and digits in lower case, with hyphens between its words."""
    words = re.findall(r"[^\W_]+", unicodedata.normalize("NFKC", name).casefold())
    text = "-".join(words) or otherwise
    if len(text) > _LONGEST:
        text = text[: _LONGEST + 1].rsplit("-", 1)[0]
    return f"{text}-1" if _RESERVED.fullmatch(text) else text


class UniqueNames:
    def __init__(self) -> None:
        self._next_number: dict[str, int] = {}

    def take(self, wanted: str) -> str:
        """Returns the name, with a number after it if it is taken."""
        name = wanted
        while name in self._next_number:
            name = f"{wanted}-{self._next_number[wanted]}"
            self._next_number[wanted] += 1
        self._next_number[name] = 2
        return name
