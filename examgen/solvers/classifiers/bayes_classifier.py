"""Bayes' rule over a finite set of classes."""

from collections.abc import Mapping
from typing import Any, ClassVar

import numpy as np

from examgen.solvers.base import Solver, mistake, step
from examgen.solvers.inputs import Array, Label
from examgen.solvers.mathematics.probability import log, softmax

ByClass = dict[Label, float]


class BayesClassifier(Solver, result="posterior"):
    """Turns priors and likelihoods into a posterior.

    A subclass supplies the steps `classes`, `_priors` and `_log_likelihoods`, the last two as arrays in
    the order of `classes`, and names those two in the `replaces` of its own mistakes.
    """

    among: ClassVar[Mapping[str, str]] = {"predicted": "classes"}

    @step
    def classes(self) -> list[Label]:
        """The class labels, in order."""
        raise NotImplementedError

    @step
    def _priors(self) -> Array:
        raise NotImplementedError

    @step
    def _log_likelihoods(self) -> Array:
        raise NotImplementedError

    def has_query(self) -> bool:
        """Without one, the steps from the likelihood on have no value."""
        return True

    def by_class(self, values: Array) -> dict[Label, Any]:
        return dict(zip(self.classes, values if values.ndim > 1 else values.tolist(), strict=True))

    @step
    def _log_joint(self) -> Array:
        return log(self._priors) + self._log_likelihoods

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
        return self.by_class(softmax(self._log_joint))

    @step
    def predicted(self) -> Label | None:
        """The most probable class; none if there is a tie, or no posterior."""
        if not (posterior := self.posterior):
            return None
        highest = max(posterior.values())
        best = [label for label, p in posterior.items() if p >= highest * (1 - 1e-12)]
        return best[0] if len(best) == 1 else None

    @mistake(replaces=_log_joint)
    def priors_dropped(self) -> Array:
        """The priors were left out; Bayes' rule multiplies each likelihood by its prior."""
        return self._log_likelihoods

    @mistake(replaces=_log_joint)
    def prior_for_posterior(self) -> Array:
        """This is the prior, which ignores what was observed; multiply it by the likelihood and normalise."""
        return log(self._priors)

    @mistake(replaces=posterior)
    def not_normalised(self) -> ByClass | None:
        """Prior times likelihood is only the numerator; divide it by the sum of all these products."""
        return self.joint

    @mistake(replaces=posterior)
    def likelihood_for_posterior(self) -> ByClass | None:
        """This is the likelihood of what was observed; Bayes' rule turns it into the posterior."""
        return self.likelihood
