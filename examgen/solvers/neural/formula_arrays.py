"""A network's arithmetic on arrays of formulas. This module loads sympy."""

from collections.abc import Callable
from typing import Any

import numpy as np
import sympy as sp

from examgen.text.formulas.values import Expr, sigmoid


def _each(function: Callable[[Any], Expr], values: Any) -> Any:
    return np.frompyfunc(function, 1, 1)(values)


def exact(values: Any) -> Any:
    """Returns the numbers as fractions, as they were typed, and the formulas as they are."""
    return _each(lambda value: value if isinstance(value, sp.Basic) else sp.Rational(f"{value:.15g}"), values)


def logarithms(values: Any) -> Any:
    return _each(sp.log, values)


def _by_sign(z: Expr, above: Any, otherwise: Any) -> Expr:
    return sp.Piecewise((above, z > 0), (otherwise, True))


def _unit(name: str, z: Expr, negative_slope: Expr, at_zero: Any) -> Expr:
    """Returns the value of one unit, for the activations whose value depends on the sign of z."""
    if name in ("step", "sign"):
        low = 0 if name == "step" else -1
        return sp.Piecewise((1, z > 0), (low, z < 0), (low if at_zero is None else exact(at_zero), True))
    return _by_sign(z, z, {"relu": 0, "leaky_relu": negative_slope * z, "elu": sp.exp(z) - 1}[name])


_SMOOTH: dict[str, Callable[[Expr], Expr]] = {
    "sigmoid": sigmoid,
    "tanh": sp.tanh,
    "linear": lambda z: z,
    "softplus": lambda z: sp.log(1 + sp.exp(z)),
    "gelu": lambda z: z * (1 + sp.erf(z / sp.sqrt(2))) / 2,
    "silu": lambda z: z * sigmoid(z),
}


def activate(name: str, z: Any, negative_slope: float, step_at_zero: float | None) -> Any:
    if name == "softmax":
        return _each(sp.exp, z) / _each(sp.exp, z).sum(axis=-1, keepdims=True)
    if name == "relu":
        return _each(lambda each: sp.Max(0, each), z)
    if name in _SMOOTH:
        return _each(_SMOOTH[name], z)
    return _each(lambda each: _unit(name, each, exact(negative_slope), step_at_zero), z)


def slope(name: str, z: Any, negative_slope: float) -> Any:
    t = sp.Dummy()
    value = _SMOOTH[name](t) if name in _SMOOTH else _unit(name, t, exact(negative_slope), None)
    derivative = value.diff(t)
    return _each(lambda each: derivative.xreplace({t: each}), z)


def whole_quotient(dividend: Expr, divisor: Expr, divides_evenly: bool) -> Expr:
    """Returns ⌊dividend / divisor⌋ for whole numbers. `divides_evenly` is said of the part with symbols."""
    if divisor == 1:
        return dividend
    constant, rest = sp.expand(dividend).as_coeff_Add()
    if sp.sympify(divisor).is_number:
        whole, left = divmod(constant, divisor)
        return whole + (rest / divisor if divides_evenly else sp.floor((rest + left) / divisor))
    return dividend / divisor if divides_evenly else sp.floor(dividend / divisor)
