"""The exact values of a policy, and what improving a policy needs if the discount is 1."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np

from examgen.solvers.base import Refusal
from examgen.solvers.inputs import Label
from examgen.solvers.mathematics.matrices import NOISE, without_noise
from examgen.solvers.mathematics.paths import explore, reachable


class Outcome(NamedTuple):
    state: Label
    probability: float
    reward: float


Model = dict[Label, dict[Label, list[Outcome]]]
"""For each state and action, what can follow. A state without an entry ends the episode."""
Policy = dict[Label, dict[Label, float]]
"""For each state, the probability of each action."""
Values = dict[Label, float]


def total_of(terms: Sequence[float]) -> float:
    """Returns the sum, which is exactly 0 if the terms cancel apart from binary rounding."""
    total = sum(terms)
    return 0.0 if abs(total) < NOISE * max(map(abs, terms)) else total


def evaluate(model: Model, policy: Policy, discount: float, final: Values) -> Values:
    """Returns the solution of V = r + γPV. `final` has the values of the states that end an episode."""
    place = {state: index for index, state in enumerate(model)}
    moves, rewards = np.zeros((len(model), len(model))), np.zeros(len(model))
    can_end = np.zeros(len(model), bool)
    for state, row in place.items():
        terms = []
        for action, share in policy[state].items():
            for after, probability, reward in model[state][action]:
                terms.append(share * probability * (reward + discount * final.get(after, 0)))
                if after in place:
                    moves[row, place[after]] += share * probability
                elif share * probability:
                    can_end[row] = True
        rewards[row] = total_of(terms)
    # A state from which no reward can be reached is worth 0, even if its episode never ends.
    earning = reachable(moves.T > 0, rewards != 0)
    if discount == 1 and not (ending := reachable(moves.T > 0, can_end | ~earning)).all():
        raise _endless(list(model)[ending.argmin()])
    values = np.zeros(len(model))
    system = np.eye(earning.sum()) - discount * moves[np.ix_(earning, earning)]
    values[earning] = np.linalg.solve(system, rewards[earning])
    return dict(zip(model, without_noise(values, abs(values).max()).tolist(), strict=True))


def finite_policy(model: Model) -> dict[Label, Label]:
    """Returns an action for each state, such that the rewards stop sooner or later wherever they can."""
    chosen = _idle_actions(model)
    while True:
        found = {
            state: action
            for state in model
            if state not in chosen
            for action, outcomes in model[state].items()
            if any(each.state in chosen or each.state not in model for each in outcomes)
        }
        if not found:
            return {state: chosen.get(state, next(iter(actions))) for state, actions in model.items()}
        chosen |= found


def _idle_actions(model: Model) -> dict[Label, Label]:
    """Returns the states in which the agent can go on for ever at a mean reward of 0, with its actions."""
    idle = set(model)
    while True:
        actions = {
            state: action
            for state in idle
            for action, outcomes in model[state].items()
            if all(each.state in idle for each in outcomes)
            and not total_of([each.probability * each.reward for each in outcomes])
        }
        if len(actions) == len(idle):
            return actions
        idle = set(actions)


def revisited(model: Model, allowed: Mapping[Label, Sequence[Label]], targets: list[Label]) -> list[Label]:
    """Returns the targets from which the allowed actions can lead back to such targets for ever."""
    kept = set(model)
    while targets:
        sources = defaultdict(list)
        for state in kept:
            for outcomes in map(model[state].__getitem__, allowed[state]):
                if all(each.state in kept for each in outcomes):
                    for each in outcomes:
                        sources[each.state].append(state)
        returning = explore((state for each in targets for state in sources[each]), sources.__getitem__)
        if len(returning) == len(kept):
            break
        kept, targets = set(returning), [state for state in targets if state in returning]
    return targets


def _endless(state: Label) -> Refusal:
    return Refusal(
        f"from '{state}' the rewards can go on for ever, so with a discount of 1 its value has no limit",
        "Use a discount below 1, give a number of 'sweeps', or let the episode end.",
        input="discount",
    )
