"""Finding which symbols of a written formula are numbers, vectors and matrices, and which sizes agree."""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import combinations, count, product

import sympy as sp
from sympy.core.function import AppliedUndef

from examgen.text.formulas.matrices import nodes
from examgen.text.formulas.matrices.nodes import IDENTITY, ONES, SCALAR, Expr, name_of

Size = int | str
"""A number, a name that the author gave, or a name that starts with ? while the size is open."""
Sizes = tuple[Size, Size]
Declared = Mapping[Expr, str | Sizes]
"""For some symbols, their rows and columns, or one of the words scalar, vector and matrix."""

_USUAL_NUMBERS = {"lam", "lambda", "lamda", "sigma", "alpha", "eta", "gamma", "tau", "rho", "epsilon", "eps"}
_OTHER_KINDS = {"scalar": ["vector"], "vector": ["scalar"], "matrix": ["scalar", "vector"]}
_MOST_UNUSUAL = 4
_MOST_READINGS = 3000


class Misfit(ValueError):
    """The shapes of a formula's parts do not fit together."""

    def __init__(self, message: str, part: Expr = sp.S.Zero) -> None:
        super().__init__(message, part)

    def __str__(self) -> str:
        # Most readings misfit, and printing a formula is slow, so that waits until the message is wanted.
        return str(self.args[0].format(unnumbered(self.args[1])))


class Reading:
    """One choice of a shape for each symbol. Creating it raises `Misfit` unless the formulas allow it."""

    def __init__(self, formulas: Sequence[Expr], kinds: Declared, declared: Declared) -> None:
        self.kinds, self._declared = kinds, declared
        self._equals: dict[Size, Size] = {}
        self._shapes = {symbol: _open_shape(symbol, kind) for symbol, kind in kinds.items()}
        self.results = [self.shape(formula) for formula in formulas]

    def size(self, size: Size) -> Size:
        """Returns the one name of all the sizes that must equal this one."""
        return self.size(self._equals[size]) if size in self._equals else size

    def shapes(self) -> dict[Expr, Sizes]:
        return {symbol: (self.size(r), self.size(c)) for symbol, (r, c) in self._shapes.items()}

    def join(self, first: Size, second: Size, where: Expr) -> None:
        """Notes that two sizes are equal."""
        first, second = sorted((self.size(first), self.size(second)), key=is_open)
        if first != second:
            if first == 1 or not is_open(second):
                raise Misfit("the shapes in {} do not fit together", where)
            self._equals[second] = first

    def shape(self, formula: Expr) -> Sizes:
        if formula.is_Symbol or isinstance(formula, AppliedUndef):
            return self._shapes.get(name_of(formula), SCALAR)
        if isinstance(formula, sp.Sum):
            return self.shape(formula.function)
        shapes = [self.shape(argument) for argument in formula.args]
        if isinstance(formula, (nodes.applied, nodes.jacobian)):
            for _, columns in shapes:
                self.join(columns, 1, formula)
            return shapes[0][0], shapes[1][0] if isinstance(formula, nodes.jacobian) else 1
        if isinstance(formula, nodes.dot) and all(r != 1 and c == 1 for r, c in shapes):
            shapes[0] = shapes[0][::-1]
        if isinstance(formula, (nodes.product, nodes.dot)):
            return self._of_product(formula, shapes)
        if isinstance(formula, nodes.Operation) and not isinstance(formula, (nodes.hadamard, nodes.matrix)):
            return self._of_operation(formula, *shapes[0])
        if formula.is_Pow and 1 not in shapes[0]:
            if not (formula.exp.is_Integer and formula.exp > 0):
                raise Misfit("{} divides by a matrix or takes its root", formula)
            self.join(*shapes[0], formula)
        return self._entry_by_entry(formula, shapes)

    def _of_product(self, formula: Expr, shapes: list[Sizes]) -> Sizes:
        left: Sizes = SCALAR
        for right in shapes:
            if SCALAR in (left, right):
                left = right if left == SCALAR else left
            else:
                self.join(left[1], right[0], formula)
                left = left[0], right[1]
        return left

    def _of_operation(self, formula: Expr, rows: Size, columns: Size) -> Sizes:
        if (rows, columns) == SCALAR:
            if isinstance(formula, nodes.transpose) and self._is_plain_number(formula.args[0]):
                raise Misfit("{} transposes a number. For a power, write ^(+T) or ^(+t)", formula)
            bare = formula.args[0].free_symbols - {*self._declared}
            if bare and not (isinstance(formula, nodes.inv) or formula.args[0].has(nodes.product)):
                raise Misfit("{} needs a vector or a matrix", formula)
            return SCALAR
        if isinstance(formula, (nodes.trace, nodes.det)) and isinstance(formula.args[0], (sp.exp, sp.log)):
            raise Misfit("exp and log work entry by entry; the matrix exponential is not supported")
        if isinstance(formula, nodes.transpose):
            return columns, rows
        if isinstance(formula, (nodes.softmax, nodes.logsumexp)):
            self.join(columns, 1, formula)
        elif isinstance(formula, nodes.diag) and columns == 1:
            return rows, rows
        elif not isinstance(formula, (nodes.norm, nodes.total)):
            self.join(rows, columns, formula)
        if isinstance(formula, (nodes.inv, nodes.softmax)):
            return rows, columns
        return (rows, 1) if isinstance(formula, nodes.diag) else SCALAR

    def _is_plain_number(self, formula: Expr) -> bool:
        symbols = symbols_in(formula)
        return not formula.has(nodes.Operation) and all(self.kinds.get(each) == "scalar" for each in symbols)

    def _entry_by_entry(self, formula: Expr, shapes: list[Sizes]) -> Sizes:
        arrays = [shape for shape in shapes if shape != SCALAR]
        for rows, columns in arrays[1:]:
            self.join(rows, arrays[0][0], formula)
            self.join(columns, arrays[0][1], formula)
        if arrays and formula.is_Add:
            for term, shape in zip(formula.args, shapes, strict=True):
                if shape == SCALAR and not self._may_fill(term, arrays[0]):
                    raise Misfit("{} adds a number to a vector or matrix", formula)
        return arrays[0] if arrays else SCALAR

    def _may_fill(self, number: Expr, shape: Sizes) -> bool:
        """Returns whether a number that is added to an array is plainly meant for each entry."""
        is_known = number.free_symbols <= {*self._declared} or number.has(nodes.logsumexp, nodes.total)
        return bool(number.is_number or (1 in shape and is_known))


def is_open(size: Size) -> bool:
    return str(size).startswith("?")


def _open_shape(symbol: Expr, kind: str | Sizes) -> Sizes:
    if not isinstance(kind, str):
        return kind
    rows, columns = f"?{symbol.name} rows", f"?{symbol.name} columns"
    known: dict[str, Sizes] = {"scalar": SCALAR, "vector": (rows, 1), "square": (rows, rows)}
    return known.get(kind, (rows, columns))


def numbered(formulas: Sequence[Expr]) -> list[Expr]:
    """Returns the formulas with a symbol of its own for each I and each `ones`, as their sizes may differ."""
    numbers = count()

    def renamed(formula: Expr) -> Expr:
        if formula in (IDENTITY, ONES):
            return sp.Symbol(f"{formula.name}#{next(numbers)}")
        return (
            formula.func(*map(renamed, formula.args))
            if formula.has(IDENTITY, ONES) and formula.args
            else formula
        )

    return [renamed(formula) for formula in formulas]


def unnumbered(formula: Expr) -> Expr:
    """Undoes `numbered`."""
    return formula.xreplace({s: sp.Symbol(s.name.split("#")[0]) for s in formula.free_symbols})


@lru_cache(maxsize=4096)
def symbols_in(*formulas: Expr) -> tuple[Expr, ...]:
    """Returns the symbols of the formulas by name, with x for x[i]."""
    whole = sp.Tuple(*formulas)
    symbols = whole.free_symbols | {*map(name_of, whole.atoms(AppliedUndef))}
    return tuple(sorted(symbols, key=lambda symbol: symbol.name))


def read(formulas: Sequence[Expr], declared: Declared, number_first: bool = False) -> Reading:
    """Returns the reading that departs least from the usual meaning of the letters, or raises `Misfit`.

    With `number_first`, a reading in which the first formula is a number beats all others.
    """
    fitting, faults = [], []
    for kinds, _ in zip(_choices(formulas, declared), range(_MOST_READINGS), strict=False):
        try:
            reading = Reading(formulas, kinds, declared)
        except Misfit as misfit:
            faults.append(misfit)
            continue
        has_array = any(shape != SCALAR for shape in reading.shapes().values())
        if not number_first or (reading.results[0] == SCALAR and has_array):
            return reading
        fitting.append(reading)
    if not fitting:
        raise faults[0]
    return fitting[0]


def _choices(formulas: Sequence[Expr], declared: Declared) -> Iterator[Declared]:
    whole = sp.Tuple(*formulas)
    counts = sp.Tuple(*(limit for each in whole.atoms(sp.Sum) for limit in each.limits)).free_symbols
    fixed: dict[Expr, str | Sizes] = dict.fromkeys(counts, "scalar")
    fixed |= declared
    powers = whole.atoms(sp.Pow)
    divisors = {p.base for p in powers if p.exp.is_negative} | {p.exp for p in powers}
    free = [s for s in symbols_in(whole) if s not in fixed and "#" not in s.name]
    usual = {s: "scalar" if s in divisors else _usual_kind(s.name) for s in free}
    constant_kinds = list(_kinds_of_constants(whole, declared))
    for changes in range(_MOST_UNUSUAL + 1):
        # These letters are the least likely to be numbers.
        for symbols in combinations(sorted(usual, key=lambda s: s.name[0] in "wxXz"), changes):
            for kinds in product(*(_OTHER_KINDS[usual[symbol]] for symbol in symbols)):
                for constants in constant_kinds:
                    yield {**usual, **dict(zip(symbols, kinds, strict=True)), **constants, **fixed}


def _kinds_of_constants(formula: Expr, declared: Declared) -> Iterator[Declared]:
    """Yields the kinds of each I and `ones`. Beside one row, or numbers alone, they may have one entry."""
    constants = [symbol for symbol in symbols_in(formula) if "#" in symbol.name]
    usual = {symbol: "square" if unnumbered(symbol) == IDENTITY else "vector" for symbol in constants}
    if all(declared.get(symbol) == SCALAR for symbol in symbols_in(formula) if symbol not in usual):
        usual = dict.fromkeys(constants, "scalar")
    has_row = any(isinstance(shape, tuple) and shape[0] == 1 != shape[1] for shape in declared.values())
    for changes in range(len(constants) + 1 if has_row else 1):
        for numbers in combinations(constants, changes):
            yield usual | dict.fromkeys(numbers, "scalar")


def _usual_kind(name: str) -> str:
    if name.split("_")[0].rstrip("0123456789") in _USUAL_NUMBERS:
        return "scalar"
    return "matrix" if name[0].isupper() else "vector"
