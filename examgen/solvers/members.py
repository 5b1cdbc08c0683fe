"""The return types of steps whose value is a set."""

from inspect import get_annotations
from types import UnionType
from typing import Annotated, Any, TypeVar, Union, get_args, get_origin

from examgen.solvers.base import step

T = TypeVar("T")

Members = Annotated[list[T], "in any order"]
"""A list that stands for a set. An option that has its items in another order is right too."""

Ranked = Annotated[T, "in an order that a text has to state"]
"""A set that is listed by rank, such as neighbours from the nearest. A question may ask for either."""


def is_ranked(solver_step: step[Any]) -> bool:
    """Returns whether the step's value is `Ranked`."""
    return _is_of_kind(_return_type(solver_step), Ranked)


def set_depths(solver_step: step[Any]) -> frozenset[int]:
    """Returns how deep in a step's value its sets lie: {0} for `Members[int]`, {1} for a list of those."""
    return _depths(_return_type(solver_step), 0)


def _return_type(solver_step: step[Any]) -> Any:
    """Returns the step's annotation as a type, also if it is quoted or postponed."""
    try:
        return get_annotations(solver_step.compute, eval_str=True).get("return")
    except NameError:  # It names something that is imported only for type checkers.
        return None


def _is_of_kind(annotation: Any, kind: Any) -> bool:
    """Returns whether the annotation is `kind[...]`, where that is `Members` or `Ranked`."""
    return get_origin(annotation) is Annotated and get_args(annotation)[1:] == get_args(kind)[1:]


def _depths(annotation: Any, depth: int) -> frozenset[int]:
    origin, inner = get_origin(annotation), get_args(annotation)
    is_set = _is_of_kind(annotation, Members)
    depth_inside = depth if origin in (Annotated, Union, UnionType) else depth + 1
    return frozenset({depth} if is_set else ()).union(*(_depths(each, depth_inside) for each in inner))
