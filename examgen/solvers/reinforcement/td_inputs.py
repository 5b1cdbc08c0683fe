"""What a temporal-difference problem gives, and the estimates that it starts from."""

from collections.abc import Collection, Mapping
from typing import Annotated, Any, Literal

import numpy as np

from examgen.solvers.base import Refusal, step
from examgen.solvers.dependent_inputs import only_with
from examgen.solvers.inputs import Label, Labels, PositiveCount, Probability, Real, Vector, either
from examgen.solvers.mathematics.matrices import Point
from examgen.solvers.reinforcement.actions import Choice, Exploration
from examgen.solvers.reinforcement.estimates import Entry, Linear, Table
from examgen.solvers.reinforcement.experience import NO_ACTION, FromExperience

MOST_WORK = 2_000_000

Method = Literal["td0", "q-learning", "sarsa", "expected-sarsa", "first-visit-mc", "every-visit-mc"]
StateValues = Annotated[
    float | dict[Label, float],
    either("a number, or a mapping from actions to numbers", Real, dict[Label, Real]),
]
StateFeatures = Annotated[
    list[float] | dict[Label, list[float]],
    either("a list of numbers, or a mapping from actions to such lists", Point, dict[Label, Point]),
]


class TdProblem(FromExperience):
    method: Method
    """`td0` learns V, and the next three Q. Monte Carlo learns Q if `initial` or `actions` has actions."""
    initial: dict[Label, StateValues] | None = None
    """The table at the start: V by state, or Q by state and action."""
    initial_value: Real = 0
    """The starting value of the entries that `initial` does not list."""
    terminal: list[Label] | None = None
    """The states that end an episode and are worth 0. By default, those that are never left or listed."""
    actions: Labels | None = None
    """The actions of every state. By default, those that `initial` lists for it, or all that are seen."""
    learning_rate: Probability | None = None
    """α. By default the nth update of an entry uses 1/n, which makes the entry the mean of its targets."""
    discount: Probability
    """γ."""
    n_steps: PositiveCount = 1
    """How many rewards a target takes before it uses an estimate."""
    trace_decay: Probability = 0
    """λ of TD(λ) and SARSA(λ), with accumulating traces that start at 0 in each episode."""
    passes: PositiveCount = 1
    """How often the experience is gone through."""
    epsilon: Probability | None = None
    """The probability of exploring, for expected SARSA and `action_probabilities`."""
    explore: Exploration = "all"
    """Whether exploring picks among `all` actions, or only the `others` than the greedy one."""
    given_policy: dict[Label, Choice] | None = None
    """For expected SARSA, in place of `epsilon`: each state's action, their probabilities, or `uniform`."""
    features: dict[Label, StateFeatures] | None = None
    """For linear approximation, in place of a table: a vector by state, or by state and action."""
    weights: Vector | None = None
    """The starting weights of the features; 0 by default."""
    break_ties: bool = False
    """Whether the text says that the first of equally good actions is taken."""

    dependent_inputs = (only_with("explore", "epsilon"),)

    def check(self) -> None:
        if not self._actions_in:
            raise Refusal("the solver td-learning needs 'experience' or 'episodes'", input="experience")
        self.check_method()
        self.check_entries()
        longest = max(map(len, self._episodes), default=0)
        reach = longest if self.is_monte_carlo() or self.trace_decay else min(self.n_steps, longest)
        if self.passes * len(self._transitions) * (reach + 20) > MOST_WORK:
            raise Refusal("there are too many updates", "Use fewer passes, or fewer or shorter episodes.")

    def check_method(self) -> None:
        if self.method == "expected-sarsa" and (self.epsilon is None) == (self.given_policy is None):
            raise Refusal("expected SARSA needs either 'epsilon' or 'given_policy'", input="method")
        if self.trace_decay and (self.method not in ("td0", "sarsa") or self.n_steps > 1):
            raise Refusal("'trace_decay' needs td0 or sarsa, with one step", input="trace_decay")
        if self.n_steps > 1 and self.is_monte_carlo():
            raise Refusal("Monte Carlo takes all rewards, so it has no 'n_steps'", input="n_steps")
        if self.learning_rate is None and self.trace_decay:
            raise Refusal("traces need a 'learning_rate'", input="learning_rate")
        if self.learns_q and any(each.action == NO_ACTION for each in self._transitions):
            fix = "Write each as [state, action, reward, next state], or use td0."
            raise Refusal("the transitions have no actions, so Q cannot be learned", fix, input="method")

    def check_entries(self) -> None:
        name, given = ("features", self.features) if self.features else ("initial", self.initial or {})
        if any(isinstance(row, dict) != self.learns_q for row in given.values()):
            layout = "state and then action" if self.learns_q else "state alone"
            raise Refusal(f"for {self.method}, '{name}' should go by {layout}", input=name)
        if self.features:
            self.check_features()
        elif self.weights is not None:
            raise Refusal("'weights' needs 'features'", input="weights")
        never_left = [each.after for each in self._transitions if each.after not in self._actions_in]
        if never_left and self.initial_value and self.terminal is None:
            fix = "List the states that end an episode under 'terminal': [] if there are none."
            raise Refusal(f"'{never_left[0]}' could be worth 0 or the 'initial_value'", fix, input="terminal")

    def check_features(self) -> None:
        features = _by_entry(self.features or {})
        if self.initial or self.initial_value or self.learning_rate is None:
            raise Refusal("'features' takes 'weights' and a 'learning_rate', and no table", input="features")
        for state, actions in self._actions_in.items():
            if missing := [action for action in actions if (state, action) not in features]:
                action = f" with '{missing[0]}'" if self.learns_q else ""
                raise Refusal(f"'features' has no entry for '{state}'{action}", input="features")
        if len({len(each) for each in (*features.values(), self.weights) if each is not None}) > 1:
            raise Refusal("the 'features' and 'weights' should all have the same length", input="features")

    def is_monte_carlo(self) -> bool:
        return self.method.endswith("-mc")

    def final_states(self) -> Collection[Label]:
        return self.terminal or ()

    @step
    def learns_q(self) -> bool:
        """Whether the values are of actions, rather than of states."""
        if not self.is_monte_carlo():
            return self.method != "td0"
        rows = (self.features or self.initial or {}).values()
        return bool(self.actions) or any(isinstance(row, dict) for row in rows)

    @step
    def _actions_in(self) -> dict[Label, list[Label]]:
        """The states that have values, each with its actions."""
        given: Mapping[Label, Any] = self.features or self.initial or {}
        taken = [(each.state, each.action) for each in self._transitions]
        taken += [(e.after, e.next_action) for e in self._transitions if e.next_action is not None]
        states = [*given, *(state for state, _ in taken)]
        if self.terminal is not None:
            states += [each.after for each in self._transitions if each.after not in self.terminal]
        if not self.learns_q:
            return {state: [NO_ACTION] for state in states}
        everywhere = self.actions or dict.fromkeys(action for _, action in taken)
        found = {}
        for state in states:
            listed = given[state] if isinstance(given.get(state), dict) else everywhere
            found[state] = dict.fromkeys([*(self.actions or ()), *listed])
        for state, action in taken:
            if self.actions and action not in self.actions:
                raise Refusal(f"the action '{action}' is not among the 'actions'", input="actions")
            found[state][action] = None
        return {state: list(actions) for state, actions in found.items() if actions}

    def starting_estimate(self) -> Table | Linear:
        if self.features:
            features = _by_entry(self.features)
            zeros = np.zeros_like(next(iter(features.values())))
            return Linear(features, zeros if self.weights is None else self.weights)
        entries = [(state, action) for state, actions in self._actions_in.items() for action in actions]
        return Table(dict.fromkeys(entries, self.initial_value) | _by_entry(self.initial or {}))


def _by_entry(given: Mapping[Label, Any]) -> dict[Entry, Any]:
    return {
        (state, action): value
        for state, row in given.items()
        for action, value in (row if isinstance(row, dict) else {NO_ACTION: row}).items()
    }
