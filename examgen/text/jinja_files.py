"""Jinja's delimiters, the loader of its templates and the cache of compiled ones."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from types import CodeType
from typing import Any, TypeVar
from zlib import crc32

import jinja2
from jinja2 import FileSystemBytecodeCache, FileSystemLoader, StrictUndefined
from jinja2.bccache import Bucket

from examgen.files.cache import entries_folder, make_room
from examgen.files.shipped import shipped_folder

SYNTAX: dict[str, Any] = {
    # Braces belong to LaTeX and Typst.
    "variable_start_string": "<<",
    "variable_end_string": ">>",
    "block_start_string": "<%",
    "block_end_string": "%>",
    "comment_start_string": "<#",
    "comment_end_string": "#>",
    "trim_blocks": True,
    "lstrip_blocks": True,
    "undefined": StrictUndefined,
    "auto_reload": False,
}

Cached = TypeVar("Cached", bound=Callable[..., Any])
_CACHED_BY_FOLDER: list[Any] = []


def cached_by_folder(function: Cached) -> Cached:
    """Marks a cached function whose results follow from the files in a user's folder of templates."""
    _CACHED_BY_FOLDER.append(function)
    return function


def forget_templates() -> None:
    """Empties the caches of those functions, so that the files are read again."""
    for function in _CACHED_BY_FOLDER:
        function.cache_clear()


def template_loader(own_folder: Path | None) -> FileSystemLoader:
    """Returns a loader of `templates/`, in which a file of the user's folder takes precedence."""
    built_in = shipped_folder("templates")
    return FileSystemLoader([own_folder, built_in] if own_folder else built_in)


class CompiledTemplates(FileSystemBytecodeCache):
    """A cache of compiled templates on disk. It starts afresh when one of `module_files` or Jinja changes."""

    def __init__(self, *module_files: str) -> None:
        rules = crc32(b"".join(Path(file).read_bytes() for file in (__file__, *module_files)))
        super().__init__(str(entries_folder()), f"%s-{jinja2.__version__}-{rules:x}.cache")

    def load_bytecode(self, bucket: Bucket) -> None:
        # Reading damaged pickle or marshal data can raise almost anything.
        with suppress(Exception):
            super().load_bytecode(bucket)
        if not isinstance(bucket.code, CodeType):
            bucket.reset()

    def dump_bytecode(self, bucket: Bucket) -> None:
        with suppress(OSError):
            make_room(Path(self.directory))
            super().dump_bytecode(bucket)
