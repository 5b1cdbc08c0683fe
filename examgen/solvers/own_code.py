"""Running an author's own Python file, which defines solvers and figures. Only `--solvers` leads here."""

import pickle
import sys
from collections.abc import Callable
from pathlib import Path
from traceback import walk_tb
from types import ModuleType
from typing import Any, TypeVar
from zlib import crc32

from examgen.errors import ExamgenError, Place
from examgen.files.used_files import note_use
from examgen.parallel import CARRIED_OVER
from examgen.solvers.base import Solver
from examgen.solvers.modules import MODULES
from examgen.solvers.registry import INSTALLED, is_built_in, require_sound

Function = TypeVar("Function", bound=Callable[..., Any])

OWN_FIGURES: dict[str, Callable[..., Any]] = {}
"""The functions that the loaded files have marked with `@figure`, by name."""
_loaded: dict[Path, tuple[bytes, list[str]]] = {}
"""The content of each loaded file, and the names of the solvers and figures that it brought."""
_folders: set[Path] = set()


def figure(draw: Function) -> Function:
    """Lets question text call this function, which returns a matplotlib figure or the text of an SVG."""
    vars(draw)["is_figure"] = True
    return draw


def load_file(path: Path) -> None:
    """Runs the file, unless it has been run as it is now, and registers its solvers and figures."""
    note_use(path)
    if not path.is_file():
        raise ExamgenError("there is no such file", "--solvers takes a Python file.", Place(path))
    source, key = path.read_bytes(), path.resolve()
    earlier, names = _loaded.get(key, (None, []))
    if source == earlier:
        return
    _loaded.pop(key, None)
    for name in names:
        Solver.registered.pop(name, None)
        OWN_FIGURES.pop(name, None)
    before = dict(Solver.registered)
    try:
        _loaded[key] = source, _register(_run(source, key), path)
    except BaseException:
        for name in Solver.registered.keys() - before.keys():
            if not is_built_in(Solver.registered[name]):
                del Solver.registered[name]
        raise


class _LoadedFiles:
    """Unpickling this runs the same files, so that a new process has their solvers and figures."""

    def __reduce__(self) -> tuple[Any, ...]:
        at_hand = {*MODULES, *INSTALLED, *(name for _, names in _loaded.values() for name in names)}
        if not at_hand.issuperset(Solver.registered):
            raise pickle.PicklingError("the calling program defines a solver, and must not be run again")
        return _load_files, (list(_loaded),)


def _load_files(paths: list[Path]) -> None:
    for path in paths:
        load_file(path)


CARRIED_OVER.append(_LoadedFiles())


def own_failure(error: BaseException) -> ExamgenError | None:
    """Returns the error with its line in the author's Python, or None if it did not pass through there."""
    places = [Place(Path(frame.f_code.co_filename), line) for frame, line in walk_tb(error.__traceback__)]
    reason = str(error)
    if isinstance(error, SyntaxError) and error.filename:
        places, reason = [*places, Place(Path(error.filename), error.lineno)], error.msg
    if not (own := [place for place in places if place.file.parent in _folders]):
        return None
    fix = "Install it where examgen is installed." if isinstance(error, ModuleNotFoundError) else ""
    return ExamgenError(f"{type(error).__name__}: {reason}", fix, own[-1])


def _run(source: bytes, path: Path) -> ModuleType:
    module = ModuleType(f"examgen_own_{crc32(bytes(path)):x}")
    module.__file__ = str(path)
    # A solver's annotations are looked up in its module.
    sys.modules[module.__name__] = module
    if path.parent not in _folders:
        _folders.add(path.parent)
        # Last, so that the file can import its neighbours, and none of them hides a library.
        sys.path.append(str(path.parent))
    try:
        exec(compile(source, path, "exec"), vars(module))
    except (Exception, SystemExit) as error:
        raise own_failure(error) or ExamgenError(f"this is no Python: {error}", "", Place(path)) from error
    return module


def _register(module: ModuleType, path: Path) -> list[str]:
    """Registers the solvers and figures that the module has, and returns their names."""
    members = vars(module)
    figures = {name: each for name, each in members.items() if getattr(each, "is_figure", None) is True}
    solvers = [
        each
        for each in members.values()
        if isinstance(each, type) and issubclass(each, Solver) and not is_built_in(each)
        if "name" in vars(each)
    ]
    if not (solvers or figures):
        fix = 'Write `class Mine(Solver, name="mine", result="a_step")`, or put `@figure` above a function.'
        raise ExamgenError("this file defines no solver and no figure", fix, Place(path))
    for solver in solvers:
        if solver.name in MODULES:
            fix = "Give yours another name."
            raise ExamgenError(f"'{solver.name}' is the name of a built-in solver", fix, Place(path))
        try:
            require_sound(solver, solver.name)
        except Exception as error:
            raise ExamgenError(
                f"the solver '{solver.name}' cannot be used: {error}", "", Place(path)
            ) from error
    OWN_FIGURES.update(figures)
    return [*(solver.name for solver in solvers), *figures]
