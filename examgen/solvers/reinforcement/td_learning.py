"""Learning values from experience: temporal differences and Monte Carlo."""

from collections import Counter
from collections.abc import Iterable
from typing import Any

from examgen.solvers.base import Refusal, mistake, step
from examgen.solvers.inputs import Array, Label
from examgen.solvers.reinforcement.actions import epsilon_greedy, greedy, shares_of
from examgen.solvers.reinforcement.estimates import Entry, Linear, Table
from examgen.solvers.reinforcement.experience import NO_ACTION, Transition
from examgen.solvers.reinforcement.policy_values import Values
from examgen.solvers.reinforcement.td_inputs import TdProblem

Estimate = Table | Linear
_REWARDS_KEPT = 9
"""The working of an update lists no more rewards than this."""


class TdLearning(TdProblem, name="td-learning", result="table"):
    """Updates state or action values from experience, in a table or as a linear function of features.

    The updates run in order, each on the current values. A state that is neither listed nor ever left is
    worth 0. An episode ends where the next transition does not go on from it. SARSA takes the next action
    from a transition's fifth entry, or else from the next transition.

    Also called: temporal difference, TD(0), TD(lambda), eligibility traces, Q-learning, SARSA, expected
    SARSA, n-step TD, Monte Carlo, first-visit, every-visit, direct evaluation, approximate Q-learning, linear
    function approximation, semi-gradient, epsilon-greedy, model-free
    """

    example = {
        "method": "q-learning",
        "initial": {"A": {"left": 1, "right": 2}, "B": {"left": 4, "right": 0}},
        "experience": [["A", "right", 1, "B"], ["B", "right", 3, "A"], ["A", "right", 2, "B"]],
        "learning_rate": 0.5,
        "discount": 0.9,
    }

    def entry(self, transition: Transition) -> Entry:
        return transition.state, transition.action if self.learns_q else NO_ACTION

    def values_in(self, state: Label, estimate: Estimate) -> Values:
        return {action: estimate.value((state, action)) for action in self._actions_in[state]}

    def next_shares(self, state: Label, values: Values, taken: Label | None) -> Values:
        """Returns the weight of each of the next state's actions in the target."""
        best = max(values, key=values.__getitem__)
        if self.method == "sarsa":
            if taken is None and len(set(values.values())) > 1:
                fix = "Add it to the transition: [state, action, reward, next state, next action]."
                raise Refusal(f"SARSA needs the action that is taken next in '{state}'", fix, input="method")
            return {best if taken is None else taken: 1.0}
        if self.method != "expected-sarsa":
            return {best: 1.0}
        if self.epsilon is not None:
            return epsilon_greedy(values, best, self.epsilon, self.explore)
        return shares_of((self.given_policy or {}).get(state), values, state, "given_policy")

    def onward(self, episode: list[Transition], last: int, estimate: Estimate) -> tuple[list[float], ...]:
        """Returns the weights and values that estimate what follows a transition; none at an end."""
        state, taken = episode[last].after, episode[last].next_action
        if self.is_monte_carlo() or state not in self._actions_in or state in self.final_states():
            return [], []
        if taken is None and last + 1 < len(episode):
            taken = episode[last + 1].action
        values = self.values_in(state, estimate)
        shares = self.next_shares(state, values, taken)
        return list(shares.values()), [values[action] for action in shares]

    def target(self, rewards: list[float], next_value: float) -> float:
        for reward in reversed(rewards):
            next_value = reward + self.discount * next_value
        return next_value

    def error(self, target: float, old: float) -> float:
        return target - old

    def values_for_targets(self, estimate: Estimate) -> Estimate:
        return estimate

    def skips_repeats(self) -> bool:
        return self.method == "first-visit-mc"

    def target_at(self, episode: list[Transition], time: int, estimate: Estimate) -> dict[str, Any]:
        """Returns the `target` of the update at this time, with the numbers that it is made of."""
        end = len(episode) if self.is_monte_carlo() else min(time + self.n_steps, len(episode))
        rewards = [each.reward for each in episode[time:end]]
        shares, values = self.onward(episode, end - 1, self.values_for_targets(estimate))
        target = self.target(rewards, sum(p * value for p, value in zip(shares, values, strict=True)))
        return {"rewards": rewards[:_REWARDS_KEPT], "shares": shares, "next_values": values, "target": target}

    def visits(self, episode: list[Transition]) -> Iterable[tuple[int, Entry]]:
        """Returns the time and the entry of each update in an episode."""
        entries = list(map(self.entry, episode))
        if self.skips_repeats():
            return [(entries.index(entry), entry) for entry in dict.fromkeys(entries)]
        return enumerate(entries)

    @step
    def _learned(self) -> tuple[Estimate, list[dict[str, Any]]]:
        """The estimate at the end, and the working of each update."""
        estimate, counts = self.starting_estimate(), Counter[Entry]()
        updates: list[dict[str, Any]] = []
        decay = self.discount * self.trace_decay
        for episode in self._episodes * self.passes:
            traces: dict[Entry, float] = {}
            for time, entry in self.visits(episode):
                counts[entry] += 1
                rate = 1 / counts[entry] if self.learning_rate is None else self.learning_rate
                number, old = len(updates), estimate.value(entry)
                working = self.target_at(episode, time, estimate)
                target = self.revised("targets", number, working["target"])
                error = self.revised("errors", number, self.error(target, old))
                traces = {each: decay * trace for each, trace in traces.items()} if decay else {}
                traces[entry] = traces.get(entry, 0) + 1
                for each, trace in traces.items():
                    estimate.move(each, rate * error * trace)
                if isinstance(estimate, Table):
                    estimate.values[entry] = self.revised("updated", number, estimate.value(entry))
                update = {"state": entry[0], "action": episode[time].action, **working}
                update |= {"old": old, "error": error, "rate": rate, "new": estimate.value(entry)}
                updates.append(update | {"weights": estimate.weights})
        return estimate, updates

    @step
    def updates(self) -> list[dict[str, Any]]:
        """The working of each update: its `state`, `action`, `target`, `old` and `new` value, and `rate`."""
        return self._learned[1]

    @step
    def targets(self) -> list[float]:
        """For each update, the reward plus γ times the next value; in Monte Carlo, the return."""
        return [update["target"] for update in self.updates]

    @step
    def errors(self) -> list[float]:
        """δ: for each update, the target minus the old value."""
        return [update["error"] for update in self.updates]

    @step
    def updated(self) -> list[float]:
        """For each update, the entry's new value."""
        return [update["new"] for update in self.updates]

    @step
    def table(self) -> dict[Label, Any]:
        """The values at the end: by state, or by state and action."""
        rows = {state: self.values_in(state, self._learned[0]) for state in self._actions_in}
        return {state: row if self.learns_q else row[NO_ACTION] for state, row in rows.items()}

    @step
    def next_weights(self) -> Array | None:
        """The weights of the features at the end."""
        return self._learned[0].weights

    @step
    def policy(self) -> dict[Label, Label] | None:
        """The greedy action of each state at the end."""
        if not self.learns_q:
            return None
        return {state: greedy(row, self.break_ties, state) for state, row in self.table.items()}

    @step
    def action_probabilities(self) -> dict[Label, Values] | None:
        """The ε-greedy policy at the end: by state and action."""
        if self.epsilon is None or self.policy is None:
            return None
        return {
            s: epsilon_greedy(self.table[s], a, self.epsilon, self.explore) for s, a in self.policy.items()
        }

    @mistake(replaces=next_shares)
    def next_action_for_best(self, state: Label, values: Values, taken: Label | None) -> Values:
        """The target used the action that was taken next, as in SARSA, which is not the method asked for."""
        if self.learns_q and taken is not None:
            return {taken: 1.0}
        return self.right("next_shares", state, values, taken)

    @mistake(replaces=error)
    def old_value_not_subtracted(self, target: float, old: float) -> float:
        """The step went by the whole target; it goes by the target minus the old value."""
        return target

    @mistake(replaces=values_for_targets)
    def stale_table(self, estimate: Estimate) -> Estimate:
        """The targets were read from the starting values; each update sees the updates before it."""
        return self._untouched

    @step
    def _untouched(self) -> Estimate:
        return self.starting_estimate()

    @mistake(replaces=target)
    def discount_forgotten(self, rewards: list[float], next_value: float) -> float:
        r"""What comes later was not multiplied by the discount $\gamma$."""
        return sum(rewards) + next_value

    @mistake(replaces=next_shares, only_if=lambda self: "sarsa" in self.method)
    def best_for_next_action(self, state: Label, values: Values, taken: Label | None) -> Values:
        """The target used the best next action, as in Q-learning, which is not the method asked for."""
        return {max(values, key=values.__getitem__): 1.0}

    @mistake(replaces=skips_repeats, only_if=lambda self: self.is_monte_carlo())
    def other_visits(self) -> bool:
        """First-visit and every-visit were confused; the first counts a state only once in an episode."""
        return self.method == "every-visit-mc"
