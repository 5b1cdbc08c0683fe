"""The value of a typed formula at one point, with a bound on its rounding error."""

import math
import operator
from collections.abc import Callable
from functools import reduce
from statistics import median
from typing import Literal, NamedTuple

from examgen.text.algebra.parser import OVER_OBSERVATIONS
from examgen.text.algebra.spelling import Tree
from examgen.text.algebra.symbols import Point

_ROUNDING = 4e-16
_SPECIAL_ROUNDING = 2e-14
_NEGLIGIBLE = 1e-12
_ROUGHEST_ARGUMENT = 1e-3
_SMALLEST, _LARGEST = 1e-290, 1e290
_LARGEST_EXACT = 2**53

_Rounded = tuple[float, float]
"""A number, and how far rounding may have moved it."""


class Value(NamedTuple):
    number: float
    error: float
    lost_a_term: bool
    """Whether some term was too small beside another to count, as in x + 1e-20."""


Outcome = Value | Literal["undefined", "unknown"]
"""It is unknown at a pole, and where floats cannot hold or resolve the value."""


def _gamma(x: float) -> float:
    return math.inf if x <= 0 and x % 1 == 0 else math.gamma(x)


_ARITHMETIC = ("*", "/", "^", "frac", "negative", "abs", "max", "min", "sign", "floor", "ceil")
_SPECIAL: dict[str, Callable[..., float]] = {
    "erf": math.erf,
    "gamma": _gamma,
    "factorial": lambda n: _gamma(n + 1),
    "beta": lambda a, b: _gamma(a) * _gamma(b) / _gamma(a + b),
    "binomial": lambda n, k: _gamma(n + 1) / _gamma(k + 1) / _gamma(n - k + 1),
}
_OPERATIONS: dict[str, Callable[..., float]] = {
    **_SPECIAL,
    **{name: getattr(math, name) for name in ("exp", "log", "sqrt", "floor", "ceil")},
    **{name: getattr(math, name) for name in ("sin", "cos", "tan", "atan", "sinh", "cosh", "tanh")},
    **dict.fromkeys(["/", "frac"], operator.truediv),
    "*": operator.mul,
    "^": math.pow,
    "negative": operator.neg,
    "ln": math.log,
    "root": lambda degree, x: math.pow(x, 1 / degree),
    "abs": abs,
    "max": max,
    "min": min,
    "sign": lambda x: (x > 0) - (x < 0),
    "sec": lambda x: 1 / math.cos(x),
    "cot": lambda x: 1 / math.tan(x),
    "sech": lambda x: 1 / math.cosh(x),
    "relu": lambda x: max(x, 0),
    "sigmoid": lambda x: 1 / (1 + math.exp(-x)),
}
_LINEAR = ("*", "negative", "abs", "max", "min", "relu")
_SMOOTH = ("sin", "cos", "tan", "sec", "cot", "atan", "sinh", "cosh", "tanh", "sech", "exp", "erf", "sigmoid")
_NEVER_ZERO = ("*", "/", "frac", "^", "exp", "sigmoid", "gamma", "factorial", "beta")
"""If one of these gives 0 and no argument is 0, it has underflowed."""
_SUMMARIES: dict[str, Callable[[list[float]], float]] = {"median": median, "highest": max, "lowest": min}


def value_at(tree: Tree, point: Point) -> Outcome:
    evaluation = _Evaluation(point)
    try:
        return Value(*evaluation.of(tree, {}), evaluation.lost_a_term)
    except ValueError:
        return "undefined"
    except ArithmeticError:
        return "unknown"


class _Evaluation:
    def __init__(self, point: Point) -> None:
        self._point = point
        self._summaries: dict[Tree, _Rounded] = {}
        self.lost_a_term = False

    def of(self, tree: Tree, observation: dict[str, float]) -> _Rounded:
        operation = tree[0]
        if operation == "number":
            return tree[1], 0 if _is_whole(tree[1]) else _ROUNDING * tree[1]
        if operation == "symbol":
            return self._point.values[tree[1]], 0
        if operation == "data":
            return observation[tree[1]], 0
        if operation in OVER_OBSERVATIONS:
            # Working each out once keeps nested sums from taking exponential time.
            if tree not in self._summaries:
                terms = [self.of(tree[1], each) for each in self._point.observations]
                self._summaries[tree] = self._summary(operation, terms)
            return self._summaries[tree]
        arguments = [self.of(each, observation) for each in tree[1:]]
        if operation == "-":
            arguments[1] = -arguments[1][0], arguments[1][1]
        return self._add(*arguments) if operation in "+-" else _applied(operation, arguments)

    def _summary(self, operation: str, terms: list[_Rounded]) -> _Rounded:
        if operation == "prod":
            return reduce(lambda a, b: _applied("*", [a, b]), terms)
        if operation in _SUMMARIES:
            number = _SUMMARIES[operation]([number for number, _ in terms])
            return number, max(error for _, error in terms) + _ROUNDING * abs(number)
        total = reduce(self._add, terms)
        return total if operation == "sum" else _applied("/", [total, (len(terms), 0)])

    def _add(self, a: _Rounded, b: _Rounded) -> _Rounded:
        small, large = (a, b) if abs(a[0]) < abs(b[0]) else (b, a)
        self.lost_a_term |= 8 * small[1] < abs(small[0]) < _NEGLIGIBLE * abs(large[0])
        total, error = a[0] + b[0], a[1] + b[1]
        is_exact = not error and _is_whole(a[0]) and _is_whole(b[0]) and _is_whole(total)
        return total, 0 if is_exact else error + _ROUNDING * abs(total)


def _applied(operation: str, arguments: list[_Rounded]) -> _Rounded:
    """Returns the result. Its error is found by moving each argument by its own error."""
    function, numbers = _OPERATIONS[operation], [number for number, _ in arguments]
    errors = [(index, error) for index, (_, error) in enumerate(arguments) if error]
    for index, error in errors:
        if error > _ROUGHEST_ARGUMENT * _reach(operation, numbers, index):
            raise ArithmeticError
    try:
        result = float(function(*numbers))
    except ValueError:
        raise (ArithmeticError if 0 in numbers else ValueError) from None
    if not (_SMALLEST < abs(result) < _LARGEST or result == 0):
        raise ArithmeticError
    if result == 0 and operation in _NEVER_ZERO and all(numbers):
        raise ArithmeticError
    spread = 0.0
    for index, error in errors:
        above, below = numbers.copy(), numbers.copy()
        above[index] += error
        below[index] -= error
        spread += max(abs(function(*above) - result), abs(function(*below) - result))
    if operation == "*":
        spread += arguments[0][1] * arguments[1][1]
    if not spread and operation in _ARITHMETIC and all(map(_is_whole, [*numbers, result])):
        return result, 0
    return result, spread + abs(result) * (_SPECIAL_ROUNDING if operation in _SPECIAL else _ROUNDING)


def _reach(operation: str, numbers: list[float], index: int) -> float:
    """Returns how far an argument can move before the function behaves quite differently."""
    is_polynomial = operation == "^" and numbers[1] > 0 and _is_whole(numbers[1])
    if operation in _LINEAR or (index == 0 and (is_polynomial or operation in ("/", "frac"))):
        return math.inf
    return 1 if operation in _SMOOTH else abs(numbers[index])


def _is_whole(number: float) -> bool:
    return number % 1 == 0 and abs(number) < _LARGEST_EXACT
