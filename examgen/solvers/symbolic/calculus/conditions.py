"""The conditions on a function's other symbols under which its stationary point is the minimum."""

from collections.abc import Iterator

import sympy as sp

from examgen.solvers.base import Refusal
from examgen.solvers.symbolic.algebra import Pairs, Solution, tidy
from examgen.solvers.symbolic.calculus.points import Values
from examgen.solvers.symbolic.calculus.rules import RIGHT, derivative_of
from examgen.solvers.symbolic.calculus.stationary import Formulas, Problem
from examgen.solvers.symbolic.calculus.sums import marker, opened
from examgen.solvers.symbolic.derivation import derivation
from examgen.text.formulas.arrays import counts_in, trial_values
from examgen.text.formulas.matrices.nodes import name_of
from examgen.text.formulas.values import Expr

_FACTORS = (1e-3, 1e3)
_MOST_UNKNOWNS = 5
"""With more, the determinants are too long to state."""


def far_trials(whole: Expr, variables: Formulas, count: int) -> Iterator[tuple[Expr, Values]]:
    """Yields each symbol that is one number, with trial values in which it is very small, or very large."""
    usual = trial_values(whole, count)
    for symbol in sp.ordered(usual.keys() - counts_in(whole) - {*map(name_of, variables)}):
        if not getattr(usual[symbol], "ndim", 0):
            yield from ((symbol, usual | {symbol: usual[symbol] * factor}) for factor in _FACTORS)


@derivation
def conditions_of(problem: Problem, multipliers: Formulas, pairs: Pairs) -> Formulas:
    """Returns the formulas that must be above 0. It refuses a solution whose conditions it cannot state."""
    solution, whole = dict(pairs), sp.Tuple(problem.objective, *problem.constraints)
    doubtful = [
        (symbol, values, verdict)
        for symbol, values in far_trials(whole, problem.variables, 4)
        if not (verdict := problem.is_solved_by(solution, values, allow_ties=True))
    ]
    candidates = _candidates(problem, multipliers, solution) if doubtful else []
    are_needed = False
    for symbol, values, verdict in doubtful:
        is_explained = any(
            (problem.entries(problem.variables[0], each, values) < 0).any() for each in candidates
        )
        if verdict is False and not is_explained:
            raise Refusal(
                f"the point with a gradient of 0 is the best only for some values of '{symbol}'",
                f"Put a number in place of '{symbol}', or give values under 'at'.",
                input="function",
            )
        are_needed |= is_explained
    return tuple(candidates) if are_needed else ()


def _candidates(problem: Problem, multipliers: Formulas, solution: Solution) -> list[Expr]:
    """Returns what the second-derivative test and `positive` need to be above 0, unless it plainly is."""
    lagrangian = problem.objective + problem.sign * sp.Add(*map(sp.Mul, multipliers, problem.constraints))
    if any(each.args for each in problem.variables):
        curvatures = _entry_curvature(lagrangian, problem.variables)
    else:
        curvatures = _minors(opened(lagrangian), problem.variables, multipliers)
    if not curvatures:
        return []
    positive = [each for each in problem.variables if name_of(each) in problem.positive]
    found = (_sign_of(each.xreplace(solution)) for each in (*curvatures, *positive))
    return [each for each in dict.fromkeys(found) if not each.is_number]


def _minors(lagrangian: Expr, variables: Formulas, multipliers: Formulas) -> list[Expr]:
    """Returns the determinants that are above 0 at a minimum, unless they are too long or tell nothing."""
    unknowns, count = [*multipliers, *variables], len(multipliers)
    if len(unknowns) > _MOST_UNKNOWNS:
        return []
    hessian = sp.hessian(lagrangian, unknowns).applyfunc(opened)
    # With m constraints, the leading minors of the bordered Hessian from size 2m + 1 have the sign (-1)^m.
    sizes = range(2 * count + 1, len(unknowns) + 1)
    minors = [(-1) ** count * hessian[:size, :size].det(method="berkowitz") for size in sizes]
    return [] if any(sp.expand(each) == 0 for each in minors) else minors


def _entry_curvature(lagrangian: Expr, variables: Formulas) -> list[Expr]:
    """Returns the second derivative by an entry such as p[k], if its slope depends on no other entry."""
    entry, *others = variables
    slope = derivative_of(lagrangian, entry, RIGHT)
    is_alone = not others and not slope.xreplace({entry: sp.Dummy()}).has(marker(entry))
    is_alone &= not any(total.has(marker(entry)) for total in slope.atoms(sp.Sum))
    return [slope.diff(entry)] if is_alone else []


def _sign_of(formula: Expr) -> Expr:
    """Returns a shorter formula with the same sign, without squares and plainly positive factors."""
    factors = (each.as_base_exp() for each in sp.Mul.make_args(sp.factor_terms(sp.together(tidy(formula)))))
    kept = [
        base.as_content_primitive()[1] if power.is_odd else base**power
        for base, power in factors
        if not power.is_even
    ]
    return tidy(sp.Mul(*(each for each in kept if not sp.posify(each)[0].is_positive)))
