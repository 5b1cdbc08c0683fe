"""Telling which foreign format a file has, and reading it."""

import re
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING

from examgen import limits
from examgen.errors import ExamgenError, Place, located

if TYPE_CHECKING:
    from examgen.importing.items import Item

WHAT_IS_READ = "examgen imports Moodle XML, GIFT, and the QTI zip that Canvas exports."
_SUFFIXES = (".xml", ".gift", ".zip", ".imscc", ".qti")
_SIGN_OF_GIFT = re.compile(rb"^(?:::.*::|\$CATEGORY:)|\{\s*(?:[=~#]|(?:T|F|TRUE|FALSE)\s*[#}])", re.MULTILINE)


def is_foreign(path: Path) -> bool:
    """Returns whether the file is one to import, and so is no question file."""
    suffix = path.suffix.lower()
    if not path.is_file():
        return False
    return suffix in _SUFFIXES or (suffix == ".txt" and bool(_SIGN_OF_GIFT.search(_start_of(path))))


def _start_of(path: Path) -> bytes:
    """Returns the first bytes, without those that a byte-order mark and UTF-16 add to plain signs."""
    with path.open("rb") as file:
        return file.read(65_536).replace(b"\0", b"").lstrip(b"\xef\xbb\xbf\xff\xfe \t\r\n")


def read_items(path: Path) -> "list[Item]":
    """Returns the questions of a file, whose content tells its format."""
    with located(Place(path)):
        if not path.is_file():
            raise ExamgenError("this is a folder" if path.is_dir() else "there is no such file", WHAT_IS_READ)
        if path.stat().st_size > limits.IMPORT_BYTES:
            message = f"the file is larger than {limits.IMPORT_BYTES // 10**6} MB"
            raise ExamgenError(message, "Export one category or quiz at a time.")
        items = _read(path)
        if not items:
            raise ExamgenError("this file holds no question", WHAT_IS_READ)
        return items


def _read(path: Path) -> "list[Item]":
    from examgen.files.yaml_files import read_source
    from examgen.importing.readers import canvas_zip, gift, moodle_xml, qti, xml_files

    start = _start_of(path)
    if path.suffix.lower() == ".mbz" or start.startswith(b"\x1f\x8b"):
        fix = "Restore it in Moodle, and export its question bank as Moodle XML."
        raise ExamgenError("this is a backup, not an export of questions", fix)
    if start.startswith(b"PK\x03\x04"):
        return _within_limit(canvas_zip.read(path))
    if path.suffix.lower() in (".xml", ".qti") or re.match(rb"<(?:\?xml|quiz\b|questestinterop)", start):
        root = xml_files.parse(path.read_bytes())
        if root.tag not in ("quiz", "questestinterop"):
            raise ExamgenError(f"this XML file starts with <{root.tag}>, not with <quiz>", WHAT_IS_READ)
        return _within_limit(moodle_xml.read(root) if root.tag == "quiz" else qti.read(root, {}))
    if path.suffix.lower() in (".yaml", ".yml", ".pdf", ".rmd", ".rnw"):
        raise ExamgenError(f"a {path.suffix} file cannot be imported", WHAT_IS_READ)
    return _within_limit(gift.read(read_source(path, limits.IMPORT_BYTES)))


def _within_limit(items: "Iterator[Item]") -> "list[Item]":
    found = list(islice(items, limits.IMPORT_QUESTIONS + 1))
    if len(found) > limits.IMPORT_QUESTIONS:
        message = f"the file holds more than {limits.IMPORT_QUESTIONS:,} questions"
        raise ExamgenError(message, "Export one category or quiz at a time.")
    return found
