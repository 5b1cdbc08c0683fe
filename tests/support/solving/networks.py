"""What the tests of networks share."""

import numpy as np
import yaml

import examgen


def numeric_gradient(function, values):
    """Returns the central differences of `function()` by each entry of `values`, an array that it reads."""
    gradient = np.zeros_like(values)
    for index in np.ndindex(values.shape):
        for change, sign in (1e-6, 1), (-2e-6, -1), (1e-6, 0):
            values[index] += change
            gradient[index] += sign * function() / 2e-6
    return gradient


def solved(write, solver, given):
    """Returns the solution of a question file, in which formulas may be text."""
    return examgen.solve(write(yaml.safe_dump({"solver": solver, "given": given}, sort_keys=False)))
