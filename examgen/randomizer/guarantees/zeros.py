"""Telling a zero that binary arithmetic has missed from an answer that is truly tiny.

The answer is computed again with the last bits of its inputs and steps changed. A likelihood of 1e-20 keeps
its digits, and noise does not.
"""

import sys
from functools import partial
from random import Random
from typing import Any

from examgen.questions.chain import Chain
from examgen.questions.expressions.compiler import Expression
from examgen.questions.values import is_number, leaves
from examgen.randomizer.guarantees.altered import AlteredChain, each_float, skipping_failure

_SUSPECT_BELOW = 1e-10
_NUDGE = 4 * sys.float_info.epsilon
_TRIALS = 3
_UNSTABLE_FROM = 0.25


def with_exact_zeros(answer: Any, expression: Expression, chain: Chain) -> Any:
    """Returns the answer with 0 in place of each entry that is only noise."""
    entries = leaves(answer)
    if not any(map(_is_suspect, entries)):
        # Adding 0.0 drops the sign of −0.0.
        return answer + 0.0 if isinstance(answer, float) else answer
    noise = set()
    for trial in range(_TRIALS):
        with skipping_failure():
            again = leaves(AlteredChain(chain, partial(_nudged, Random(trial))).evaluate(expression))
            for old, new in zip(entries, again if len(again) == len(entries) else [], strict=False):
                if _is_suspect(old) and _is_unstable(old, new):
                    noise.add(old)
    return each_float(answer, lambda entry: 0.0 if entry in noise else entry)


def _is_suspect(entry: Any) -> bool:
    return isinstance(entry, float) and 0 < abs(entry) < _SUSPECT_BELOW


def _is_unstable(old: float, new: Any) -> bool:
    return is_number(new) and _UNSTABLE_FROM * abs(old) < abs(new - old) < _SUSPECT_BELOW


def _nudged(random: Random, name: str, value: Any) -> Any:
    return each_float(value, lambda x: x if x.is_integer() else x * (1 + random.uniform(-_NUDGE, _NUDGE)))
