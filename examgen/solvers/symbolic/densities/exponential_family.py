"""Writing a density in the form of an exponential family."""

from typing import Any

import sympy as sp

from examgen.solvers.base import Refusal, mistake, step
from examgen.solvers.symbolic.algebra import (
    Pairs,
    by_logarithm,
    exp_of,
    log_of,
    slope_of,
    solutions,
    substituted,
    tidy,
)
from examgen.solvers.symbolic.densities.exponential_check import has_means, require_product
from examgen.solvers.symbolic.densities.likelihood import FromDensity
from examgen.solvers.symbolic.densities.model import Model
from examgen.solvers.symbolic.densities.separation import Separation, error, separate
from examgen.solvers.symbolic.derivation import derivation
from examgen.solvers.symbolic.inputs import Names
from examgen.text.formulas.values import Expr, evaluate

Formulas = tuple[Expr, ...]


class ExponentialFamily(FromDensity, name="exponential-family", result="eta"):
    """A density as $h(x)\\, g(\\eta) \\exp(\\eta^\\top u(x))$, or with $g = e^{-A}$.

    The form is not unique. Here constant factors of the density go into $h$, and those of a term in the
    exponent into $\\eta$. `g` and `log_partition` are written in `eta1`, `eta2` and so on.

    Also called: natural parameter, canonical form, sufficient statistic, log partition function, GLM.
    """

    commonest = (
        "sign-of-eta-lost",
        "given-parameter-for-natural",
        "sign-of-log-partition",
        "logarithm-forgotten",
    )

    minimal: bool = True
    """If false, an exponent such as $1 - x$ stays whole and gets a natural parameter of its own."""
    natural: Names | None = None
    """Other names for the natural parameters."""

    example = {"density": "p^x * (1 - p)^(1 - x)"}

    def check(self) -> None:
        if any(end.has(*self.parameters) for end in self._model.support):
            raise Refusal(
                "this is no exponential family: its support depends on a parameter", input="density"
            )
        if len({*self.names}) != len(self.u):
            raise Refusal(f"'natural' should have {len(self.u)} different name(s)", input="natural")
        if clash := self._symbols & {*self.names} - {*self.parameters}:
            raise Refusal(f"{min(map(str, clash))} is the name of a natural parameter", input="density")
        require_product(self._model, self.h, self.g, self.names, tuple(self.eta), tuple(self.u))
        if len(self.variable) == 1 and self._has_free_eta and not self._slopes_are_means:
            message = "the log partition function fails the numeric check: its slope is not the mean of u"
            raise Refusal(message, "Check the density and its support.", input="density")

    def separation(self) -> Separation | Expr:
        return separate(self._model, self.variable, self.parameters, self.minimal)

    def inseparable(self) -> str:
        return "no exponential-family form was found"

    @step
    def u(self) -> list[Expr]:
        """The sufficient statistics."""
        return list(self._separation.statistics)

    @step
    def h(self) -> Expr:
        """The base measure h(x)."""
        return self._separation.h

    @step
    def exponent(self) -> Expr:
        """$\\eta^\\top u(x)$ in the given parameters."""
        return sp.Add(*(eta * u for eta, u in zip(self.eta, self.u, strict=True)))

    @step
    def names(self) -> Formulas:
        """The symbols of the natural parameters."""
        return self.natural or tuple(sp.Symbol(f"eta{k}") for k in range(1, len(self.u) + 1))

    @step
    def eta(self) -> list[Expr]:
        """The natural parameters, in terms of the given ones."""
        return list(map(_as_one_logarithm, self.coefficients))

    @step
    def inverse(self) -> dict[str, Expr]:
        """The given parameters in terms of the natural ones. Empty if $g$ does not need them."""
        if self.log_normaliser == 0:
            return {}
        return {
            parameter.name: value for parameter, value in _inverse(self._model, tuple(self.eta), self.names)
        }

    @step
    def _log_g(self) -> Expr:
        return _rewritten(self.log_normaliser, tuple((sp.Symbol(k), v) for k, v in self.inverse.items()))

    @step
    def log_partition(self) -> Expr:
        """$A(\\eta) = -\\ln g(\\eta)$."""
        return -self._log_g

    @step
    def g(self) -> Expr:
        """The normalising factor g(η), which is exp(−log_partition)."""
        return exp_of(-self.log_partition)

    @step
    def _has_free_eta(self) -> bool:
        return self.minimal and len(self.names) == len(self.parameters)

    @step
    def _slopes_are_means(self) -> bool:
        """Whether the gradient of A is the mean of u. It is not if the density's total varies with η."""
        slopes = tuple(_slope(self.log_partition, name) for name in self.names)
        return has_means(self._model, tuple(zip(self.names, self.eta, strict=True)), tuple(self.u), slopes)

    @step
    def expected_u(self) -> list[Expr] | None:
        """The gradient of $A$, which is the mean of $u(x)$. None where that cannot be confirmed."""
        is_mistake = self._without_mistakes is not None
        if not (self._has_free_eta and (is_mistake or self._slopes_are_means)):
            return None
        return [_slope(self.log_partition, name) for name in self.names]

    @step
    def variance_u(self) -> Any:
        """The second derivatives of $A$: the variance or covariance of $u(x)$. None if unconfirmed."""
        if self.expected_u is None:
            return None
        rows = tuple(tuple(_slope(mean, name) for name in self.names) for mean in self.expected_u)
        natural = tuple(zip(self.names, self.eta, strict=True))
        products = tuple(one * other for one in self.u for other in self.u)
        means = tuple(
            c + a * b
            for a, row in zip(self.expected_u, rows, strict=True)
            for b, c in zip(self.expected_u, row, strict=True)
        )
        if not (self._without_mistakes or has_means(self._model, natural, products, means)):
            return None
        return list(map(list, rows)) if len(rows) > 1 else rows[0][0]

    @mistake(replaces=FromDensity.coefficients)
    def term_of_exponent_missed(self) -> Formulas:
        """Only one of the terms that multiply $u(x)$ was collected; multiply out every exponent first."""
        return tuple(
            min(sp.Add.make_args(each), key=_is_easily_missed) for each in self._separation.coefficients
        )

    @mistake(replaces=FromDensity.coefficients)
    def terms_of_exponent_added(self) -> Formulas:
        """A term that is subtracted in the exponent was added."""
        return tuple(
            sp.Add(*(-term if term.could_extract_minus_sign() else term for term in each.args))
            if each.is_Add
            else each
            for each in self._separation.coefficients
        )

    @mistake(replaces=FromDensity.coefficients)
    def sign_of_eta_lost(self) -> Formulas:
        """The sign belongs to $\\eta$: the form has $\\exp(+\\eta^\\top u)$."""
        return tuple(-each for each in self._separation.coefficients)

    @mistake(replaces=eta)
    def logarithm_forgotten(self) -> list[Expr]:
        """$a^x$ is $\\exp(x \\ln a)$, so the natural parameter is the logarithm of the base."""
        return [each.args[0] if isinstance(each, sp.log) else each for each in self.right("eta")]

    @mistake(replaces=eta)
    def given_parameter_for_natural(self) -> list[Expr]:
        """The natural parameter is what multiplies $u(x)$ in the exponent, not the usual parameter."""
        return list(self.parameters) if len(self.parameters) == len(self.names) else self.right("eta")

    @mistake(replaces=eta)
    def divisor_for_factor(self) -> list[Expr]:
        """$u(x)$ is multiplied by $\\eta$, so what divides it enters $\\eta$ as a reciprocal."""
        return [each if each.has(sp.log) else tidy(1 / each) for each in self.right("eta")]

    @mistake(replaces=inverse)
    def not_inverted(self) -> dict[str, Expr]:
        """The relation between $\\eta$ and the parameter was used without being solved for the parameter."""
        pairs = tuple(zip(self.parameters, self.names, strict=False))
        return {p.name: substituted(eta, pairs) for p, eta in zip(self.parameters, self.eta, strict=False)}

    @mistake(replaces=inverse)
    def sign_lost_in_inverse(self) -> dict[str, Expr]:
        """A sign was lost when solving for the parameter in terms of $\\eta$."""
        flipped = ((self.names[-1], -self.names[-1]),)
        return {k: substituted(v, flipped) for k, v in self.right("inverse").items()}

    @mistake(replaces=_log_g)
    def h_counted_in_g(self) -> Expr:
        """The factor $h(x)$ was put into $g$, which cannot depend on the data."""
        return self.right("_log_g") + log_of(self.h.as_independent(*self.variable)[1])

    @mistake(replaces=log_partition)
    def sign_of_log_partition(self) -> Expr:
        """$g$ multiplies the exponential and $A$ is subtracted in it, so $A = -\\ln g$."""
        return self._log_g

    @mistake(replaces=log_partition)
    def partition_without_logarithm(self) -> Expr:
        """The partition function $1/g$ and its logarithm $A$ were confused."""
        return exp_of(-self._log_g)


def _is_easily_missed(term: Expr) -> tuple[bool, bool, str]:
    return term.is_number, term.could_extract_minus_sign(), str(term)


def _is_logarithm(total: Expr) -> bool:
    return all(isinstance(term.as_coeff_Mul()[1], sp.log) for term in sp.Add.make_args(total))


@derivation
def _as_one_logarithm(coefficient: Expr) -> Expr:
    if coefficient.is_Add and _is_logarithm(coefficient):
        return sp.log(tidy(exp_of(coefficient)))
    return coefficient


@derivation
def _inverse(model: Model, eta: Formulas, names: Formulas) -> Pairs:
    equations = [
        exp_of(value) - sp.exp(name) if _is_logarithm(value) else value - name
        for value, name in zip(eta, names, strict=True)
    ]
    natural = model.probes | {
        name: evaluate(value, model.probes) for name, value in zip(names, eta, strict=True)
    }
    # Parameters that are themselves called eta1, eta2, ... need no rewriting.
    candidates = [{}] if eta == names else solutions(equations, model.parameters)
    if not candidates:
        message = "no exponential-family form was found: the parameters cannot be written in terms of η"
        raise Refusal(
            message, "If a symbol is a known constant, leave it out of 'parameter'.", input="density"
        )
    best = min(candidates, key=lambda found: error(found, model.probes, natural)) if eta != names else {}
    return tuple((parameter, best.get(parameter, parameter)) for parameter in model.parameters)


@derivation
def _rewritten(log_normaliser: Expr, inverse: Pairs) -> Expr:
    """Returns the log normaliser in η, as a sum of fractions and of logarithms that hold no reciprocal."""
    terms = []
    for term in sp.Add.make_args(log_normaliser):
        weight, call = term.as_independent(sp.log, as_Add=False)
        if isinstance(call, sp.log) and not call.args[0].has(sp.gamma):
            weight, call = weight.xreplace(dict(inverse)), _log_in_eta(call.args[0].xreplace(dict(inverse)))
            terms += [weight * part for part in sp.Add.make_args(call)]
        else:
            rewritten = term.xreplace(dict(inverse))
            terms.append(rewritten if rewritten.has(sp.log) else tidy(rewritten))
    total = sp.Add(*(logarithm * tidy(weight) for logarithm, weight in by_logarithm(terms).items()))
    if total.has(sp.I, sp.zoo, sp.nan):
        raise Refusal("the normalising factor has no real value in terms of η", input="density")
    return total


def _log_in_eta(argument: Expr) -> Expr:
    base, exponent = (argument.base, argument.exp) if argument.is_Pow else (argument, 1)
    top, bottom = sp.fraction(tidy(base))
    if top.is_Number and not bottom.is_Number:
        return -exponent * _log_keeping_signs(bottom / top)
    return exponent * _log_keeping_signs(top / bottom)


def _log_keeping_signs(argument: Expr) -> Expr:
    """A natural parameter may be negative, so only exponentials are taken out of the logarithm."""
    rest, exponentials = argument.as_independent(sp.exp, as_Add=False)
    return sp.log(rest) + log_of(exponentials) if not rest.free_symbols and rest > 0 else sp.log(argument)


@derivation
def _slope(function: Expr, name: Expr) -> Expr:
    return sp.Add(*(tidy(slope_of(term, name)) for term in sp.Add.make_args(function)))
