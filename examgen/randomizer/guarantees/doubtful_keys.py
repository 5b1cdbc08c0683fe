"""Finding keys that hang on a tie, or on a number too small for floating point."""

from collections import deque
from collections.abc import Iterator
from itertools import repeat
from typing import Any

import numpy as np

from examgen.errors import Problem
from examgen.questions.chain import Chain
from examgen.questions.values import is_number, leaves, to_json_value
from examgen.randomizer.draws import UnfitDraw
from examgen.randomizer.guarantees.doubts import marked_values, watching_range
from examgen.solvers.mathematics.ties import Tie, watching

_MOST_TRIALS = 100
_SAME_KEY = 1e-9


def require_sound_keys(chain: Chain, *, allow_tie: bool = False) -> None:
    """Raises UnfitDraw if a key depends on a tie, or on a number beyond the range of floats."""
    if chain.has_sound_keys:
        return
    with watching_range() as events:
        keys, met = _solved(chain, iter(()))
    if "underflow" in events or "overflow" in events:
        _require_keys_in_range(chain)
    if not allow_tie and (problem := _tie_problem(chain, keys, met)):
        raise UnfitDraw.of([problem])


def deciding_tie(chain: Chain) -> Problem | None:
    """Returns the tie on which a key depends, if there is one. A tie that changes no key does not count."""
    return None if chain.has_sound_keys else _tie_problem(chain, *_solved(chain, iter(())))


def _tie_problem(chain: Chain, keys: list[Any], met: list[Tie]) -> Problem | None:
    stored, outcomes = to_json_value(keys), _other_outcomes(chain, met)
    tie = next((tie for other, tie in outcomes if not _same(stored, to_json_value(other))), None)
    if tie is None:
        return None
    place = chain.template.place_of(None) if chain.template.solver else chain.template.parts[0].place
    return Problem(f"the answer depends on a tie: {tie}", tie.advice, place)


def _other_outcomes(chain: Chain, first_met: list[Tie]) -> Iterator[tuple[Any, Tie]]:
    """Yields the keys for other ways to break the ties, each with the tie that was changed last."""
    waiting = deque(_deviations((), first_met))
    for _ in range(_MOST_TRIALS):
        if not waiting:
            return
        picks, tie = waiting.popleft()
        keys, met = _solved(chain, iter(picks))
        yield keys, tie
        if len(waiting) < _MOST_TRIALS:
            waiting += _deviations(picks, met)
    # There are too many ways to try them all, so these change every tie at once.
    for pick in (-1, 1):
        yield _solved(chain, repeat(pick))[0], first_met[0]


def _deviations(picks: tuple[int, ...], met: list[Tie]) -> Iterator[tuple[tuple[int, ...], Tie]]:
    """Yields each way to make these picks and then give one later tie to another than its first."""
    for skipped, tie in enumerate(met[len(picks) :][:_MOST_TRIALS]):
        for pick in range(1, min(len(tie.names), _MOST_TRIALS)):
            yield (*picks, *[0] * skipped, pick), tie


def _solved(chain: Chain, picks: Iterator[int]) -> tuple[list[Any], list[Tie]]:
    """Returns everything that is marked, and the ties that were met on the way."""
    with watching(picks) as met:
        return marked_values(Chain(chain.template, chain.inputs)), met


def _same(a: Any, b: Any) -> bool:
    if isinstance(a, dict) and isinstance(b, dict):
        return a.keys() == b.keys() and all(_same(a[key], b[key]) for key in a)
    if isinstance(a, list) and isinstance(b, list):
        return len(a) == len(b) and all(map(_same, a, b))
    return bool(abs(a - b) <= _SAME_KEY * abs(a) if is_number(a) and is_number(b) else a == b)


def _require_keys_in_range(chain: Chain) -> None:
    """Refuses a key whose calculation overflows, or underflows in a way that can change it."""
    for part in chain.template.parts:
        for expression in part.marked_expressions:
            with watching_range() as events:
                key = Chain(chain.template, chain.inputs).evaluate(expression)
            is_zero = all(
                isinstance(each, float) and abs(each) < np.finfo(float).tiny for each in leaves(key)
            )
            # Solvers compare probabilities by their logarithms, so their decisions survive an underflow.
            is_decision = isinstance(key, (int, str)) and not chain.template.solver
            is_fragile = is_decision or "divide by zero" in events or (is_zero and part.keys.decimals is None)
            if "overflow" in events or ("underflow" in events and is_fragile):
                raise UnfitDraw(
                    "the answer rests on a number that is too small or too large to compute with",
                    "Numbers reach from 1e-308 to 1e308. Work with logarithms, or rescale the inputs.",
                    expression.place,
                )
