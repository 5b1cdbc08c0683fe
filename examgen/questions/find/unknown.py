"""The unknown of a question, as its file states it."""

import ast
from typing import Any, NamedTuple

from examgen.errors import Place
from examgen.questions.data_files import names_a_file
from examgen.questions.expressions.compiler import Expression
from examgen.questions.expressions.syntax import parse
from examgen.questions.reader import Reader
from examgen.questions.values import plain

_EXTREMES = {"where": 0, "minimises": 1, "maximises": -1}


class Unknown(NamedTuple):
    """What `find` solves for: its name, its range and its condition."""

    name: str
    between: tuple[Expression, Expression]
    where: Expression
    sides: tuple[Expression, Expression] | None
    """The two sides of `where`, if it is one comparison."""
    is_equation: bool
    extreme: int
    """1 if `where` is a number to minimise, −1 if it is one to maximise, and else 0."""
    whole: bool
    place: Place


def read_unknown(read: Reader) -> Unknown | None:
    if (keys := read.question.unknown) is None:
        return None
    goals = [key for key in _EXTREMES if getattr(keys, key) is not None]
    if len(goals) != 1:
        read.report("`find` needs one of 'where', 'minimises' and 'maximises'", "Give exactly one.", "find")
    goal = next(iter(goals), "where")
    where = read.expression(getattr(keys, goal) or "None", "find", goal)
    low, high = (read.expression(end, "find", "between") for end in keys.between)
    tree, sides, is_equation = parse(where.source), None, False
    if isinstance(tree, ast.Compare) and len(tree.ops) == 1:
        left, right = (Expression(ast.unparse(side), where.place) for side in (tree.left, *tree.comparators))
        sides, is_equation = (left, right), isinstance(tree.ops[0], ast.Eq)
    for section in ("given", "draw", "steps"):
        if keys.name in getattr(read.question, section):
            fix = "Delete it here: `find` gives it its value."
            read.report(f"'{keys.name}' is the unknown", fix, section, keys.name)
    return Unknown(
        keys.name, (low, high), where, sides, is_equation, _EXTREMES[goal], keys.whole, read.place("find")
    )


def placeholder_steps(read: Reader) -> dict[str, Expression]:
    """Returns, as steps, the `given` values that hold the unknown's name in place of a number."""
    if (keys := read.question.unknown) is None:
        return {}
    inputs = read.solver.inputs() if read.solver else {}
    codes = {
        name: (_code(plain(value), keys.name), _code(plain(value), None))
        for name, value in read.question.given.items()
        if (name in inputs or isinstance(value, (list, dict))) and not names_a_file(value)
    }
    return {
        name: read.expression(code, "given", name)
        for name, (code, literal) in codes.items()
        if code != literal
    }


def _code(value: Any, name: str | None) -> str:
    """Returns the expression for a given value, in which the text `name` stands for the unknown."""
    if isinstance(value, dict):
        return "{" + ", ".join(f"{key!r}: {_code(item, name)}" for key, item in value.items()) + "}"
    if isinstance(value, list):
        # Beside other words, as in a list of feature names, the name is a word too.
        is_words = any(isinstance(item, str) and item != name for item in value)
        return "[" + ", ".join(_code(item, None if is_words else name) for item in value) + "]"
    return name if name and value == name else repr(value)
