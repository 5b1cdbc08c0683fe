"""Model-based reinforcement learning: count a model from experience, then plan in it."""

from collections import defaultdict
from collections.abc import Callable
from statistics import fmean
from typing import TypeVar

from examgen.solvers.base import Refusal, mistake, step
from examgen.solvers.inputs import Label, Labels, NonNegative, Probability
from examgen.solvers.reinforcement.experience import FromExperience
from examgen.solvers.reinforcement.planning import MOST_STATES, Planning
from examgen.solvers.reinforcement.policy_values import Model, Outcome, Values

T = TypeVar("T")
ByTransition = dict[Label, dict[Label, Values]]


class ModelBasedLearning(Planning, FromExperience, name="model-based-learning", result="fitted_transition"):
    """Estimates transition probabilities and rewards from episodes, and then the values in that model.

    A probability is a share of the times that the action was taken in the state. A reward is the mean
    of those seen. An untried action is left out, and a state that was never left ends the episode.

    Also called: model-based reinforcement learning, empirical MDP, certainty equivalence, adaptive dynamic
    programming, maximum-likelihood model, batch TD
    """

    discount: Probability = 1
    """γ."""
    pseudocount: NonNegative = 0
    """Added to the count of every next state. An unseen transition gets the action's mean reward."""
    states: Labels | None = None
    """All possible next states. By default, those in the experience."""

    example = {
        "episodes": [
            ["B", "east", -1, "C", "east", -1, "D", "exit", 10, "end"],
            ["B", "east", -1, "C", "east", -1, "D", "exit", 10, "end"],
            ["E", "north", -1, "C", "east", -1, "A", "exit", -10, "end"],
        ]
    }

    def check(self) -> None:
        if not self._transitions:
            raise Refusal(
                "the solver model-based-learning needs 'experience' or 'episodes'", input="episodes"
            )
        for each in self._transitions if self.states else ():
            if each.after not in self.next_states:
                raise Refusal(f"'states' lacks '{each.after}'", "Add it.", input="states")
        if len(self.next_states) > MOST_STATES:
            raise Refusal(f"there are {len(self.next_states):,} states; the limit is {MOST_STATES:,}")
        super().check()

    @step
    def next_states(self) -> list[Label]:
        """The states that a transition could lead to."""
        seen = (state for each in self._transitions for state in (each.state, each.after))
        return list(dict.fromkeys(self.states or seen))

    @step
    def _rewards_seen(self) -> dict[Label, dict[Label, dict[Label, list[float]]]]:
        seen: dict[Label, dict[Label, dict[Label, list[float]]]] = defaultdict(dict)
        for state, action, reward, after, _ in self._transitions:
            seen[state].setdefault(action, {}).setdefault(after, []).append(reward)
        return seen

    def for_each_action(self, compute: Callable[[Label, Label], T]) -> dict[Label, dict[Label, T]]:
        return {s: {a: compute(s, a) for a in actions} for s, actions in self._rewards_seen.items()}

    @step
    def counts(self) -> ByTransition:
        """How often each transition was seen: by state, action and next state."""
        seen = self._rewards_seen
        return self.for_each_action(lambda s, a: {t: len(seen[s][a].get(t, ())) for t in self.next_states})

    def tries(self, state: Label, action: Label) -> float:
        return sum(self.counts[state][action].values())

    @step
    def fitted_transition(self) -> ByTransition:
        """The estimate of P(next state | state, action), laid out like `counts`."""

        def shares(state: Label, action: Label) -> Values:
            total = self.tries(state, action) + self.pseudocount * len(self.next_states)
            return {after: (n + self.pseudocount) / total for after, n in self.counts[state][action].items()}

        return self.for_each_action(shares)

    def typical(self, rewards: list[float]) -> float:
        return fmean(rewards)

    @step
    def fitted_reward(self) -> ByTransition:
        """The mean reward of each transition that was seen."""
        seen = self._rewards_seen
        return self.for_each_action(lambda s, a: {t: self.typical(paid) for t, paid in seen[s][a].items()})

    @step
    def action_rewards(self) -> dict[Label, Values]:
        """The mean reward of each action in each state, wherever it led."""
        seen = self._rewards_seen
        return self.for_each_action(lambda s, a: self.typical([r for rs in seen[s][a].values() for r in rs]))

    @step
    def model(self) -> Model:
        """For each state and action, the estimated outcomes as [next state, probability, reward]."""
        return self.for_each_action(
            lambda s, a: [
                Outcome(after, p, self.fitted_reward[s][a].get(after, self.action_rewards[s][a]))
                for after, p in self.fitted_transition[s][a].items()
                if p
            ]
        )

    @mistake(replaces=tries)
    def divided_by_visits(self, state: Label, action: Label) -> float:
        """The count was divided by all visits to the state; divide by those with this action."""
        return sum(self.right("tries", state, each) for each in self.counts[state])

    @mistake(replaces=tries)
    def divided_by_all_transitions(self, state: Label, action: Label) -> float:
        """The count was divided by all transitions; divide by those from this state with this action."""
        return len(self._transitions)

    @mistake(replaces=counts)
    def repeats_counted_once(self) -> ByTransition:
        """Each next state that was seen got an equal share; count how often each was seen."""
        counts = self.right("counts")
        return self.for_each_action(lambda s, a: {after: min(n, 1) for after, n in counts[s][a].items()})

    @mistake(replaces=typical)
    def rewards_summed(self, rewards: list[float]) -> float:
        """The rewards of a transition were added up; the estimate is their mean."""
        return sum(rewards)
