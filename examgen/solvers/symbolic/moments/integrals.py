"""Integrals and sums of one product. Most become a gamma, beta or Gaussian integral, or a power series."""

from dataclasses import dataclass, field

import sympy as sp

from examgen.solvers.base import Refusal
from examgen.solvers.symbolic.algebra import coefficients_by, log_of, masks_for
from examgen.solvers.symbolic.derivation import derivation
from examgen.text.formulas.values import Expr

_MOST_ADDED_SINGLY = 100


@dataclass
class Needs:
    """What a result takes for granted. Each integral and sum adds to it."""

    positive: list[Expr] = field(default_factory=list)
    """What must be positive for it to converge."""
    lengths: list[Expr] = field(default_factory=list)
    """Of the stretches between kinks and jumps. Were one negative, the result would have another formula."""


def no_closed_form() -> Refusal:
    message = "no closed form was found for an integral or sum; it may not be finite"
    return Refusal(
        message, "Numeric solvers, such as 'moments', take tables and named families.", input="density"
    )


def terms_of(formula: Expr) -> tuple[Expr, ...]:
    """Returns the terms of the formula with its logarithms split and its brackets multiplied out."""
    calls = masks_for(formula, sp.exp, sp.Abs, sp.sign, sp.Piecewise)
    opened = sp.expand(formula.replace(sp.log, log_of).xreplace(calls), power_exp=False, log=False)
    return tuple(sp.Add.make_args(opened.xreplace({mask: call for call, mask in calls.items()})))


def integral(product: Expr, x: Expr, low: Expr, high: Expr, needs: Needs) -> Expr:
    """Returns the integral of a product."""
    constant, rest = sp.factor_terms(product).as_independent(x, as_Add=False)
    if product == 0:
        return product
    if rest.has(sp.exp) and any(call.args[0].is_Add and call.has(x) for call in rest.atoms(sp.log)):
        raise no_closed_form()  # As for a mixture's entropy, on which sympy would search for long.
    if any(factor.is_Add and factor.has(sp.exp) for factor in sp.Mul.make_args(rest)):
        return sp.Add(*(constant * integral(term, x, low, high, needs) for term in terms_of(rest)))
    for call in sp.ordered(rest.atoms(sp.Abs, sp.sign)):
        if call.has(x) and not (slope := call.args[0].diff(x)).has(x):
            return constant * _across_kink(rest, call, slope, x, (low, high), needs)
    if (low, high) == (0, sp.oo) and any(_has_log(call, x) for call in rest.atoms(sp.exp)):
        u = sp.Dummy("u", real=True)
        return constant * _by_terms(rest.xreplace({x: sp.exp(u)}) * sp.exp(u), u, -sp.oo, sp.oo, needs)
    if low.is_finite and low != 0 and high == sp.oo and rest.has(sp.exp):
        return constant * _moved(rest, x, low, 1, high, needs)
    found = _with_logarithms(rest, x, low, high, needs)
    if found is None or found.has(sp.nan, sp.zoo):
        found = sp.integrate(rest, (x, low, high), conds="none", heurisch=False)
    if found.has(sp.Integral, sp.nan, sp.zoo, sp.oo, -sp.oo, sp.I, sp.AccumBounds):
        raise no_closed_form()
    return constant * found


def _across_kink(
    product: Expr, call: Expr, slope: Expr, x: Expr, ends: tuple[Expr, Expr], needs: Needs
) -> Expr:
    """Returns the integral of a product that has this absolute value or sign of a linear function."""
    kink = sp.expand(x - call.args[0] / slope)
    sides = [(1, ends[1] - kink), (-1, kink - ends[0])]
    for way, length in sides:
        if length.is_negative or (length != 0 and -length in needs.lengths):
            sign = -way * sp.sign(slope)  # The whole interval lies on the other side.
            plain = sign * call.args[0] if isinstance(call, sp.Abs) else sign
            return _by_terms(product.xreplace({call: plain}), x, *ends, needs)
    needs.lengths += [length for _, length in sides]
    return sp.Add(*(_moved(product, x, kink, way, length, needs) for way, length in sides))


def _has_log(call: Expr, x: Expr) -> bool:
    return any(logarithm.has(x) for logarithm in call.atoms(sp.log))


def _moved(product: Expr, x: Expr, start: Expr, way: int, length: Expr, needs: Needs) -> Expr:
    """Returns the integral over a stretch of this length that leads up or down from the start."""
    u = sp.Dummy("u", positive=True)
    moved = product.xreplace({x: start + way * u}).replace(sp.exp, lambda z: sp.exp(sp.expand(z)))
    return _by_terms(moved, u, sp.S.Zero, length, needs) if length != 0 else sp.S.Zero


def _by_terms(formula: Expr, x: Expr, low: Expr, high: Expr, needs: Needs) -> Expr:
    return sp.Add(*(integral(term, x, low, high, needs) for term in terms_of(formula)))


def _with_logarithms(product: Expr, x: Expr, low: Expr, high: Expr, needs: Needs) -> Expr | None:
    """Returns a standard integral. A factor ln u is the derivative of uˢ by s, at s = 0."""
    orders = {}
    for factor in sp.Mul.make_args(product):
        base, exponent = factor.as_base_exp()
        if isinstance(base, sp.log) and exponent.is_Integer and exponent > 0:
            s = sp.Dummy("s", positive=True)
            product, orders[s] = product / factor * base.args[0] ** s, exponent
    own = Needs()
    found = _standard(coefficients_by(log_of(product), x), x, low, high, own)
    if found is None:
        return None
    at_zero = dict.fromkeys(orders, sp.S.Zero)
    needs.positive += [each.xreplace(at_zero) for each in own.positive]
    return (found.diff(*orders.items()) if orders else found).xreplace(at_zero)


def _standard(terms: dict[Expr, Expr], x: Expr, low: Expr, high: Expr, needs: Needs) -> Expr | None:
    """Returns the integral of the function whose logarithm has these terms, if it is a standard one."""
    scale = sp.exp(terms.pop(sp.S.One, sp.S.Zero))
    power = terms.pop(sp.log(x), sp.S.Zero)
    if (low, high) == (-sp.oo, sp.oo) and x**2 in terms and terms.keys() <= {x, x**2} and power.is_Integer:
        a = -terms[x**2]
        needs.positive += [a, power + 1]
        return scale * _gaussian_integral(a, terms.get(x, sp.S.Zero), abs(power))
    if (low, high) == (0, 1) and terms.keys() == {sp.log(1 - x)}:
        a, b = power + 1, terms[sp.log(1 - x)] + 1
        needs.positive += [a, b]
        return scale * sp.gamma(a) * sp.gamma(b) / sp.gamma(a + b)
    if (low, high) == (0, sp.oo) and len(terms) == 1:
        ((function, coefficient),) = terms.items()
        base, exponent = function.as_base_exp()
        if base == x and not exponent.has(x):
            shape = sp.expand((power + 1) / exponent)
            needs.positive += [shape, -coefficient]
            return scale * sp.gamma(shape) / abs(exponent) * (-coefficient) ** -shape
    if not terms and low.is_nonnegative and power != -1:
        needs.positive += [power + 1] * (low == 0) + [-power - 1] * (high == sp.oo)
        top, bottom = (0 if end in (0, sp.oo) else end ** (power + 1) for end in (high, low))
        return scale * (top - bottom) / (power + 1)
    return None


@derivation
def _gaussian_integral(a: Expr, b: Expr, power: Expr) -> Expr:
    """Returns the integral of xⁿ exp(bx - ax²) over the whole line, for the power n."""
    mean, variance = b / (2 * a), 1 / (2 * a)
    moment = sp.Add(
        *(
            sp.binomial(power, k) * sp.factorial2(k - 1) * variance ** (k // 2) * mean ** (power - k)
            for k in range(0, power + 1, 2)
        )
    )
    return sp.sqrt(sp.pi / a) * sp.exp(b**2 / (4 * a)) * moment


def series(product: Expr, x: Expr, low: Expr, high: Expr, needs: Needs) -> Expr:
    """Returns the sum of a product over whole numbers."""
    if (high - low).is_Integer and high - low < _MOST_ADDED_SINGLY:
        return sp.Add(*(product.xreplace({x: low + k}) for k in range(high - low + 1)))
    constant, ratio, order, rest = sp.S.One, sp.S.One, 0, sp.S.One
    for factor in sp.Mul.make_args(product):
        base, exponent = factor.as_base_exp()
        if not factor.has(x):
            constant *= factor
        elif base == x and exponent.is_Integer and exponent > 0:
            order += exponent
        elif not base.has(x) and not (slope := exponent.diff(x)).has(x):
            constant, ratio = constant * base ** exponent.xreplace({x: 0}), ratio * base**slope
        else:
            rest *= factor
    if rest.has(sp.log):
        raise no_closed_form()
    if ratio == 1:
        return constant * _summed(x**order * rest, x, low, high)
    # Each factor x comes from differentiating the power series by z and multiplying by z.
    z = sp.Dummy("z", positive=True)
    found = _summed(rest * z**x, x, low, high)
    for _ in range(order):
        found = z * found.diff(z)
    needs.positive += [1 - ratio] * (high == sp.oo and not rest.has(sp.factorial, sp.gamma))
    return constant * found.xreplace({z: ratio})


def _summed(term: Expr, x: Expr, low: Expr, high: Expr) -> Expr:
    """Returns the sum where it converges."""
    found = sp.piecewise_fold(sp.summation(term, (x, low, high)))
    if isinstance(found, sp.Piecewise):
        general = [piece for piece, test in found.args if not isinstance(test, sp.Eq)]
        found = general[0]
    if found.has(sp.Sum, sp.hyper, sp.oo, sp.nan, sp.zoo):
        raise no_closed_form()
    return found
