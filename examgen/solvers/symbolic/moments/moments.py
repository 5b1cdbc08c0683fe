"""The mean, variance and entropy of a density, and the KL divergence between two."""

from contextlib import suppress

import sympy as sp

from examgen.solvers.base import Refusal, mistake, step
from examgen.solvers.inputs import Formula, Positive
from examgen.solvers.mathematics.formula_values import require_plain_symbols
from examgen.solvers.symbolic.algebra import log_of
from examgen.solvers.symbolic.densities.model import Ends, Model
from examgen.solvers.symbolic.inputs import Interval
from examgen.solvers.symbolic.moments.integrals import terms_of
from examgen.solvers.symbolic.moments.means import OfDensity, beside, distribution, mean_under, simplified
from examgen.text.formulas.values import Expr


class InUnits(OfDensity):
    base: Positive | None = None
    """The base of the logarithm: 2 for bits. By default it is natural."""

    def check(self) -> None:
        if self.base == 1:
            raise Refusal("a logarithm cannot have the base 1", input="base")

    def in_units(self, nats: Expr) -> Expr:
        return nats if self.base is None else simplified(nats / sp.log(sp.nsimplify(self.base)))

    @step
    def log_density(self) -> Expr:
        """The natural logarithm of the density within its support."""
        return log_of(self._model.density)


class Moments(InUnits, name="moments-symbolic", result="mean"):
    """The mean and variance of a variable or a function of it, and the entropy of its density, as formulas.

    Also called: expectation, expected value, second moment, moment generating function, differential
    entropy, normalising constant.
    """

    function: Formula | None = None
    """The function of the variable whose mean and variance are wanted. By default the variable itself."""

    example = {"density": "lam * exp(-lam * x)"}

    def check(self) -> None:
        super().check()
        require_plain_symbols(self.quantity, "function")
        _ = self._model

    @step
    def quantity(self) -> Expr:
        """The `function`, or else the variable."""
        return self.variable if self.function is None else self.function

    @step
    def normalised(self) -> Expr:
        """The density, scaled so that it adds up to 1."""
        return self._model.density

    @step
    def mean(self) -> Expr:
        """The expectation."""
        return self.mean_of(self.quantity)

    @step
    def second_moment(self) -> Expr:
        """The expectation of the square."""
        return self.mean_of(self.quantity**2)

    @step
    def variance(self) -> Expr:
        """The second moment less the square of the mean."""
        return simplified(self.second_moment - self.mean**2)

    @step
    def mean_conditions(self) -> list[Expr]:
        """What must be positive for the mean to exist and have this formula."""
        return list(mean_under(self._model, self.quantity).conditions)

    @step
    def variance_conditions(self) -> list[Expr]:
        """What must be positive for the variance to exist and have this formula."""
        return list(mean_under(self._model, self.quantity**2).conditions)

    @step
    def entropy(self) -> Expr:
        """Minus the mean of the log density."""
        return self.in_units(self.mean_of(-self.log_density))

    @mistake(replaces=variance)
    def mean_not_subtracted(self) -> Expr:
        """This is the second moment. The variance subtracts the square of the mean from it."""
        return self.second_moment

    @mistake(replaces=variance)
    def mean_not_squared(self) -> Expr:
        """The mean was subtracted from the second moment without being squared."""
        return simplified(self.second_moment - self.mean)

    @mistake(replaces=mean)
    def function_of_mean(self) -> Expr:
        """The function was applied to the mean. $E[g(x)] = g(E[x])$ holds only if $g$ is linear."""
        return simplified(self.quantity.xreplace({self.variable: self.mean_of(self.variable)}))

    @mistake(replaces=mean)
    def square_for_mean(self) -> Expr:
        """The integrand has one factor too many: this is the mean of the square."""
        return self.second_moment

    @mistake(replaces=entropy)
    def sign_lost(self) -> Expr:
        """The entropy is minus the mean of the log density."""
        return -self.right("entropy")


class Divergence(InUnits, name="divergence-symbolic", result="kl"):
    """The Kullback-Leibler divergence $KL(p \\,\\|\\, q)$ of two densities, as a formula.

    `density` is $p$, under which the mean is taken.

    Also called: KL divergence, relative entropy, cross-entropy, VAE regulariser.
    """

    other: Formula
    """The density $q$, in the same variable."""
    other_support: Interval | None = None
    """`[low, high]` for $q$, if it is not that of $p$. A $q$ that adds up to 1 more widely is not cut."""

    example = {"density": "a * exp(-a * x)", "other": "b * exp(-b * x)"}

    def check(self) -> None:
        super().check()
        if any(gap.is_extended_negative for gap in self._gaps):
            fix = "Swap the densities, or widen the support of the second."
            raise Refusal("the divergence is infinite: q is 0 where p is not", fix, input="other")

    @step
    def _other(self) -> Model:
        stated = self.other_support or (None if self.other.has(sp.Piecewise) else self.support)
        if stated and not self.other_support:
            # A formula that is a density as it stands is not cut down to the support of p and scaled up.
            with suppress(Refusal):
                whole = distribution(self.other, self.variable, None, self._model.discrete)
                if whole.density == self.other and not _falls_short(whole.support, stated):
                    return whole
        try:
            return distribution(self.other, self.variable, stated, self._model.discrete)
        except Refusal as refusal:
            fix = refusal.fix.replace("support:", "other_support:")
            raise Refusal(str(refusal), fix, input="other") from None

    @step
    def _gaps(self) -> list[Expr]:
        """How far the support of q reaches past each end of that of p, where they differ."""
        (low, high), (other_low, other_high) = self._model.support, self._other.support
        return [outer - inner for outer, inner in ((low, other_low), (other_high, high)) if outer != inner]

    @step
    def _both(self) -> Model:
        return beside(self._model, self._other)

    @step
    def log_other(self) -> Expr:
        """The natural logarithm of $q$."""
        return log_of(self._other.density)

    @step
    def log_ratio(self) -> Expr:
        """$\\ln p - \\ln q$."""
        return sp.expand_log(self.log_density - self.log_other, factor=True)

    @step
    def means(self) -> list[list[Expr]]:
        """Pairs of a function of the variable in the log ratio, and its mean under $p$."""
        parts = {term.as_independent(self.variable, as_Add=False)[1] for term in terms_of(self.log_ratio)}
        return [[part, mean_under(self._both, part).formula] for part in sp.ordered(parts - {1})]

    @step
    def kl(self) -> Expr:
        """The mean of the log ratio under $p$."""
        return self.in_units(mean_under(self._both, self.log_ratio).formula)

    @step
    def conditions(self) -> list[Expr]:
        """What must not be negative for the divergence to be finite and have this formula."""
        gaps = [gap for gap in self._gaps if not (gap.is_number or gap.has(sp.oo))]
        return [*gaps, *mean_under(self._both, self.right("log_ratio")).conditions]

    @step
    def entropy(self) -> Expr:
        """The entropy of $p$."""
        return self.in_units(self.mean_of(-self.log_density))

    @step
    def cross_entropy(self) -> Expr:
        """Minus the mean of $\\ln q$ under $p$."""
        return self.in_units(mean_under(self._both, -self.log_other).formula)

    @mistake(replaces=kl)
    def reversed(self) -> Expr:
        """This is $KL(q \\,\\|\\, p)$. The divergence is not symmetric: the mean is taken under $p$."""
        return self.in_units(mean_under(beside(self._other, self._model), -self.log_ratio).formula)

    @mistake(replaces=log_ratio)
    def ratio_upside_down(self) -> Expr:
        """The logarithm is of $p/q$. With $q/p$ the result is never positive."""
        return self.log_other - self.log_density

    @mistake(replaces=kl)
    def cross_entropy_for_divergence(self) -> Expr:
        """This is the cross-entropy. The divergence subtracts the entropy of $p$ from it."""
        return self.cross_entropy


def _falls_short(inner: Ends, outer: Ends) -> bool:
    """Returns whether the first interval is known to leave out some of the second."""
    return bool((outer[0] - inner[0]).is_extended_negative or (inner[1] - outer[1]).is_extended_negative)
