"""Predicting the next outcomes of a die with unknown probabilities."""

from collections import Counter
from typing import Annotated

import numpy as np

from examgen.solvers.base import Refusal, Solver, mistake, step
from examgen.solvers.inputs import ONE_OR_MORE, Array, Count, Label, Labels, NonNegative, PositiveCount
from examgen.solvers.mathematics.labels import require_one_spelling


class DirichletMultinomial(Solver, name="dirichlet-multinomial", result="probability"):
    """Predictive probability of the next outcomes, in the given order, under a symmetric Dirichlet prior.

    The counts are updated after each outcome of the query.

    Also called: Dirichlet-categorical, posterior predictive, additive smoothing, Pólya urn, next letter, dice
    """

    commonest = ("raw-frequency", "alpha-added-once", "counts-not-updated", "denominator-not-smoothed")

    counts: dict[Label, Count]
    """How often each category was seen. Those that the query does not name may be left out."""
    total: Count | None = None
    """The number of observations; by default the sum of `counts`."""
    categories: PositiveCount | None = None
    """The number of categories; by default those in `counts`."""
    alpha: NonNegative = 1
    """The prior's parameter for each category."""
    query: Annotated[Labels, ONE_OR_MORE]
    """The next outcome, or several."""

    example = {"counts": {"a": 3, "b": 5, "c": 2}, "alpha": 1, "query": ["a"]}

    def check(self) -> None:
        require_one_spelling(self.counts, query=self.query)
        unlisted = self.observations - sum(self.counts.values())
        unknown = [outcome for outcome in self.query if outcome not in self.counts]
        if unlisted < 0:
            raise Refusal(f"the counts add up to more than the total of {self.total}", input="total")
        if unknown and (unlisted or len(self.counts) + len(set(unknown)) > self.size):
            fix = "Add it to 'counts', with 0 if it was never seen."
            raise Refusal(f"'{unknown[0]}' has no count", fix, input="query")
        if len(self.counts) + bool(unlisted) > self.size:
            fix = "Set 'categories' to the number of all possible outcomes."
            raise Refusal(f"the observations need more than {self.size} categories", fix, input="categories")
        if not self.observations + self.alpha:
            raise Refusal("with no observations, 'alpha' must be above 0", input="alpha")

    @step
    def observations(self) -> int:
        """The total that is used."""
        return sum(self.counts.values()) if self.total is None else self.total

    @step
    def size(self) -> int:
        """The number of categories that is used."""
        return self.categories or len(self.counts)

    @step
    def _pseudocount(self) -> float:
        return self.alpha

    @step
    def prior_total(self) -> float:
        """The sum of the prior's parameters."""
        return self.size * self._pseudocount

    @step
    def seen(self) -> Array:
        """Each outcome's count in the data."""
        return np.array([self.counts.get(outcome, 0) for outcome in self.query], float)

    @step
    def repeats(self) -> Array:
        """How often each outcome came earlier in the query."""
        earlier: Counter[Label] = Counter()
        repeats = []
        for outcome in self.query:
            repeats.append(earlier[outcome])
            earlier[outcome] += 1
        return np.array(repeats, float)

    @step
    def numerators(self) -> Array:
        """For each item of the query, its count so far plus its pseudocount."""
        return self.seen + self._pseudocount + self.repeats

    @step
    def denominators(self) -> Array:
        """For each item of the query, all counts so far plus all pseudocounts."""
        return self.observations + self.prior_total + np.arange(len(self.query), dtype=float)

    @step
    def factors(self) -> Array:
        """The probability of each outcome, given the data and the outcomes before it."""
        return self.numerators / self.denominators

    @step
    def probability(self) -> float:
        """The probability of the whole query, in its order."""
        return float(self.factors.prod())

    @mistake(replaces=_pseudocount)
    def raw_frequency(self) -> float:
        r"""The prior was ignored; each category's count is raised by $\alpha$."""
        return 0

    @mistake(replaces=_pseudocount)
    def mode_for_mean(self) -> float:
        r"""This uses the posterior mode, with $\alpha - 1$; the predictive probability is the mean."""
        return max(self.alpha - 1, 0)

    @mistake(replaces=_pseudocount)
    def one_for_alpha(self) -> float:
        r"""One was added to each count; this prior adds $\alpha$."""
        return 1

    @mistake(replaces=_pseudocount)
    def alpha_shared_out(self) -> float:
        r"""$\alpha$ was split among the categories; each of them gets all of it."""
        return self.alpha / self.size

    @mistake(replaces=prior_total)
    def alpha_added_once(self) -> float:
        r"""The denominator got $\alpha$ once; it needs it once for every category."""
        return self._pseudocount

    @mistake(replaces=prior_total)
    def denominator_not_smoothed(self) -> float:
        """Only the numerator got the prior's pseudocounts; the denominator grows by all of them."""
        return 0

    @mistake(replaces=prior_total)
    def categories_for_prior_total(self) -> float:
        r"""The denominator grew by the number of categories; it grows by that number times $\alpha$."""
        return self.size

    @mistake(replaces=numerators)
    def numerator_not_smoothed(self) -> Array:
        r"""Only the denominator got pseudocounts; the outcome's count is also raised by $\alpha$."""
        return self.seen + self.repeats

    @mistake(replaces=factors)
    def counts_not_updated(self) -> Array:
        """The outcomes were treated as independent; each one is added to the counts before the next."""
        return (self.numerators - self.repeats) / float(self.denominators[0])

    @mistake(replaces=factors)
    def total_not_updated(self) -> Array:
        """The denominator stayed the same; it grows by one with each outcome."""
        return self.numerators / float(self.denominators[0])

    @mistake(replaces=probability)
    def any_order(self) -> float:
        """Every order of the outcomes was counted; the question asks for one order."""
        return float(np.prod(self.factors * np.arange(1, len(self.query) + 1) / (self.repeats + 1)))
