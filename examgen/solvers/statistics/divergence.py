"""Entropy, cross-entropy and the divergences between two distributions."""

import math
from collections.abc import Mapping
from typing import Annotated, Any

import numpy as np

from examgen.solvers.base import Refusal, Solver, mistake, step
from examgen.solvers.forms import given, require_one_form, require_with
from examgen.solvers.inputs import Array, Label, NonNegative, NonNegativeVector, either, require_same_length
from examgen.solvers.mathematics import exact
from examgen.solvers.mathematics.labels import require_one_spelling
from examgen.solvers.mathematics.logarithms import Base, log_to
from examgen.solvers.mathematics.matrices import (
    Point,
    Square,
    require_covariance,
    require_size,
    without_noise,
)
from examgen.solvers.mathematics.rounded_probabilities import rescaled

Shares = Annotated[
    Array | dict[Label, float],
    either("a list or a mapping of probabilities or counts", NonNegativeVector, dict[Label, NonNegative]),
]
Normal = tuple[Point, Square]


def _distribution(name: str, shares: Any) -> Array:
    values = np.array(shares, dtype=float)
    return values / values.sum() if values.any() and not (values % 1).any() else rescaled(name, values)


class Divergence(Solver, name="divergence", result="kl"):
    """The entropy of p, and its cross-entropy and divergences from q, for discrete or normal distributions.

    `kl` is KL(p ‖ q), and 0 log 0 is 0. Where q gives an outcome of p no probability, the KL divergence and
    the cross-entropy are infinite, and cannot be a key. Whole numbers are counts, and are scaled to sum to 1.

    Also called: Kullback-Leibler divergence, KL, relative entropy, cross-entropy, Shannon entropy,
    differential entropy, Jensen-Shannon, perplexity, total variation, information content, code length, VAE
    """

    p: Shares | None = None
    """The true distribution: probabilities or counts, in a list or by outcome."""
    q: Shares | None = None
    """The model's distribution, in the same form."""
    normal_p: Normal | None = None
    """Or a normal p, as [mean, variance] or [mean vector, covariance matrix]."""
    normal_q: Normal | None = None
    """A normal q."""
    base: Base = "e"
    """The base of the logarithm: 2 for bits, `e` for nats."""

    example = {"p": [0.5, 0.25, 0.25], "q": [0.1, 0.6, 0.3], "base": 2}

    @classmethod
    def result_for(cls, given: Mapping[str, Any]) -> str:
        return "kl" if given.keys() & {"q", "normal_q"} else "entropy"

    def check(self) -> None:
        require_one_form(self, "p", "normal_p")
        require_with(self, "q", "p")
        require_with(self, "normal_q", "normal_p")
        for name in given(self, "normal_p", "normal_q") if self.normal_p else ():
            mean, covariance = getattr(self, name)
            require_size(size := len(self._normals[0][0]), **{name: mean})
            require_covariance(size, may_be_singular=False, **{name: covariance})
        if self.q is not None and isinstance(self.p, dict) != isinstance(self.q, dict):
            raise Refusal("'p' and 'q' should both be lists, or both be mappings", input="q")
        if isinstance(self.p, dict):
            require_one_spelling(p=self.p, q=self.q if isinstance(self.q, dict) else None)
        else:
            require_same_length(p=self.p, q=self.q)
        self.distributions  # noqa: B018  Refuses a wrong sum.

    @step
    def _normals(self) -> list[Normal]:
        return [getattr(self, name) for name in given(self, "normal_p", "normal_q")]

    @step
    def distributions(self) -> list[Array] | None:
        """The probabilities of p and, if it is given, of q."""
        tables = {name: getattr(self, name) for name in given(self, "p", "q")}
        if isinstance(self.p, dict):
            outcomes = dict.fromkeys(key for table in tables.values() for key in table)
            tables = {name: [table.get(key, 0) for key in outcomes] for name, table in tables.items()}
        return [_distribution(name, table) for name, table in tables.items()] or None

    @step
    def nat(self) -> float:
        """One nat in the unit of the results: 1 / ln(base)."""
        return float(log_to(self.base, math.e))

    def cross(self, first: int, second: int) -> float | None:
        """Returns −E log(second) under the first, where 0 stands for p and 1 for q."""
        if max(first, second) >= len(self.distributions or self._normals):
            return None
        if self.distributions:
            return self._expected_surprise(self.distributions[first], self.distributions[second])
        (mean, covariance), (centre, spread) = self._normals[first], self._normals[second]
        trace, distance = self._normal_terms(mean - centre, covariance, spread)
        return self.nat * float(np.linalg.slogdet(2 * math.pi * spread)[1] + trace + distance) / 2

    def _expected_surprise(self, p: Array, q: Array) -> float:
        return 0.0 - self.nat * float(p[p > 0] @ log_to("e", q[p > 0]))

    def _normal_terms(self, gap: Array, covariance: Array, spread: Array) -> tuple[float, float]:
        precision = exact.inverse(spread)
        return float(np.sum(precision * covariance)), float(gap @ precision @ gap)

    @step
    def normal_terms(self) -> list[float] | None:
        """tr(Σq⁻¹Σp), the squared Mahalanobis distance of the means under Σq, and ln(det Σq / det Σp)."""
        if not (self.normal_p and self.normal_q):
            return None
        (mean, covariance), (centre, spread) = self.normal_p, self.normal_q
        log_ratio = float(np.linalg.slogdet(spread)[1] - np.linalg.slogdet(covariance)[1])
        return [*self._normal_terms(mean - centre, covariance, spread), log_ratio]

    @step
    def entropy(self) -> float | None:
        """H(p) = −Σ p log p, or the differential entropy of a normal."""
        return self.cross(0, 0)

    @step
    def cross_entropy(self) -> float | None:
        """H(p, q) = −Σ p log q."""
        return self.cross(0, 1)

    def _excess(self, cross: float | None, entropy: float | None) -> float | None:
        return (
            None if cross is None or entropy is None else float(without_noise(cross - entropy, abs(entropy)))
        )

    @step
    def kl(self) -> float | None:
        """KL(p ‖ q) = H(p, q) − H(p)."""
        if self.normal_terms and self.normal_p:
            return self._excess(self.nat * sum(self.normal_terms) / 2, self.nat * len(self.normal_p[0]) / 2)
        return self._excess(self.cross_entropy, self.entropy)

    @step
    def reverse_kl(self) -> float | None:
        """KL(q ‖ p)."""
        return self._excess(self.cross(1, 0), self.cross(1, 1))

    @step
    def mixture(self) -> Array | None:
        """m = (p + q) / 2, for discrete distributions."""
        return None if self.q is None else np.mean(self.distributions or [], axis=0)

    @step
    def mixture_divergences(self) -> list[float] | None:
        """KL(p ‖ m) and KL(q ‖ m)."""
        if (m := self.mixture) is None:
            return None
        surprise = self._expected_surprise
        return [
            self._excess(surprise(each, m), surprise(each, each)) or 0.0 for each in self.distributions or ()
        ]

    @step
    def jensen_shannon(self) -> float | None:
        """The mean of KL(p ‖ m) and KL(q ‖ m)."""
        return sum(self.mixture_divergences) / 2 if self.mixture_divergences else None

    @step
    def total_variation(self) -> float | None:
        """Σ |p − q| / 2, for discrete distributions."""
        return None if self.q is None else float(abs(np.subtract(*self.distributions or ())).sum() / 2)

    @step
    def perplexity(self) -> float | None:
        """For a discrete p: the base to the power of the cross-entropy, or of the entropy without q."""
        exponent = self.entropy if self.q is None else self.cross_entropy
        return None if exponent is None or self.p is None else math.exp(exponent / self.nat)

    @mistake(replaces=kl)
    def arguments_swapped(self) -> float | None:
        """The two distributions were swapped; the average is taken under the first one."""
        return self.reverse_kl

    @mistake(replaces=cross_entropy, part_of=arguments_swapped)
    def arguments_swapped_in_cross_entropy(self) -> float | None:
        return self.cross(1, 0)

    @mistake(replaces=kl)
    def cross_entropy_for_kl(self) -> float | None:
        """This is the cross-entropy; the divergence is that minus the entropy of $p$."""
        return self.cross_entropy

    @mistake(replaces=nat)
    def wrong_base(self) -> float:
        """Natural logarithms and those to base 2 were mixed up."""
        return 1 / math.log(2) if self.base == "e" else 1.0
