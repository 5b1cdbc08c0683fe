"""Formulas as text that can be read back."""

from typing import Any

import sympy as sp
from sympy.core.function import AppliedUndef
from sympy.printing.str import StrPrinter

from examgen.text.formulas.matrices import nodes
from examgen.text.formulas.values import Expr, sigmoid


def formula_text(formula: Expr) -> str:
    """Returns the formula in sympy's syntax, but with z[k] for an entry that no sum runs over."""
    if not formula.has(AppliedUndef, nodes.matrix):
        return str(formula)
    return str(_Printer(formula).doprint(formula))


class _Printer(StrPrinter):  # type: ignore[misc]
    def __init__(self, formula: Expr) -> None:
        super().__init__()
        self._has_matrices = formula.has(nodes.matrix)
        self._bound = set() if self._has_matrices else formula.atoms(sp.Symbol) - formula.free_symbols

    def _print(self, formula: Any, **settings: Any) -> str:
        if isinstance(formula, AppliedUndef) and self._needs_brackets(formula):
            return f"{formula.name}[{self.stringify(formula.args, ', ')}]"
        if isinstance(formula, sigmoid) and self._has_matrices:
            return f"sigmoid({self._print(formula.args[0])})"
        return str(super()._print(formula, **settings))

    def _print_Mul(self, product: Expr) -> str:
        # sympy leaves out the brackets round a matrix product in the denominator of a negative term.
        if self._has_matrices and product.as_coeff_Mul()[0] < 0:
            return f"-{self.parenthesize(-product, nodes.product.precedence, strict=True)}"
        return str(super()._print_Mul(product))

    def _needs_brackets(self, entry: Expr) -> bool:
        is_summary = entry.name == "median" or entry.name.startswith(("min_", "max_"))
        return not (is_summary or {*entry.args} <= self._bound)

    def _as_ordered_terms(self, total: Expr, order: Any = None) -> list[Expr]:
        return nodes.terms_in_order(total) if self._has_matrices else super()._as_ordered_terms(total, order)
