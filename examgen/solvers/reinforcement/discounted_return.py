"""The return of a sequence of rewards: whole, after n steps, or mixed by λ."""

import numpy as np

from examgen.solvers.base import Refusal, Solver, mistake, step
from examgen.solvers.inputs import PositiveCount, Probability, Real, require_same_length

MOST_REWARDS = 2000


class DiscountedReturn(Solver, name="discounted-return", result="returns"):
    """The discounted sum of the rewards that follow each time.

    The first reward is not discounted. For T rewards, the lists of returns run from time 0 to time T.

    Also called: return, discounted reward, discounted utility, reward-to-go, n-step return, lambda return,
    TD error, advantage, generalised advantage estimation, GAE, importance sampling ratio
    """

    rewards: list[Real]
    """R₁ to R_T. It may be empty if `repeat` is given."""
    discount: Probability
    """γ."""
    repeat: list[Real] | None = None
    """Rewards that come round for ever after `rewards`."""
    values: list[Real] | None = None
    """Estimates V(S₀) to V(S_T). Without the last, the episode ends there and it is 0."""
    n_steps: PositiveCount | None = None
    """The n of the n-step returns."""
    trace_decay: Probability | None = None
    """The λ of the λ-returns."""
    target_probabilities: list[Probability] | None = None
    """For importance sampling, the probability of each action under the policy that is evaluated."""
    behaviour_probabilities: list[Probability] | None = None
    """The probability of each action under the policy that took it."""

    example = {"rewards": [1, 0, -2, 4], "discount": 0.5}

    def check(self) -> None:
        if not (self.rewards or self.repeat):
            raise Refusal("there are no rewards", "Give 'rewards' or 'repeat'.", input="rewards")
        if (count := len(self.rewards)) > MOST_REWARDS:
            raise Refusal(f"there are {count:,} rewards; the limit is {MOST_REWARDS:,}", input="rewards")
        if self.discount == 1 and any(self.repeat or ()):
            raise Refusal("rewards that repeat for ever need a discount below 1", input="discount")
        if self.values is None and (self.n_steps or self.trace_decay is not None):
            raise Refusal("n-step returns and λ-returns need the estimated 'values'", input="values")
        allowed = (count + 1,) if self.repeat else (count, count + 1)
        if self.values is not None and len(self.values) not in allowed:
            fix = "Give one for the state before each reward, and one for the last state unless it is final."
            raise Refusal(f"'values' has {len(self.values)} entries for {count} rewards", fix, input="values")
        target, behaviour = self.target_probabilities, self.behaviour_probabilities
        require_same_length(
            rewards=self.rewards, target_probabilities=target, behaviour_probabilities=behaviour
        )
        if (target is None) != (behaviour is None) or 0 in (behaviour or ()):
            message = (
                "importance sampling needs 'target_probabilities', and 'behaviour_probabilities' above 0"
            )
            raise Refusal(message, input="behaviour_probabilities")

    def earlier(self, reward: float, later: float) -> float:
        """Returns the return one step earlier."""
        return reward + self.discount * later

    def back_from(self, last: float, rewards: list[float]) -> list[float]:
        returns = [last]
        for reward in reversed(rewards):
            returns.append(self.earlier(reward, returns[-1]))
        return returns[::-1]

    @step
    def cycle_return(self) -> float | None:
        """The discounted sum of one round of `repeat`."""
        return self.back_from(0, self.repeat)[0] if self.repeat else None

    @step
    def tail(self) -> float:
        """The return after the last of `rewards`: 0, or the value of the endless `repeat`."""
        return self.cycle_return / (1 - self.discount ** len(self.repeat or ())) if self.cycle_return else 0.0

    @step
    def returns(self) -> list[float]:
        """G₀ to G_T."""
        returns = self.back_from(self.tail, self.rewards)
        for t in reversed(range(len(returns))):
            if (own := self.revised("returns", t, returns[t])) != returns[t]:
                returns[: t + 1] = self.back_from(own, self.rewards[:t])
        return returns

    @step
    def total(self) -> float:
        """G₀, the return from the start."""
        return self.returns[0]

    @step
    def estimates(self) -> list[float] | None:
        """V(S₀) to V(S_T)."""
        return None if self.values is None else [*self.values, 0.0][: len(self.rewards) + 1]

    @step
    def td_errors(self) -> list[float] | None:
        """δ₀ to δ_(T−1): the reward plus γ times the next estimate, minus the present one."""
        if not (values := self.estimates):
            return None
        return [self.earlier(reward, values[t + 1]) - values[t] for t, reward in enumerate(self.rewards)]

    @step
    def n_step_returns(self) -> list[float] | None:
        """From each time before T: up to n rewards, and then the estimate of the state that is reached."""
        if not (self.n_steps and self.estimates):
            return None
        ends = [min(t + self.n_steps, len(self.rewards)) for t in range(len(self.rewards))]
        return [self.back_from(self.estimates[end], self.rewards[t:end])[0] for t, end in enumerate(ends)]

    @step
    def lambda_returns(self) -> list[float] | None:
        """From each time before T: the mean of the n-step returns, with weights (1 − λ)λⁿ⁻¹."""
        if (decay := self.trace_decay) is None or not (values := self.estimates):
            return None
        returns = [values[-1]]
        for t in reversed(range(len(self.rewards))):
            returns.append(self.earlier(self.rewards[t], (1 - decay) * values[t + 1] + decay * returns[-1]))
        return returns[:0:-1]

    @step
    def advantages(self) -> list[float] | None:
        """Each return minus its estimate. The λ-returns are used if asked for, or else the n-step returns."""
        if not self.estimates:
            return None
        whole = self.back_from(self.estimates[-1], self.rewards)
        returns = self.lambda_returns or self.n_step_returns or whole
        return [returns[t] - self.estimates[t] for t in range(len(self.rewards))]

    @step
    def importance_ratios(self) -> list[float] | None:
        """From each time before T: target over behaviour probability, for all actions to come."""
        if not (self.target_probabilities and self.behaviour_probabilities):
            return None
        ratios = np.divide(self.target_probabilities, self.behaviour_probabilities)
        return np.cumprod(ratios[::-1])[::-1].tolist()

    @mistake(replaces=earlier)
    def first_reward_discounted(self, reward: float, later: float) -> float:
        r"""Every power of $\gamma$ is one too high; the first reward is not discounted."""
        return self.discount * (reward + later)

    @mistake(replaces=back_from)
    def wrong_direction(self, last: float, rewards: list[float]) -> list[float]:
        """The earliest reward was discounted most; it is the later rewards that count less."""
        return [self.right("back_from", last, rewards[t:][::-1])[0] for t in range(len(rewards) + 1)]

    @mistake(replaces=tail)
    def cycle_as_one_step(self) -> float:
        r"""The cycle's sum was divided by $1 - \gamma$; a cycle of $k$ steps needs $1 - \gamma^k$."""
        return self.cycle_return / (1 - self.discount) if self.cycle_return else 0.0

    @mistake(replaces=earlier)
    def not_discounted(self, reward: float, later: float) -> float:
        r"""The rewards were just added; each step into the future multiplies by $\gamma$."""
        return reward + later
