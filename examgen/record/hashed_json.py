"""The JSON that codes and checksums are hashes of. It must be the same on every installation."""

import re
from typing import Any

from pydantic_core import to_json

EXPONENTS = (b"e+", b"e")
"""Newer versions of pydantic write 1e+16, and older ones 1e16."""

_EXPONENT = re.compile(rb"e(?<=\de)\+?(?=\d+[,\]}])")
_STRING_OR_EXPONENT = re.compile(rb'("(?:[^"\\]|\\.)*")|' + _EXPONENT.pattern)


def json_to_hash(values: list[Any], exponent: bytes = EXPONENTS[0]) -> bytes:
    """Returns the values as JSON, with this spelling of the positive exponents of numbers."""
    content = to_json(values)
    if not _EXPONENT.search(content):
        return content
    return _STRING_OR_EXPONENT.sub(lambda match: match[1] or exponent, content)
