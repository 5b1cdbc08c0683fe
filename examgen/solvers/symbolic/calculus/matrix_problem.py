"""What the solvers in matrix notation share: their inputs, and the shapes of their symbols."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from itertools import chain
from typing import Annotated, Any

import numpy as np
import sympy as sp
from pydantic import BeforeValidator, PlainValidator
from sympy.core.function import AppliedUndef

from examgen.solvers.base import Refusal, Solver, step
from examgen.solvers.inputs import Formula
from examgen.solvers.symbolic.calculus.points import Point, Values, completed, depths_in
from examgen.solvers.symbolic.derivation import derivation
from examgen.solvers.symbolic.inputs import Name, Names, require_among
from examgen.text.formulas.arrays import counts_in, trial_values, value_of
from examgen.text.formulas.matrices import nodes
from examgen.text.formulas.matrices.forms import shaped, trial_shapes
from examgen.text.formulas.matrices.nodes import IDENTITY, ONES, SCALAR, Shape
from examgen.text.formulas.matrices.shapes import (
    Misfit,
    Reading,
    Size,
    Sizes,
    is_open,
    numbered,
    read,
    symbols_in,
)
from examgen.text.formulas.values import Expr

_SHAPES_HINT = (
    "* is the matrix product, and .* multiplies entry by entry. "
    "State what the symbols are, as in shapes: {X: [n, d], w: d, b: scalar}."
)


def in_matrix_notation(value: Any) -> Any:
    is_marked = isinstance(value, str) and value.lstrip().startswith("matrix(")
    return f"matrix({value})" if isinstance(value, (str, int, float)) and not is_marked else value


def _shape(value: Any) -> str | Sizes:
    if value in ("scalar", "number", "vector", "matrix"):
        return "scalar" if value == "number" else str(value)
    sizes = re.split(r"\s*[×*,]\s*|\s+x\s+|(?<=\d)x(?=\d)", value) if isinstance(value, str) else value
    sizes = [str(size) for size in (sizes if isinstance(sizes, (list, tuple)) else [sizes])]
    if not (1 <= len(sizes) <= 2 and all(re.fullmatch(r"[1-9]\d*|[^\W\d]\w*", size) for size in sizes)):
        raise ValueError("should be scalar, vector, matrix, a length such as d, or sizes such as [n, d]")
    rows, columns, *_ = (int(size) if size.isdecimal() else size for size in [*sizes, "1"])
    return rows, columns


MatrixFormula = Annotated[Formula, BeforeValidator(in_matrix_notation)]
Declarations = tuple[tuple[Expr, str | Sizes], ...]


@dataclass(frozen=True, eq=False)
class Setting:
    """The formulas of a problem in shaped form."""

    formulas: tuple[Expr, ...]
    variable: Expr
    shapes: dict[Expr, Shape]
    symmetric: tuple[Expr, ...]
    dimensions: dict[str, list[Size]]


class MatrixProblem(Solver):
    variable: Name
    """The number, vector or matrix that varies."""
    shapes: dict[Name, Annotated[Any, PlainValidator(_shape)]] | None = None
    """For some symbols: `scalar`, `vector`, `matrix`, a length such as `d`, or sizes such as `[n, d]`."""
    symmetric: Names = ()
    """The matrices that equal their transposes."""
    at: Point | None = None
    """A value for each symbol. A list is a column vector, and a list of rows is a matrix."""

    def formulas(self) -> tuple[Expr, ...]:
        """Returns the function, and then any constraints, as written."""
        raise NotImplementedError

    def check(self) -> None:
        symbols = set(symbols_in(*self.formulas()))
        require_among([self.variable], symbols, "formulas", "variable")
        require_among(self.symmetric, symbols, "formulas", "symmetric")
        require_among(self.shapes or (), symbols, "formulas", "shapes")
        whole = sp.Tuple(*self.formulas())
        if self.at is not None and whole.has(nodes.applied, nodes.jacobian):
            fix = "Write out its formula. If it is a product, put * before the bracket."
            raise Refusal("an unknown function, such as f(x), has no value", fix, input="at")
        if self.variable in depths_in(whole) or self.variable in counts_in(whole):
            fix = "Stack the vectors in one matrix, or use a solver for single numbers."
            raise Refusal("the variable cannot have an index or be one", fix, input="variable")
        if self.variable in (IDENTITY, ONES) or {IDENTITY, ONES} & {*(self.at or ())}:
            raise Refusal(
                "I is the identity matrix, and ones a vector of ones", "Use another name.", input="function"
            )
        for name in self.symmetric:
            value = (self._point or {}).get(name, 0)
            if np.ndim(value) == 2 and not np.array_equal(value, value.T):
                raise Refusal(f"'{name}' is listed as symmetric, but its value is not", input="at")

    def unknowns(self) -> tuple[Expr, ...]:
        """Returns the symbols that need no value under `at`."""
        return IDENTITY, ONES

    @step
    def _point(self) -> Values | None:
        return None if self.at is None else completed(self.at, sp.Tuple(*self.formulas()), self.unknowns())

    @step
    def _declared(self) -> Declarations:
        declared = {
            name: shape for name, shape in (self.shapes or {}).items() if name not in (IDENTITY, ONES)
        }
        for name in self.symmetric:
            if declared.get(name, "matrix") == "matrix":
                declared[name] = "square"
        depths = depths_in(sp.Tuple(*self.formulas()))
        for name, value in (self._point or {}).items():
            rows, columns, *_ = *np.shape(value)[depths.get(name, 0) :], 1, 1
            stated = declared.get(name)
            declared[name] = (columns, rows) if _is_row(stated) and columns == 1 else (rows, columns)
            if isinstance(stated, tuple) and (*stated,).count(1) > declared[name].count(1):
                raise Refusal(
                    f"the value of '{name}' does not have the shape that 'shapes' gives it", input="at"
                )
        values = (self._point or {}).values()
        if any(map(np.ndim, values)) and all(np.size(value) == 1 for value in values):
            declared.setdefault(self.variable, SCALAR)  # One example with one feature has one weight.
        return tuple(declared.items())

    @step
    def _setting(self) -> Setting:
        return setting_of(self.formulas(), self.variable, self._declared, self.symmetric, self.at is not None)

    @step
    def expression(self) -> Expr:
        """The function as a formula, for the text of a question."""
        return self.formulas()[0]

    @step
    def dimensions(self) -> dict[str, list[Size]]:
        """The rows and columns of each vector and matrix, as stated or as found from the formulas."""
        return self._setting.dimensions

    def at_point(self, formula: Expr | None, shape: Shape) -> Any:
        """Returns the value of a shaped formula at the point, or None if either is missing."""
        if formula is None or self._point is None:
            return None
        value = np.broadcast_to(value_of(formula, self._point), shape) + 0.0
        return value.item() if shape == SCALAR else value[:, 0] if shape[1] == 1 else value


def _is_row(shape: str | Sizes | None) -> bool:
    return isinstance(shape, tuple) and shape[0] == 1


@derivation
def setting_of(
    written: tuple[Expr, ...], variable: Expr, stated: Declarations, symmetric: tuple[Expr, ...], real: bool
) -> Setting:
    declared = dict(stated)
    formulas = numbered(written)
    try:
        reading = read(formulas, declared, number_first=True)
        for name in symmetric:
            reading.join(*reading.shapes()[name], name)
    except Misfit as misfit:
        raise Refusal(str(misfit), _SHAPES_HINT, input="function") from None
    # Constraints are fewer than unknowns, and those fewer than examples, as a unique minimum needs.
    smallest = [size for shape in [*reading.results[1:], reading.shapes()[variable]] for size in shape]
    shapes = trial_shapes(reading, smallest, real)
    if not real and not _is_regular(shaped(formulas[0], shapes, symmetric)):
        sizes = dict.fromkeys([*map(reading.size, smallest), *chain(*reading.shapes().values())])
        shapes = trial_shapes(reading, [*sizes][::-1])
    *found, unknown = (shaped(formula, shapes, symmetric) for formula in [*formulas, variable])
    return Setting(tuple(found), unknown, shapes, symmetric, _dimensions(reading, variable))


def _is_regular(function: Expr) -> bool:
    """Returns whether its matrices have inverses at trial values. XᵀX has none if X has too few rows."""
    squares = {call.args[0] for call in function.atoms(nodes.det, nodes.inv)}
    inverses = [nodes.inv(square) for square in squares if not square.has(AppliedUndef)]
    return all(np.isfinite(value_of(inverse, trial_values(function))).all() for inverse in inverses)


def _dimensions(reading: Reading, variable: Expr) -> dict[str, list[Size]]:
    shapes = {s: shape for s, shape in reading.shapes().items() if shape != SCALAR and "#" not in s.name}
    sizes = dict.fromkeys(size for shape in [shapes.get(variable, ()), *shapes.values()] for size in shape)
    taken = {*sizes, *map(str, reading.kinds)}
    letters = (name for name in [*"dnmkpqrl", *(f"d{k}" for k in range(1, 200))] if name not in taken)
    names: Mapping[Size, Size] = {size: next(letters) if is_open(size) else size for size in sizes}
    return {symbol.name: [names[size] for size in shape] for symbol, shape in shapes.items()}


@derivation
def reshaped(formula: Expr, setting: Setting) -> Expr:
    """Returns the shaped form of a mistaken formula, or refuses it if its shapes do not fit."""
    declared = {symbol: shape for symbol, shape in setting.shapes.items() if "#" not in symbol.name}
    (formula,) = numbered([formula])
    try:
        reading = read([formula], declared)
        for size, usual in zip(reading.results[0], [nodes.shape_of(setting.variable)[0]] * 2, strict=True):
            if is_open(reading.size(size)):
                reading.join(size, usual, formula)
    except Misfit as misfit:
        raise Refusal(str(misfit)) from None
    return shaped(formula, trial_shapes(reading, real=True), setting.symmetric)
