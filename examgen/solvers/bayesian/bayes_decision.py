"""The decision rule with the lowest expected cost."""

from collections.abc import Mapping
from typing import Any, TypeVar

import numpy as np

from examgen.solvers.base import Refusal, mistake, step
from examgen.solvers.bayesian.minimum_risk import FORMS, MinimumRisk
from examgen.solvers.inputs import Array, Probabilities, Probability, require_same_length
from examgen.solvers.mathematics.matrices import ratio
from examgen.solvers.mathematics.rounded_probabilities import require_rounded_distribution
from examgen.solvers.mathematics.ties import are_tied, choose

T = TypeVar("T")

_BINARY = ("p_y1", "p_x_given_y0", "p_x_given_y1")


class BayesDecision(MinimumRisk, name="bayes-decision", result="risk"):
    """The decision rule with the lowest expected cost, and that cost.

    For two classes and a discrete feature, give `p_y1`, `p_x_given_y0` and `p_x_given_y1`. For more classes,
    densities, a loss matrix or rejection, give `class_priors` with `class_likelihoods` or `class_densities`,
    or give `given_posterior`. A tie goes to the first class, as does a value of x that never occurs.

    Also called: Bayes classifier, Bayes' theorem, Bayes error, Bayes risk, minimum risk, loss matrix, cost
    matrix, reject option, doubt, MAP decision, decision boundary, likelihood ratio test.
    """

    commonest = (
        "priors-ignored",
        "class-priors-ignored",
        "threshold-one-half",
        "costs-swapped",
        "rates-not-weighted",
        "error-rate-for-risk",
    )

    p_y1: Probability | None = None
    """The prior of class 1, the positive class."""
    p_x_given_y0: Probabilities | None = None
    """The probability of each value of x in class 0."""
    p_x_given_y1: Probabilities | None = None
    """The same in class 1."""

    example = {"class_priors": [0.5, 0.3, 0.2], "class_likelihoods": [0.1, 0.4, 0.3], "reject_cost": 0.25}

    @classmethod
    def result_for(cls, given: Mapping[str, Any]) -> str:
        likelihoods = given.get("class_likelihoods")
        is_one_observation = isinstance(likelihoods, list) and not any(
            isinstance(each, list) for each in likelihoods
        )
        if "given_posterior" in given:
            return "action"
        if not is_one_observation and "query" not in given:
            return "risk"
        return "action" if given.keys() & {"loss_matrix", "reject_cost"} else "class_posterior"

    def check(self) -> None:
        given = {name for name in self.inputs() if vars(self).get(name) is not None}
        if not self.cost_false_positive + self.cost_false_negative:
            raise Refusal("both errors cost nothing, so every rule is as good", input="cost_false_negative")
        if given.isdisjoint(_BINARY) and len(given & set(FORMS)) == 1:
            return super().check()
        if missing := [name for name in _BINARY if name not in given]:
            fix = "Or give exactly one of 'class_likelihoods', 'class_densities' and 'given_posterior'."
            raise Refusal(f"the solver {self.name} needs '{missing[0]}'", fix, input=missing[0])
        if others := given - {*_BINARY, "cost_false_positive", "cost_false_negative", "break_ties"}:
            fix = "Give 'class_priors', and the two lists as the rows of 'class_likelihoods'."
            raise Refusal(f"'{min(others)}' does not go with 'p_y1'", fix, input=min(others))
        require_same_length(p_x_given_y0=self.p_x_given_y0, p_x_given_y1=self.p_x_given_y1)
        require_rounded_distribution("p_x_given_y0", self._given_0)
        require_rounded_distribution("p_x_given_y1", self._given_1)
        return None

    def _required(self, value: T | None) -> T:
        if value is None:
            raise Refusal("this needs 'p_y1', 'p_x_given_y0' and 'p_x_given_y1'")
        return value

    @property
    def _prior(self) -> float:
        return self._required(self.p_y1)

    @property
    def _given_0(self) -> Array:
        return self._required(self.p_x_given_y0)

    @property
    def _given_1(self) -> Array:
        return self._required(self.p_x_given_y1)

    @step
    def joint_y0(self) -> Array:
        """P(x, y = 0) for each value of x."""
        return (1 - self._prior) * self._given_0

    @step
    def joint_y1(self) -> Array:
        """P(x, y = 1) for each value of x."""
        return self._prior * self._given_1

    @step
    def posterior(self) -> list[float | None]:
        """P(y = 1 | x) for each value of x; none for a value that never occurs."""
        return _shares(self.joint_y1, self.joint_y0)

    @step
    def threshold(self) -> float:
        """The posterior above which deciding 1 is cheaper."""
        if self.p_y1 is None and self.losses.shape != (2, 2):
            raise Refusal("a threshold needs two classes and two actions")
        if self.loss_matrix is not None:
            false_positive, false_negative = (self.losses[:, 1] - self.losses[:, 0]) * [1, -1]
            return ratio(false_positive, false_positive + false_negative)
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
        return float(self._given_0 @ self.decision)

    @step
    def false_negative_rate(self) -> float:
        """P(decide 0 | y = 1)."""
        return float(self._given_1 @ np.logical_not(self.decision))

    @step
    def p_false_positive(self) -> float:
        """P(decide 1, y = 0)."""
        return (1 - self._prior) * self.false_positive_rate

    @step
    def p_false_negative(self) -> float:
        """P(decide 0, y = 1)."""
        return self._prior * self.false_negative_rate

    @step
    def error_rate(self) -> float:
        """The probability of a wrong decision."""
        if self.p_y1 is None:
            return self._error_probability()
        return self.p_false_positive + self.p_false_negative

    @step
    def risk(self) -> float:
        """The expected cost of the rule. With only one observation, it is that of the best action."""
        if self.p_y1 is None:
            return self._expected_loss()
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
        return _shares(self._given_1, self._given_0)

    @mistake(replaces=joint_y0)
    def one_prior_forgotten(self) -> Array:
        """Only the likelihood of class 1 got its prior; that of class 0 needs one too."""
        return self._given_0

    @mistake(replaces=posterior)
    def not_normalised(self) -> list[float]:
        """The joint probability was taken for the posterior; divide it by the probability of $x$."""
        return [float(p) for p in self.joint_y1]

    @mistake(replaces=decision)
    def feature_ignored(self) -> list[int]:
        """One decision was made for every case, from the prior alone; the rule decides anew at each $x$."""
        return [int(self._prior > self.threshold)] * len(self._given_1)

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
        return self._prior * self.false_positive_rate

    @mistake(replaces=p_false_negative, part_of=priors_swapped)
    def prior_of_misses_swapped(self) -> float:
        return (1 - self._prior) * self.false_negative_rate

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
