"""Comparing matrix formulas by their values."""

from functools import lru_cache
from typing import Any

import numpy as np
import sympy as sp
from sympy.core.function import AppliedUndef

from examgen.text.formulas.arrays import trial_values, value_of
from examgen.text.formulas.matrices import nodes
from examgen.text.formulas.matrices.forms import shaped, trial_shapes
from examgen.text.formulas.matrices.nodes import Expr
from examgen.text.formulas.matrices.shapes import Declared, Misfit, numbered, read


def same_matrix_formula(first: Expr, second: Expr) -> bool:
    """Returns whether two written formulas agree at trial values. One whose shapes misfit equals no other."""
    a, b = _value_with_square_matrices(first), _value_with_square_matrices(second)
    if np.shape(a) == np.shape(b) and np.isfinite(a - b).all() and not np.allclose(a, b):
        return False
    pair = numbered([sp.sympify(first), sp.sympify(second)])
    try:
        one, other = map(_kinds_alone, pair)
        both_marked = all(isinstance(formula, nodes.matrix) for formula in pair)
        if both_marked and any(one[symbol] != other[symbol] for symbol in one.keys() & other.keys()):
            return False
        reading = read(pair, {**one, **other} if both_marked else {})
        for sizes in zip(*reading.results, strict=True):
            reading.join(sizes[0], sizes[1], first)
    except Misfit:
        return False
    compared = False
    # A product such as XᵀX has an inverse only if the sizes come in the right order.
    sizes_found = [size for shape in reading.shapes().values() for size in shape]
    for order, signed in ((sizes_found, False), (sizes_found[::-1], False), (sizes_found, True)):
        formulas = [shaped(formula, trial_shapes(reading, order)) for formula in pair]
        values = trial_values(sp.Tuple(*formulas), signed=signed)
        a, b = (value_of(formula, values) for formula in formulas)
        if np.isfinite(a).all() and np.isfinite(b).all():
            if not np.allclose(a, b, rtol=1e-7, atol=1e-10):
                return False
            compared = True
    return compared


@lru_cache(maxsize=4096)
def _value_with_square_matrices(formula: Expr) -> Any:
    """Returns a trial value, or NaN. Found once, it tells a formula from most others without reading both."""
    if not isinstance(formula, nodes.matrix) or formula.has(sp.Sum, AppliedUndef):
        return np.nan
    (formula,) = numbered([formula])
    try:
        sizes = read([formula], {}).shapes()
    except Misfit:
        return np.nan
    square = shaped(
        formula, {name: (1 if r == 1 else 3, 1 if c == 1 else 3) for name, (r, c) in sizes.items()}
    )
    return value_of(square, trial_values(square))


@lru_cache(maxsize=4096)
def _kinds_alone(formula: Expr) -> Declared:
    return read([formula], {}).kinds
