"""sympy's LaTeX, changed to look like a textbook's."""

import re
from collections.abc import Callable
from functools import lru_cache
from typing import Any

import sympy as sp
from sympy.core.function import AppliedUndef
from sympy.printing.latex import LatexPrinter

from examgen.text import greek
from examgen.text.formulas.values import Expr

_SPELLINGS = {"lam": "lambda", "lamda": "lambda", "Lam": "Lambda", "eps": "varepsilon"}
_ACCENTS = {"bar": r"\bar", "hat": r"\hat", "tilde": r"\tilde"}
_HALVES = (sp.S.Half, -sp.S.Half)


def symbol_latex(name: str) -> str:
    """Returns a symbol's name as LaTeX.

    theta1 and theta_1 are θ₁; xbar and x_bar have a bar; x_max has an upright subscript.
    """
    parts = re.fullmatch(r"([^\W\d_]+?)(?:_?(bar|hat|tilde))?(?:_?(\d+)|_(\w+))?", name)
    if not parts:
        return _word(name)
    base, accent, digits, index = parts.groups()
    latex = f"{_ACCENTS[accent]}{{{_word(base)}}}" if accent else _word(base)
    if index and (len(index) > 2 or "_" in index or index in greek.COMMANDS):
        index = _word(index)
    return f"{latex}_{{{digits or index}}}" if digits or index else latex


def _word(word: str) -> str:
    word = _SPELLINGS.get(word, word)
    if word in greek.COMMANDS:
        return f"\\{word}"
    return word if len(word) == 1 and word != "_" else r"\mathrm{" + word.replace("_", r"\_") + "}"


def _with_sign_in_front(term: Expr) -> Expr:
    """Moves a bracket's minus signs to the front: θ(-a - b) becomes -θ(a + b)."""
    factors = list(term.args) if term.is_Mul else []
    for position, factor in enumerate(factors):
        if factor.is_Add and all(map(_is_negative, factor.args)):
            return sp.Mul(-1, *factors[:position], -factor, *factors[position + 1 :])
    return term


def _is_negative(term: Expr) -> bool:
    return bool(term.as_coeff_Mul()[0].is_negative)


@lru_cache(maxsize=4096, typed=True)
def _place_in_product(factor: Expr) -> tuple[int, bool, str]:
    """Returns the key by which the factors of a product are sorted."""
    base = factor.base if factor.is_Pow else factor
    kinds = (sp.Number, sp.NumberSymbol, sp.Symbol, AppliedUndef, sp.Add, sp.exp, sp.Function, sp.Sum)
    rank = next((rank for rank, kind in enumerate(kinds) if isinstance(base, kind)), len(kinds) - 2)
    if factor.is_Pow and (factor.exp in _HALVES or (base.is_Number and not factor.exp.is_number)):
        rank = 4
    if isinstance(base, sp.binomial):
        rank = 1
    elif base.is_Mul:
        rank = 4
    # Coefficients stand before the data that they multiply.
    return rank + 2 * isinstance(base, sp.log), base.is_Symbol and base.name[0] in "vxy", str(base)


class TextbookPrinter(LatexPrinter):  # type: ignore[misc]
    def __init__(self) -> None:
        super().__init__({"ln_notation": True, "mat_str": "bmatrix", "mat_delim": ""})
        # The options of a question, and its draws, have most of their terms in common.
        self.latex: Callable[[Expr], str] = lru_cache(maxsize=8192, typed=True)(self._print)

    def bracketed(self, formula: Expr) -> str:
        latex = self.latex(formula)
        return rf"\left({latex}\right)" if re.search(r"\\frac|\\sum|\\left|\^", latex) else f"({latex})"

    def _print_Symbol(self, symbol: Expr, style: str = "plain") -> str:
        return symbol_latex(symbol.name)

    def _print_Float(self, number: Expr) -> str:
        return str(super()._print_Float(sp.Float(number, 6))).removesuffix(".0").replace(r"\cdot", r"\times")

    def _ordered_terms(self, total: Expr) -> list[Expr]:
        terms = list(map(_with_sign_in_front, total.as_ordered_terms()))
        if any(term.has(sp.Sum, sp.exp, sp.log) for term in terms):
            terms.sort(key=lambda term: (term.has(sp.Sum), not term.is_Number))
        return terms

    def _print_Add(self, total: Expr, order: Any = None) -> str:
        terms = self._ordered_terms(total)
        terms.insert(0, terms.pop(next((i for i, term in enumerate(terms) if not _is_negative(term)), 0)))
        open_ended = terms[0].has(sp.Sum) and terms[1].is_number
        return (self.bracketed if open_ended else self.latex)(terms[0]) + "".join(
            f" - {self._factor(-term, alone=False)}" if _is_negative(term) else f" + {self.latex(term)}"
            for term in terms[1:]
        )

    def _print_Mul(self, product: Expr) -> str:
        number, rest = _with_sign_in_front(product).as_coeff_Mul()
        factors = list(sp.Mul.make_args(rest))
        sign, number = ("-", -number) if number.is_negative else ("", number)
        roots = [f for f in factors if f.is_Pow and f.exp in _HALVES]
        if len(roots) > 1:
            factors = [f for f in factors if f not in roots]
            number, factors = _with_roots_joined(number, roots, factors)
        top, bottom = (
            ([sp.Integer(n)] for n in (number.p, number.q)) if number.is_Rational else ([number], [])
        )
        for factor in factors:
            below = factor.is_Pow and factor.exp.is_Number and factor.exp.is_negative
            if below:
                bottom.append(factor.base if factor.exp == -1 else sp.Pow(factor.base, -factor.exp, False))
            else:
                top.append(factor)
        bottom = [factor for factor in bottom if factor != 1]
        if not bottom:
            return sign + self._product(top, in_fraction=False)
        if all(factor.is_Number for factor in bottom) and top[-1].has(sp.log, sp.Sum) and len(top) == 2:
            return rf"{sign}{self.latex(number)} {self._factor(top[-1], alone=False)}"
        return rf"{sign}\frac{{{self._product(top)}}}{{{self._product(bottom)}}}"

    def _product(self, factors: list[Expr], in_fraction: bool = True) -> str:
        factors = sorted((factor for factor in factors if factor != 1), key=_place_in_product)
        latex = ""
        for position, factor in enumerate(factors, 1):
            shown = self._factor(factor, alone=in_fraction and len(factors) == 1)
            if isinstance(factor, (sp.Sum, sp.log)) and position < len(factors):
                shown = self.bracketed(factor)
            latex += (r" \cdot " if shown[0].isdigit() else " ") + shown if latex else shown
        return latex or "1"

    def _factor(self, factor: Expr, alone: bool) -> str:
        return self.bracketed(factor) if factor.is_Add and not alone else self.latex(factor)

    def _print_Pow(self, power: Expr) -> str:
        base, exponent = power.args
        if exponent.is_Number and exponent.is_negative:
            return self._print_Mul(power)
        if exponent.is_Rational and exponent.p == 1 and exponent.q < 10:
            degree = "" if exponent.q == 2 else f"[{exponent.q}]"
            return rf"\sqrt{degree}{{{self.latex(base)}}}"
        if isinstance(base, (sp.sin, sp.cos, sp.tan, sp.tanh)) and exponent.is_Integer:
            return rf"\{base.func}^{{{exponent}}}{self.bracketed(base.args[0])}"
        bare = base.is_Symbol or base is sp.pi or (base.is_Integer and base > 0)
        closed = isinstance(base, sp.Function) and not isinstance(base, (sp.exp, sp.log, sp.factorial))
        return (
            f"{self.latex(base) if bare or closed else self.bracketed(base)}^{{{self._exponent(exponent)}}}"
        )

    def _exponent(self, exponent: Expr) -> str:
        """Returns an exponent as LaTeX, with a slash for a fraction."""
        top, bottom = sp.fraction(exponent)
        if bottom == 1 or exponent.is_Add:
            return self.latex(exponent)
        below = self.bracketed(bottom) if bottom.is_Mul or bottom.is_Add else self.latex(bottom)
        return f"{self._factor(top, alone=False)}/{below}"

    def _print_exp(self, call: Expr, exp: Any = None) -> str:
        argument = call.args[0]
        if sp.count_ops(argument) > 4 or argument.has(sp.exp, sp.Sum):
            return rf"\exp{self.bracketed(argument)}"
        return f"e^{{{self._exponent(argument)}}}"

    def _print_log(self, call: Expr, exp: Any = None) -> str:
        argument = call.args[0]
        bare = (
            argument.is_Atom
            or isinstance(argument, (AppliedUndef, sp.gamma, sp.binomial))
            or self.latex(argument).startswith(r"\frac")
        )
        return rf"\ln {self.latex(argument)}" if bare and not argument.is_Add else self._call(r"\ln", call)

    def _call(self, name: str, call: Expr) -> str:
        return name + self.bracketed(call.args[0])

    def _print_gamma(self, call: Expr, exp: Any = None) -> str:
        return self._call(r"\Gamma", call)

    def _print_sigmoid(self, call: Expr) -> str:
        return self._call(r"\sigma", call)

    def _print_loggamma(self, call: Expr) -> str:
        return self._call(r"\ln \Gamma", call)

    def _print_polygamma(self, call: Expr) -> str:
        return r"\psi" + "'" * int(call.args[0]) + self.bracketed(call.args[1])

    def _print_Function(self, call: Expr, exp: Any = None) -> str:
        if isinstance(call, AppliedUndef):
            name, index = symbol_latex(call.name), ", ".join(map(self.latex, call.args))
            if call.name.startswith(("max_", "min_")):
                extreme, over = call.name.split("_", 1)
                return rf"\operatorname{{{extreme}}}_{{{over}}}{self.bracketed(call.args[0])}"
            if call.name == "median":
                return rf"\operatorname{{median}}({index})"
            return f"{{{name}}}_{{{index}}}" if "_" in name else f"{name}_{{{index}}}"
        if isinstance(call, (sp.sin, sp.cos, sp.tan, sp.sinh, sp.cosh, sp.tanh)):
            return self._call(f"\\{call.func}", call)
        return str(super()._print_Function(call, exp))

    def _print_Sum(self, total: Expr) -> str:
        signs = "".join(
            rf"\sum_{{{self.latex(index)}={self.latex(low)}}}^{{{self.latex(high)}}} "
            for index, low, high in total.limits
        )
        return signs + self._factor(total.function, alone=False)

    def _print_Piecewise(self, cases: Expr) -> str:
        if [piece for piece, _ in cases.args] == [1, 0]:
            return rf"\mathbb{{1}}\left[{self.latex(cases.args[0].cond)}\right]"
        return str(super()._print_Piecewise(cases))

    def _print_KroneckerDelta(self, delta: Expr, exp: Any = None) -> str:
        return rf"\delta_{{{', '.join(map(self.latex, delta.args))}}}"

    def _print_And(self, both: Expr) -> str:
        return r",\ ".join(map(self.latex, sp.ordered(both.args)))


def _with_roots_joined(number: Expr, roots: list[Expr], others: list[Expr]) -> tuple[Expr, list[Expr]]:
    """Returns the coefficient and factors with their roots merged: √2/(2√π) becomes 1/√(2π)."""
    under: dict[Expr, list[Expr]] = {half: [] for half in _HALVES}
    for root in roots:
        if root.base.is_Integer and number.is_Rational and number.q % root.base == 0:
            number *= root.base
            under[-sp.S.Half].append(root.base)
        else:
            under[root.exp].append(root.base)
    return number, others + [sp.Pow(sp.Mul(*bases), half, False) for half, bases in under.items() if bases]
