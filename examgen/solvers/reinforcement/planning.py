"""Value iteration, policy evaluation and policy iteration on a known model."""

from typing import Annotated, Literal

from examgen.solvers.base import Refusal, Solver, mistake, step
from examgen.solvers.inputs import Count, Label, PositiveCount, Probability, Real, either
from examgen.solvers.members import Members
from examgen.solvers.reinforcement.actions import Choice, best_of, greedy, shares_of
from examgen.solvers.reinforcement.policy_values import (
    Model,
    Outcome,
    Policy,
    Values,
    evaluate,
    finite_policy,
    revisited,
    total_of,
)
from examgen.text.shortening import some_of

MOST_STATES = 1000
MOST_BACKUPS = 2_000_000
MOST_ROUNDS = 200

QValues = dict[Label, Values]
GivenPolicy = Annotated[
    dict[Label, Choice] | Label,
    either("a mapping from states to actions, one action for all, or `uniform`", dict[Label, Choice], Label),
]


class Planning(Solver, result="state_values"):
    """Computes values and policies from the step `model`, which a subclass supplies."""

    discount: Probability
    """γ. It may be 1 if the episodes end, or with `sweeps`."""
    sweeps: Count | None = None
    """How often every state is updated. By default the values are exact."""
    initial: dict[Label, Real] | None = None
    """The values before the first sweep; 0 by default. A state that ends the episode keeps its value."""
    in_place: bool = False
    """Whether a sweep uses each new value at once, going through the states in their order."""
    given_policy: GivenPolicy | None = None
    """A policy to evaluate or start from: each state's action, their probabilities, or `uniform`."""
    method: Literal["value-iteration", "policy-iteration"] = "value-iteration"
    """Policy iteration evaluates exactly, and changes an action only for a better one."""
    rounds: PositiveCount | None = None
    """The rounds of policy iteration. By default it runs until the policy stays the same."""
    break_ties: bool = False
    """Whether the text says that the first of equally good actions is taken."""

    def check(self) -> None:
        if len(self.model) > MOST_STATES:
            raise Refusal(f"there are {len(self.model):,} states; the limit is {MOST_STATES:,}")
        outcomes = [each for actions in self.model.values() for row in actions.values() for each in row]
        if len(outcomes) * (self.sweeps or 0) > MOST_BACKUPS:
            message = f"sweeps times outcomes is past the limit of {MOST_BACKUPS:,}"
            raise Refusal(message, "Leave 'sweeps' out to get the limit of the values.", input="sweeps")
        if self.method == "policy-iteration" and self.sweeps is not None:
            raise Refusal("policy iteration has no 'sweeps'", "Give its 'rounds'.", input="sweeps")
        if self.method != "policy-iteration" and self.rounds:
            raise Refusal("value iteration has no 'rounds'", "Give its 'sweeps'.", input="rounds")
        self.require_states("initial", self.initial)
        self.require_states("given_policy", self.given_policy)
        _ = self.followed_policy

    def require_states(self, name: str, given: object) -> None:
        for state in given if isinstance(given, dict) else ():
            if state not in self.model and state not in self.final_values:
                fix = f"The states are: {some_of(self.model, 20)}."
                raise Refusal(f"'{state}' in '{name}' is no state", fix, input=name)

    @step
    def model(self) -> Model:
        """For each state and action, the outcomes as [next state, probability, reward]."""
        raise NotImplementedError

    @step
    def final_values(self) -> Values:
        """The states that end an episode, with their values."""
        reached = (each.state for actions in self.model.values() for row in actions.values() for each in row)
        return {state: (self.initial or {}).get(state, 0.0) for state in reached if state not in self.model}

    @step
    def followed_policy(self) -> Policy | None:
        """The given policy, as each action's probability in each state."""
        if (given := self.given_policy) is None:
            return None
        if not isinstance(given, dict):
            given = {state: given for state, actions in self.model.items() if len(actions) > 1}
        return {
            state: shares_of(given.get(state), actions, state, "given_policy")
            for state, actions in self.model.items()
        }

    def gamma(self) -> float:
        return self.discount

    def backup(self, state: Label, values: Values) -> Values:
        """Returns Q(state, action) for each action, from the values of the next states."""
        gamma, q_values = self.gamma(), {}
        for action, outcomes in self.model[state].items():
            terms = [p * part for after, p, reward in outcomes for part in (reward, gamma * values[after])]
            q_values[action] = total_of(terms)
        return q_values

    def look_ahead(self, values: Values) -> QValues:
        known = self.final_values | values
        return {state: self.backup(state, known) for state in self.model}

    def value_of(self, state: Label, q_values: Values) -> float:
        if self.followed_policy is None:
            return max(q_values.values())
        return sum(share * q_values[action] for action, share in self.followed_policy[state].items())

    def updates_in_place(self) -> bool:
        return self.in_place

    @step
    def history(self) -> list[Values] | None:
        """The values after each sweep, with the starting values at 0."""
        if self.sweeps is None:
            return None
        history = [{state: (self.initial or {}).get(state, 0.0) for state in self.model}]
        for _ in range(self.sweeps):
            values = {state: self.value_of(state, q) for state, q in self.sweep(history[-1]).items()}
            history.append(self.revised("history", len(history), values))
        return history

    def sweep(self, values: Values) -> QValues:
        """Returns the Q-values of the sweep that starts from these values."""
        known, q_values = self.final_values | values, {}
        for state in self.model:
            q_values[state] = self.backup(state, known)
            if self.updates_in_place():
                known[state] = self.value_of(state, q_values[state])
        return q_values

    def improve(self, policy: Policy, rounds: int | None, by_rule: bool) -> list[tuple[Policy, Values]]:
        """Returns each policy that policy iteration evaluates, with its values."""
        done = []
        for _ in range(MOST_ROUNDS):
            values = evaluate(self.model, policy, self.gamma(), self.final_values)
            done.append((policy, values))
            if len(done) == rounds:
                return done
            better = {
                state: {self.kept_or_better(state, policy[state], q_values, by_rule): 1.0}
                for state, q_values in self.look_ahead(values).items()
            }
            if better == policy:
                if self.gamma() == 1:
                    self._require_optimal(values)
                return done
            policy = better
        raise Refusal(f"the policy still changes after {MOST_ROUNDS} rounds, which is the limit")

    def _require_optimal(self, values: Values) -> None:
        """Refuses values that no single change improves, but that never ending the episode may beat.

        A loop of actions that tie with the best earns the value of its first state less that of its last.
        """
        tied = {state: best_of(q_values) for state, q_values in self.look_ahead(values).items()}
        if not (losing := revisited(self.model, tied, [state for state in values if values[state] < 0])):
            return
        state = losing[0]
        if self.method == "policy-iteration":
            message = (
                f"with a discount of 1, policy iteration stops at the value {values[state]:g} for '{state}', "
                "though a loop that never ends can earn more"
            )
            fix = "Use a discount below 1, give the loop a cost, or leave 'method' out for the best values."
            raise Refusal(message, fix, input="method")
        message = f"from '{state}' gains and losses can cancel for ever, which may beat ending the episode"
        raise Refusal(message, "Use a discount below 1, or give a number of 'sweeps'.", input="discount")

    def kept_or_better(self, state: Label, shares: Values, q_values: Values, by_rule: bool) -> Label:
        action, *others = shares
        return action if not others and action in best_of(q_values) else greedy(q_values, by_rule, state)

    @step
    def iterations(self) -> list[tuple[Policy, Values]] | None:
        """For each round of policy iteration, the policy that it evaluates and that policy's values."""
        if self.method != "policy-iteration":
            return None
        start = self.followed_policy or {state: {next(iter(row)): 1.0} for state, row in self.model.items()}
        if self.gamma() == 1:
            self._require_an_end(start)
        return self.improve(start, self.rounds, self.break_ties)

    def _require_an_end(self, start: Policy) -> None:
        """Blames the starting policy if it has no values, since the best policy may well have some."""
        try:
            evaluate(self.model, start, 1, self.final_values)
        except Refusal as refusal:
            which = "the given policy" if self.given_policy else "each state's first action"
            fix = "Start from a 'given_policy' that ends, such as `uniform`, or use a discount below 1."
            message = f"policy iteration starts with {which}, and then {refusal}"
            raise Refusal(message, fix, input="given_policy" if self.given_policy else "method") from None

    @step
    def state_values(self) -> Values:
        """V: after the last sweep, of the last policy that was evaluated, or in the limit."""
        if self.history:
            return self.history[-1]
        if self.iterations:
            return self.iterations[-1][1]
        if self.followed_policy:
            return evaluate(self.model, self.followed_policy, self.gamma(), self.final_values)
        start = {state: {action: 1.0} for state, action in finite_policy(self.model).items()}
        return self.improve(start, None, by_rule=True)[-1][1]

    @step
    def q_values(self) -> QValues:
        """Q by state and action. After sweep k they come from the values of sweep k − 1."""
        if self.history and self.sweeps:
            return self.sweep(self.history[-2])
        return self.look_ahead(self.state_values)

    @step
    def best_actions(self) -> dict[Label, Members[Label]]:
        """For each state, all actions with the largest of `q_values`."""
        return {state: best_of(q_values) for state, q_values in self.q_values.items()}

    @step
    def policy(self) -> dict[Label, Label]:
        """For each state, the action with the largest of `q_values`. It improves on a given policy."""
        if self.iterations:
            last = self.iterations[-1][0]
            return {s: self.kept_or_better(s, last[s], q, self.break_ties) for s, q in self.q_values.items()}
        chosen = {
            state: greedy(q_values, self.break_ties, state) for state, q_values in self.q_values.items()
        }
        if self.gamma() == 1 and self.break_ties and not (self.history or self.followed_policy):
            self._require_values_earned(chosen)
        return chosen

    def _require_values_earned(self, chosen: dict[Label, Label]) -> None:
        """Refuses a greedy policy that puts its rewards off for ever, since waiting ties with taking them."""
        earning = [state for state, value in self.state_values.items() if value]
        if stuck := revisited(self.model, {state: [action] for state, action in chosen.items()}, earning):
            message = (
                f"with a discount of 1, the first of the equally good actions in '{stuck[0]}' "
                "leads into a loop that never ends, so that policy is not optimal"
            )
            fix = "Use a discount below 1, give the loop a cost, or ask for 'best_actions'."
            raise Refusal(message, fix, input="break_ties")

    @step
    def next_q_values(self) -> QValues | None:
        """With `sweeps`, the Q-values that look one step ahead from `state_values`."""
        return self.look_ahead(self.state_values) if self.sweeps else None

    @step
    def next_policy(self) -> dict[Label, Label] | None:
        """With `sweeps`, the policy that is extracted from `state_values` by looking one step ahead."""
        if self.next_q_values is None:
            return None
        return {state: greedy(q, self.break_ties, state) for state, q in self.next_q_values.items()}

    @mistake(replaces=updates_in_place)
    def updated_in_place(self) -> bool:
        """New values were used within the same sweep; every update reads the values of the sweep before."""
        return True

    @mistake(replaces=model)
    def reward_discounted(self) -> Model:
        """The immediate reward was discounted too; only the value of the next state is."""
        return {
            state: {
                action: [each._replace(reward=self.discount * each.reward) for each in outcomes]
                for action, outcomes in actions.items()
            }
            for state, actions in self.right("model").items()
        }

    @mistake(replaces=model)
    def slips_ignored(self) -> Model:
        """Each action was taken to have its likeliest outcome; average over all its outcomes."""

        def likeliest(outcomes: list[Outcome]) -> list[Outcome]:
            return [max(outcomes, key=lambda each: each.probability)._replace(probability=1.0)]

        return {
            state: {action: likeliest(outcomes) for action, outcomes in actions.items()}
            for state, actions in self.right("model").items()
        }

    @mistake(replaces=gamma)
    def discount_forgotten(self) -> float:
        r"""The value of the next state was not multiplied by the discount $\gamma$."""
        return 1

    @mistake(replaces=history)
    def one_sweep_short(self) -> list[Values] | None:
        """One sweep is missing; the starting values are sweep 0."""
        history = self.right("history")
        return history and [history[0], *history[:-1]]
