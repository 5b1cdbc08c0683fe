"""A matching part for a platform's own matching question, whose lists hold only plain text."""

from dataclasses import dataclass
from html import unescape

from examgen.record.parts.matching import MatchingPart
from examgen.render.formats.lms.content import Content

_NOT_PLAIN = ("<", "&lt;", "&gt;", "\\", "$", "\n")


@dataclass(frozen=True)
class Matches:
    lefts: list[str]
    rights: list[str]
    key_indices: list[int]
    """For each left side, the index of its right side."""

    @property
    def pairs(self) -> list[tuple[str, str]]:
        """Each left side with its right side, and then each spare with an empty left side."""
        keys = [self.rights[index] for index in self.key_indices]
        return [*zip(self.lefts, keys, strict=True), *(("", spare) for spare in self.spares)]

    @property
    def spares(self) -> list[str]:
        return [text for index, text in enumerate(self.rights) if index not in self.key_indices]


def plain_texts(texts: list[str], content: Content) -> list[str] | None:
    """Returns Markdown as plain text, or None if any has math, emphasis or a picture that would be lost."""
    written = [content.option(text) for text in texts]
    if any(sign in html for html in written for sign in _NOT_PLAIN):
        return None
    return [unescape(str(html)) for html in written]


def matches(part: MatchingPart, lefts: list[str], rights: list[str]) -> Matches:
    letters = [right.label for right in part.rights]
    return Matches(lefts, rights, [letters.index(left.key) for left in part.lefts])
