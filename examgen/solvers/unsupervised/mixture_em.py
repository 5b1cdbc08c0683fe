"""Mixture models and expectation-maximisation."""

from collections.abc import Mapping
from typing import Annotated, Any

import numpy as np
from pydantic import Field

from examgen.solvers.base import Refusal, mistake, step
from examgen.solvers.forms import given
from examgen.solvers.inputs import Array, PositiveCount
from examgen.solvers.mathematics.matrices import denoised_product
from examgen.solvers.mathematics.probability import log, log_sum, softmax
from examgen.solvers.mathematics.ties import choose_highest
from examgen.solvers.unsupervised.mixture_inputs import MOST_ENTRIES, MixtureInputs
from examgen.solvers.unsupervised.mixture_model import (
    Mixture,
    constrained,
    log_densities,
    scatters,
)


def _flat(rows: Array) -> Array:
    """Returns one number for each component where there is a single feature."""
    return rows[:, 0] if rows.shape[1] == 1 else rows


class MixtureEm(MixtureInputs, name="mixture-em", result="responsibilities"):
    """The responsibilities of a mixture's components, and rounds of EM.

    A round is an E-step and then an M-step. Tables have a row for each observation and a column for each
    component, and belong to the last round. New variances are taken about the new means. A row of categorical
    counts has the probability of its draws in one order. Logarithms are natural.

    Also called: Gaussian mixture model, EM algorithm, GMM, mixture of Gaussians, expectation-maximisation,
    expectation maximization, E-step, M-step, soft assignment, soft clustering, hard EM, Bernoulli mixture,
    Poisson mixture, multinomial mixture, latent class
    """

    update: bool | None = None
    """Whether there is an M-step. By default there is, unless there is only one observation."""
    iterations: Annotated[PositiveCount, Field(le=1000)] = 1
    """The number of rounds."""
    hard: bool = False
    """Whether each observation goes wholly to its most probable component. A tie goes to the first."""
    break_ties: bool = False
    """Whether the text states the rule for ties. Otherwise no paper gets a key that depends on it."""

    example = {"X": [0, 1, 3, 5], "weights": [0.4, 0.6], "means": [1, 4], "variances": [1, 4]}

    @classmethod
    def result_for(cls, given: Mapping[str, Any]) -> str:
        if "given_responsibilities" in given:
            return "next_means" if "X" in given else "next_weights"
        return "responsibilities" if given.keys() & {"X", "given_densities"} else "parameters"

    def check(self) -> None:
        super().check()
        if self.hard and self._shares is not None and (self._shares % 1).any():
            raise Refusal("with 'hard', the 'given_responsibilities' should be 0 or 1", input="hard")
        if self.iterations > 1:
            if given(self, "given_densities", "given_responsibilities") or self.update is False:
                message = "several rounds start from the components' parameters, and update them"
                raise Refusal(message, input="iterations")
            if self.iterations * self._observed.size * self.component_count > MOST_ENTRIES:
                raise Refusal("that is too many rounds for data of this size", input="iterations")

    def log_densities_under(self, mixture: Mixture) -> Array:
        return log_densities(self.family, self._observed, mixture, self.trials)

    def log_joint(self, weights: Array, logs: Array) -> Array:
        scores = log(weights) + logs
        for row, known in enumerate(self.known_components or []):
            if known is not None:
                scores[row, np.arange(len(weights)) != known] = -np.inf
        return scores

    def _likeliest(self, shares: Array) -> list[int]:
        numbers, chosen = range(1, shares.shape[1] + 1), []
        for observation, row in enumerate(shares, start=1):
            wording = f"the components {{}} tie for observation {observation}"
            chosen.append(choose_highest(numbers, row, wording, self.break_ties, 1e-10) - 1)
        return chosen

    def e_step(self, scores: Array) -> Array:
        if (impossible := scores.max(axis=1) == -np.inf).any():
            raise Refusal(f"no component can produce observation {impossible.argmax() + 1}", input="X")
        shares = softmax(scores)
        return np.eye(shares.shape[1])[self._likeliest(shares)] if self.hard else shares

    def _counted(self, table: Array) -> Array:
        """Returns each observation's row times how often it was observed."""
        return table if self.frequencies is None else (table.T * self.frequencies).T

    def divisors(self, shares: Array) -> Array:
        if not (sizes := shares.sum(axis=0)).all():
            message = f"component {sizes.argmin() + 1} gets no observations, so it cannot be estimated"
            raise Refusal(message, "Start it nearer to the data, or leave it out.")
        return sizes

    def fitted_weights(self, shares: Array) -> Array:
        return self._initial_weights if "weights" in self.keep_fixed else shares.sum(axis=0) / shares.sum()

    def fitted_means(self, shares: Array) -> Array:
        if "means" in self.keep_fixed:
            return self._initial.means
        means = denoised_product(shares.T, self._observed) / self.divisors(shares)[:, None]
        if self.family == "categorical":
            return means / means.sum(axis=1, keepdims=True)
        return means / self.trials

    def fitted_covariances(self, shares: Array, means: Array) -> Array | None:
        if self.family != "gaussian" or "variances" in self.keep_fixed:
            return self._initial.covariances if self.family == "gaussian" else None
        sizes = self.divisors(shares)
        full = scatters(self._observed, shares, means) / sizes[:, None, None]
        return constrained(full, sizes, self.covariance_type)

    @step
    def _history(self) -> list[Mixture]:
        """The mixture that each round starts from."""
        history = [self._initial]
        for _ in range(self.iterations - 1):
            scores = self.log_joint(history[-1].weights, self.log_densities_under(history[-1]))
            shares = self._counted(self.e_step(scores))
            means = self.fitted_means(shares)
            history.append(
                Mixture(self.fitted_weights(shares), means, self.fitted_covariances(shares, means))
            )
        return history

    def _described(self, mixture: Mixture) -> dict[str, Any]:
        centres = 1 / mixture.means if self.family == "exponential" else mixture.means
        described = {"weights": mixture.weights, "centres": _flat(centres)}
        if (spreads := mixture.covariances) is not None:
            described["spreads"] = spreads[:, 0, 0] if spreads.shape[1] == 1 else spreads
        return described

    @step
    def rounds(self) -> list[dict[str, Any]]:
        """What each round starts from: `weights`, `centres` (means, rates or probabilities) and `spreads`."""
        if given(self, "given_densities", "given_responsibilities"):
            return [{"weights": self._initial_weights}]
        return [self._described(mixture) for mixture in self._history]

    @step
    def _weights(self) -> Array:
        return self._history[-1].weights if self.iterations > 1 else self._initial_weights

    @step
    def _log_densities(self) -> Array:
        if self.given_densities is not None:
            return log(self.given_densities)
        return self.log_densities_under(self._history[-1])

    @step
    def densities(self) -> Array:
        """Each observation's density or probability under each component, without the weight."""
        return np.exp(self._log_densities)

    @step
    def _scores(self) -> Array:
        logs = log(self.densities) if self.is_revised("densities") else self._log_densities
        return self.log_joint(self._weights, logs)

    @step
    def joint(self) -> Array:
        """Weight times density."""
        return np.exp(self._scores)

    @step
    def mixture_densities(self) -> Array:
        """Each observation's density under the whole mixture."""
        return self.joint.sum(axis=1)

    @step
    def responsibilities(self) -> Array:
        """The posterior probability that each observation came from each component."""
        if self.is_revised("joint", "mixture_densities"):
            return self.e_step(log(self.joint)) if self.hard else self.joint / self.mixture_densities[:, None]
        return self.e_step(self._scores) if self._shares is None else self._shares

    @step
    def assignments(self) -> list[int]:
        """The most probable component of each observation, counted from 0."""
        return self._likeliest(self.responsibilities)

    def _log_likelihood(self, scores: Array) -> float | None:
        logs = log_sum(scores)
        return float(self._counted(logs).sum()) if np.isfinite(logs).all() else None

    @step
    def log_likelihood(self) -> float | None:
        """The sum of the logarithms of `mixture_densities`, before the last M-step."""
        if self.is_revised("joint", "mixture_densities"):
            return self._log_likelihood(log(self.mixture_densities)[:, None])
        return self._log_likelihood(self._scores)

    @step
    def expected_log_likelihood(self) -> float | None:
        """EM's $Q$ before the last M-step. With all `known_components`, the complete-data log-likelihood."""
        terms = self.responsibilities * np.where(self.responsibilities > 0, self._scores, 0)
        return float(self._counted(terms).sum()) if np.isfinite(terms).all() else None

    @step
    def _update_shares(self) -> Array:
        if not (len(self.responsibilities) > 1 if self.update is None else self.update):
            raise Refusal("there is no M-step", "Add `update: true`.", input="update")
        return self._counted(self.responsibilities)

    @step
    def effective_counts(self) -> Array:
        """The sum of each component's responsibilities."""
        return self._update_shares.sum(axis=0)

    @step
    def next_weights(self) -> Array:
        """The weights after the last M-step."""
        return self.fitted_weights(self._update_shares)

    @step
    def next_means(self) -> Array:
        """The components' means after it."""
        return _flat(self.fitted_means(self._update_shares)) * self.trials

    @step
    def _next_centres(self) -> Array:
        return self.next_means.reshape(self.component_count, -1) / self.trials

    @step
    def next_probabilities(self) -> Array | None:
        """The `probabilities` after it."""
        has_probabilities = self.family in ("bernoulli", "binomial", "categorical")
        return self.next_means / self.trials if has_probabilities else None

    @step
    def next_rates(self) -> Array | None:
        """The `rates` after it."""
        if self.family == "exponential" and self.next_means.all():
            return 1 / self.next_means
        return self.next_means if self.family == "poisson" else None

    @step
    def next_covariances(self) -> Array | None:
        """The Gaussians' covariance matrices after it."""
        return self.fitted_covariances(self._update_shares, self._next_centres)

    @step
    def next_variances(self) -> Array | None:
        """Their variances: a number for each component, or a row if there are several features."""
        return None if self.next_covariances is None else _flat(self.next_covariances.diagonal(0, 1, 2))

    @step
    def next_sds(self) -> Array | None:
        """The roots of these."""
        return None if self.next_variances is None else np.sqrt(self.next_variances)

    @step
    def next_log_likelihood(self) -> float | None:
        """The log-likelihood after the last M-step."""
        mixture = Mixture(self.next_weights, self._next_centres, self.next_covariances)
        return self._log_likelihood(self.log_joint(mixture.weights, self.log_densities_under(mixture)))

    @mistake(replaces=log_joint)
    def weights_dropped(self, weights: Array, logs: Array) -> Array:
        """The densities were used without the mixing weights; each is multiplied by its weight first."""
        return self.right("log_joint", np.ones_like(weights), logs)

    @mistake(replaces=log_densities_under)
    def scale_factor_dropped(self, mixture: Mixture) -> Array:
        r"""The factor $1/\sigma$ of each Gaussian was left out; it cancels only for equal variances."""
        logs = self.right("log_densities_under", mixture)
        return logs if mixture.covariances is None else logs + np.linalg.slogdet(mixture.covariances)[1] / 2

    @mistake(replaces=divisors)
    def divided_by_all(self, shares: Array) -> Array:
        """The weighted sums were divided by $n$; a component divides by its summed responsibilities."""
        return np.full(shares.shape[1], shares.sum())

    @mistake(replaces=MixtureInputs.variances_from)
    def variance_and_sd_confused(self, spreads: Array) -> Array:
        r"""The variance $\sigma^2$ and the standard deviation $\sigma$ were confused in the densities."""
        return spreads**2 if self.sds is None else spreads

    @mistake(replaces=next_covariances)
    def old_means_used(self) -> Array | None:
        """The new variances were taken about the old means; the M-step uses the new ones."""
        return self.fitted_covariances(self._update_shares, self._history[-1].means)

    @mistake(replaces=e_step)
    def not_normalised(self, scores: Array) -> Array:
        """Weight times density was used as it is; for each observation these are scaled to sum to 1."""
        return np.exp(scores)

    @mistake(replaces=MixtureInputs.parameters)
    def all_weights_counted(self) -> int:
        """All $K$ weights were counted; they sum to 1, so only $K - 1$ are free."""
        return self.right("parameters") + ("weights" in self.parameter_counts)
