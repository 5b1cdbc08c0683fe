"""Remembering between runs which questions show all that they draw, as the search for that takes a while."""

import hashlib
import inspect
import re
from contextlib import suppress
from pathlib import Path

from examgen.files.cache import cache_folder
from examgen.questions.template import Template
from examgen.questions.values import plain
from examgen.solvers.own_code import OWN_FIGURES

_IMAGE = re.compile(r"\bimage\s*\(")


def has_passed(template: Template) -> bool:
    """Returns whether this installation has passed the question before, with the same text and data."""
    with suppress(OSError):
        return (mark := _mark(template)) is not None and mark.exists()
    return False


def note_pass(template: Template) -> None:
    with suppress(OSError):
        if mark := _mark(template):
            mark.parent.mkdir(parents=True, exist_ok=True)
            mark.touch()


def _mark(template: Template) -> Path | None:
    """Returns the file that stands for a pass, or None if the question uses code or images of its own."""
    solver, source = template.solver, ascii(template.file.data)
    if OWN_FIGURES or (solver and not solver.__module__.startswith("examgen.")) or _IMAGE.search(source):
        return None
    # Every installation writes these files anew.
    code = [Path(__file__).with_name("hidden_draws.py"), *([Path(inspect.getfile(solver))] if solver else [])]
    state = source, plain(template.given), [(str(file), file.stat().st_mtime_ns) for file in code]
    return cache_folder() / "draws-shown" / hashlib.sha256(ascii(state).encode()).hexdigest()
