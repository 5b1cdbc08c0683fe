"""Choices between equally good candidates.

Every tie is broken by `choose`. That lets the randomizer solve a question again with
the other candidates, and see whether its key depends on the choice.
"""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any, NamedTuple, TypeVar

import numpy as np

T = TypeVar("T")

RELATIVE_NOISE = 1e-12
_MOST_NAMED = 5
_MOST_PLACES_CHOSEN = 20


class Tie(NamedTuple):
    names: Sequence[Any]
    """What the candidates are called."""
    wording: str
    """A sentence with {} in place of the names."""
    fix: str
    """How the author says that the question states a rule. It is empty if no rule could be stated."""

    @property
    def advice(self) -> str:
        rule = f" Or state in the text how ties are broken, and {self.fix}." if self.fix else ""
        return f"Change the inputs.{rule}"

    def __str__(self) -> str:
        names = [str(name) for name in self.names[:_MOST_NAMED]]
        last = "others" if len(self.names) > _MOST_NAMED else names.pop()
        return self.wording.replace("{}", f"{', '.join(names)} and {last}", 1)


_watch: ContextVar[tuple[Iterator[int], list[Tie]] | None] = ContextVar("ties", default=None)


@contextmanager
def watching(picks: Iterator[int]) -> Iterator[list[Tie]]:
    """Lists the ties met inside the block. Each takes the candidate that `picks` gives, or else the first."""
    met: list[Tie] = []
    token = _watch.set((picks, met))
    try:
        yield met
    finally:
        _watch.reset(token)


def choose(
    candidates: Sequence[T],
    wording: str,
    by_rule: bool,
    *,
    names: Sequence[Any] | None = None,
    fix: str = "add `break_ties: true` under `given`",
) -> T:
    """Returns the first of equally good candidates. `by_rule` says that the author asked for the first."""
    if len(candidates) == 1 or by_rule or not (watch := _watch.get()):
        return candidates[0]
    picks, met = watch
    met.append(Tie(names or candidates, wording, fix))
    return candidates[next(picks, 0) % len(candidates)]


def are_tied(values: Any, best: Any, noise: Any = 0) -> Any:
    """Returns where the values equal `best`, apart from binary rounding and a further absolute `noise`."""
    if np.result_type(values, best).kind != "f":
        return values == best
    with np.errstate(all="ignore"):
        return (values == best) | (abs(values - best) < RELATIVE_NOISE * abs(best) + noise)


def highest(scores: Mapping[T, float], noise: float = 0) -> list[T]:
    """Returns all keys that have the highest score, in their order."""
    best = max(scores.values())
    least = best - RELATIVE_NOISE * abs(best) - noise
    return [key for key, score in scores.items() if score == best or score >= least]


def choose_highest(names: Sequence[T], scores: Any, wording: str, by_rule: bool, noise: float = 0) -> T:
    """Returns the name with the highest score. The `wording` describes a tie, as for `choose`."""
    best = highest(dict(enumerate(np.asarray(scores).tolist())), noise)
    return choose([names[index] for index in best], wording, by_rule)


def ranking(values: Any, count: int, wording: str, by_rule: bool, noise: float = 0, **how: Any) -> list[int]:
    """Returns the positions of the `count` smallest values, smallest first. Messages count from 1."""
    order = np.argsort(values, kind="stable")
    is_new = ~are_tied(values[order[1:]], values[order[:-1]], noise)
    if is_new[:count].all():
        return order[:count].tolist()
    ranked: list[int] = []
    for group in np.split(order, np.flatnonzero(is_new)[:count] + 1):
        equals = sorted(group.tolist())
        for _ in range(min(count - len(ranked), len(equals), _MOST_PLACES_CHOSEN)):
            names = [position + 1 for position in equals]
            ranked.append(choose(equals.copy(), wording, by_rule, names=names, **how))
            equals.remove(ranked[-1])
        ranked += equals
    return ranked[:count]
