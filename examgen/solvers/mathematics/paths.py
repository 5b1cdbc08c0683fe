"""What can be reached in a graph."""

from collections.abc import Callable, Hashable, Iterable
from typing import Any, TypeVar

Node = TypeVar("Node", bound=Hashable)


def explore(starts: Iterable[Node], onward: Callable[[Node], Iterable[Node]]) -> dict[Node, Node | None]:
    """Returns every node that can be reached, nearest first, each with the node before it."""
    before: dict[Node, Node | None] = dict.fromkeys(starts)
    waiting = list(before)
    for node in waiting:
        for other in onward(node):
            if other not in before:
                before[other] = node
                waiting.append(other)
    return before


def route_to(node: Node, before: dict[Node, Node | None]) -> list[Node]:
    """Returns the shortest route to a node that `explore` has found."""
    route = [node]
    while (previous := before[route[-1]]) is not None:
        route.append(previous)
    return route[::-1]


def reachable(arrows: Any, starts: Any) -> Any:
    """Returns which nodes can be reached from the `starts`. All are boolean arrays: `arrows[from][to]`."""
    found = fresh = starts
    while fresh.any():
        fresh = arrows[fresh].any(axis=0) & ~found
        found = found | fresh
    return found
