"""Derivatives, taken rule by rule so that a mistake can replace a rule."""

from collections.abc import Callable
from typing import NamedTuple

import sympy as sp
from sympy.core.function import AppliedUndef

from examgen.solvers.symbolic.algebra import tidy_if_possible, treating_as_symbols
from examgen.solvers.symbolic.calculus.sums import apart_from, collapsed, marker
from examgen.solvers.symbolic.derivation import derivation
from examgen.text.formulas.values import Expr, sigmoid

Rule = Callable[..., Expr]


class Rules(NamedTuple):
    chain: Rule
    product: Rule
    power: Rule
    function: Rule


def times_inner(outer: Expr, inner: Expr) -> Expr:
    return outer * inner


def outer_only(outer: Expr, inner: Expr) -> Expr:
    return outer


def times_inner_without_sign(outer: Expr, inner: Expr) -> Expr:
    return outer * (-inner if inner.could_extract_minus_sign() else inner)


def times_inner_without_number(outer: Expr, inner: Expr) -> Expr:
    return outer * inner / abs(inner.as_coeff_Mul()[0] or 1)


def each_in_turn(factors: tuple[Expr, ...], slopes: list[Expr]) -> Expr:
    return sp.Add(*(sp.Mul(*factors[:k], slope, *factors[k + 1 :]) for k, slope in enumerate(slopes)))


def all_at_once(factors: tuple[Expr, ...], slopes: list[Expr]) -> Expr:
    return sp.Mul(*slopes)


def last_only(factors: tuple[Expr, ...], slopes: list[Expr]) -> Expr:
    return sp.Mul(*factors[:-1], slopes[-1])


def exponent_down(base: Expr, exponent: Expr) -> Expr:
    return exponent * base ** (exponent - 1)


def exponent_not_down(base: Expr, exponent: Expr) -> Expr:
    return base ** (exponent - 1)


def exponent_kept(base: Expr, exponent: Expr) -> Expr:
    return exponent * base**exponent


def known_derivative(call: Expr) -> Expr:
    if isinstance(call, sp.sign):
        return sp.S.Zero
    return sp.sign(call.args[0]) if isinstance(call, sp.Abs) else call.fdiff()


def exponent_of_e_down(call: Expr) -> Expr:
    return call.args[0] * call if isinstance(call, sp.exp) else known_derivative(call)


def sigmoid_with_plus(call: Expr) -> Expr:
    return call * (1 + call) if isinstance(call, sigmoid) else known_derivative(call)


def unchanged(call: Expr) -> Expr:
    return call


def one(call: Expr) -> Expr:
    return sp.S.One


RIGHT = Rules(times_inner, each_in_turn, exponent_down, known_derivative)


@derivation
def derivative_of(function: Expr, variable: Expr, rules: Rules) -> Expr:
    """Returns the derivative by these rules, factored or with common terms gathered, whichever is shorter."""
    raw = _by_rules(apart_from(function, variable.args), variable, rules)
    if raw.has(sp.Piecewise):
        return raw
    if raw.has(sp.Sum, sp.KroneckerDelta):
        return min(raw, treating_as_symbols(sp.factor_terms, raw, sp.Sum, sp.Function), key=sp.count_ops)
    gathered = treating_as_symbols(sp.factor_terms, raw, sp.Function)
    if not raw.is_Add:
        return gathered
    return min((treating_as_symbols(tidy_if_possible, raw, sp.exp, sigmoid), gathered), key=sp.count_ops)


def _by_rules(function: Expr, variable: Expr, rules: Rules) -> Expr:
    def slope(part: Expr) -> Expr:
        return _by_rules(part, variable, rules)

    varying = marker(variable)
    if function == variable or not function.has(varying):
        return sp.Integer(function == variable)
    if isinstance(function, AppliedUndef):
        return sp.Mul(*map(sp.KroneckerDelta, function.args, variable.args))
    if isinstance(function, sp.Sum):
        return collapsed(slope(function.function), function.limits)
    if function.is_Add:
        return sp.Add(*map(slope, function.args))
    if function.is_Mul:
        constant, rest = function.as_independent(varying)
        factors = sp.Mul.make_args(rest)
        return constant * rules.product(factors, list(map(slope, factors)))
    if function.is_Pow and not function.exp.has(varying):
        return rules.chain(rules.power(*function.args), slope(function.base))
    if function.is_Pow:
        return rules.chain(function, slope(function.exp * sp.log(function.base)))
    if isinstance(function, (sp.Max, sp.Min, sp.Piecewise)):
        return sp.Piecewise(*((slope(piece), test) for piece, test in function.rewrite(sp.Piecewise).args))
    if len(function.args) == 1:
        return rules.chain(rules.function(function), slope(function.args[0]))
    return sp.Add(
        *(function.fdiff(k) * slope(each) for k, each in enumerate(function.args, 1) if each.has(varying))
    )


@derivation
def pieces_of(function: Expr, variable: Expr) -> list[list[Expr]]:
    """Returns the inner parts of the function, each with its derivative."""
    function = apart_from(function, variable.args)
    calls = [part for part in sp.postorder_traversal(function) if part.is_Pow or part.is_Function]
    parts = [part for call in calls for part in (call.args[0], call) if isinstance(part, sp.Expr)]
    parts = [
        part
        for part in dict.fromkeys(parts)
        if part.has(marker(variable)) and part not in (variable, function)
    ]
    return [[part, derivative_of(part, variable, RIGHT)] for part in parts[:6]]
