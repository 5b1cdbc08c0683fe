"""Compares a solver's mistakes with values that were worked out from their explanations alone."""

import numpy as np
import sympy

from examgen.solvers.base import Refusal


def flat(value):
    """Returns the entries of a number, label, formula, matrix or mapping as one list."""
    if isinstance(value, dict):
        value = list(value.values())
    if isinstance(value, np.ndarray | sympy.MatrixBase):
        value = value.tolist()
    return [entry for part in value for entry in flat(part)] if isinstance(value, list | tuple) else [value]


def as_number(entry):
    """Returns a formula's value at a point that depends only on the names of its symbols."""
    if not isinstance(entry, sympy.Basic):
        return entry
    point = {symbol: 0.2 + sum(map(ord, str(symbol))) % 17 / 23 for symbol in entry.free_symbols}
    return complex(entry.subs(point))


def same(first, second):
    first, second = ([as_number(entry) for entry in flat(value)] for value in (first, second))
    if len(first) != len(second) or any(entry is None or isinstance(entry, str) for entry in first + second):
        return first == second
    return np.allclose(first, second, rtol=1e-6, atol=1e-12)


def assert_mistakes(solver, step, expected):
    """Asserts that each mistake leads to its expected value of the step, and that this value is wrong.

    The step is a name, or a function of the solver.
    """
    read = step if callable(step) else lambda solver: getattr(solver, step)
    faults = []
    for name, value in expected.items():
        try:
            found = read(solver.with_mistakes([name]))
        except Refusal as refusal:
            found = str(refusal)
        if not same(found, value):
            faults.append(f"{name} gives {flat(found)}, not {flat(value)}")
        elif same(found, read(solver)):
            faults.append(f"{name} changes nothing in this example")
    assert not faults, "\n".join(faults)


def shares(values):
    """Returns the values, scaled so that each row adds up to 1."""
    values = np.asarray(values, dtype=float)
    return values / values.sum(axis=-1, keepdims=True)
