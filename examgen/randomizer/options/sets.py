"""Answers that are sets, such as a Markov blanket, whose members an option may list in any order."""

import ast
from collections.abc import Iterator
from decimal import Decimal
from fractions import Fraction
from functools import lru_cache
from itertools import combinations
from typing import Any

from examgen.questions.expressions.syntax import parse
from examgen.questions.template import PartTemplate, Picking, Template
from examgen.questions.values import is_number, plain
from examgen.randomizer.trial_draws import trial_answers
from examgen.solvers.members import set_depths

Depths = frozenset[int]
"""How deep the lists lie that are sets: 0 for the answer itself, 1 for its items, and so on."""

ALL_DEPTHS: Depths = frozenset(range(4))


@lru_cache(maxsize=4096)
def sets_in_answer(part: PartTemplate, template: Template) -> Depths | None:
    """Returns the depths at which the answer has sets, or None if neither its file nor its solver says."""
    if (ordered := getattr(part.keys, "ordered", None)) is not None:
        return frozenset() if ordered else ALL_DEPTHS
    return sets_in(parse(part.answer.source), template) if part.answer else None


def sets_in_option(part: PartTemplate, template: Template) -> Depths | None:
    """Returns the same for one option, which in a multi is one item of the answer."""
    depths = sets_in_answer(part, template)
    return _one_deeper(depths) if part.offer.picking is Picking.ANY_KEYS else depths


def sets_in(node: ast.expr, template: Template) -> Depths | None:
    """Returns the depths at which an expression has a solver's sets, or None if no solver says."""
    match node:
        case ast.Name(id=name) if name in template.steps:
            return sets_in(parse(template.steps[name].source), template)
        case ast.Name() | ast.Attribute() if template.solver and ast.unparse(node) in template.solver_steps:
            return set_depths(template.solver.steps()[template.solver_steps[ast.unparse(node)]])
        case ast.Subscript(value=whole, slice=ast.Constant() | ast.UnaryOp() | ast.Name()):
            # A step without declared sets may still hold some, as the values of a mapping.
            return _one_deeper(sets_in(whole, template) or None)
        case ast.BinOp(left=inner, right=ast.Constant()) | ast.BinOp(left=ast.Constant(), right=inner):
            return sets_in(inner, template)  # Such as rows that are counted from 1.
    return None


def _one_deeper(depths: Depths | None) -> Depths | None:
    """Returns the depths of the sets in one item of a list."""
    return depths and frozenset(depth - 1 for depth in depths if depth)


def in_standard_order(value: Any, depths: Depths | None, depth: int = 0) -> Any:
    """Returns the value with its sets sorted, so that equal sets are equal lists."""
    if not depths or not isinstance(items := plain(value), list):
        return value
    items = [in_standard_order(item, depths, depth + 1) for item in items]
    return sorted(items, key=_rank) if depth in depths else items


def _rank(member: Any) -> tuple[int, Any]:
    if isinstance(member, list):
        return 2, [*map(_rank, member)]
    if is_number(member) or isinstance(member, (Decimal, Fraction)):
        return 0, float(member)
    text = str(member).strip("$ ")
    return (0, float(text)) if text.isdecimal() else (1, text)


def may_be_a_set(part: PartTemplate, template: Template, answer: Any) -> bool:
    """Returns whether nothing says if the answer's order counts, and it looks like a set in all draws.

    It does if it lists different labels that never change places, or indices in ascending order.
    """
    if sets_in_answer(part, template) is not None or not _look_like_sets([answer]):
        return False
    return _look_like_sets([answer, *trial_answers(part, template).answers])


def _look_like_sets(answers: list[Any]) -> bool:
    rows = [row for answer in answers for row in _innermost_lists(plain(answer))]
    if all(isinstance(member, str) for row in rows for member in row):
        pairs = {pair for row in rows for pair in combinations(row, 2)}
        return bool(rows) and not any(pair[::-1] in pairs for pair in pairs)
    are_indices = all(type(member) is int and member >= 0 for row in rows for member in row)
    return are_indices and all(row == sorted(set(row)) for row in rows)


def _innermost_lists(value: Any) -> Iterator[list[Any]]:
    if isinstance(value, list) and any(isinstance(item, list) for item in value):
        for item in value:
            yield from _innermost_lists(item)
    elif isinstance(value, list):
        yield value
