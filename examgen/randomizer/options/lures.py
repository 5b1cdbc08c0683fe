"""Lures: numbers of a question that often lie so near the answer that the nearest option is the key."""

import math
from collections import defaultdict
from functools import lru_cache
from statistics import fmean, median
from typing import NamedTuple

from examgen.questions.chain import Chain
from examgen.questions.values import is_number
from examgen.randomizer.options.landmarks import SHARE_OF_A_SOLUTION, USUAL_KEY, landmarks, shown_inputs
from examgen.randomizer.trial_draws import TrialAnswers
from examgen.randomizer.wrong_answers import same_value

_CHANCE = 0.2
_TOLERATED = 0.26
"""The score to which a lure is held. It is well below the limit, as the trial draws give only an estimate."""
_NARROWEST, _WIDEST = 0.15, 0.5
_ONE_SIDED = 0.2
_TOO_NEAR = 0.015
_SOME, _MOST = 0.05, 0.6


class Lure(NamedTuple):
    name: str
    free_share: float
    """The share of draws in which the options may be placed without regard to it."""
    is_two_sided: bool
    """Whether the answer lies above it about as often as below."""
    can_be_avoided: bool
    """Whether some draws, but not most, have it too near the key for an option to stand between."""


class Guard(NamedTuple):
    """A value to which a wrong option should lie nearer than the key does."""

    value: float
    rules_out_ranks: bool
    """Whether the key may not be the outermost option on its side. Else there is no guard at that rank."""


def guards(chain: Chain, trials: TrialAnswers, luck: float) -> list[Guard]:
    """Returns the guards of one draw, the most needed first. `luck` is a random number from 0 to 1."""
    active = [lure for lure in _lures(trials) if lure.free_share < luck]
    values = _landmarks(chain, trials) if active else {}
    return [Guard(values[lure.name], lure.is_two_sided) for lure in active if lure.name in values]


def lure_beside_key(chain: Chain, trials: TrialAnswers, key: float) -> str | None:
    """Returns a lure that nearly equals this draw's key, if other draws can do without that."""
    names = [lure.name for lure in _lures(trials) if lure.can_be_avoided]
    values = _landmarks(chain, trials) if names else {}
    near = (name for name in names if abs(values.get(name, math.inf) - key) < _TOO_NEAR * abs(key))
    return next(near, None)


@lru_cache(maxsize=1)  # Placing a draw's options and checking them both ask.
def _landmarks(chain: Chain, trials: TrialAnswers) -> dict[str, float]:
    return landmarks(shown_inputs(chain)) | {USUAL_KEY: median(trials.numbers)}


@lru_cache(maxsize=1024)
def _lures(trials: TrialAnswers) -> list[Lure]:
    return [Lure(*each) for each in trials.remembered("lures", lambda: _found_lures(trials))]


def _found_lures(trials: TrialAnswers) -> list[Lure]:
    draws = [each for each in zip(trials.chains, trials.answers, strict=True) if is_number(each[1])]
    if len({key for _, key in draws}) < 3:
        return []
    offsets: dict[str, list[float]] = defaultdict(list)
    for chain, key in draws:
        for name, value in _landmarks(chain, trials).items():
            offsets[name].append(0 if same_value(value, key) else (value - key) / _size(key, trials))
    gap = _usual_gap(trials)
    lures = []
    for name, each in offsets.items():
        # The key is found when it is the outermost option, or when the next option is over twice as far.
        score = _CHANCE + (1 - _CHANCE) * fmean(math.exp(-2 * abs(offset) / gap) for offset in each)
        if score > _TOLERATED and each.count(0) < SHARE_OF_A_SOLUTION * len(each):
            is_two_sided = _ONE_SIDED < fmean(offset > 0 for offset in each) < 1 - _ONE_SIDED
            fixed = 0 if is_two_sided else _CHANCE
            too_near = fmean(0 < abs(offset) < _TOO_NEAR for offset in each)
            can_be_avoided = name != USUAL_KEY and not trials.whole and _SOME < too_near < _MOST
            lures.append(Lure(name, (_TOLERATED - fixed) / (score - fixed), is_two_sided, can_be_avoided))
    return sorted(lures, key=lambda lure: lure.free_share)


def _size(key: float, trials: TrialAnswers) -> float:
    """Returns what an offset from the key is measured against."""
    if min(trials.numbers) > 0 or max(trials.numbers) < 0:
        return abs(key)
    return fmean(map(abs, trials.numbers))


def _usual_gap(trials: TrialAnswers) -> float:
    """Returns how far the key's neighbours would usually be, as a share of its size."""
    misses = [
        abs(value - wrong.answer) / _size(wrong.answer, trials)
        for wrong in trials.with_mistakes
        for value in wrong.numbers.values()
        if is_number(wrong.answer)
    ]
    return min(_WIDEST, max(_NARROWEST, 0.7 * median(misses or [0])))
