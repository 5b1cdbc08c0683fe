"""A density with its support, which is found or confirmed by adding up the probability numerically."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import cycle, product
from typing import Any

import numpy as np
import sympy as sp

from examgen.solvers.base import Refusal
from examgen.solvers.inputs import Array
from examgen.solvers.mathematics.formula_values import require_plain_symbols
from examgen.solvers.symbolic.densities.quadrature import log_value, masses
from examgen.solvers.symbolic.derivation import derivation
from examgen.solvers.symbolic.inputs import WHOLE_LINE, by_name
from examgen.text.formulas.values import Expr, evaluate, sigmoid

Ends = tuple[Expr, Expr]
Probes = dict[Expr, Array]
"""Trial values of the parameters and constants, each a column."""

_TOLERANCE = 1e-3
_LEAST_PROBES = 3
_CONSTANTS = ([5, 3, 4, 2, 6], [0.3, 0.4, 0.2])
_SUPPORT_HINT = "Check the formula and 'parameter', and say where it holds: support: [0, theta] or [1, null]."


@dataclass(frozen=True, eq=False)
class Model:
    density: Expr
    """Without its indicator."""
    variables: tuple[Expr, ...]
    parameters: tuple[Expr, ...]
    support: Ends
    discrete: bool
    probes: Probes
    """Trial values at which the formula is a density."""
    points: Array
    weights: Array
    """For each probe, the probability of each of the `points`."""
    total: float = 1
    """What the density adds up to. It is not 1 if a constant factor was left out."""
    prior: Expr = sp.S.One
    """A factor of the whole likelihood, for a maximum a posteriori."""

    @property
    def is_joint(self) -> bool:
        """Whether an observation has several entries. Then the support and the total are not known."""
        return len(self.variables) > 1

    def outcomes(self) -> dict[str, Any]:
        return {"low": self.support[0], "high": self.support[1], "discrete": self.discrete}

    def log_posterior(self, values: dict[Expr, Any]) -> Any:
        """Returns the log of prior times likelihood. The observations lie along the last axis."""
        total = self.log_density(values).sum(axis=-1, keepdims=True) + log_value(self.prior, values)
        return total[..., 0]

    @cached_property
    def constants(self) -> tuple[Expr, ...]:
        """The symbols that are neither variables nor parameters. A covariate is one."""
        return tuple(symbol for symbol in self.probes if symbol not in self.parameters)

    @cached_property
    def whole(self) -> frozenset[Expr]:
        """The parameters that take whole numbers: the end of a discrete support, or the k of a k!."""
        counts = [call.args[0] for call in self.density.atoms(sp.factorial)]
        counts += self.support if self.discrete else ()
        return frozenset(
            p for p in self.parameters if any((n - p).is_Integer or (n + p).is_Integer for n in counts)
        )

    def expectation(self, function: Expr) -> Any:
        """Returns the mean of a function of the variable, for each probe."""
        values = evaluate(function, {**self.probes, self.variables[0]: self.points})
        return (np.where(self.weights > 0, values, 0) * self.weights).sum(axis=1, keepdims=True)

    def quantiles(self, shares: Sequence[float]) -> Array:
        """Returns, for each probe, the points below which these shares of the probability lie."""
        order = self.points.argsort(axis=1)
        points, weights = (np.take_along_axis(each, order, axis=1) for each in (self.points, self.weights))
        places = (weights.cumsum(axis=1)[:, :, None] > np.asarray(shares)).argmax(axis=1)
        return np.take_along_axis(points, places, axis=1)

    @cached_property
    def typical(self) -> Probes:
        """The probes, each with a row of observations from its low tail to its high one."""
        first = self.quantiles([0.02, 0.25, 0.5, 0.75, 0.98])
        return {**self.probes, **{variable: first + k for k, variable in enumerate(self.variables)}}

    def is_density_at(self, values: Probes) -> Any:
        """For each row of parameters, whether the formula is never negative and adds up to at most 1."""
        if self.is_joint:
            return np.ones(len(values[self.parameters[0]]), bool)
        weights = masses(self.density, self.variables[0], self.support, self.discrete, values)[1]
        return weights.sum(axis=1) < 1.05 * self.total

    def log_density(self, values: dict[Expr, Any]) -> Any:
        """Returns the log density, which is -∞ for an observation outside its support."""
        low, high = (evaluate(end, values) for end in self.support)
        x = values[self.variables[0]]
        slack = 1e-12 * (1e-3 + abs(x))
        possible = (low <= x + slack) & (x - slack <= high) & ((x % 1 == 0) | (not self.discrete))
        return np.where(possible, log_value(self.density, values), -np.inf)


@derivation
def model_of(
    written: Expr,
    variables: tuple[Expr, ...],
    parameters: tuple[Expr, ...],
    bounds: tuple[Ends, ...],
    support: Ends | None,
    discrete: bool | None,
) -> Model:
    """Returns the density with its support, or refuses a formula that is no density."""
    try:
        return _model_within(written, variables, parameters, bounds, support, discrete)
    except Refusal:
        if not any(end.is_number and 0 < abs(end) < sp.oo for end in bounds[0]):
            raise
    # Numeric integration loses a density whose parameter is extreme, so it is tried at usual values.
    return _model_within(written, variables, parameters, (WHOLE_LINE,) * len(bounds), support, discrete)


def _model_within(
    written: Expr,
    variables: tuple[Expr, ...],
    parameters: tuple[Expr, ...],
    bounds: tuple[Ends, ...],
    support: Ends | None,
    discrete: bool | None,
) -> Model:
    require_plain_symbols(written, "density")
    density, stated = split_indicator(written, variables[0], support, "density")
    density = density.replace(sigmoid, lambda z: sp.exp(z) / (1 + sp.exp(z)))
    symbols = density.free_symbols.union(*(end.free_symbols for end in stated or ()))
    constants = by_name(symbols - {*variables, *parameters})
    trials = [_probes(parameters, bounds, constants, known) for known in _CONSTANTS[: 1 + bool(constants)]]
    if len(variables) > 1:
        return _joint_model(density, variables, parameters, stated, trials[0])

    def fitting(supports: list[tuple[Ends, bool]], normalised: bool) -> Iterator[Model]:
        for trial, (ends, whole) in product(trials, supports):
            counted = sp.Tuple(*ends).free_symbols if whole else ()
            probes = {s: np.ceil(column) if s in counted else column for s, column in trial.items()}
            found = masses(density, variables[0], ends, whole, probes)
            points, weights, _ = np.broadcast_arrays(*found, probes[parameters[0]])
            if (rows := _agreeing(weights.sum(axis=1), normalised)) is not None:
                kept = {symbol: column[rows] for symbol, column in probes.items()}
                totals = weights[rows].sum(axis=1, keepdims=True)
                shares, total = weights[rows] / totals, float(np.median(totals))
                yield Model(density, variables, parameters, ends, whole, kept, points[rows], shares, total)

    counts = any(call.has(*variables) for call in density.atoms(sp.factorial, sp.binomial))
    possible = [True] if counts else [False, True]
    kinds = possible if discrete is None else [discrete]
    usual = [(stated, whole) for whole in kinds] if stated else _usual_supports(density, constants, kinds)
    if stated and stated[0] == -sp.oo:
        # People write x ≤ θ for a uniform density, and take x ≥ 0 as understood.
        usual += [((sp.S.Zero, stated[1]), whole) for whole in kinds]
    models = fitting(usual, normalised=True)
    if model := next(models, None):
        # A sum has no rounding to speak of, so a total that is only near 1 suggests another support.
        is_near_miss = model.discrete and abs(model.total - 1) > 1e-9
        return min([model, *models], key=lambda each: abs(each.total - 1)) if is_near_miss else model
    if not stated:
        moving = [((low, high), False) for p in parameters for low, high in ((0 * p, p), (p, sp.oo), (-p, p))]
        if model := next(fitting(moving, normalised=True), None):
            low, high = ("null" if end.is_infinite else end for end in model.support)
            message = "the range of the data seems to depend on the parameter, and the result depends on how"
            raise Refusal(message, f"State it, for example as support: [{low}, {high}].", input="density")
    if model := next(fitting(usual, normalised=False), None):
        return model
    where = "over its support" if stated else "over any usual range"
    raise Refusal(f"the density does not add up to 1 {where}", _SUPPORT_HINT, input="density")


def _agreeing(totals: Array, normalised: bool) -> Any:
    """Returns which probes add up to 1 (or, if not `normalised`, to one constant), or None if too few do."""
    finite = (totals > 1e-200) & (totals < 1e12)
    if finite.sum() < _LEAST_PROBES:
        return None
    rows = abs(totals / (1 if normalised else np.median(totals[finite])) - 1) < _TOLERANCE
    return rows if rows.sum() >= max(_LEAST_PROBES, finite.sum() * (0.5 if normalised else 0.8)) else None


def _usual_supports(density: Expr, constants: tuple[Expr, ...], kinds: list[bool]) -> list[tuple[Ends, bool]]:
    numbers = {abs(number) for number in density.atoms(sp.Rational, sp.NumberSymbol) if number != 0}
    marks = [*constants, *sorted(numbers - {1})[:8], *sorted(1 / number for number in numbers - {1})[:8]]
    zero, one = sp.S.Zero, sp.S.One
    trials = [
        (zero, call.args[0]) for call in sp.ordered(density.atoms(sp.binomial)) if call.args[0] in marks
    ]
    common = {False: [WHOLE_LINE, (zero, sp.oo), (zero, one)], True: [*trials, (zero, sp.oo), (zero, one)]}
    rare = [(one, sp.oo), (-one, one), (-sp.oo, zero)]
    rare += [ends for c in dict.fromkeys(marks) for ends in ((c, sp.oo), (zero, c), (-c, c), (-c, sp.oo))]
    first = [(ends, whole) for whole in kinds for ends in common[whole]]
    return first + [
        (ends, whole) for ends in rare for whole in kinds if not whole or ends[0].is_integer is not False
    ]


def _probes(
    parameters: tuple[Expr, ...], bounds: tuple[Ends, ...], constants: tuple[Expr, ...], known: list[Any]
) -> Probes:
    """Returns small, middling, large and negative trial values, moved into the bounds if there are any."""
    random = np.random.RandomState(0)
    lowest = np.repeat([0.15, 1.3, 5, -2], [5, 5, 3, 3])
    highest = np.repeat([0.45, 4.5, 9, -0.4], [5, 5, 3, 3])
    probes = {constant: np.full((len(lowest), 1), float(k)) for constant, k in zip(constants, cycle(known))}
    for position, (parameter, ends) in enumerate(zip(parameters, bounds, strict=True)):
        values = random.uniform(lowest, highest)
        values[-3:] *= -1 if position else 1
        low, high = (float(end if end.is_number else far) for end, far in zip(ends, WHOLE_LINE, strict=True))
        inside = low + abs(values) if high == np.inf else high - abs(values)
        if np.isfinite(high - low):
            inside = low + (high - low) * random.uniform(0.15, 0.85, len(values))
        probes[parameter] = np.where((low < values) & (values < high), values, inside)[:, None]
    return probes


def _joint_model(
    density: Expr,
    variables: tuple[Expr, ...],
    parameters: tuple[Expr, ...],
    stated: Ends | None,
    probes: Probes,
) -> Model:
    """Returns a model of several variables. It has no support, only points at which to compare formulas."""
    observed = {variable: 1.0 + k for k, variable in enumerate(variables)}
    # Probabilities must be small if they are to leave some for the last outcome, as in 1/2 - 3p.
    for share in len(parameters) * np.array([1, 10, 100]):
        trials = {s: np.vstack([v, v / share if s in parameters else v]) for s, v in probes.items()}
        rows = np.isfinite(log_value(density, {**trials, **observed})).ravel()
        if rows.sum() >= _LEAST_PROBES:
            break
    else:
        raise Refusal("no values were found at which the density is positive", input="density")
    points = np.tile([0.0, 1.0, 2.0], (rows.sum(), 1))
    weights = np.full_like(points, 1 / 3)
    kept = {symbol: column[rows] for symbol, column in trials.items()}
    return Model(density, variables, parameters, stated or WHOLE_LINE, False, kept, points, weights)


def split_indicator(
    written: Expr, variable: Expr, stated: Ends | None, input: str
) -> tuple[Expr, Ends | None]:
    """Returns the formula without its indicator, and the interval outside which it is 0."""
    if not written.has(sp.Piecewise):
        return written, stated
    unreadable = Refusal(
        f"the {input} should be one formula on one interval of {variable}, and 0 elsewhere",
        f"Write it like indicator(0 <= {variable} <= 2) * {variable} / 2.",
        input=input,
    )
    lows, highs = ([end] for end in stated or WHOLE_LINE)
    inside = []
    for factor in sp.Mul.make_args(written):
        if not isinstance(factor, sp.Piecewise):
            inside.append(factor)
            continue
        (piece, condition), (other, _), *more = factor.args
        if piece == 0:
            piece, other, condition = other, piece, sp.to_nnf(~condition)
        if other != 0 or more:
            raise unreadable
        inside.append(piece)
        for relation in sp.And.make_args(condition):
            if not hasattr(relation, "gts"):
                raise unreadable
            margin = relation.gts - relation.lts
            if not (slope := margin.diff(variable)).is_number or slope == 0:
                raise unreadable
            (lows if slope > 0 else highs).append(sp.expand(variable - margin / slope))
    if any(piece.has(sp.Piecewise) for piece in inside):
        raise unreadable
    return sp.Mul(*inside), (sp.Max(*lows), sp.Min(*highs))
