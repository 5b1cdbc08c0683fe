"""Maximum likelihood estimates of a Gaussian, and the choice between its forms by BIC."""

import math
from collections.abc import Mapping
from typing import ClassVar

import numpy as np

from examgen.solvers.base import Refusal, Solver, mistake, step
from examgen.solvers.inputs import Array, PositiveCount
from examgen.solvers.mathematics.exact import has_independent_columns
from examgen.solvers.mathematics.matrices import (
    Point,
    Rows,
    Square,
    centre,
    column_means,
    denoised_difference,
    diagonal_part,
    is_positive_definite,
    require_covariance,
    require_few_features,
    require_size,
    scatter_of,
)
from examgen.solvers.mathematics.ties import choose, highest


class GaussianMle(Solver, name="gaussian-mle", result="covariance"):
    """Maximum likelihood mean and covariance of a Gaussian. The covariance divides by $N$.

    Also called: sample mean, sample variance, sample covariance matrix, fitting a normal distribution,
    multivariate normal
    """

    commonest = ("divided-by-n-minus-one", "biased-for-unbiased", "sample-mean-for-known-mean", "not-centred")

    X: Rows
    """The observations."""
    known_mean: Point | None = None
    """If given, deviations are taken from it and not from the sample mean."""

    example = {"X": [[1, 2], [2, 1], [3, 5], [6, 4]]}

    def check(self) -> None:
        require_few_features(self.X)
        require_size(self.X.shape[1], known_mean=self.known_mean)

    @step
    def mean(self) -> Array:
        """The sample mean, or the known mean."""
        return column_means(self.X) if self.known_mean is None else self.known_mean

    @step
    def deviations(self) -> Array:
        """Each row less the mean."""
        return denoised_difference(self.X, self.mean)

    @step
    def scatter(self) -> Array:
        """The sum of the deviations' outer products."""
        return scatter_of(self.deviations)

    @step
    def covariance(self) -> Array:
        """The scatter divided by n."""
        return self.scatter / len(self.X)

    @step
    def unbiased_covariance(self) -> Array | None:
        """Divides by $N - 1$ if the mean is estimated, and so does not exist for one observation."""
        freedom = len(self.X) - (self.known_mean is None)
        return self.scatter / freedom if freedom else None

    @step
    def positive_definite(self) -> bool:
        """If it is not, the likelihood has no maximum."""
        return is_positive_definite(self.covariance) or has_independent_columns(self.deviations, self.X)

    @mistake(replaces=covariance)
    def divided_by_n_minus_one(self) -> Array:
        """The maximum likelihood estimate divides by $N$, not by $N - 1$."""
        return self.scatter / max(len(self.X) - 1, 1)

    @mistake(replaces=covariance)
    def scatter_not_divided(self) -> Array:
        """The sum of products was not divided by $N$."""
        return self.scatter

    @mistake(replaces=unbiased_covariance)
    def biased_for_unbiased(self) -> Array:
        """Dividing by $N$ gives the maximum likelihood estimate, which is too small on average."""
        return self.scatter / len(self.X)

    @mistake(replaces=deviations)
    def not_centred(self) -> Array:
        """The mean was not subtracted before the products were taken."""
        return self.X

    @mistake(replaces=deviations)
    def signs_of_deviations_lost(self) -> Array:
        """Deviations keep their signs: one above and one below the mean give a negative product."""
        return np.abs(self.X - self.mean)

    @mistake(replaces=mean)
    def sample_mean_for_known_mean(self) -> Array:
        """The mean is known, so deviations are taken from it and not from the sample mean."""
        return column_means(self.X)

    @mistake(replaces=mean)
    def median_for_mean(self) -> Array:
        """Deviations were taken from the median instead of the mean."""
        return np.array(np.median(self.X, axis=0))

    @mistake(replaces=scatter)
    def diagonal_only(self) -> Array:
        """Only the variances were estimated; the products of different coordinates count too."""
        return diagonal_part(scatter_of(self.deviations))

    @mistake(replaces=scatter)
    def last_observation_missed(self) -> Array:
        """The sum of products stops one observation short; it runs over all $N$."""
        return scatter_of(self.deviations[:-1])

    @mistake(replaces=scatter)
    def first_observation_missed(self) -> Array:
        """The sum of products leaves out the first observation; it runs over all $N$."""
        return scatter_of(self.deviations[1:])


ByModel = dict[str, float]


class GaussianBic(Solver, name="gaussian-bic", result="bic_difference"):
    """BIC of a Gaussian with a full and with a diagonal covariance.

    BIC is the maximised log likelihood minus $\\frac{d}{2} \\ln N$, so higher is better. The log likelihood
    keeps its $2\\pi$ term, the covariance divides by $N$, and the $d$ parameters include the means.

    Also called: Bayesian information criterion, model selection, Schwarz criterion, penalised likelihood
    """

    among: ClassVar[Mapping[str, str]] = {"chosen": "models"}

    X: Rows | None = None
    """The observations; or give the next two."""
    sample_covariance: Square | None = None
    """The maximum likelihood estimate."""
    sample_size: PositiveCount | None = None
    """The number of examples behind `sample_covariance`."""
    break_ties: bool = False
    """Whether the text states the rule for ties. Otherwise no paper gets a key that depends on it."""

    example = {"X": [[1, 2], [2, 1], [3, 5], [6, 4]]}

    def check(self) -> None:
        if not (self.X is None) == (self.sample_covariance is not None) == (self.sample_size is not None):
            raise Refusal("give either 'X', or 'sample_covariance' and 'sample_size'", input="X")
        if self.X is None:
            require_covariance(len(self.covariance), sample_covariance=self.sample_covariance)
            return
        require_few_features(self.X)
        if not has_independent_columns(self.X - centre(self.X), self.X):
            raise Refusal(
                "the sample covariance is singular, so the likelihood has no maximum",
                "Give more rows than columns, and no column that the others determine.",
                input="X",
            )

    @step
    def models(self) -> list[str]:
        """The names of the two models."""
        return ["full", "diagonal"]

    @step
    def size(self) -> int:
        """The number of observations, $N$."""
        return (self.sample_size or 0) if self.X is None else len(self.X)

    @step
    def covariance(self) -> Array:
        """The maximum-likelihood covariance."""
        if self.X is None:
            return np.array(self.sample_covariance)
        return scatter_of(denoised_difference(self.X, column_means(self.X))) / self.size

    @step
    def log_determinant(self) -> ByModel:
        """Of each model's covariance."""
        full = np.linalg.slogdet(self.covariance).logabsdet
        if self.X is not None and not is_positive_definite(self.covariance, 1e-8):
            # The covariance has lost digits that its root, taken from the data, keeps.
            root = np.linalg.qr(self.X - centre(self.X)).R / math.sqrt(self.size)
            full = 2 * np.linalg.slogdet(root).logabsdet
        return {"full": float(full), "diagonal": float(np.log(self.covariance.diagonal()).sum())}

    @step
    def constant(self) -> float:
        """$D \\ln 2\\pi + D$, the part of $-\\frac{2}{N} \\ln L$ that the models share."""
        return len(self.covariance) * (math.log(2 * math.pi) + 1)

    @step
    def log_likelihood(self) -> ByModel:
        """Each model's maximum."""
        return {model: -self.size / 2 * (self.constant + log) for model, log in self.log_determinant.items()}

    @step
    def parameters(self) -> dict[str, int]:
        """Each model's free parameters, the mean's included."""
        d = len(self.covariance)
        return {"full": d + d * (d + 1) // 2, "diagonal": 2 * d}

    @step
    def price(self) -> float:
        """The penalty for one parameter."""
        return math.log(self.size) / 2

    @step
    def bic(self) -> ByModel:
        """Each model's log-likelihood less its penalty; larger is better."""
        return {m: self.log_likelihood[m] - self.parameters[m] * self.price for m in self.models}

    @step
    def bic_difference(self) -> float:
        """The full model's BIC minus the diagonal one's."""
        return self.bic["full"] - self.bic["diagonal"]

    @step
    def chosen(self) -> str:
        """The model with the higher BIC; in a tie, the diagonal one."""
        return choose(sorted(highest(self.bic)), "the models {} have the same BIC", self.break_ties)

    @mistake(replaces=parameters)
    def all_entries_counted(self) -> dict[str, int]:
        """A covariance matrix is symmetric, so it has $D(D + 1)/2$ free entries, not $D^2$."""
        d = len(self.covariance)
        return {"full": d + d * d, "diagonal": 2 * d}

    @mistake(replaces=parameters)
    def means_forgotten(self) -> dict[str, int]:
        """The $D$ means are parameters too."""
        return {m: n - len(self.covariance) for m, n in self.right("parameters").items()}

    @mistake(replaces=price)
    def aic_penalty(self) -> float:
        """A penalty of 1 for each parameter is that of AIC; BIC charges $\\frac{1}{2} \\ln N$."""
        return 1

    @mistake(replaces=price)
    def penalty_not_halved(self) -> float:
        """Beside the plain log likelihood, each parameter costs $\\frac{1}{2} \\ln N$, not $\\ln N$."""
        return math.log(self.size)

    @mistake(replaces=constant)
    def two_pi_dropped(self) -> float:
        """The term $D \\ln 2\\pi$ of the log likelihood was dropped."""
        return len(self.covariance)

    @mistake(replaces=constant)
    def trace_dropped(self) -> float:
        """The exponent of the density was dropped; at the maximum it adds $-ND/2$."""
        return len(self.covariance) * math.log(2 * math.pi)

    @mistake(replaces=log_determinant)
    def logarithm_to_base_ten(self) -> ByModel:
        """The determinant's logarithm was taken to base 10; it is the natural one."""
        return {m: log / math.log(10) for m, log in self.right("log_determinant").items()}

    @mistake(replaces=log_determinant)
    def logarithm_to_base_two(self) -> ByModel:
        """The determinant's logarithm was taken to base 2; it is the natural one."""
        return {m: log / math.log(2) for m, log in self.right("log_determinant").items()}

    @mistake(replaces=log_likelihood)
    def half_forgotten(self) -> ByModel:
        """The log likelihood has the factor $N/2$, not $N$."""
        return {m: 2 * log for m, log in self.right("log_likelihood").items()}

    @mistake(replaces=bic)
    def penalty_added(self) -> ByModel:
        """Where higher is better, the penalty is subtracted from the log likelihood."""
        return {m: self.log_likelihood[m] + self.parameters[m] * self.price for m in self.models}

    @mistake(replaces=bic)
    def penalty_forgotten(self) -> ByModel:
        """The log likelihood was used alone; BIC subtracts a penalty for the parameters."""
        return self.log_likelihood

    @mistake(replaces=chosen)
    def lower_preferred(self) -> str:
        """With this sign convention the higher BIC is the better one."""
        return "diagonal" if self.bic_difference > 0 else "full"
