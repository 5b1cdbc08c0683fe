"""Comparing exported HTML with the plain text that a platform's report makes of it."""

import re
from collections.abc import Mapping
from html import unescape
from typing import TypeVar
from unicodedata import normalize

T = TypeVar("T")

_IMAGE = re.compile(r'<img [^>]*?alt="([^"]*)"[^>]*>')
_TAG = re.compile(r"<[^>]*>")
_SPACE = re.compile(r"\s+")
_COMMA = re.compile(r"\\+,")
_MARKUP = str.maketrans("", "", "_*>")


def plain(html: str, *, with_images: bool = True) -> str:
    """Returns the text of the HTML, with `[description]` for an image."""
    return unescape(_TAG.sub("", _IMAGE.sub(r"[\1]" if with_images else "", html)))


def unspaced(text: str) -> str:
    """Returns the text without spaces. Canvas escapes the commas in a list of answers."""
    return _COMMA.sub(",", _SPACE.sub("", normalize("NFC", text)))


def squeezed(text: str) -> str:
    """Returns the text without what Moodle changes: it writes bold in capitals, and marks emphasis."""
    return unspaced(text).casefold().translate(_MARKUP)


def chosen(response: str, offered: Mapping[T, str], separator: str) -> list[T] | None:
    """Returns those of the offered texts that the response lists, if there is just one way to read it."""
    for simplified in (unspaced, squeezed):
        texts = {key: simplified(text) for key, text in offered.items()}
        if readings := _readings(simplified(response), texts, separator):
            return readings[0] if len(readings) == 1 else None
    return None


def _readings(response: str, texts: Mapping[T, str], separator: str) -> list[list[T]]:
    """Returns the ways to cut the response into texts. A text may hold the separator itself."""
    found = []
    for key, text in texts.items():
        if response == text:
            found.append([key])
        elif response.startswith(text + separator):
            others = {other: each for other, each in texts.items() if other != key}
            rests = _readings(response[len(text) + len(separator) :], others, separator)
            found += [[key, *rest] for rest in rests]
        if len(found) > 1:
            break
    return found
