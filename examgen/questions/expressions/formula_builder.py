"""Formulas as sympy expressions. They are built from the parsed tree, as sympy's own parser runs code."""

import ast
import math
import operator
import re
from collections.abc import Callable, Collection, Iterable, Mapping
from fractions import Fraction
from functools import lru_cache
from numbers import Integral, Real
from typing import Any

import numpy as np
import sympy as sp

from examgen.errors import ExamgenError, suggest
from examgen.questions.expressions.matrix_notation import refuse_matrix_notation, with_t_as_power
from examgen.questions.expressions.syntax import parse
from examgen.text import greek
from examgen.text.formulas.matrices.nodes import matrix
from examgen.text.formulas.values import Expr, sigmoid

LONGEST = 2000
LARGEST_EXPONENT = 1000
LARGEST_FACTORIAL = 300
MOST_BITS = 4000

_CONSTANTS = {
    "pi": sp.pi,
    "e": sp.E,
    "inf": sp.oo,
    "oo": sp.oo,
    "infinity": sp.oo,
    "EulerGamma": sp.EulerGamma,
}
_COMPARISONS = {ast.Lt: sp.Lt, ast.LtE: sp.Le, ast.Gt: sp.Gt, ast.GtE: sp.Ge, ast.Eq: sp.Eq, ast.NotEq: sp.Ne}
_IMPLIED_PRODUCT = re.compile(r"(?<![\w.])([\d.]+)\s*((?![eE][-+]?\d)[^\W\d]\w*|\()")
_MATRIX = re.compile(r"\s*matrix\((.*)\)\s*", re.DOTALL)
_WORDS = {"if", "else", "and", "or"}

_FUNCTIONS: dict[str, tuple[Callable[..., Expr], tuple[int, ...]]] = {
    **{name: (getattr(sp, name), (1,)) for name in ("exp", "sqrt", "sign", "floor", "erf", "factorial")},
    **{name: (getattr(sp, name), (1,)) for name in ("sin", "cos", "tan", "sinh", "cosh", "tanh", "atan")},
    **dict.fromkeys(["log", "ln"], (sp.log, (1, 2))),
    **dict.fromkeys(["abs", "Abs"], (sp.Abs, (1,))),
    **dict.fromkeys(["gamma", "Gamma"], (sp.gamma, (1,))),
    **dict.fromkeys(["beta", "B"], (lambda a, b: _gamma(a) * _gamma(b) / _gamma(a + b), (2,))),
    **dict.fromkeys(["comb", "binomial"], (sp.binomial, (2,))),
    **dict.fromkeys(["max", "Max"], (sp.Max, (2, 3, 4))),
    **dict.fromkeys(["min", "Min"], (sp.Min, (2, 3, 4))),
    "log2": (lambda x: sp.log(x, 2), (1,)),
    "log10": (lambda x: sp.log(x, 10), (1,)),
    "ceil": (sp.ceiling, (1,)),
    "sigmoid": (sigmoid, (1,)),
    "KroneckerDelta": (sp.KroneckerDelta, (2,)),
    "polygamma": (sp.polygamma, (2,)),
    "digamma": (lambda x: sp.polygamma(0, x), (1,)),
    "relu": (lambda x: sp.Max(0, x), (1,)),
    "Heaviside": (lambda x: _indicator(x >= 0), (1,)),
}


@lru_cache(maxsize=4096)
def parse_formula(text: str) -> Expr:
    if len(text) > LONGEST:
        raise ExamgenError(f"the formula is longer than {LONGEST} characters")
    if "\\" in text or "{" in text:
        raise ExamgenError(f"'{text}' is LaTeX", "Write it as for a calculator: theta^x * exp(-theta).")
    if not (in_matrices := _MATRIX.fullmatch(text)):
        refuse_matrix_notation(text)
    for number, rest in _IMPLIED_PRODUCT.findall(text):
        if rest not in _WORDS:
            raise ExamgenError(f"'{text}' lacks a sign for a product", f"Write {number}*{rest}.")
    try:
        source = re.sub(r"\blambda\b", "λ", in_matrices[1] if in_matrices else text)
        if in_matrices:
            from examgen.questions.expressions.matrix_builder import matrix_formula

            return _finite(_bounded(matrix_formula(source)))
        return _finite(build(parse(source)))
    except RecursionError:
        raise ExamgenError("the formula is nested too deeply") from None
    except (TypeError, ValueError):
        raise ExamgenError(f"'{text}' compares values that are not real numbers") from None


def parse_like(text: str, others: Iterable[Any]) -> Expr:
    """Returns the formula, read in matrix notation if one of the others is in it."""
    is_wanted = any(isinstance(other, matrix) for other in others) and not _MATRIX.fullmatch(text)
    return parse_formula(f"matrix({text})" if is_wanted else text)


def parse_equation(text: str, others: Collection[Any]) -> Expr:
    """Returns an equation with its sides as they are written. They are read as by `parse_like`."""
    left, _, right = text.partition("=")
    return sp.Eq(*(parse_like(side.strip("= "), others) for side in (left, right)), evaluate=False)


def formula(text: Any, /, **values: Any) -> Expr:
    """Returns a formula with values put in. Each may be a number, a formula or the text of one."""
    known = tuple((_name(name), as_formula(value)) for name, value in values.items())
    if "T" in values and isinstance(text, str):
        text = with_t_as_power(text)
    return _substituted(as_formula(text), known)


def as_formula(value: Any) -> Expr:
    value = value.item() if isinstance(value, np.ndarray) and not value.ndim else value
    if isinstance(value, sp.Expr):
        return value
    if isinstance(value, str):
        return parse_formula(str(value))
    if isinstance(value, bool) or not isinstance(value, Real) or value != value:
        raise ExamgenError(f"a formula is made of numbers and formulas, and {value} is neither")
    if isinstance(value, Integral):
        return _bounded(sp.Integer(int(value)))
    number = float(value)
    if math.isinf(number):
        return sp.oo if number > 0 else -sp.oo
    simple = Fraction(number).limit_denominator(1000)
    exact = (
        simple
        if abs(number) < 1e15 and math.isclose(simple, number, rel_tol=1e-14)
        else Fraction(repr(number))
    )
    return sp.Rational(exact.numerator, exact.denominator)


def apply_function(name: str, *arguments: Any) -> Expr:
    if name not in _FUNCTIONS:
        product = f"If it is a product, write {name}*(...)."
        fix = product if len(name) < 3 else f"{suggest(name, _FUNCTIONS, ' ')} {product}".strip()
        raise ExamgenError(f"formulas have no function '{name}'", fix)
    function, counts = _FUNCTIONS[name]
    if len(arguments) not in counts:
        raise ExamgenError(f"{name} takes {' or '.join(map(str, counts))} argument(s), not {len(arguments)}")
    return _called(function, *map(as_formula, arguments))


def combine(operation: Callable[[Any, Any], Any], left: Any, right: Any) -> Any:
    """Applies an operation to a formula and a number, another formula or each entry of a list."""
    if isinstance(left, (list, tuple, np.ndarray)):
        return [combine(operation, entry, right) for entry in left]
    if isinstance(right, (list, tuple, np.ndarray)):
        return [combine(operation, left, entry) for entry in right]
    if isinstance(left, str) or isinstance(right, str):
        raise ExamgenError("text cannot be combined with a formula", "Put the text in formula(...).")
    if operation is operator.pow:
        return _finite(power(left, right))
    left, right = as_formula(left), as_formula(right)
    result = operation(left, right)
    if result.is_Add and operation in (operator.mul, operator.truediv) and not (left.is_Add or right.is_Add):
        result = sp.factor_terms(result)  # sympy has multiplied out a bracket
    return _finite(_bounded(result))


def power(base: Any, exponent: Any) -> Expr:
    """Returns the power, or refuses it if it would take too long to work out."""
    base, exponent = as_formula(base), as_formula(exponent)
    if base is sp.E:
        return _called(sp.exp, exponent)
    _require_small(exponent)
    return _bounded(base**exponent)


def _require_small(exponent: Expr) -> None:
    if _largest_number(exponent) > LARGEST_EXPONENT:
        raise ExamgenError(f"an exponent in a formula may be at most {LARGEST_EXPONENT}")


def _called(function: Callable[..., Expr], *arguments: Expr) -> Expr:
    numeric = all(argument.is_number for argument in arguments)
    if function in (sp.factorial, sp.gamma, sp.binomial) and numeric:
        if max(map(_largest_number, arguments)) > LARGEST_FACTORIAL:
            raise ExamgenError(f"a factorial in a formula may be at most {LARGEST_FACTORIAL}!")
    elif function in (sp.exp, sp.sinh, sp.cosh, sigmoid) and (numeric or arguments[0].has(sp.log)):
        _require_small(arguments[0])
    return _bounded(function(*arguments))


def _gamma(argument: Expr) -> Expr:
    return _called(sp.gamma, argument)


def _largest_number(value: Expr) -> Any:
    numbers = [value.evalf(3)] if value.is_number else value.atoms(sp.Rational)
    return max((abs(number) for number in numbers if number.is_finite), default=0)


def _bounded(value: Expr) -> Expr:
    if any(max(abs(r.p), r.q).bit_length() > MOST_BITS for r in value.atoms(sp.Rational)):
        raise ExamgenError("a number in the formula is too large")
    return value


def _finite(value: Expr) -> Expr:
    if value.has(sp.zoo, sp.nan, sp.I):
        raise ExamgenError(
            "the formula has no real value", "Look for a division by 0 or the log of 0 or less."
        )
    return value


@lru_cache(maxsize=4096)
def _substituted(value: Expr, known: tuple[tuple[str, Expr], ...]) -> Expr:
    try:
        return _finite(_rebuilt(value, dict(known)))
    except (TypeError, ValueError):
        raise ExamgenError("with these values the formula compares or sums what it cannot") from None


def _rebuilt(value: Expr, known: Mapping[str, Expr]) -> Expr:
    if value.is_Symbol:
        return known.get(value.name, value)
    arguments = tuple(_rebuilt(argument, known) for argument in value.args)
    if arguments == value.args:
        return value
    if value.is_Pow:
        return power(*arguments)
    if isinstance(value, sp.Function) and not isinstance(value, sp.Piecewise):
        return _called(value.func, *arguments)
    return value.func(*arguments)


def _name(identifier: str) -> str:
    """Spells out a Greek letter, so that θ and theta are one symbol."""
    return greek.NAMES.get(identifier[0], identifier[0]) + identifier[1:]


def build(node: ast.expr, indices: frozenset[str] = frozenset()) -> Expr:
    """Returns the formula of a parsed tree. `indices` are those of the sums around it."""

    def built(child: ast.expr) -> Expr:
        return build(child, indices)

    match node:
        case ast.Constant(value=int() | float() as number):
            return as_formula(number)
        case ast.Name(id=identifier):
            name = _name(identifier)
            return _CONSTANTS[name] if name in _CONSTANTS else sp.Symbol(name)
        case ast.UnaryOp(op=ast.USub() | ast.UAdd() as sign, operand=operand):
            return -built(operand) if isinstance(sign, ast.USub) else built(operand)
        case ast.BinOp(left=left, op=ast.Add(), right=right):
            return _bounded(built(left) + built(right))
        case ast.BinOp(left=left, op=ast.Sub(), right=right):
            return _bounded(built(left) - built(right))
        case ast.BinOp(op=ast.Mult() | ast.Div()):
            return _bounded(sp.Mul(*_factors(node, built)))
        case ast.BinOp(left=left, op=ast.Pow(), right=right):
            return power(built(left), built(right))
        case ast.IfExp(test=test, body=body, orelse=orelse):
            return sp.Piecewise((built(body), _condition(test, indices)), (built(orelse), True))
        case ast.Compare() | ast.BoolOp() | ast.BinOp(op=ast.BitAnd()):
            return _indicator(_condition(node, indices))
        case ast.Subscript(value=ast.Name(id=name), slice=position):
            positions = position.elts if isinstance(position, ast.Tuple) else [position]
            return sp.Function(_name(name))(*map(built, positions))
        case ast.Call():
            return _build_call(node, indices)
    raise _not_a_formula(node)


def _build_call(node: ast.Call, indices: frozenset[str]) -> Expr:
    match node:
        case ast.Call(func=ast.Name(id="indicator"), args=[test], keywords=[]):
            return _indicator(_condition(test, indices))
        case ast.Call(func=ast.Name(id="Piecewise"), args=[_, *_] as pieces, keywords=[]):
            return sp.Piecewise(*(_piece(each, indices) for each in pieces))
        case ast.Call(func=ast.Name(id="Sum" | "sum"), args=[term, *ranges], keywords=[]):
            limits = [_limits(each, indices) for each in ranges or [term]]
            return sp.Sum(build(term, indices | {index.name for index, _, _ in limits}), *limits)
        case ast.Call(func=ast.Name(id=name), args=[_, *_] as positions) if name not in _FUNCTIONS and all(
            isinstance(each, ast.Name) and each.id in indices for each in positions
        ):
            return sp.Function(_name(name))(*map(build, positions))
        case ast.Call(func=ast.Name(id=name), args=arguments, keywords=[]):
            return apply_function(_name(name), *(build(each, indices) for each in arguments))
        case ast.Call(keywords=[]):
            raise ExamgenError(
                f"'{ast.unparse(node)}' lacks a sign for a product", "Put * before the bracket."
            )
    raise _not_a_formula(node)


def _limits(node: ast.expr, indices: frozenset[str]) -> tuple[Expr, Expr, Expr]:
    match node:
        case ast.Tuple(elts=[ast.Name(id=index), low, high]):
            return sp.Symbol(index), build(low, indices), build(high, indices)
    raise ExamgenError("a sum needs an index and its range", "Write it like Sum(x[i]^2, (i, 1, n)).")


def _not_a_formula(node: ast.expr) -> ExamgenError:
    fix = "A formula has numbers, names, + - * / ^ and functions such as exp and log."
    return ExamgenError(f"'{ast.unparse(node)}' cannot stand in a formula", fix)


def _factors(node: ast.expr, built: Callable[[ast.expr], Expr]) -> list[Expr]:
    """Returns all factors of a product.

    They are multiplied at once, as sympy would expand the 2*(a + b) of 2*(a + b)*x on its own.
    """
    if isinstance(node, ast.BinOp) and isinstance(node.op, (ast.Mult, ast.Div)):
        last = built(node.right)
        return [*_factors(node.left, built), last if isinstance(node.op, ast.Mult) else 1 / last]
    return [built(node)]


def _indicator(condition: Expr) -> Expr:
    return sp.Piecewise((1, condition), (0, True))


def _piece(node: ast.expr, indices: frozenset[str]) -> tuple[Expr, Expr]:
    if not isinstance(node, ast.Tuple) or len(node.elts) != 2:
        raise ExamgenError("Piecewise takes pairs", "Write Piecewise((1/theta, x <= theta), (0, True)).")
    return build(node.elts[0], indices), _condition(node.elts[1], indices)


def _condition(node: ast.expr, indices: frozenset[str]) -> Expr:
    match node:
        case ast.Constant(value=True):
            return sp.true
        case ast.Compare(left=left, ops=signs, comparators=others) if {*map(type, signs)} <= {*_COMPARISONS}:
            sides = [build(side, indices) for side in (left, *others)]
            return sp.And(*(_COMPARISONS[type(sign)](*sides[i : i + 2]) for i, sign in enumerate(signs)))
        case ast.BoolOp(op=joined, values=parts):
            return (sp.And if isinstance(joined, ast.And) else sp.Or)(
                *(_condition(each, indices) for each in parts)
            )
        case ast.BinOp(left=left, op=ast.BitAnd(), right=right):
            return sp.And(_condition(left, indices), _condition(right, indices))
    raise ExamgenError(f"'{ast.unparse(node)}' is no condition", "Write one such as 0 <= x <= theta.")
