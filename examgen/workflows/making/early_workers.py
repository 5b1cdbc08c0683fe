"""Starting the workers of a large exam early, so that they load their code while this process does."""

from collections.abc import Iterable

from examgen.parallel import start_workers
from examgen.render.formats.table import FORMATS, writer_module

_MANY_PAPERS = 30
_MODULES = ("examgen.randomizer.papers", "examgen.text.markdown", "markdown_it", "numpy.random")
"""The slowest to import of those that every draw needs."""


def start_workers_for(papers: int | None, formats: Iterable[str], *, has_roster: bool) -> None:
    if has_roster or (papers or 1) >= _MANY_PAPERS:
        start_workers(*_MODULES, *(writer_module(name) for name in formats if FORMATS[name].has_writer))
