"""Bayes' rule over a finite set of classes."""

from collections.abc import Mapping
from typing import Any, ClassVar

import numpy as np

from examgen.solvers.base import Solver, mistake, step
from examgen.solvers.inputs import Array, Label
from examgen.solvers.mathematics.probability import log, most_probable, softmax

ByClass = dict[Label, float]
RowByClass = dict[Label, Array]


class BayesClassifier(Solver, result="posterior"):
    """Turns priors and likelihoods into a posterior.

    A subclass supplies the steps `classes` and `priors`, and `_log_likelihoods` in the order of `classes`.
    Logarithms keep the posterior right where the likelihoods themselves underflow.
    """

    among: ClassVar[Mapping[str, str]] = {"predicted": "classes"}

    @step
    def classes(self) -> list[Label]:
        """The class labels, in order."""
        raise NotImplementedError

    @step
    def priors(self) -> ByClass:
        raise NotImplementedError

    @step
    def _log_likelihoods(self) -> Array:
        raise NotImplementedError

    def has_query(self) -> bool:
        """Returns whether there is a query. Without one, the steps from the likelihood on have no value."""
        return getattr(self, "query", None) is not None

    def by_class(self, values: Array) -> dict[Label, Any]:
        return dict(zip(self.classes, values if values.ndim > 1 else values.tolist(), strict=True))

    def as_array(self, by_class: Mapping[Label, Any]) -> Array:
        """Returns the classes' values, or rows of values, in the order of `classes`."""
        return np.array([by_class[label] for label in self.classes])

    @step
    def _log_joint(self) -> Array:
        if self.is_revised("likelihood") and self.likelihood:
            return log(self.as_array(self.priors) * self.as_array(self.likelihood))
        return log(self.as_array(self.priors)) + self._log_likelihoods

    @step
    def likelihood(self) -> ByClass | None:
        """The probability, or density, of the query in each class."""
        return self.by_class(np.exp(self._log_likelihoods)) if self.has_query() else None

    @step
    def joint(self) -> ByClass | None:
        """Prior times likelihood."""
        return self.by_class(np.exp(self._log_joint)) if self.has_query() else None

    @step
    def evidence(self) -> float | None:
        """The sum of the joint over the classes."""
        return sum(self.joint.values()) if self.joint else None

    @step
    def posterior(self) -> ByClass | None:
        """Each class's probability given the query; none if the query is impossible in every class."""
        if not self.has_query() or self._log_joint.max() == -np.inf:
            return None
        if self.is_revised("joint", "evidence") and self.joint and self.evidence:
            return self.by_class(self.as_array(self.joint) / self.evidence)
        return self.by_class(softmax(self._log_joint))

    @step
    def predicted(self) -> Label | None:
        """The most probable class; none if there is a tie, or no posterior."""
        return most_probable(self.posterior) if self.posterior else None

    @mistake(replaces=_log_joint)
    def priors_dropped(self) -> Array:
        """The priors were left out; Bayes' rule multiplies each likelihood by its prior."""
        return self._log_likelihoods

    @mistake(replaces=_log_joint)
    def prior_for_posterior(self) -> Array:
        """This is the prior, which ignores what was observed; multiply it by the likelihood and normalise."""
        return log(self.as_array(self.priors))

    @mistake(replaces=posterior)
    def not_normalised(self) -> ByClass | None:
        """Prior times likelihood is only the numerator; divide it by the sum of all these products."""
        return self.joint

    @mistake(replaces=posterior)
    def likelihood_for_posterior(self) -> ByClass | None:
        """This is the likelihood of what was observed; Bayes' rule turns it into the posterior."""
        return self.likelihood
