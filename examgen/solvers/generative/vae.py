"""The latent sample and the loss of a variational autoencoder."""

from collections.abc import Mapping
from typing import Annotated, Any, Literal

import numpy as np

from examgen.solvers.base import Refusal, Solver, mistake, step
from examgen.solvers.dependent_inputs import only_with
from examgen.solvers.forms import given, require_one_form, require_with, step_asked_by
from examgen.solvers.inputs import ONE_OR_MORE, Array, NonNegative, Positive, PositiveVector, Real
from examgen.solvers.mathematics.matrices import Point, require_size
from examgen.solvers.mathematics.probability import log_power

Spreads = Annotated[PositiveVector, ONE_OR_MORE]
_SPREADS = ("latent_log_variance", "latent_variance", "latent_sd")


class Vae(Solver, name="vae", result="kl"):
    """The latent sample, the KL term and the ELBO of a variational autoencoder, for one example.

    The encoder gives a normal distribution with independent dimensions, and the prior is the standard normal.
    Losses are summed over the dimensions, and logarithms are natural. For other priors, see `divergence`.

    Also called: VAE, variational autoencoder, beta-VAE, reparameterisation trick, reparameterization trick,
    evidence lower bound, ELBO, KL term, reconstruction loss
    """

    latent_mean: Point
    """The encoder's μ."""
    latent_log_variance: Point | None = None
    """Its ln σ²."""
    latent_variance: Spreads | None = None
    """Or its σ²."""
    latent_sd: Spreads | None = None
    """Or its σ."""
    noise: Point | None = None
    """The ε that was drawn from the standard normal."""
    x: Point | None = None
    """The example."""
    reconstruction: Point | None = None
    """The decoder's output for it."""
    decoder: Literal["squared", "gaussian", "bernoulli"] = "squared"
    """The reconstruction loss: the squared error, or −ln p(x | z) of a normal or Bernoulli distribution."""
    decoder_variance: Positive = 1
    """The variance of a `gaussian` decoder."""
    given_reconstruction_loss: Real | None = None
    """−ln p(x | z), in place of `x` and `reconstruction`."""
    beta: NonNegative = 1
    """The weight of the KL term in the loss."""

    dependent_inputs = (only_with("decoder_variance", decoder="gaussian"),)

    example = {"latent_mean": [1, -0.5], "latent_variance": [4, 0.25], "noise": [0.5, -1]}

    @classmethod
    def result_for(cls, given: Mapping[str, Any]) -> str:
        return step_asked_by(given, "kl", x="loss", given_reconstruction_loss="loss", noise="z")

    def check(self) -> None:
        require_one_form(self, *_SPREADS)
        require_size(len(self.latent_mean), **{name: getattr(self, name) for name in (*_SPREADS, "noise")})
        require_with(self, "x", "reconstruction")
        require_with(self, "reconstruction", "x")
        if self.x is not None:
            require_one_form(self, "x", "given_reconstruction_loss")
            require_size(len(self.x), reconstruction=self.reconstruction)
        for name in given(self, "x", "reconstruction") if self.decoder == "bernoulli" else ():
            if abs(getattr(self, name) - 0.5).max() > 0.5:
                raise Refusal(f"a Bernoulli decoder needs '{name}' from 0 to 1", input=name)

    @step
    def log_variance(self) -> Array:
        """ln σ² of each dimension."""
        if self.latent_sd is not None:
            return 2 * np.log(self.latent_sd)
        if self.latent_variance is not None:
            return np.log(self.latent_variance)
        return np.asarray(self.latent_log_variance)

    @step
    def variance(self) -> Array:
        """σ²."""
        return np.exp(self.log_variance)

    @step
    def sd(self) -> Array:
        """σ."""
        return np.sqrt(self.variance) if self.is_revised("variance") else np.exp(self.log_variance / 2)

    @step
    def z(self) -> Array | None:
        """The latent sample μ + σ ε."""
        return None if self.noise is None else self.latent_mean + self.sd * self.noise

    @step
    def kl_terms(self) -> Array:
        """(μ² + σ² − 1 − ln σ²) / 2 for each dimension."""
        return (self.latent_mean**2 + np.expm1(self.log_variance) - self.log_variance) / 2

    @step
    def kl(self) -> float:
        """The KL divergence of the encoder's distribution from the prior."""
        return float(self.kl_terms.sum())

    @step
    def reconstruction_terms(self) -> Array | None:
        """The reconstruction loss of each entry of `x`."""
        x, output = self.x, self.reconstruction
        if x is None or output is None:
            return None
        if self.decoder == "squared":
            return (x - output) ** 2
        if self.decoder == "gaussian":
            variance = self.decoder_variance
            return ((x - output) ** 2 / variance + np.log(2 * np.pi * variance)) / 2
        terms = 0.0 - log_power(output, x) - log_power(1 - output, 1 - x)
        if np.isinf(terms).any():
            raise Refusal("the decoder gives 'x' the probability 0", input="reconstruction")
        return terms

    @step
    def reconstruction_loss(self) -> float | None:
        """Their sum."""
        terms = self.reconstruction_terms
        return self.given_reconstruction_loss if terms is None else float(terms.sum())

    @step
    def loss(self) -> float | None:
        """The reconstruction loss plus β times the KL term."""
        return None if self.reconstruction_loss is None else self.reconstruction_loss + self.beta * self.kl

    @step
    def elbo(self) -> float | None:
        """Minus the reconstruction loss, minus the KL term. It does not use β."""
        return None if self.reconstruction_loss is None else -self.reconstruction_loss - self.kl

    @mistake(replaces=sd)
    def variance_for_sd(self) -> Array:
        """The noise was multiplied by the variance; it is scaled by the standard deviation."""
        return self.variance

    @mistake(replaces=kl_terms)
    def half_forgotten(self) -> Array:
        """The factor ½ of the KL divergence is missing."""
        return 2 * self.right("kl_terms")

    @mistake(replaces=kl_terms)
    def log_sd_for_log_variance(self) -> Array:
        r"""$\ln \sigma$ was subtracted inside the bracket; it is $\ln \sigma^2$, which is twice as much."""
        return self.right("kl_terms") + self.log_variance / 4

    @mistake(replaces=kl)
    def averaged_over_dimensions(self) -> float:
        """The dimensions' terms were averaged; the divergence is their sum."""
        return float(self.kl_terms.mean())

    @mistake(replaces=loss)
    def kl_subtracted(self) -> float | None:
        """The KL term was subtracted; that is its sign in the ELBO, and the loss adds it."""
        return None if self.reconstruction_loss is None else self.reconstruction_loss - self.beta * self.kl
