"""Matrix formulas as LaTeX."""

from typing import Any

import sympy as sp

from examgen.text.formulas.matrices import nodes
from examgen.text.formulas.matrices.nodes import Expr
from examgen.text.formulas.printer import TextbookPrinter


class MatrixPrinter(TextbookPrinter):
    def _print(self, formula: Any, **settings: Any) -> str:
        if formula == nodes.ONES:
            return r"\mathbf{1}"
        if isinstance(formula, nodes.Operation):
            return self._operation(formula, formula.args[0])
        return str(super()._print(formula, **settings))

    def _operation(self, formula: Expr, first: Expr) -> str:
        match formula:
            case nodes.matrix():
                return self.latex(first)
            case nodes.product():
                return self._in_order(formula.args)
            case nodes.hadamard() | nodes.dot():
                sign = r" \odot " if isinstance(formula, nodes.hadamard) else r" \cdot "
                return sign.join(self._closed(each, nodes.product, sp.Mul, sp.Sum) for each in formula.args)
            case nodes.inv() if isinstance(first, nodes.transpose):
                return self._raised(first.args[0], r"-\top")
            case nodes.inv() | nodes.transpose():
                return self._raised(first, "-1" if isinstance(formula, nodes.inv) else r"\top")
            case nodes.applied():
                return self.latex(first) + self.bracketed(formula.args[1])
            case nodes.jacobian():
                return f"J_{{{self.latex(first)}}}{self.bracketed(formula.args[1])}"
            case nodes.norm():
                order = "".join(f"_{{{each}}}" for each in formula.args[1:])
                return rf"\left\| {self.latex(first)} \right\|{order}"
        name = {nodes.trace: "tr", nodes.total: "sum"}.get(formula.func, formula.func)
        return rf"\operatorname{{{name}}}{self.bracketed(first)}"

    def _ordered_terms(self, total: Expr) -> list[Expr]:
        return nodes.terms_in_order(total)

    def _in_order(self, factors: tuple[Expr, ...]) -> str:
        shown = []
        for position, factor in enumerate(factors, 1):
            open_ended = (sp.Sum, sp.log) if position < len(factors) else ()
            ends_in_number = position == 1 and factor.is_Mul and factor.has(nodes.product, sp.Sum)
            if ends_in_number and sp.denom(factor).is_number:
                shown.append(self._product_before_array(factor))
            else:
                shown.append(self._closed(factor, nodes.product, *open_ended))
            if position > 1 and (shown[-1][0].isdigit() or shown[-1].startswith(r"\frac")):
                shown[-1] = rf"\cdot {shown[-1]}"
        return " ".join(shown)

    def _product_before_array(self, number: Expr) -> str:
        plain, rest = number.as_independent(nodes.product, sp.Sum, as_Add=False)
        closed = [self._closed(factor, nodes.product, sp.Sum) for factor in sp.Mul.make_args(rest)]
        return " ".join([self._closed(plain)] * (plain != 1) + closed)

    def _closed(self, formula: Expr, *kinds: Any) -> str:
        """Returns the formula, in brackets if it is a sum or of one of these kinds."""
        is_open = isinstance(formula, (sp.Add, nodes.hadamard, nodes.dot, *kinds))
        return self.bracketed(formula) if is_open else self.latex(formula)

    def _raised(self, base: Expr, exponent: str) -> str:
        kinds = (nodes.product, nodes.transpose, nodes.inv, sp.Mul, sp.Pow, sp.Sum, sp.exp, sp.log)
        return f"{self._closed(base, *kinds)}^{{{exponent}}}"

    def _factor(self, factor: Expr, alone: bool) -> str:
        if not alone and isinstance(factor, nodes.hadamard):
            return self.bracketed(factor)
        return super()._factor(factor, alone)

    def _print_Pow(self, power: Expr) -> str:
        if isinstance(power.base, nodes.Operation) and power.exp.is_Integer and power.exp > 0:
            return self._raised(power.base, str(power.exp))
        if isinstance(power.base, nodes.Operation) and not (power.exp.is_negative or power.exp == sp.S.Half):
            return self._raised(power.base, self._exponent(power.exp))
        return super()._print_Pow(power)

    def _print_Heaviside(self, call: Expr, exp: Any = None) -> str:
        return rf"\mathbb{{1}}\left[{self.latex(call.args[0])} > 0\right]"
