"""The decision rule with the lowest expected cost."""

import numpy as np

from examgen.solvers.base import Refusal, Solver, mistake, step
from examgen.solvers.inputs import Array, NonNegative, Probabilities, Probability, require_same_length
from examgen.solvers.mathematics.probability import require_distribution
from examgen.solvers.mathematics.ties import are_tied, choose


class BayesDecision(Solver, name="bayes-decision", result="risk"):
    """The Bayes classifier for two classes and one discrete feature, when each error has its own cost.

    A right decision costs nothing. A tie goes to class 0, as does a value of x that never occurs.
    """

    p_y1: Probability
    """The prior of class 1, the positive class."""
    p_x_given_y0: Probabilities
    """The probability of each value of x in class 0."""
    p_x_given_y1: Probabilities
    """The same in class 1."""
    cost_false_positive: NonNegative = 1
    """The cost of deciding 1 when the class is 0."""
    cost_false_negative: NonNegative = 1
    """The cost of deciding 0 when the class is 1."""
    break_ties: bool = False
    """Whether the text states the rule for ties. Otherwise no paper gets a key that depends on it."""

    def check(self) -> None:
        require_same_length(p_x_given_y0=self.p_x_given_y0, p_x_given_y1=self.p_x_given_y1)
        require_distribution("p_x_given_y0", self.p_x_given_y0)
        require_distribution("p_x_given_y1", self.p_x_given_y1)
        if not self.cost_false_positive + self.cost_false_negative:
            raise Refusal("both errors cost nothing, so every rule is as good", input="cost_false_negative")

    @step
    def joint_y0(self) -> Array:
        """P(x, y = 0) for each value of x."""
        return (1 - self.p_y1) * self.p_x_given_y0

    @step
    def joint_y1(self) -> Array:
        """P(x, y = 1) for each value of x."""
        return self.p_y1 * self.p_x_given_y1

    @step
    def posterior(self) -> list[float | None]:
        """P(y = 1 | x) for each value of x; none for a value that never occurs."""
        return _shares(self.joint_y1, self.joint_y0)

    @step
    def threshold(self) -> float:
        """The posterior above which deciding 1 is cheaper."""
        return self.cost_false_positive / (self.cost_false_positive + self.cost_false_negative)

    @step
    def decision(self) -> list[int]:
        """The class that is decided at each value of x."""
        decisions = []
        for number, p in enumerate(self.posterior, 1):
            cheapest = [0, 1] if p is None or are_tied(p, self.threshold) else [int(p > self.threshold)]
            wording = f"at value {number} of x, the decisions {{}} cost the same"
            decisions.append(choose(cheapest, wording, self.break_ties))
        return decisions

    @step
    def false_positive_rate(self) -> float:
        """P(decide 1 | y = 0)."""
        return float(self.p_x_given_y0 @ self.decision)

    @step
    def false_negative_rate(self) -> float:
        """P(decide 0 | y = 1)."""
        return float(self.p_x_given_y1 @ np.logical_not(self.decision))

    @step
    def p_false_positive(self) -> float:
        """P(decide 1, y = 0)."""
        return (1 - self.p_y1) * self.false_positive_rate

    @step
    def p_false_negative(self) -> float:
        """P(decide 0, y = 1)."""
        return self.p_y1 * self.false_negative_rate

    @step
    def error_rate(self) -> float:
        """The probability of a wrong decision."""
        return self.p_false_positive + self.p_false_negative

    @step
    def risk(self) -> float:
        """The expected cost of the rule."""
        return (
            self.cost_false_positive * self.p_false_positive
            + self.cost_false_negative * self.p_false_negative
        )

    @mistake(replaces=threshold)
    def threshold_one_half(self) -> float:
        """The threshold was left at $1/2$, which is right only when both errors cost the same."""
        return 0.5

    @mistake(replaces=threshold)
    def costs_swapped(self) -> float:
        """The costs were swapped in the threshold; its numerator is the cost of a false positive."""
        return 1 - self.right("threshold")

    @mistake(replaces=threshold)
    def odds_for_threshold(self) -> float:
        """The ratio of the costs is the threshold for the odds; for the probability, divide by their sum."""
        return self.cost_false_positive / (self.cost_false_negative or self.cost_false_positive)

    @mistake(replaces=posterior)
    def priors_ignored(self) -> list[float | None]:
        """The likelihoods were compared without the priors; the rule needs the posterior."""
        return _shares(self.p_x_given_y1, self.p_x_given_y0)

    @mistake(replaces=joint_y0)
    def one_prior_forgotten(self) -> Array:
        """Only the likelihood of class 1 got its prior; that of class 0 needs one too."""
        return self.p_x_given_y0

    @mistake(replaces=posterior)
    def not_normalised(self) -> list[float]:
        """The joint probability was taken for the posterior; divide it by the probability of $x$."""
        return [float(p) for p in self.joint_y1]

    @mistake(replaces=decision)
    def feature_ignored(self) -> list[int]:
        """One decision was made for every case, from the prior alone; the rule decides anew at each $x$."""
        return [int(self.p_y1 > self.threshold)] * len(self.p_x_given_y1)

    @mistake(replaces=false_negative_rate)
    def hits_for_misses(self) -> float:
        """The positives that the rule finds were counted; the false negatives are those that it misses."""
        return 1 - self.right("false_negative_rate")

    @mistake(replaces=p_false_positive)
    def rates_not_weighted(self) -> float:
        """The two error rates were used as they are; each must be weighted by the prior of its class."""
        return self.false_positive_rate

    @mistake(replaces=p_false_negative, part_of=rates_not_weighted)
    def miss_rate_not_weighted(self) -> float:
        return self.false_negative_rate

    @mistake(replaces=p_false_positive)
    def priors_swapped(self) -> float:
        """Each error rate got the other class's prior; a false positive happens to a case of class 0."""
        return self.p_y1 * self.false_positive_rate

    @mistake(replaces=p_false_negative, part_of=priors_swapped)
    def prior_of_misses_swapped(self) -> float:
        return (1 - self.p_y1) * self.false_negative_rate

    @mistake(replaces=p_false_positive)
    def rates_averaged(self) -> float:
        """Both error rates got the weight $1/2$; the weights are the priors of the classes."""
        return self.false_positive_rate / 2

    @mistake(replaces=p_false_negative, part_of=rates_averaged)
    def miss_rate_halved(self) -> float:
        return self.false_negative_rate / 2

    @mistake(replaces=p_false_positive)
    def false_positives_forgotten(self) -> float:
        """Only the false negatives were counted; the false positives add to them."""
        return 0

    @mistake(replaces=p_false_negative)
    def false_negatives_forgotten(self) -> float:
        """Only the false positives were counted; the false negatives add to them."""
        return 0

    @mistake(replaces=p_false_positive)
    def values_weighted_equally(self) -> float:
        """The chances of error at the values of $x$ were averaged; weight each by $P(x)$."""
        return float(
            np.mean([(1 - (p or 0)) * d for p, d in zip(self.posterior, self.decision, strict=True)])
        )

    @mistake(replaces=p_false_negative, part_of=values_weighted_equally)
    def misses_weighted_equally(self) -> float:
        return float(
            np.mean([(p or 0) * (1 - d) for p, d in zip(self.posterior, self.decision, strict=True)])
        )

    @mistake(replaces=risk)
    def error_rate_for_risk(self) -> float:
        """This is the probability of an error; the risk weights each kind of error by its cost."""
        return self.error_rate

    @mistake(replaces=risk)
    def errors_priced_crosswise(self) -> float:
        """Each kind of error was charged the other's cost; a false positive is deciding 1 for class 0."""
        return (
            self.cost_false_negative * self.p_false_positive
            + self.cost_false_positive * self.p_false_negative
        )


def _shares(part: Array, rest: Array) -> list[float | None]:
    return [a / (a + b) if a + b else None for a, b in zip(part.tolist(), rest.tolist(), strict=True)]
