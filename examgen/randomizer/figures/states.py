"""The states of a Markov chain or decision process, as a graph."""

from collections.abc import Iterator, Mapping
from typing import Any

from examgen.randomizer.figures import arguments as check
from examgen.randomizer.figures.diagrams import graph_diagram
from examgen.record.figures import Graph


def state_diagram(transitions: Any, states: Any = None, **options: Any) -> Graph:
    """Returns an arrow for each possible move, with its probability and any action.

    `transitions` is a matrix, {from: {to: probability}}, or {from: {action: [[to, probability], ...]}}.
    """
    if not isinstance(transitions, Mapping):
        rows = check.numbers(transitions, "transitions", 2).tolist()
        names = check.labels(range(1, len(rows) + 1) if states is None else states, "states", len(rows))
        rows = [dict(zip(names, check.items(row, "transitions", len(rows)), strict=True)) for row in rows]
        transitions = dict(zip(names, rows, strict=True))
    labels: dict[Any, dict[Any, str]] = {state: {} for state in transitions}
    for source, moves in transitions.items():
        for target, text in _arrows(check.mapping(moves, "transitions", '{"A": {"A": 0.2, "B": 0.8}}')):
            into = labels.setdefault(target, {})
            into[source] = f"{into[source]}; {text}" if source in into else text
    order = list(labels)
    is_a_line = all(abs(order.index(a) - order.index(b)) <= 1 for b, into in labels.items() for a in into)
    options = ({"rows": [order]} if is_a_line and len(order) <= 6 else {}) | options
    return graph_diagram(labels, edge_labels=labels, **options)


def _arrows(moves: Mapping[Any, Any]) -> Iterator[tuple[Any, str]]:
    for key, outcomes in moves.items():
        if not hasattr(outcomes, "__len__"):
            if check.number(outcomes, "transitions"):
                yield key, check.label(outcomes)
            continue
        for outcome in check.items(outcomes, "transitions"):
            target, probability = check.items(check.items(outcome, "transitions")[:2], "transitions", 2)
            if probability:
                yield target, f"{check.label(key)}: {check.label(probability)}"
