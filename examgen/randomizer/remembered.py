"""Keeping between runs what trial draws have shown about a question, since they take a while."""

import hashlib
import json
import re
from collections.abc import Callable
from contextlib import suppress
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

import numpy as np

from examgen.files.cache import cache_folder
from examgen.files.replacing import replacing
from examgen.questions.template import Template
from examgen.questions.values import plain
from examgen.solvers.own_code import OWN_FIGURES

_IMAGE = re.compile(r"\bimage\s*\(")


def remembered(template: Template, subject: str, compute: Callable[[], Any]) -> Any:
    """Returns what `compute` does, which must be plain JSON data and follow from the question alone.

    It is computed again after any change to the question, its data or examgen.
    """
    if not (fingerprint := _fingerprint(template)):
        return compute()
    file = cache_folder() / "trials" / f"{fingerprint}-{subject}.json"
    with suppress(OSError, ValueError):
        return json.loads(file.read_bytes())
    value = compute()
    with suppress(OSError), replacing(file) as draft:
        draft.write_text(json.dumps(value), encoding="ascii")
    return value


@lru_cache(maxsize=1024)
def _fingerprint(template: Template) -> str | None:
    """Returns a hash of what its draws depend on, or None if it is fixed or has its own code or images."""
    solver, source = template.solver, ascii(template.file.data)
    has_own_code = OWN_FIGURES or (solver and not solver.__module__.startswith("examgen."))
    if has_own_code or not template.draw or _IMAGE.search(source):
        return None
    state = source, plain(template.given), _installation()
    return hashlib.sha256(ascii(state).encode()).hexdigest()[:32]


@cache
def _installation() -> tuple[str, int, str]:
    """Returns where examgen is, when its code last changed, and the version that draws its numbers."""
    package = Path(__file__).parents[1]
    return str(package), max(file.stat().st_mtime_ns for file in package.rglob("*.py")), np.__version__
