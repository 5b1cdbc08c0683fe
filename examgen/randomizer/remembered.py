"""Keeping between runs what trial draws have shown about a question, since they take a while."""

import hashlib
import re
from collections.abc import Callable
from functools import lru_cache
from typing import Any

import numpy as np

from examgen.files import cache
from examgen.questions.template import Template
from examgen.questions.values import plain
from examgen.solvers.own_code import OWN_FIGURES
from examgen.solvers.registry import is_built_in

_IMAGE = re.compile(r"\bimage\s*\(")


def remembered(template: Template, subject: str, compute: Callable[[], Any]) -> Any:
    """Returns what `compute` does, which must be plain JSON data and follow from the question alone.

    It is computed again after any change to the question, its data or examgen.
    """
    fingerprint = _fingerprint(template)
    return cache.remembered(f"trials {fingerprint} {subject}", compute) if fingerprint else compute()


@lru_cache(maxsize=1024)
def _fingerprint(template: Template) -> str | None:
    """Returns a hash of what its draws depend on, or None if it is fixed or has its own code or images."""
    solver, source = template.solver, ascii((template.file.data, template.macros))
    has_own_code = OWN_FIGURES or (solver and not is_built_in(solver))
    if has_own_code or not template.draw or _IMAGE.search(source):
        return None
    state = source, plain(template.given), np.__version__
    return hashlib.sha256(ascii(state).encode()).hexdigest()[:32]
