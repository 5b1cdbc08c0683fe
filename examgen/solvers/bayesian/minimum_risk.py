"""The action with the least expected loss, for any number of classes and actions."""

import math
from collections.abc import Mapping
from typing import Annotated, Any, ClassVar

import numpy as np
from pydantic import Field

from examgen.solvers.base import Refusal, Solver, mistake, step
from examgen.solvers.inputs import (
    Array,
    Formula,
    Label,
    Labels,
    Matrix,
    NonNegative,
    Probabilities,
    Real,
    require_same_length,
)
from examgen.solvers.mathematics.matrices import Rows, denoised_product
from examgen.solvers.mathematics.probability import log, softmax
from examgen.solvers.mathematics.rounded_probabilities import require_rounded_distribution
from examgen.solvers.mathematics.ties import choose, highest

MOST_DENSITIES = 10
FORMS = ("class_likelihoods", "class_densities", "given_posterior")

End = Annotated[float, Field(allow_inf_nan=True)] | None


class MinimumRisk(Solver):
    """Bayes' rule, then the action whose loss is least on average under the posterior."""

    among: ClassVar[Mapping[str, str]] = {"action": "actions"}

    class_priors: Probabilities | None = None
    """The prior of each class; equal by default. They may be rounded."""
    class_likelihoods: Rows | None = None
    """Each class's likelihood of one observation, or its row of probabilities for all the values of x."""
    class_densities: Annotated[list[Formula], Field(max_length=MOST_DENSITIES)] | None = None
    """In place of `class_likelihoods`: each class's density, as a formula in x."""
    support: tuple[End, End] = (None, None)
    """The ends of the interval on which those formulas hold, with null for one that is unbounded."""
    query: Real | None = None
    """The observed x, for densities; or the observed column of `class_likelihoods`, counted from 0."""
    given_posterior: Probabilities | None = None
    """In place of priors and likelihoods: each class's probability for one observation."""
    class_names: Labels | None = None
    """By default the classes count from 0."""
    loss_matrix: Matrix | None = None
    """A row for each true class and a column for each action. By default an error costs 1."""
    action_names: Labels | None = None
    """The names of its columns; by default those of the classes."""
    reject_cost: NonNegative | None = None
    """The cost of a further action, `reject`, which names no class."""
    cost_false_positive: NonNegative = 1
    """For two classes, the cost of deciding 1 when the class is 0."""
    cost_false_negative: NonNegative = 1
    """The cost of deciding 0 when the class is 1."""
    break_ties: bool = False
    """Whether the text states the rule for ties. Otherwise no paper gets a key that depends on it."""

    def check(self) -> None:
        forms = {name: getattr(self, name) for name in FORMS}
        require_same_length(
            **forms,
            class_priors=self.class_priors,
            class_names=self.class_names,
            loss_matrix=self.loss_matrix,
        )
        if len(set(self.classes)) < max(len(self.classes), 2):
            raise Refusal("there must be at least two classes, with different names", input="class_priors")
        for name in ("class_priors", "given_posterior"):
            if getattr(self, name) is not None:
                require_rounded_distribution(name, getattr(self, name))
        if self.given_posterior is not None and not (self.class_priors is None and self.query is None):
            raise Refusal("'given_posterior' takes the place of priors and a query", input="given_posterior")
        has_costs = (self.cost_false_positive, self.cost_false_negative) != (1, 1)
        if has_costs and (len(self.classes) > 2 or self.loss_matrix is not None):
            raise Refusal("give all the costs in 'loss_matrix'", input="loss_matrix")
        if len(set(self.actions)) != self.losses.shape[1]:
            raise Refusal("'action_names' should name each column of the losses once", input="action_names")
        if self.class_likelihoods is not None:
            self._check_table(self.class_likelihoods)
        if self.class_densities:
            self._densities.require_proper()

    def _check_table(self, table: Array) -> None:
        if table.min() < 0:
            raise Refusal("a likelihood cannot be negative", input="class_likelihoods")
        for number, row in enumerate(table if table.shape[1] > 1 else (), 1):
            require_rounded_distribution("class_likelihoods", row, f"row {number} of 'class_likelihoods'")
        if self.query is not None and self.query not in range(table.shape[1]):
            raise Refusal(f"'query' should be a column from 0 to {table.shape[1] - 1}", input="query")

    @step
    def _ends(self) -> tuple[float, float]:
        low, high = self.support
        low, high = -math.inf if low is None else low, math.inf if high is None else high
        if not low < high or (self.query is not None and not low <= self.query <= high):
            raise Refusal("'support' should have its lower end first, and hold the query", input="support")
        return low, high

    @step
    def _densities(self) -> Any:
        from examgen.solvers.bayesian.decision_regions import Densities

        return Densities(self.class_densities or (), *self._ends)

    @step
    def classes(self) -> list[Label]:
        """The classes in order."""
        for name in FORMS:
            if (given := getattr(self, name)) is not None:
                return self.class_names or [*range(len(given))]
        raise Refusal("this needs 'class_likelihoods', 'class_densities' or 'given_posterior'")

    @step
    def priors(self) -> Array:
        """Each class's prior."""
        count = len(self.classes)
        return np.full(count, 1 / count) if self.class_priors is None else self.class_priors

    @step
    def actions(self) -> list[Label]:
        """What can be decided."""
        count = len(self.classes if self.loss_matrix is None else self.loss_matrix.T)
        names = self.action_names or (self.classes if count == len(self.classes) else range(count))
        return [*names, *(() if self.reject_cost is None else ("reject",))]

    def _class_losses(self) -> Array:
        if self.loss_matrix is not None:
            return self.loss_matrix
        if len(self.classes) == 2:
            return np.array([[0, self.cost_false_positive], [self.cost_false_negative, 0]], float)
        return 1 - np.eye(len(self.classes))

    @step
    def losses(self) -> Array:
        """The loss for each true class (a row) and action (a column)."""
        table = self._class_losses()
        return (
            table if self.reject_cost is None else np.column_stack([table, [self.reject_cost] * len(table)])
        )

    @step
    def observed_likelihoods(self) -> Array | None:
        """Each class's likelihood of the observation, if there is one."""
        if (table := self.class_likelihoods) is not None:
            return table[:, int(self.query or 0)] if table.shape[1] == 1 or self.query is not None else None
        if self.class_densities and self.query is not None:
            return np.exp(self._densities.logs(np.array([self.query]))[0])
        return None

    @step
    def class_joint(self) -> Array | None:
        """Prior times likelihood."""
        return None if self.observed_likelihoods is None else self.priors * self.observed_likelihoods

    @step
    def class_posterior(self) -> Array | None:
        """Each class's probability given the observation."""
        if self.class_joint is None:
            return self.given_posterior
        if not self.class_joint.any():
            raise Refusal("the observation is impossible in every class", input="class_priors")
        return softmax(log(self.class_joint))

    @step
    def conditional_risks(self) -> Array | None:
        """Each action's expected loss, given the observation."""
        return None if self.class_posterior is None else denoised_product(self.class_posterior, self.losses)

    def _cheapest(self, risks: Array, where: str = "") -> int:
        best = highest(dict(enumerate((-risks).tolist())))
        names = [self.actions[i] for i in best]
        return choose(best, f"the actions {{}} cost the same{where}", self.break_ties, names=names)

    @step
    def action(self) -> Label | None:
        """The action with the least of them."""
        return (
            None if self.conditional_risks is None else self.actions[self._cheapest(self.conditional_risks)]
        )

    @step
    def _rule(self) -> tuple[Array, list[int]] | None:
        """The points at which the action changes, and the action for each region or each value of x."""
        if self.class_densities:
            return self._densities.regions(self.priors, self.losses, self.break_ties)
        if self.class_likelihoods is None or self.class_likelihoods.shape[1] == 1:
            return None
        risks = self.class_likelihoods.T * self.priors @ self.losses
        return np.zeros(0), [self._cheapest(row, f" at value {i + 1} of x") for i, row in enumerate(risks)]

    @step
    def boundary(self) -> list[float] | None:
        """For densities, the points at which the action changes, in ascending order."""
        return self._rule[0].tolist() if self._rule and self.class_densities else None

    @step
    def rule(self) -> list[Label] | None:
        """The action in each region between those points, or for each value of x."""
        return [self.actions[i] for i in self._rule[1]] if self._rule else None

    @step
    def region_probabilities(self) -> Array | None:
        """The joint probability of each region or value of x (a row) and each class (a column)."""
        if not self._rule:
            return None
        given = (
            self._densities.masses(self._rule[0])
            if self.class_likelihoods is None
            else self.class_likelihoods.T
        )
        return (
            np.where(given < 1e-11, 0, given * self.priors) if self.class_densities else given * self.priors
        )

    @step
    def _outcomes(self) -> Array:
        """The probability of each class (a row) with each action (a column)."""
        taken = np.eye(len(self.actions))
        if self._rule and self.region_probabilities is not None:
            return self.region_probabilities.T @ taken[self._rule[1]]
        return np.outer(
            np.asarray(self.class_posterior), taken[self._cheapest(np.asarray(self.conditional_risks))]
        )

    def _expected_loss(self) -> float:
        return float((self._outcomes * self.losses).sum())

    def _error_probability(self) -> float:
        size = len(self.classes)
        if self._class_losses().shape != (size, size):
            raise Refusal("the actions are not the classes, so there is no error rate", input="loss_matrix")
        return float((self._outcomes[:, :size] * (1 - np.eye(size))).sum())

    @step
    def reject_rate(self) -> float | None:
        """The probability that the rule rejects."""
        return None if self.reject_cost is None else float(self._outcomes[:, -1].sum())

    @step
    def reject_threshold(self) -> float | None:
        """If every error costs the same, the highest posterior below which rejecting is cheaper."""
        table = self._class_losses()
        if self.reject_cost is None or not np.array_equal(table, table.max() * (1 - np.eye(len(table)))):
            return None
        return max(1 - self.reject_cost / float(table.max()), 0) if table.any() else 0

    @mistake(replaces=priors)
    def class_priors_ignored(self) -> Array:
        """The classes were taken to be equally likely; each likelihood is multiplied by its class's prior."""
        return np.full(len(self.classes), 1 / len(self.classes))

    @mistake(replaces=class_posterior)
    def joint_for_posterior(self) -> Array | None:
        """Prior times likelihood is only the numerator; divide it by the sum of all these products."""
        return self.given_posterior if self.class_joint is None else self.class_joint

    @mistake(replaces=_class_losses)
    def losses_transposed(self) -> Array:
        """The losses were read with the true class and the decision swapped."""
        right = self.right("_class_losses")
        return right.T if len(right) == len(right.T) else right
