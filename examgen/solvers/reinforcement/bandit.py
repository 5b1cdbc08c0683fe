"""Multi-armed bandits: estimates of the arms, and the rules that choose among them."""

import math
from collections import Counter
from collections.abc import Mapping
from typing import Annotated, Any, ClassVar

from examgen.solvers.base import Refusal, Solver, mistake, step
from examgen.solvers.dependent_inputs import only_with
from examgen.solvers.forms import require_at_most_one
from examgen.solvers.inputs import (
    Count,
    Label,
    Labels,
    NonNegative,
    Positive,
    PositiveCount,
    Probability,
    Real,
    either,
)
from examgen.solvers.mathematics.probability import softmax
from examgen.solvers.mathematics.ties import choose
from examgen.solvers.members import Members
from examgen.solvers.reinforcement.actions import Exploration, best_of, epsilon_greedy, greedy
from examgen.solvers.reinforcement.policy_values import Values

Initial = Annotated[
    float | Values, either("a number, or a mapping from arms to numbers", Real, dict[Label, Real])
]


class Bandit(Solver, name="bandit", result="estimates"):
    """The estimated value of each arm, and the next choice by ε-greedy, softmax or an upper confidence bound.

    The bound is Q + c √(ln t / N), with N the arm's pulls. An arm that was never pulled has no bound and
    goes first.

    Also called: multi-armed bandit, k-armed bandit, sample average, action value, epsilon-greedy, UCB, UCB1,
    UCT, upper confidence bound, optimistic initial values, Boltzmann exploration, regret
    """

    pulls: list[tuple[Label, Real]] | None = None
    """The [arm, reward] of each pull, in order."""
    rewards: dict[Label, list[Real]] | None = None
    """In place of `pulls`: the rewards of each arm."""
    arms: Labels | None = None
    """All arms. By default, those that the other inputs name."""
    initial: Initial = 0
    """The estimates before these pulls: one for all arms, or one for each."""
    initial_counts: dict[Label, Count] | None = None
    """How many earlier pulls each initial estimate is the mean of."""
    learning_rate: Probability | None = None
    """A constant step size. By default the estimates are sample means."""
    epsilon: Probability | None = None
    """The probability of exploring."""
    explore: Exploration = "all"
    """Whether exploring picks among `all` arms, or only the `others` than the greedy one."""
    temperature: Positive | None = None
    """For softmax exploration, in place of `epsilon`."""
    c: NonNegative | None = None
    """The weight of the bonus in the upper confidence bound. UCB1 has √2."""
    time: PositiveCount | None = None
    """The t in the bound. By default, the number of pulls so far."""
    true_means: dict[Label, Real] | None = None
    """The arms' real mean rewards, for the regret."""
    break_ties: bool = False
    """Whether the text says that the first of equally good arms is taken."""

    dependent_inputs = (only_with("explore", "epsilon"), only_with("time", "c"))

    among: ClassVar[Mapping[str, str]] = {"greedy_arm": "all_arms", "ucb_arm": "all_arms"}
    example = {"pulls": [["A", 1], ["B", 0], ["A", 3], ["B", 3], ["A", 2]], "epsilon": 0.1, "c": 2}

    def check(self) -> None:
        require_at_most_one(self, "pulls", "rewards")
        require_at_most_one(self, "epsilon", "temperature")
        if not self.all_arms:
            raise Refusal(
                "the solver bandit needs 'pulls', 'rewards' or the 'initial' estimates", input="pulls"
            )
        for arm in self.all_arms:
            for name, listed in ("arms", self.arms), ("true_means", self.true_means):
                if listed and arm not in listed:
                    raise Refusal(f"'{name}' lacks the arm '{arm}'", "Add it.", input=name)

    @step
    def _pulls(self) -> list[tuple[Label, float]]:
        return self.pulls or [(arm, reward) for arm, paid in (self.rewards or {}).items() for reward in paid]

    @step
    def all_arms(self) -> list[Label]:
        """The arms, in the order that breaks ties."""
        initial = self.initial if isinstance(self.initial, dict) else None
        named = (self.arms, initial, self.initial_counts, self.rewards, self.true_means, dict(self._pulls))
        return list(dict.fromkeys(arm for arms in named for arm in arms or ()))

    @step
    def counts(self) -> dict[Label, int]:
        """N: how often each arm has been pulled."""
        pulled = Counter(arm for arm, _ in self._pulls) + Counter(self.initial_counts)
        return {arm: pulled[arm] for arm in self.all_arms}

    def starting_estimates(self) -> Values:
        given = self.initial
        return {arm: given.get(arm, 0.0) if isinstance(given, dict) else given for arm in self.all_arms}

    def step_size(self, count: int) -> float:
        return 1 / count if self.learning_rate is None else self.learning_rate

    @step
    def updates(self) -> list[dict[str, Any]]:
        """Each pull's `arm`, `reward`, `old` and `new` estimate and `rate`, and whether it was `greedy`."""
        values, counts, updates = self.starting_estimates(), Counter(self.initial_counts), []
        for arm, reward in self._pulls:
            counts[arm] += 1
            old, rate = values[arm], self.step_size(counts[arm])
            update = {"arm": arm, "reward": reward, "old": old, "rate": rate}
            is_greedy = arm in best_of(values)
            values[arm] = (1 - rate) * old + rate * reward
            updates.append(update | {"greedy": is_greedy, "new": values[arm]})
        return updates

    @step
    def estimates(self) -> Values:
        """Q: each arm's estimate after all pulls."""
        return self.starting_estimates() | {update["arm"]: update["new"] for update in self.updates}

    @step
    def explored(self) -> Members[int] | None:
        """The `pulls`, counted from 1, that took an arm which was not greedy."""
        return [t for t, update in enumerate(self.updates, 1) if not update["greedy"]] if self.pulls else None

    @step
    def greedy_arm(self) -> Label:
        """The arm with the highest estimate."""
        return greedy(self.estimates, self.break_ties)

    @step
    def probabilities(self) -> Values | None:
        """The probability that ε-greedy or softmax pulls each arm next."""
        if self.temperature:
            shares = softmax([value / self.temperature for value in self.estimates.values()])
            return dict(zip(self.all_arms, shares.tolist(), strict=True))
        if self.epsilon is None:
            return None
        return epsilon_greedy(self.all_arms, self.greedy_arm, self.epsilon, self.explore)

    @step
    def t(self) -> int:
        """The time in the bound."""
        return self.time or sum(self.counts.values())

    def uncertainty(self, count: int) -> float:
        return math.sqrt(math.log(self.t) / count)

    @step
    def bonuses(self) -> dict[Label, float | None] | None:
        """c √(ln t / N) for each arm."""
        if self.c is None:
            return None
        return {
            arm: self.c * self.uncertainty(count) if count else None for arm, count in self.counts.items()
        }

    @step
    def ucb(self) -> dict[Label, float | None] | None:
        """Each arm's estimate plus its bonus."""
        if self.bonuses is None:
            return None
        return {arm: None if b is None else self.estimates[arm] + b for arm, b in self.bonuses.items()}

    @step
    def ucb_arm(self) -> Label | None:
        """The arm with the highest bound."""
        if self.ucb is None:
            return None
        if untried := [arm for arm, count in self.counts.items() if not count]:
            return choose(untried, "the arms {} are all untried", self.break_ties)
        return greedy({arm: bound or 0.0 for arm, bound in self.ucb.items()}, self.break_ties)

    @step
    def expected_reward(self) -> float | None:
        """The mean reward of the next pull under `probabilities`, by the true means if they are given."""
        if self.probabilities is None:
            return None
        return sum(p * (self.true_means or self.estimates)[arm] for arm, p in self.probabilities.items())

    @step
    def regret(self) -> float | None:
        """The expected loss of all pulls so far, against always pulling the best arm."""
        if not (means := self.true_means):
            return None
        return sum(count * (max(means.values()) - means[arm]) for arm, count in self.counts.items())

    @mistake(replaces=probabilities)
    def greedy_share_confused(self) -> Values | None:
        r"""$\varepsilon$ was spread over the wrong arms; check if exploring can pick the greedy arm."""
        if self.epsilon is None:
            return self.right("probabilities")
        other: Exploration = "others" if self.explore == "all" else "all"
        return epsilon_greedy(self.all_arms, self.greedy_arm, self.epsilon, other)

    @mistake(replaces=step_size)
    def initial_counted_as_pull(self, count: int) -> float:
        """The initial estimate was averaged in as if it were a reward; a sample mean has only rewards."""
        return self.right("step_size", count + 1)

    @mistake(replaces=step_size)
    def last_reward_only(self, count: int) -> float:
        """The estimate was replaced by the latest reward; the earlier rewards still count."""
        return 1

    @mistake(replaces=uncertainty)
    def root_forgotten(self, count: int) -> float:
        r"""The bonus lost its square root; it is $c \sqrt{\ln t / N}$."""
        return math.log(self.t) / count

    @mistake(replaces=uncertainty)
    def common_logarithm(self, count: int) -> float:
        """The logarithm was taken to base 10; the bound has the natural logarithm."""
        return math.sqrt(math.log10(self.t) / count)
