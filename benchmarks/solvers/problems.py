"""The list of large problems, which the modules in `subjects/` fill."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np

Inputs = Callable[[np.random.Generator], dict[str, Any]]


@dataclass(frozen=True)
class Problem:
    solver: str
    inputs: Inputs
    steps: tuple[str, ...]
    refused: bool

    @property
    def name(self) -> str:
        return f"{self.solver}: {self.inputs.__name__.replace('_', ' ')}"

    def given(self) -> dict[str, Any]:
        """Returns the inputs as plain lists and numbers. They are the same in every run."""
        return _plain(self.inputs(np.random.default_rng(0)))


PROBLEMS: list[Problem] = []


def large(solver: str, *steps: str, refused: bool = False) -> Callable[[Inputs], Inputs]:
    """Marks a function that draws inputs of ten times the usual size, and names the steps to ask for.

    With `refused`, the problem is past a stated limit, and the time is that of the refusal.
    """

    def add(inputs: Inputs) -> Inputs:
        PROBLEMS.append(Problem(solver, inputs, steps, refused))
        return inputs

    return add


def _plain(value: Any) -> Any:
    if isinstance(value, np.ndarray | np.generic):
        return value.tolist()
    if isinstance(value, dict):
        return {_plain(key): _plain(each) for key, each in value.items()}
    if isinstance(value, list | tuple):
        return [_plain(each) for each in value]
    return value
