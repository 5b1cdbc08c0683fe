"""The conditions on a function's other symbols under which its stationary point is the minimum."""

import sympy as sp
from sympy.core.function import AppliedUndef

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

_MOST_UNKNOWNS = 5
"""With more, the determinants are too long to state."""


@derivation
def conditions_of(
    problem: Problem, multipliers: Formulas, pairs: Pairs, rivals: tuple[Pairs, ...]
) -> Formulas:
    """Returns the formulas that must be above 0. It refuses a solution whose conditions it cannot state.

    `rivals` are the other points where the gradient is 0.
    """
    solution = dict(pairs)
    candidates = [*_candidates(problem, multipliers, solution), *_inside_logarithms(problem, solution)]
    are_needed = any(map(_may_be_negative, candidates))
    for symbols, values in problem.far_trials():
        if verdict := _verdict(problem, solution, rivals, values):
            continue
        if any((problem.entries(problem.variables[0], each, values) < 0).any() for each in candidates):
            are_needed = True
        elif verdict is False:
            names = " and ".join(f"'{symbol}'" for symbol in symbols)
            raise Refusal(
                f"the point with a gradient of 0 is the best only for some values of {names}",
                f"Put a number in place of {names}, or give values under 'at'.",
                input="function",
            )
    return tuple(dict.fromkeys(candidates)) if are_needed else ()


@derivation
def taken_as_positive(
    problem: Problem, multipliers: Formulas, pairs: Pairs, rivals: tuple[Pairs, ...]
) -> Formulas:
    """Returns the other symbols and entries whose sign can decide whether the solution is the minimum."""
    solution, whole = dict(pairs), problem.formulas
    usual = trial_values(whole, 4)
    names = usual.keys() - counts_in(whole) - {*map(name_of, problem.variables)}
    tested = sp.Tuple(*_tested(problem, multipliers, solution))
    signed = tested.replace(lambda part: part.is_Pow and part.exp.is_even, lambda _: sp.Dummy())
    needed = names & {*signed.free_symbols, *map(name_of, signed.atoms(AppliedUndef))}

    def fails_below_zero(negated: set[Expr]) -> bool:
        trials = (usual | {name: -size * usual[name] for name in negated} for size in (1e-3, 1, 1e3))
        return not all(_verdict(problem, solution, rivals, values) for values in trials)

    needed |= {name for name in names - needed if fails_below_zero({name})}
    if len(names - needed) > 1 and fails_below_zero(names - needed):
        needed = names
    entries = {name_of(entry): entry for entry in sp.ordered(whole.atoms(AppliedUndef))}
    return tuple(entries.get(name, name) for name in sorted(needed, key=str))


def _verdict(problem: Problem, solution: Solution, rivals: tuple[Pairs, ...], values: Values) -> bool | None:
    """Returns whether the solution is a minimum for these values, or None if it has no value there."""
    if any(problem.is_lower(dict(rival), solution, values) for rival in rivals):
        return False
    return problem.is_solved_by(solution, values, allow_ties=True)


def _inside_logarithms(problem: Problem, solution: Solution) -> list[Expr]:
    """Returns what must be above 0 for the function's logarithms to exist, unless it plainly is."""
    arguments = (each.args[0] for each in sp.ordered(problem.objective.atoms(sp.log)))
    found = (_sign_of(each.xreplace(solution)) for each in arguments if not each.atoms(AppliedUndef))
    return [each for each in found if not _is_plainly_positive(each)]


def _may_be_negative(candidate: Expr) -> bool:
    """Returns whether a candidate has a sign that no trial could confirm, however many there were.

    This holds unless it has several sums, as n Σx² - (Σx)² has, which may bound each other.
    """
    factors = sp.Mul.make_args(sp.factor(candidate))
    return any(len(each.atoms(sp.Sum)) < 2 and not _is_plainly_positive(each) for each in factors)


def _is_plainly_positive(formula: Expr) -> bool:
    """Returns whether the formula is at least 0 if its symbols, entries and sums are above 0."""
    parts = {part: sp.Dummy() for part in formula.atoms(sp.Sum, AppliedUndef)}
    return bool(sp.posify(formula.xreplace(parts))[0].is_nonnegative)


def _candidates(problem: Problem, multipliers: Formulas, solution: Solution) -> list[Expr]:
    """Returns what the second-derivative test and `positive` need to be above 0, unless it plainly is."""
    found = map(_sign_of, _tested(problem, multipliers, solution))
    return [each for each in dict.fromkeys(found) if not each.is_number]


def _tested(problem: Problem, multipliers: Formulas, solution: Solution) -> list[Expr]:
    """Returns all that the second-derivative test and `positive` need to be above 0."""
    lagrangian = problem.objective + problem.sign * sp.Add(*map(sp.Mul, multipliers, problem.constraints))
    if any(each.args for each in problem.variables):
        curvatures = _entry_curvature(lagrangian, problem.variables)
    else:
        curvatures = _minors(opened(lagrangian), problem.variables, multipliers)
    if not curvatures:
        return []
    positive = [each for each in problem.variables if name_of(each) in problem.positive]
    return [each.xreplace(solution) for each in (*curvatures, *positive)]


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
