"""Two sets of nodes whose independence is asked about, and the paths between them."""

from collections.abc import Callable, Iterable
from typing import Annotated

from examgen.solvers.base import Refusal
from examgen.solvers.inputs import ONE_OR_MORE, Label, Labels
from examgen.solvers.mathematics.paths import explore

MOST_PATHS = 200

Nodes = Annotated[list[Label], ONE_OR_MORE]
Pair = tuple[Annotated[Labels, ONE_OR_MORE], Annotated[Labels, ONE_OR_MORE]]


def require_apart(pair: Pair, observed: Iterable[Label]) -> None:
    """Refuses a node that is on both sides of the pair, or on one side and observed."""
    for node in pair[0]:
        if node in pair[1]:
            raise Refusal(f"'{node}' is on both sides of 'pair'", "Take it out of one.", input="pair")
    for node in observed:
        if node in pair[0] or node in pair[1]:
            raise Refusal(
                f"'{node}' is in 'pair', but is also observed", "Take it out of one.", input="observed"
            )


def simple_paths(pair: Pair, neighbours: Callable[[Label], list[Label]]) -> list[list[Label]] | None:
    """Returns the paths from one side to the other that repeat no node, shortest first; None if too many."""
    starts, ends = pair
    found: list[list[Label]] = []
    waiting = [[node] for node in reversed(starts)]
    while waiting and len(found) + len(waiting) <= MOST_PATHS:
        path = waiting.pop()
        if path[-1] in ends:
            found.append(path)
            continue
        onward = [node for node in neighbours(path[-1]) if node not in path and node not in starts]
        if len(onward) > 1:
            # Dead ends can be far more than the paths, so they are never entered.
            useful = _connected(ends, neighbours, {*path, *starts})
            onward = [node for node in onward if node in useful]
        waiting += [[*path, node] for node in reversed(onward)]
    return None if waiting else sorted(found, key=len)


def _connected(
    ends: list[Label], neighbours: Callable[[Label], list[Label]], avoided: set[Label]
) -> set[Label]:
    return set(explore(ends, lambda node: [other for other in neighbours(node) if other not in avoided]))
