"""A sympy formula as a student would type it. Importing this loads sympy."""

import re
from functools import lru_cache
from typing import NamedTuple

import sympy as sp
from sympy.core.function import AppliedUndef
from sympy.printing.str import StrPrinter

from examgen.errors import ExamgenError
from examgen.text.algebra.symbols import Sample
from examgen.text.formulas.values import Expr, sigmoid

_MOST_TERMS_WRITTEN_OUT = 20
_LONGEST_FRACTION = 10**8
_FUNCTIONS = {
    **{getattr(sp, name): name for name in ("exp", "sign", "floor", "erf", "factorial", "binomial")},
    **{getattr(sp, name): name for name in ("sin", "cos", "tan", "atan", "sinh", "cosh", "tanh")},
    sp.log: "ln",
    sp.Abs: "abs",
    sp.Max: "max",
    sp.Min: "min",
    sp.ceiling: "ceil",
    sp.gamma: "GAMMA",
    sigmoid: "sigmoid",
}
_SUMMARY = re.compile(r"(\w+?)(?:_(max|min)|_?bar)")
_OTHER_TYPE = "Ask for a piece of it or for its value, or make the question a choice."


class Typed(NamedTuple):
    text: str
    symbols: frozenset[str]
    data: frozenset[str]
    """The symbols that have a value for each observation."""
    samples: frozenset[Sample]


@lru_cache(maxsize=4096)
def typed(formula: Expr, data: frozenset[str] = frozenset()) -> Typed:
    """Returns the formula's text and what it is made of. It raises if students cannot type it.

    For an x among `data`, the symbols xbar, x_max and x_min stand for its mean, largest and smallest value.
    """
    printer = _Printer(data)
    text = printer.doprint(formula.replace(_is_short_sum, _written_out)).replace("**", "^")
    if not printer.symbols & {"Gamma", "gamma"}:
        text = text.replace("GAMMA(", "gamma(")
    return Typed(text, frozenset(printer.symbols), frozenset(printer.data), frozenset(printer.samples))


def summarised(names: set[str]) -> set[str]:
    """Returns the x of each name such as xbar or x_max."""
    return {parts[1] for name in names if (parts := _SUMMARY.fullmatch(name))}


def is_rounded(formula: Expr) -> bool:
    """Returns whether the formula holds a number computed in floats, which nobody can type exactly."""
    numbers = (sp.Rational(str(each)) for each in formula.atoms(sp.Rational, sp.Float))
    return any(min(abs(each.p), each.q) > _LONGEST_FRACTION for each in numbers)


def _is_short_sum(part: Expr) -> bool:
    if not isinstance(part, sp.Sum) or len(part.limits) > 1:
        return False
    _, low, high = part.limits[0]
    return bool(low.is_Integer and high.is_Integer and high - low < _MOST_TERMS_WRITTEN_OUT)


def _written_out(total: Expr) -> Expr:
    index, low, high = total.limits[0]
    return sp.Add(*(total.function.xreplace({index: sp.Integer(k)}) for k in range(low, high + 1)))


class _Printer(StrPrinter):  # type: ignore[misc]
    def __init__(self, summarised: frozenset[str]) -> None:
        super().__init__()
        self._summarised = summarised
        self._index: Expr = None
        self.symbols: set[str] = set()
        self.data: set[str] = set()
        self.samples: set[Sample] = set()

    def _print(self, part: Expr, **options: object) -> str:
        if isinstance(part, AppliedUndef):
            return self._indexed(part)
        if part.func in _FUNCTIONS:
            return f"{_FUNCTIONS[part.func]}({', '.join(map(self._print, part.args))})"
        if isinstance(part, sp.loggamma):
            return f"ln(GAMMA({self._print(part.args[0])}))"
        if isinstance(part, (sp.Piecewise, sp.Heaviside)):
            raise ExamgenError("students cannot type a formula with cases", f"Use max or min. {_OTHER_TYPE}")
        is_plain = part.is_Symbol or part.is_Rational or part.is_Float or part in (sp.E, sp.pi)
        if not (is_plain or isinstance(part, (sp.Add, sp.Mul, sp.Pow, sp.Sum))):
            raise ExamgenError(f"students cannot type the {part} in the answer", _OTHER_TYPE)
        return "e" if part is sp.E else str(super()._print(part, **options))

    def _print_Symbol(self, symbol: Expr) -> str:
        parts = _SUMMARY.fullmatch(symbol.name)
        if parts and parts[1] in self._summarised:
            self.data.add(parts[1])
            return f"{parts[2] or 'mean'}({parts[1]})"
        if symbol != self._index:
            self.symbols.add(symbol.name)
        return str(symbol.name)

    def _print_Sum(self, total: Expr) -> str:
        (index, low, high), *more = total.limits
        if more or not (low.is_Integer and (size := high - low + 1).is_Symbol):
            raise ExamgenError("students can type a sum only from a number to n or n - 1", _OTHER_TYPE)
        self.samples.add(Sample(index=index.name, first=int(low), size=size.name))
        return self._over(index, "sum", total.function)

    def _indexed(self, call: Expr) -> str:
        name, position = call.name, call.args[0]
        if name.startswith(("max_", "min_")):
            return self._over(sp.Symbol(name[4:]), name[:3], position)
        if name == "median" and position.is_Symbol:
            self.data.add(position.name)
            return f"median({position.name})"
        if self._index is not None and str(position) == self._index.name:
            self.data.add(name)
            return f"{name}_{position}"
        if len(call.args) > 1 or not (position.is_Symbol or (position.is_Integer and position >= 0)):
            raise ExamgenError(f"students cannot type the index of {name}[{position}]", _OTHER_TYPE)
        return self._print_Symbol(sp.Symbol(f"{name}_{position}"))

    def _over(self, index: Expr, function: str, term: Expr) -> str:
        outer, self._index = self._index, next((s for s in term.free_symbols if s.name == index.name), index)
        text = f"{function}({self._print(term)})"
        self._index = outer
        return text
