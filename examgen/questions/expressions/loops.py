"""What comprehensions need: their items, their targets, and the groups with which a clustering starts."""

import ast
from collections.abc import Iterator
from typing import Any

import numpy as np

from examgen.questions.expressions.scope import Scope
from examgen.questions.expressions.syntax import not_allowed
from examgen.questions.values import Group, to_runtime


def starts_a_clustering(node: ast.List | ast.ListComp | ast.GeneratorExp) -> bool:
    """Returns whether this is [[i] for i in ...] or [[0], [1], ...], with which a clustering starts."""
    if isinstance(node, ast.List):
        rows = enumerate(node.elts)
        return len(node.elts) > 2 and all(
            isinstance(row, ast.List) and ast.unparse(row) == f"[{number}]" for number, row in rows
        )
    return isinstance(node.elt, ast.List) and [type(each) for each in node.elt.elts] == [ast.Name]


def as_groups(rows: Iterator[list[Any]]) -> list[Any]:
    return [Group(row) if isinstance(row[0], (int, float)) else row for row in rows]


def each_item(items: Any, scope: Scope) -> Iterator[Any]:
    for item in items.tolist() if isinstance(items, np.ndarray) and items.ndim == 1 else items:
        scope.budget.spend()
        yield item


def unpacked(target: ast.expr, value: Any) -> dict[str, Any]:
    """Returns the names that a loop's target binds, with their values."""
    if isinstance(target, ast.Name):
        return {target.id: to_runtime(value)}
    if not isinstance(target, (ast.Tuple, ast.List)):
        raise not_allowed(target)
    pairs = zip(target.elts, value, strict=True)
    return {name: item for part, each in pairs for name, item in unpacked(part, each).items()}
