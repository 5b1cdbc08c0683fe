"""Values as people type them in a shell, such as `1 2; 3 4`, and such text for a value."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from itertools import product
from pathlib import Path
from typing import Any

from examgen import limits
from examgen.errors import ExamgenError, Place
from examgen.files.yaml_files import plain_scalar
from examgen.questions.expressions.compiler import Expression
from examgen.questions.expressions.scope import Scope, constant
from examgen.questions.values import Budget, is_number

_PAIRS = {"[": "]", "(": ")", "{": "}"}
_QUOTED = r""""[^"]*"|“[^”]*”|(?<![\w)])'[^']*'"""
_PIECES = re.compile(rf"{_QUOTED}|[\[\](){{}}]|[;\n,:=]|[^\S\n]+|[^\[\](){{}};,:=\s]+")
_SEPARATORS = ((";", "\n"), (",",))
_KEY_SIGNS = (":", "=")
_DECIMAL_COMMA = re.compile(r"\d,0\d|\d,\d+,? +[-−]?\d+,\d")


@dataclass(frozen=True)
class _Bracketed:
    opening: str
    pieces: "list[_Piece]"


_Piece = str | _Bracketed


def readings(text: str, *, of_formulas: bool = False, of_mappings: bool = False) -> Iterator[Any]:
    """Yields the values that the text may stand for, the likeliest first.

    In formulas, spaces separate nothing and numbers stay text. `a=1` is first a key only in mappings.
    """
    pieces = _bracketed(text)
    if _DECIMAL_COMMA.search(text) and not of_formulas:
        raise ExamgenError(
            "has commas that may be part of a number",
            "Write 0.5 and 1000. Put a comma or a space between numbers, and ; between rows.",
        )
    choices = product((False, True), (of_mappings, not of_mappings), (not of_formulas, False))
    for computes, has_keys, splits_words in choices:
        value = _Reading(has_keys, splits_words, computes, of_formulas).value(pieces)
        if isinstance(value, list) and ";" in text:
            yield list(map(_as_list, value))
        yield value
        if isinstance(value, dict):
            yield {key: _as_list(each) for key, each in value.items()}
        yield from ([value], [[value]], list(map(_as_list, _as_list(value))))


def _as_list(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [value]


def _bracketed(text: str) -> list[_Piece]:
    """Returns the words and signs of the text, with what stands in brackets as one piece."""
    open_now = [_Bracketed("", [])]
    for piece in _PIECES.findall(text):
        if piece in _PAIRS:
            open_now.append(_Bracketed(piece, []))
            open_now[-2].pieces.append(open_now[-1])
            if len(open_now) > limits.YAML_DEPTH:
                raise ExamgenError(f"has brackets more than {limits.YAML_DEPTH} deep")
        elif piece not in _PAIRS.values():
            open_now[-1].pieces.append(piece)
        elif _PAIRS.get(open_now.pop().opening) != piece:
            raise ExamgenError(f"has a {piece} that closes nothing")
    if len(open_now) > 1:
        raise ExamgenError(f"has a {open_now[-1].opening} that is not closed")
    return open_now[0].pieces


@dataclass(frozen=True)
class _Reading:
    """One way to read the pieces. Semicolons divide first, then commas, then spaces."""

    has_keys: bool
    splits_words: bool
    computes: bool
    keeps_text: bool

    def value(self, pieces: list[_Piece], *, is_list: bool = False) -> Any:
        for signs in _SEPARATORS:
            if any(piece in signs for piece in _stripped(pieces)):
                parts = _split(_stripped(pieces), signs)
                return self._collection(parts if parts[-1] else parts[:-1], signs[0])
        words = [word for word in _split(pieces, ()) if word]
        if self.has_keys and words and (entry := _entry(_stripped(pieces))):
            has_several = len(words) > 1 and all(map(_entry, words))
            return self._collection(words, " ") if has_several else {entry[0]: self.value(entry[1])}
        values = [self._single(word) for word in words]
        if len(values) > 1 and not (self.splits_words or all(isinstance(each, list) for each in values)):
            values = [self._single(_stripped(pieces))]
        return values if is_list or len(values) != 1 else values[0]

    def _collection(self, parts: list[list[_Piece]], separator: str) -> Any:
        if not (self.has_keys and _entry(parts[0])):
            if separator == "," and not all(parts):
                raise ExamgenError("has two commas with nothing between them")
            return [self.value(part) for part in parts if part]
        entries: dict[Any, list[_Piece]] = {}
        for part in filter(None, parts):
            if not (entry := _entry(part)):
                entries[next(reversed(entries))] += [separator, *part]
            elif entry[0] in entries:
                raise ExamgenError(f"names '{entry[0]}' twice")
            else:
                entries[entry[0]] = entry[1]
        return {key: self.value(pieces) for key, pieces in entries.items()}

    def _single(self, pieces: list[_Piece]) -> Any:
        first = pieces[0]
        if all(isinstance(each, _Bracketed) for each in pieces) and not self.keeps_text and len(pieces) > 1:
            return [self._single([each]) for each in pieces]
        if len(pieces) == 1 and isinstance(first, _Bracketed):
            inside = self.value(first.pieces, is_list=True)
            return {} if first.opening == "{" and not inside else inside
        text = _text(pieces)
        if re.fullmatch(_QUOTED, text):
            return text[1:-1]
        if self.keeps_text and not text.isdecimal() and text != "null":
            return text
        if text.endswith("%") and is_number(percent := plain_scalar(text[:-1])):
            return percent / 100
        value = plain_scalar(text)
        return _computed(value) if self.computes and isinstance(value, str) else value


def _computed(text: str) -> Any:
    """Returns the number that `1/sqrt(2)` comes to, or else the text."""
    with suppress(ExamgenError):
        value = Expression(text, Place(Path())).evaluate(Scope(constant, Budget()))
        return value if is_number(value) else text
    return text


def _is_space(piece: _Piece) -> bool:
    return isinstance(piece, str) and piece.isspace()


def _stripped(pieces: list[_Piece]) -> list[_Piece]:
    kept = [at for at, piece in enumerate(pieces) if not _is_space(piece)]
    return pieces[kept[0] : kept[-1] + 1] if kept else []


def _split(pieces: list[_Piece], signs: tuple[str, ...]) -> list[list[_Piece]]:
    """Returns the stretches between the signs, or without any, between spaces."""
    parts: list[list[_Piece]] = [[]]
    for piece in pieces:
        if piece in signs if signs else _is_space(piece):
            parts.append([])
        else:
            parts[-1].append(piece)
    return [_stripped(part) for part in parts]


def _entry(pieces: list[_Piece]) -> tuple[Any, list[_Piece]] | None:
    """Returns the key and the rest of `key: value` or `key=value`."""
    at = next((at for at, piece in enumerate(pieces) if piece in _KEY_SIGNS), 0)
    if not at or any(isinstance(piece, _Bracketed) for piece in pieces[:at]):
        return None
    text = _text(pieces[:at]).strip()
    key = text[1:-1] if re.fullmatch(_QUOTED, text) else plain_scalar(text)
    return text if key is None or isinstance(key, bool) else key, pieces[at + 1 :]


def _text(pieces: list[_Piece]) -> str:
    return "".join(
        each if isinstance(each, str) else each.opening + _text(each.pieces) + _PAIRS[each.opening]
        for each in pieces
    )


def as_typed(value: Any) -> str:
    """Returns short text that is read as this value."""
    if isinstance(value, dict) and value:
        return _in_brackets(value)[1:-1]
    if isinstance(value, list) and len(value) > 1:
        if all(isinstance(row, list) and len(row) > 1 and all(map(_is_plain, row)) for row in value):
            return "; ".join(" ".join(map(_in_brackets, row)) for row in value)
        if all(map(_is_plain, value)):
            return ",".join(map(_in_brackets, value))
    return value if isinstance(value, str) else _in_brackets(value)


def _is_plain(value: Any) -> bool:
    return not isinstance(value, (list, dict))


def _in_brackets(value: Any) -> str:
    if isinstance(value, dict):
        return "{" + ", ".join(f"{_in_brackets(k)}: {_in_brackets(v)}" for k, v in value.items()) + "}"
    if isinstance(value, list):
        return "[" + ", ".join(map(_in_brackets, value)) + "]"
    if isinstance(value, str):
        is_bare = re.fullmatch(r"[^\s,;:=\[\](){}'\"]+", value) and plain_scalar(value) == value
        return value if is_bare else f'"{value}"'
    return "null" if value is None else str(value).lower()
