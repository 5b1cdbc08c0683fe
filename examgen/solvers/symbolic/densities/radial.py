"""A density of several variables on a disc, diamond or square, as a density of one distance."""

from typing import NamedTuple

import numpy as np
import sympy as sp

from examgen.text.formulas.values import Expr, evaluate


class Radial(NamedTuple):
    distance: Expr
    """In the variables."""
    density: Expr
    """Of the distance, up to a constant factor."""


def as_radial(density: Expr, variables: tuple[Expr, ...], radius: Expr) -> Radial | None:
    """Returns the density of a norm, or a power of one, if the variables enter only through that."""
    tests = density.atoms(sp.core.relational.Relational)
    sides = {side for test in tests for side in test.args if side.has(*variables)}
    if len(sides) != 1 or (distance := sides.pop()).free_symbols != {*variables}:
        return None
    if (degree := _degree(distance, variables)) is None:
        return None

    def root(side: Expr) -> Expr:
        return radius if side == distance else sp.powdenest(sp.root(side, degree), force=True)

    bounds = {test: test.func(*map(root, test.args)) for test in tests if test.has(*variables)}
    reduced = density.xreplace(bounds).subs(distance, radius**degree)
    if reduced.has(*variables):
        return None
    # The volume within the distance r grows as r to the number of dimensions.
    return Radial(sp.root(distance, degree), reduced * radius ** (len(variables) - 1))


def _degree(distance: Expr, variables: tuple[Expr, ...]) -> int | None:
    """Returns p if the distance is positive, and scaling a point by c multiplies it by c^p."""
    points = np.random.RandomState(0).normal(size=(len(variables), 200))
    near, far = (evaluate(distance, dict(zip(variables, c * points, strict=True))) for c in (1, 3))
    return next((p for p in range(1, 9) if (near > 0).all() and np.allclose(far, 3**p * near)), None)
