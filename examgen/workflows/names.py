"""The names that commands accept. Shell completion lists them, so each is found without a heavy import."""

from collections.abc import Iterable
from pathlib import Path

from examgen.solvers.modules import ENTRY_POINT_GROUP, MODULES


def question_ids(banks: Iterable[str | Path] = ()) -> list[str]:
    from examgen.questions.bank import Bank

    return list(Bank(bank for bank in banks if Path(bank).is_dir()).paths)


def solver_names() -> list[str]:
    """Returns the built-in solvers and those that installed packages offer."""
    from importlib.metadata import entry_points

    return sorted({*MODULES, *entry_points(group=ENTRY_POINT_GROUP).names})


def step_names(solver: str) -> list[str]:
    """Returns the steps of a built-in solver. Only that one is imported."""
    from examgen.solvers.registry import find_solver

    return list(find_solver(solver).steps()) if solver in MODULES else []


def template_names() -> list[str]:
    """Returns the built-in templates that a user's own can replace, such as `pdf/style.typ`."""
    from examgen.render.formats.table import FORMATS
    from examgen.text.jinja_files import template_loader

    groups = {*(name for name, each in FORMATS.items() if each.has_writer), "report", "solutions"}
    return [name for name in template_loader(None).list_templates() if name.partition("/")[0] in groups]


def scanner_names() -> list[str]:
    from examgen.grading.reading.scanners import SCANNERS

    return list(SCANNERS)
