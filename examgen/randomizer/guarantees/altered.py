"""Solving a draw again with some of its numbers changed, to see how far the answer moves."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache
from typing import Any

import numpy as np

from examgen.errors import ExamgenError, OutOfTime
from examgen.questions.chain import Chain
from examgen.solvers.base import Solver, step


@contextmanager
def skipping_failure() -> Iterator[None]:
    """Leaves the block quietly if its inputs cannot be solved. Running out of time still raises."""
    try:
        yield
    except OutOfTime:
        raise
    except ExamgenError:
        pass


def each_float(value: Any, change: Callable[[float], float]) -> Any:
    """Returns the value with every float in it changed."""
    if isinstance(value, float):
        return type(value)(change(float(value)))
    if isinstance(value, np.ndarray) and value.dtype.kind == "f":
        return np.array([change(entry) for entry in value.ravel().tolist()]).reshape(value.shape)
    if type(value) in (list, tuple):
        return type(value)(each_float(item, change) for item in value)
    if type(value) is dict:
        return {key: each_float(item, change) for key, item in value.items()}
    return value


class AlteredChain(Chain):
    """Passes each input, constant and step, the solver's too, through `alter(name, value)`."""

    def __init__(self, exact: Chain, alter: Callable[[str, Any], Any]) -> None:
        super().__init__(exact.template, exact.inputs)
        self.exact, self._alter = exact, alter

    def _usual_value(self, name: str) -> Any:
        value = super()._usual_value(name)
        return value if name in self.template.solver_steps else self._alter(name, value)

    def _new_solver(self) -> Solver:
        usual = self._solver_with_inputs()
        solver: Solver = object.__new__(_altering(type(usual)))  # type: ignore[arg-type]
        vars(solver).update({name: getattr(usual, name) for name in type(usual).inputs()})
        # A solver that held on to its chain would keep both in memory until the next search for garbage.
        alter, template = self._alter, self.template
        vars(solver)["_alter"] = lambda name, value: alter(template.solver_step_name(name), value)
        return solver

    def _solver_with_inputs(self) -> Solver:
        return super()._new_solver()


@cache
def _altering(solver: type[Solver]) -> Any:
    """Returns a subclass of the solver that passes each step through `_alter`."""

    def altered(name: str, exact: step[Any]) -> step[Any]:
        return step(lambda self: self._alter(name, exact.compute(self)))

    return type(
        solver.__name__, (solver,), {name: altered(name, each) for name, each in solver.steps().items()}
    )
