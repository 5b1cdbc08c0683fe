"""Finding a solver by name, among the built-in ones and those of installed packages."""

from importlib import import_module

from examgen.errors import ExamgenError, suggest
from examgen.solvers.base import Solver
from examgen.solvers.modules import ENTRY_POINT_GROUP, MODULES

INSTALLED: set[str] = set()
"""The names of the solvers that have been loaded from other packages."""


def find_solver(name: str) -> type[Solver]:
    """Returns the solver of this name, importing only its own module."""
    if name in MODULES:
        import_module(f"examgen.solvers.{MODULES[name]}")
    return Solver.registered.get(name) or _installed(name)


def all_solvers() -> dict[str, type[Solver]]:
    """Returns the built-in solvers, and those of other packages that are already loaded."""
    return {name: find_solver(name) for name in sorted({*MODULES, *Solver.registered})}


def is_built_in(solver: type[Solver]) -> bool:
    """Returns whether examgen itself defines the solver, and not an author or another package."""
    return solver.__module__.startswith("examgen.")


def _installed(name: str) -> type[Solver]:
    from importlib.metadata import entry_points

    offered = entry_points(group=ENTRY_POINT_GROUP)
    if name not in offered.names:
        known = [*MODULES, *Solver.registered, *offered.names]
        fix = suggest(name, known, "`examgen list --search WORDS` finds one.")
        raise ExamgenError(f"there is no solver '{name}'", f"{fix} For your own, add --solvers FILE.py.")
    entry = offered[name]
    try:
        solver = entry.load()
        require_sound(solver, name)
    except Exception as error:
        Solver.registered.pop(name, None)
        package = entry.dist.name if entry.dist else entry.module
        raise ExamgenError(
            f"the solver '{name}' of the package {package} cannot be loaded: {type(error).__name__}: {error}",
            f"Repair or reinstall that package. Its entry point is {entry.value}.",
        ) from error
    INSTALLED.add(name)
    return Solver.registered[name]


def require_sound(solver: object, name: str) -> None:
    """Registers the solver, or raises an error that says what its class lacks."""
    if not (isinstance(solver, type) and issubclass(solver, Solver)):
        raise TypeError("it is no subclass of examgen.solvers.base.Solver")
    if vars(solver).get("name") != name:
        raise TypeError(f'its class line must say name="{name}"')
    if getattr(solver, "result", None) not in solver.steps():
        raise TypeError('its class line must name one of its steps, as in result="mean"')
    solver.inputs()
    solver.mistakes()
    Solver.registered[name] = solver
