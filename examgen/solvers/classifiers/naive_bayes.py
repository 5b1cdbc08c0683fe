"""What all naive Bayes classifiers share."""

from collections.abc import Iterable, Mapping
from typing import Any

import numpy as np

from examgen.solvers.base import Refusal, mistake, step
from examgen.solvers.classifiers.bayes_classifier import BayesClassifier, ByClass, RowByClass
from examgen.solvers.forms import given
from examgen.solvers.inputs import (
    Array,
    Label,
    Labels,
    NonNegative,
    Probability,
)
from examgen.solvers.mathematics.labels import (
    class_indices,
    require_one_spelling,
    sorted_classes,
)
from examgen.solvers.mathematics.probability import log
from examgen.solvers.mathematics.rounded_probabilities import require_rounded_distribution


class NaiveBayes(BayesClassifier):
    """Priors counted from the labels, and a likelihood with one factor for each feature.

    A subclass supplies `_log_factors`, with a row for each class.
    """

    y: Labels = []
    """The class of each training example."""
    class_priors: dict[Label, Probability] | None = None
    """Each class's prior, if it is given rather than counted."""
    prior_pseudocount: NonNegative = 0
    """Added to each class's count of examples. By default the priors are not smoothed."""
    query: Any = None

    def check(self) -> None:
        require_one_spelling(y=self.y, class_priors=self.class_priors)
        if self.class_priors is None:
            if self.class_counts is None:
                raise Refusal("without training examples, 'class_priors' is needed", input="class_priors")
            return
        if set(self.class_priors) != set(self.classes):
            fix = f"The classes are: {', '.join(map(str, self.classes))}."
            raise Refusal("'class_priors' needs one entry for each class", fix, input="class_priors")
        if self.prior_pseudocount:
            raise Refusal("given 'class_priors' are not smoothed", input="prior_pseudocount")
        require_rounded_distribution("class_priors", list(self.class_priors.values()))

    def require_one_source(self, examples: str, *tables: str) -> None:
        """Refuses anything but the input `examples` with `y`, or else just one of the `tables`."""
        found = given(self, examples, *tables)
        if len(found) != 1 or (found == [examples]) != bool(self.y) or not self.classes:
            others = " or ".join(f"'{name}'" for name in tables)
            raise Refusal(f"give either '{examples}' with 'y', or {others}", input=(found or [examples])[-1])

    def given_classes(self) -> Iterable[Label]:
        """Returns the classes of the tables that are given in place of examples."""
        return ()

    @step
    def classes(self) -> list[Label]:
        """The class labels, in order."""
        return sorted_classes(self.y or self.given_classes())

    @step
    def _class_of(self) -> Any:
        return class_indices(self.y, self.classes)

    def sum_by_class(self, rows: Any) -> Array:
        return np.array([rows[self._class_of == c].sum(axis=0) for c in range(len(self.classes))], float)

    @step
    def class_counts(self) -> ByClass | None:
        """The number of training examples of each class."""
        return self.by_class(np.bincount(self._class_of).astype(float)) if self.y else None

    @property
    def _sizes(self) -> Array:
        return self.counted(self.class_counts)

    def counted(self, by_class: Mapping[Label, Any] | None) -> Array:
        """Returns counts as an array. With given tables there are none, so no mistake in counting applies."""
        if by_class is None:
            raise Refusal("nothing is counted when the tables are given")
        return self.as_array(by_class)

    def smoothed_shares(self, pseudocount: float) -> ByClass:
        if self.class_priors:
            return {label: self.class_priors[label] for label in self.classes}
        return self.by_class((self._sizes + pseudocount) / (self._sizes + pseudocount).sum())

    @step
    def priors(self) -> ByClass:
        """As given, or each class's share of the training examples after `prior_pseudocount` is added."""
        return self.smoothed_shares(self.prior_pseudocount)

    @step
    def _log_factors(self) -> Array:
        raise NotImplementedError

    @step
    def factors(self) -> RowByClass | None:
        """For each class, what each feature of the query contributes to the likelihood."""
        return self.by_class(np.exp(self._log_factors)) if self.has_query() else None

    @step
    def _log_likelihoods(self) -> Array:
        if self.is_revised("factors") and self.factors:
            return log(self.as_array(self.factors)).sum(axis=1)
        return self._log_factors.sum(axis=1)

    @step
    def log_likelihood(self) -> dict[Label, float | None] | None:
        """For a likelihood too small to write down; none where it is exactly 0."""
        if not self.has_query():
            return None
        return {c: None if v == -np.inf else v for c, v in self.by_class(self._log_likelihoods).items()}

    def _single_log_factors(self) -> Array:
        """Returns the logarithms of the factors, with a power written out as several of them."""
        return self._log_factors

    @mistake(replaces=_log_likelihoods)
    def factors_added(self) -> Array:
        """The features' probabilities were added; given the class they are independent, so they multiply."""
        return log(np.exp(self._single_log_factors()).sum(axis=1))

    @mistake(replaces=_log_likelihoods)
    def last_factor_lost(self) -> Array:
        """One factor is missing from the likelihood; everything that was observed contributes one."""
        return self._single_log_factors()[:, :-1].sum(axis=1)

    @mistake(replaces=priors)
    def prior_in_every_factor(self) -> ByClass:
        """The prior was multiplied in once for each feature; it enters the product only once."""
        times = self._single_log_factors().shape[1] if self.has_query() else 1
        return {label: prior**times for label, prior in self.right("priors").items()}
