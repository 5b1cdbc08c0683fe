"""The one reader of YAML files: 1.2 scalars, no duplicate keys, and the line of every value."""

import codecs
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Self

import yaml

from examgen import limits
from examgen.errors import ExamgenError, Place, Problems
from examgen.files.used_files import note_use
from examgen.text.numbers import MINUS, parse_number

Keys = tuple[Any, ...]

_CONSTANTS: dict[str, Any] = {
    **dict.fromkeys(["", "~", "null", "Null", "NULL"]),
    **dict.fromkeys(["true", "True", "TRUE"], True),
    **dict.fromkeys(["false", "False", "FALSE"], False),
    ".inf": float("inf"),
    "-.inf": float("-inf"),
}
_PROSE_KEYS = {"text", "why", "solution", "model_answer", "instructions", "title", "reason"}
_PLAIN_NUMBER = re.compile(r"-?(?:0|[1-9][0-9]{0,30})(?:\.[0-9]+)?")
_WHOLE = re.compile(rf"[-+{MINUS}–]?\d+")
_CURLY_QUOTED = re.compile(r"“([^“”]*)”|‘([^‘’]*)’")
_INDENT = re.compile(r"^[ \t\u00a0]*[\t\u00a0][ \t\u00a0]*|(?<=[:-])\u00a0", re.MULTILINE)
_LATEX_ESCAPE = re.compile(
    r"(?<!\\)(?:\\\\)*(\\(?:[abefrtvLNP][a-zA-Z]*|_|n(?:u|abla|e[gq]?|ot(?:in)?|mid)\b))"
)
_DECIMAL_COMMAS = re.compile(r"\[\s*(?=[^\]]*?\d,\d)(?:-?\d+(?:,\d+)?[,;] +)+-?\d+(?:,\d+)?\s*\]")
_OPEN_QUOTE = re.compile(r"""[:-] +(?:"[^"]*|'(?:[^']|'')*)$""")
_QUOTE_LATEX = "Use single quotes or a | block: in double quotes a backslash starts an escape."
_FIXES = {
    "escape character": _QUOTE_LATEX,
    "hexdecimal": _QUOTE_LATEX,
    "mapping values are not allowed": "Text that holds ': ' needs quotes or a | block. Else check indents.",
    "cannot start any token": "Put the value in single quotes.",
    "expected key": "Check the indentation. Quote the whole of a value that starts with [, { or a quote.",
    "expected ','": "Close the bracket. Inside [ ] or { }, quote text that holds brackets, commas or a '?'.",
}


class Written:
    """A number that remembers how it was typed, since 4.40 is more precise than 4.4."""

    text: str

    def typed_as(self, text: str) -> Self:
        self.text = text
        return self


class WrittenFloat(Written, float):
    pass


class WrittenInt(Written, int):
    pass


@dataclass(frozen=True)
class TextPlace(Place):
    r"""The first and last line of a text in its file. Escapes such as \n may give it more lines."""

    last_line: int = 1


@dataclass
class YamlFile:
    path: Path
    data: Any = None
    lines: dict[Keys, int] = field(default_factory=dict)
    text_lines: dict[Keys, tuple[int, int]] = field(default_factory=dict)
    """The first and last line of each text that takes up several. A block starts one line below its key."""
    text: str = ""

    def place(self, *keys: Any) -> Place:
        """Returns the place of the value at these keys, or of its nearest parent that the file has."""
        known: Keys = ()
        for key in keys:
            if (*known, key) in self.lines:
                known = (*known, key)
        return Place(self.path, self.lines.get(known, 1))

    def text_place(self, *keys: Any) -> TextPlace:
        first, last = self.text_lines.get(keys) or [self.place(*keys).line or 1] * 2
        return TextPlace(self.path, first, last_line=last)


def read_source(path: Path, most_bytes: int = limits.FILE_BYTES) -> str:
    """Returns the text of an author's file, read as YAML says: UTF-8, or UTF-16 after a byte-order mark."""
    note_use(path)
    if path.stat().st_size > most_bytes:
        fix = "Shorten it. Put data in a CSV file, and pictures in files of their own."
        raise ExamgenError(f"the file is larger than {most_bytes:,} bytes", fix, Place(path))
    content = path.read_bytes()
    encoding = "utf-16" if content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)) else "utf-8-sig"
    try:
        return re.sub(r"\r\n?", "\n", content.decode(encoding))
    except UnicodeDecodeError as error:
        before = error.object[: error.start].decode(encoding, errors="replace")
        place = Place(path, len(re.split(r"\r\n?|\n", before)))
        fix = "Type its accented letters and signs again, and save the file as UTF-8."
        raise ExamgenError("this line is not valid UTF-8", fix, place) from None


def load_yaml(path: Path, most_bytes: int = limits.FILE_BYTES) -> YamlFile:
    if not path.is_file():
        raise ExamgenError("this is a folder" if path.is_dir() else "there is no such file", "", Place(path))
    return parse_yaml(read_source(path, most_bytes), path)


def parse_yaml(text: str, path: Path) -> YamlFile:
    """Reads YAML text. Messages name `path` as its place."""
    return _Reader(path, _with_plain_indents(text, path)).read()


def _with_plain_indents(text: str, path: Path) -> str:
    tabbed = re.search(r"^\t+[^\s#]", text, re.MULTILINE)
    if tabbed and re.search(r"^ +[^\s#]", text, re.MULTILINE):
        raise ExamgenError(
            "this line is indented with a tab, and others with spaces",
            "Indent all lines with spaces.",
            Place(path, text.count("\n", 0, tabbed.start()) + 1),
        )
    if "\t" not in text and "\u00a0" not in text:
        return text
    tab = "  " if tabbed else "    "
    return _INDENT.sub(lambda indent: indent[0].replace("\t", tab).replace("\u00a0", " "), text)


class _Reader:
    def __init__(self, path: Path, text: str) -> None:
        self.file = YamlFile(path, text=text)
        self.text = text
        self.source = text.split("\n")
        self.last_line = text.rstrip("\n").count("\n") + 1
        self.events: Iterator[Any] = yaml.parse(text, Loader=yaml.CBaseLoader)
        self.anchors: dict[str, tuple[Any, int]] = {}
        self.values = 0
        self.problems = Problems()

    def read(self) -> YamlFile:
        try:
            starts = (event for event in self.events if isinstance(event, yaml.NodeEvent))
            if first := next(starts, None):
                self.file.data = self._node(first, (), in_flow=False)
            second = next(starts, None)
            if second and getattr(second, "value", True):
                self._report(second, "a second document starts here", "Keep one in each file, without '---'.")
        except yaml.MarkedYAMLError as error:
            problem = error.problem or ""
            unclosed = (
                "flow" in (error.context or "") or "end of stream" in problem or "expected ':'" in problem
            )
            mark = error.context_mark if unclosed else error.problem_mark
            fix = next(
                (fix for sign, fix in _FIXES.items() if sign in problem), "Check quotes and indentation."
            )
            line = self._line(mark) if mark else 1
            if opened := self._open_quote(line, error):
                problem, fix, line = "a quote is never closed", "Close it, or use a | block.", opened
            self.problems.add(f"not valid YAML: {problem}", fix, Place(self.file.path, line))
        except yaml.reader.ReaderError as error:
            line = self.text.encode()[: error.position].count(b"\n") + 1
            self.problems.add(
                "this line holds a control character",
                "Delete it, and save the file as UTF-8.",
                Place(self.file.path, line),
            )
        self.problems.raise_any()
        return self.file

    def _open_quote(self, line: int, error: yaml.MarkedYAMLError) -> int | None:
        """Returns the line of a quote whose text ran on until the error on this line."""
        if "quoted scalar" in (error.context or "") and "end of stream" in (error.problem or ""):
            return line
        spans = [span for span in self.file.text_lines.values() if span[0] < span[1] == line]
        return next((first for first, _ in spans if _OPEN_QUOTE.search(self.source[first - 1])), None)

    def _node(self, event: Any, keys: Keys, in_flow: bool) -> Any:
        self.file.lines.setdefault(keys, self._line(event.start_mark))
        before = self.values
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self.anchors:
                self._report(
                    event, f"*{event.anchor} refers to no earlier anchor", "Quote text that starts with *."
                )
            value, size = self.anchors.get(event.anchor or "", (None, 0))
            self._count(event, size, keys)
            return value
        self._count(event, 1, keys)
        if event.tag:
            self._report(event, f"tags such as {event.tag} are not allowed", "Quote text that starts with !.")
        if isinstance(event, yaml.ScalarEvent):
            value = self._scalar(event, keys, in_flow)
        elif isinstance(event, yaml.SequenceStartEvent):
            value = self._list(event, keys)
        else:
            value = self._mapping(event, keys)
        if event.anchor:
            self.anchors[event.anchor] = value, self.values - before
        return value

    def _list(self, start: Any, keys: Keys) -> list[Any]:
        if start.flow_style and _DECIMAL_COMMAS.match(self._rest_of_line(start.start_mark)):
            self._report(
                start, "this list seems to have decimal commas", "Write 0.5, with a space after each comma."
            )
        items: list[Any] = []
        while not isinstance(event := next(self.events), yaml.SequenceEndEvent):
            if start.flow_style and _is_plain_number(event):
                # Data is most of a large file, and its numbers need no line of their own.
                self._count(event, 1, keys)
                items.append(plain_scalar(event.value))
            else:
                items.append(self._node(event, (*keys, len(items)), start.flow_style))
        return items

    def _mapping(self, start: Any, keys: Keys) -> dict[Any, Any]:
        entries: dict[Any, Any] = {}
        while not isinstance(event := next(self.events), yaml.MappingEndEvent):
            if not isinstance(event, yaml.ScalarEvent):
                self._report(event, "a key must be a plain name", "Quote a value that starts with [ or {.")
                self.problems.raise_any()
            key = event.value if event.style else plain_scalar(event.value)
            if key is None or isinstance(key, bool):
                key = event.value
            if key in entries:
                first = self.file.lines[(*keys, key)]
                self._report(event, f"duplicate key '{key}'", f"It also stands on line {first}. Keep one.")
            self.file.lines.setdefault((*keys, key), self._line(event.start_mark))
            value = next(self.events)
            if (
                start.flow_style
                and ":" not in self._rest_of_line(event.end_mark).lstrip()[:1]
                and not self.problems
            ):
                self._report(
                    event, f"YAML split a value at the comma before '{key}'", "Put the value in quotes."
                )
            entries[key] = self._node(value, (*keys, key), start.flow_style)
        return entries

    def _scalar(self, event: Any, keys: Keys, in_flow: bool) -> Any:
        text: str = event.value
        if event.end_mark.line > event.start_mark.line:
            first = self._line(event.start_mark, below=event.style in ("|", ">"))
            self.file.text_lines[keys] = first, self._line(event.end_mark)
        if event.style == '"':
            if command := _LATEX_ESCAPE.search(self._between(event.start_mark, event.end_mark)):
                self._report(
                    event, f"{command[1]} in double quotes becomes a control character", _QUOTE_LATEX
                )
        elif not event.style:
            if in_flow and re.search(r"\w\([^)]*$", text):
                fix = "Put the value in quotes, or write it on a line of its own without { } or [ ]."
                self._report(event, f"YAML split this at the comma after '{text}'", fix)
            if keys and keys[-1] in _PROSE_KEYS and self._is_cut_by_comment(event):
                self._report(
                    event, "' #' starts a comment here and cuts the text short", "Put the text in quotes."
                )
            return plain_scalar(text)
        return text

    def _is_cut_by_comment(self, event: Any) -> bool:
        return bool(event.value and re.match(r" #(\S| of | \d|.*<<)", self._rest_of_line(event.end_mark)))

    def _rest_of_line(self, mark: Any) -> str:
        """Returns up to 300 characters of the line after the mark."""
        line = self.source[mark.line] if mark.line < len(self.source) else ""
        return line[mark.column : mark.column + 300]

    def _between(self, start: Any, end: Any) -> str:
        if start.line == end.line:
            return str(self.source[start.line][start.column : end.column])
        *above, last = self.source[start.line : end.line + 1]
        return str("\n".join([*above, last[: end.column]])[start.column :])

    def _count(self, event: Any, values: int, keys: Keys) -> None:
        self.values += values
        if self.values > limits.YAML_VALUES:
            self._report(event, f"the file holds more than {limits.YAML_VALUES:,} values, counting aliases")
        elif len(keys) > limits.YAML_DEPTH:
            self._report(event, f"the file is nested more than {limits.YAML_DEPTH} levels deep")
        else:
            return
        self.problems.raise_any()

    def _report(self, event: Any, message: str, fix: str = "") -> None:
        self.problems.add(message, fix, Place(self.file.path, self._line(event.start_mark)))

    def _line(self, mark: Any, *, below: bool = False) -> int:
        """Returns the mark's line from 1. The parser puts the file's end on a line that no editor shows."""
        return min(int(mark.line) + 1 + below, self.last_line)


def _is_plain_number(event: Any) -> bool:
    plain = isinstance(event, yaml.ScalarEvent) and not (event.style or event.anchor or event.tag)
    return plain and bool(_PLAIN_NUMBER.fullmatch(event.value))


def plain_scalar(text: str) -> Any:
    """Returns an unquoted scalar as a number, a constant or text."""
    if _PLAIN_NUMBER.fullmatch(text):
        return WrittenFloat(text).typed_as(text) if "." in text else int(text)
    if text in _CONSTANTS:
        return _CONSTANTS[text]
    if (number := parse_number(text)) is not None and abs(number) < 1e308:
        if not _WHOLE.fullmatch(text):
            return WrittenFloat(number).typed_as(text)
        return int(number) if str(number) == text else WrittenInt(number).typed_as(text)
    if quoted := _CURLY_QUOTED.fullmatch(text):
        return quoted[1] or quoted[2] or ""
    return text
