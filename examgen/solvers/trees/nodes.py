"""Trees as lists of nodes, depth first. A node has its `path` of answers, and the `split` that it tests."""

from collections.abc import Callable, Sequence
from itertools import starmap
from typing import Any

from examgen.solvers.base import Refusal
from examgen.solvers.inputs import Label

MOST_DEPTH = 100

Node = dict[str, Any]


def feature_names(features: Sequence[Label] | None, width: int) -> list[Label]:
    """Returns the names of the columns, which are x1, x2 and so on by default."""
    if features and len(features) != width:
        raise Refusal(
            f"'features' has {len(features)} entries, but 'X' has {width} columns", input="features"
        )
    if features and len(set(features)) < width:
        raise Refusal("'features' names a feature twice", input="features")
    return list(features or (f"x{i + 1}" for i in range(width)))


def nested(nodes: Sequence[Node], leaf_value: Callable[[Node], Any]) -> Any:
    """Returns `{test: {answer: subtree}}`, or the value of a leaf."""
    top: dict[Any, Any] = {}
    for node in nodes:
        branches, key = top, None
        for name, value in node["path"].items():
            branches, key = branches[key][name], value
        branches[key] = leaf_value(node) if node["split"] is None else {node["split"]: {}}
    return top[None]


def _condition(test: Label, answer: Label) -> str:
    if " ≤ " not in str(test) or answer not in ("yes", "no"):
        return f"{test} is {answer}"
    return str(test).replace(" ≤ ", " ≤ " if answer == "yes" else " > ")


def place_of(path: dict[Label, Label]) -> str:
    """Returns where a node is, in words."""
    tests = " and ".join(starmap(_condition, path.items()))
    return f"where {tests}" if tests else "at the root"


def require_shallow(path: dict[Label, Label]) -> None:
    if len(path) >= MOST_DEPTH:
        raise Refusal(f"the tree is over {MOST_DEPTH} tests deep", "Give 'max_depth'.", input="X")
