"""Derivatives, taken rule by rule so that a mistake can replace a rule."""

from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np
import sympy as sp
from sympy.core.function import AppliedUndef

from examgen.solvers.base import Refusal, Solver, mistake, step
from examgen.solvers.inputs import Formula, Real
from examgen.solvers.symbolic.algebra import tidy, treating_as_symbols
from examgen.solvers.symbolic.calculus.slope_check import require_slope, require_slope_at
from examgen.solvers.symbolic.derivation import derivation
from examgen.solvers.symbolic.inputs import Name, Names, by_name, require_among, require_plain_symbols
from examgen.text.formulas.values import Expr, evaluate, sigmoid

Rule = Callable[..., Expr]


class Rules(NamedTuple):
    chain: Rule
    product: Rule
    power: Rule
    function: Rule


class Gradient(Solver, name="gradient", result="outcome"):
    """The partial derivatives of a formula. `log` is the natural logarithm, and angles are in radians."""

    function: Formula
    """What to differentiate."""
    variable: Names | None = None
    """One name or a list. By default every symbol, in alphabetical order."""
    at: dict[Name, Real] | None = None
    """A value for each symbol."""

    def check(self) -> None:
        symbols = self.function.free_symbols
        require_among(self.variables, symbols, "function", "variable")
        if not self.variables:
            raise Refusal("the function has no variable", input="function")
        if self.function.has(sp.Sum, sp.floor, sp.ceiling, sp.sign):
            raise Refusal(
                "sums and step functions cannot be differentiated", "Write out one term.", input="function"
            )
        for entry in self.function.atoms(AppliedUndef):
            # An indexed constant, as in w * x[i], is harmless until it needs a value.
            if self.at is not None or entry.has(*self.variables) or sp.Symbol(entry.name) in self.variables:
                require_plain_symbols(entry, "function")
        for variable, derivative in zip(self.variables, self.gradient, strict=True):
            require_slope(self.function, variable, derivative)
        if self.at is not None:
            self._check_point(self.at)

    def _check_point(self, point: dict[Expr, float]) -> None:
        symbols = self.function.free_symbols
        if odd := by_name(symbols ^ point.keys()):
            problem = "has no value for" if odd[0] in symbols else "has a value for the unknown symbol"
            raise Refusal(f"'at' {problem} '{odd[0]}'", input="at")
        if not np.isfinite([evaluate(self.function, point), *np.ravel(self.value)]).all() or any(
            evaluate(kink, point) == 0 for kink in kinks(self.function, self.variables)
        ):
            raise Refusal("the function is undefined at this point, or has a kink there", input="at")
        for variable, slope in zip(self.variables, np.ravel(self.value), strict=True):
            require_slope_at(self.function, variable, slope, point)

    @step
    def variables(self) -> tuple[Expr, ...]:
        """The symbols to differentiate by."""
        return self.variable or by_name(self.function.free_symbols)

    @step
    def _chain_rule(self) -> Rule:
        return _times_inner

    @step
    def _product_rule(self) -> Rule:
        return _each_in_turn

    @step
    def _power_rule(self) -> Rule:
        return _exponent_down

    @step
    def _function_rule(self) -> Rule:
        return _known_derivative

    @step
    def gradient(self) -> list[Expr]:
        """The derivative by each variable."""
        rules = Rules(self._chain_rule, self._product_rule, self._power_rule, self._function_rule)
        return [_derivative(self.function, variable, rules) for variable in self.variables]

    @step
    def derivative(self) -> Any:
        """The one entry of the gradient, or all if there are several."""
        return self.gradient if len(self.gradient) > 1 else self.gradient[0]

    @step
    def value(self) -> Any:
        """The derivative at the point."""
        if self.at is None:
            return None
        values = np.array([evaluate(entry, self.at) for entry in self.gradient], float)
        return values if len(values) > 1 else float(values[0])

    @step
    def outcome(self) -> Any:
        """The value if there is a point, or else the derivative."""
        return self.derivative if self.at is None else self.value

    @step
    def working(self) -> list[dict[str, Any]]:
        """For each variable, the `pieces` of the chain rule, inner ones first, each with its derivative."""
        return [{"variable": each, "pieces": _pieces(self.function, each)} for each in self.variables]

    @mistake(replaces=_chain_rule)
    def inner_derivative_forgotten(self) -> Rule:
        """By the chain rule, the outer derivative is multiplied by the derivative of what is inside."""
        return _outer_only

    @mistake(replaces=_chain_rule)
    def inner_sign_lost(self) -> Rule:
        """The minus sign of an inner derivative was lost."""
        return _times_inner_without_sign

    @mistake(replaces=_chain_rule)
    def inner_factor_lost(self) -> Rule:
        """The constant factor of an inner derivative was lost."""
        return _times_inner_without_number

    @mistake(replaces=_product_rule)
    def derivatives_multiplied(self) -> Rule:
        """The derivative of a product is not the product of the derivatives: $(fg)' = f'g + fg'$."""
        return _all_at_once

    @mistake(replaces=_product_rule)
    def half_of_product_rule(self) -> Rule:
        """One factor was treated as a constant; the product rule has a term for each."""
        return _last_only

    @mistake(replaces=_power_rule)
    def exponent_not_brought_down(self) -> Rule:
        """The derivative of $u^k$ is $k u^{k-1}$; the factor $k$ is missing."""
        return _exponent_not_down

    @mistake(replaces=_power_rule)
    def exponent_not_lowered(self) -> Rule:
        """The derivative of $u^k$ is $k u^{k-1}$; the exponent was not lowered."""
        return _exponent_kept

    @mistake(replaces=_function_rule)
    def power_rule_for_exponential(self) -> Rule:
        """The exponent of $e^u$ was brought down as in the power rule; only its derivative is a factor."""
        return _exponent_of_e_down

    @mistake(replaces=_function_rule)
    def sigmoid_slope_with_plus(self) -> Rule:
        """The derivative of the sigmoid is $\\sigma(1 - \\sigma)$, with a minus."""
        return _sigmoid_with_plus

    @mistake(replaces=_function_rule)
    def outer_function_kept(self) -> Rule:
        """A function was kept as it is, but only the exponential is its own derivative."""
        return _unchanged

    @mistake(replaces=_function_rule)
    def outer_function_dropped(self) -> Rule:
        """Only the inside of a function was differentiated; the outer derivative is a factor too."""
        return _one


def _times_inner(outer: Expr, inner: Expr) -> Expr:
    return outer * inner


def _outer_only(outer: Expr, inner: Expr) -> Expr:
    return outer


def _times_inner_without_sign(outer: Expr, inner: Expr) -> Expr:
    return outer * (-inner if inner.could_extract_minus_sign() else inner)


def _times_inner_without_number(outer: Expr, inner: Expr) -> Expr:
    return outer * inner / abs(inner.as_coeff_Mul()[0] or 1)


def _each_in_turn(factors: tuple[Expr, ...], slopes: list[Expr]) -> Expr:
    return sp.Add(*(sp.Mul(*factors[:k], slope, *factors[k + 1 :]) for k, slope in enumerate(slopes)))


def _all_at_once(factors: tuple[Expr, ...], slopes: list[Expr]) -> Expr:
    return sp.Mul(*slopes)


def _last_only(factors: tuple[Expr, ...], slopes: list[Expr]) -> Expr:
    return sp.Mul(*factors[:-1], slopes[-1])


def _exponent_down(base: Expr, exponent: Expr) -> Expr:
    return exponent * base ** (exponent - 1)


def _exponent_not_down(base: Expr, exponent: Expr) -> Expr:
    return base ** (exponent - 1)


def _exponent_kept(base: Expr, exponent: Expr) -> Expr:
    return exponent * base**exponent


def _known_derivative(call: Expr) -> Expr:
    return sp.sign(call.args[0]) if isinstance(call, sp.Abs) else call.fdiff()


def _exponent_of_e_down(call: Expr) -> Expr:
    return call.args[0] * call if isinstance(call, sp.exp) else _known_derivative(call)


def _sigmoid_with_plus(call: Expr) -> Expr:
    return call * (1 + call) if isinstance(call, sigmoid) else _known_derivative(call)


def _unchanged(call: Expr) -> Expr:
    return call


def _one(call: Expr) -> Expr:
    return sp.S.One


_RIGHT = Rules(_times_inner, _each_in_turn, _exponent_down, _known_derivative)


@derivation
def _derivative(function: Expr, variable: Expr, rules: Rules) -> Expr:
    """Returns the derivative by these rules, factored or with common terms gathered, whichever is shorter."""
    raw = _by_rules(function, variable, rules)
    if raw.has(sp.Piecewise):
        return raw
    gathered = treating_as_symbols(sp.factor_terms, raw, sp.Function)
    if not raw.is_Add:
        return gathered
    return min((treating_as_symbols(tidy, raw, sp.exp, sigmoid), gathered), key=sp.count_ops)


def _by_rules(function: Expr, variable: Expr, rules: Rules) -> Expr:
    def slope(part: Expr) -> Expr:
        return _by_rules(part, variable, rules)

    if function == variable or not function.has(variable):
        return sp.Integer(function == variable)
    if function.is_Add:
        return sp.Add(*map(slope, function.args))
    if function.is_Mul:
        constant, rest = function.as_independent(variable)
        factors = sp.Mul.make_args(rest)
        return constant * rules.product(factors, list(map(slope, factors)))
    if function.is_Pow and not function.exp.has(variable):
        return rules.chain(rules.power(*function.args), slope(function.base))
    if function.is_Pow:
        return rules.chain(function, slope(function.exp * sp.log(function.base)))
    if isinstance(function, sp.Max | sp.Min | sp.Piecewise):
        return sp.Piecewise(*((slope(piece), test) for piece, test in function.rewrite(sp.Piecewise).args))
    if len(function.args) == 1:
        return rules.chain(rules.function(function), slope(function.args[0]))
    return function.diff(variable)


@derivation
def _pieces(function: Expr, variable: Expr) -> list[list[Expr]]:
    calls = [part for part in sp.postorder_traversal(function) if part.is_Pow or part.is_Function]
    parts = [part for call in calls for part in (call.args[0], call) if isinstance(part, sp.Expr)]
    parts = [part for part in dict.fromkeys(parts) if part.has(variable) and part not in (variable, function)]
    return [[part, _derivative(part, variable, _RIGHT)] for part in parts[:6]]


@derivation
def kinks(function: Expr, variables: tuple[Expr, ...]) -> list[Expr]:
    """Returns formulas that are 0 where the function changes from one piece to the next."""
    tests = function.rewrite(sp.Max, sp.Min, sp.Piecewise).atoms(sp.core.relational.Relational)
    found = [test.lhs - test.rhs for test in tests] + [call.args[0] for call in function.atoms(sp.Abs)]
    return [kink for kink in found if kink.has(*variables)]
