"""Choosing actions: greedily, ε-greedily, or by a given policy."""

from collections.abc import Collection, Mapping
from typing import Annotated, Literal

from examgen.solvers.base import Refusal
from examgen.solvers.inputs import Label, Probability, either
from examgen.solvers.mathematics.rounded_probabilities import rescaled
from examgen.solvers.mathematics.ties import choose, highest

Choice = Annotated[
    Label | dict[Label, float],
    either("an action, or a mapping from actions to probabilities", Label, dict[Label, Probability]),
]
Exploration = Literal["all", "others"]


def best_of(values: Mapping[Label, float]) -> list[Label]:
    """Returns all actions that have the highest value."""
    return highest(values, noise=1e-12 * max(map(abs, values.values())))


def greedy(values: Mapping[Label, float], by_rule: bool, state: Label | None = None) -> Label:
    """Returns the action with the highest value, and reports a tie."""
    where = "" if state is None else f" in state {state}"
    return choose(best_of(values), f"the actions {{}} are equally good{where}", by_rule)


def epsilon_greedy(
    actions: Collection[Label], best: Label, epsilon: float, explore: Exploration
) -> dict[Label, float]:
    """Returns each action's probability when ε is spread over all actions, or over all but the best."""
    tried = [action for action in actions if explore == "all" or action != best] or [best]
    return {
        action: (1 - epsilon) * (action == best) + epsilon / len(tried) * (action in tried)
        for action in actions
    }


def shares_of(
    choice: Choice | None, actions: Collection[Label], state: Label, name: str
) -> dict[Label, float]:
    """Returns the probabilities of a state's actions under a policy, which is the input called `name`."""
    if choice is None and len(actions) > 1:
        raise Refusal(f"'{name}' gives no action for the state '{state}'", "Add one.", input=name)
    if choice is None or (choice == "uniform" and choice not in actions):
        return dict.fromkeys(actions, 1 / len(actions))
    shares = choice if isinstance(choice, dict) else {choice: 1.0}
    for action in shares:
        if action not in actions:
            fix = f"Its actions are: {', '.join(map(str, actions))}."
            raise Refusal(f"'{action}' in '{name}' is no action of the state '{state}'", fix, input=name)
    probabilities = rescaled(name, list(shares.values()), f"the probabilities of '{state}' in '{name}'")
    return dict(zip(shares, probabilities.tolist(), strict=True))
