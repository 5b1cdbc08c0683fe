"""The losses of a generative adversarial network."""

from collections.abc import Mapping
from typing import Annotated, Any, Literal

import numpy as np

from examgen.solvers.base import Refusal, Solver, mistake, step
from examgen.solvers.dependent_inputs import only_with
from examgen.solvers.forms import given, require_one_form, require_with, step_asked_by
from examgen.solvers.inputs import ONE_OR_MORE, Array, NonNegative, NonNegativeVector, require_same_length
from examgen.solvers.mathematics.losses import log_losses
from examgen.solvers.mathematics.matrices import Point
from examgen.solvers.mathematics.probability import log

Sizes = Annotated[NonNegativeVector, ONE_OR_MORE]


class Gan(Solver, name="gan", result="discriminator_loss"):
    """The losses of a discriminator and a generator, and the best discriminator.

    The discriminator's loss is its mean over the real samples plus its mean over the fake ones. Both players
    minimise their loss. Logarithms are natural.

    Also called: GAN, generative adversarial network, minimax game, non-saturating loss, Wasserstein GAN,
    WGAN, critic, gradient penalty, LSGAN, hinge GAN, optimal discriminator
    """

    real_outputs: Point | None = None
    """The discriminator's output D(x) for each real sample."""
    fake_outputs: Point | None = None
    """Its output D(G(z)) for each generated sample."""
    kind: Literal["minimax", "non-saturating", "wasserstein", "least-squares", "hinge"] = "minimax"
    """The first two differ only for the generator. `least-squares` has the targets 1 and 0, and is halved."""
    outputs_are_logits: bool = False
    """For the first two kinds: whether the outputs are taken before the sigmoid."""
    gradient_norms: Sizes | None = None
    """The lengths of the critic's gradient at interpolated samples, for a gradient penalty."""
    penalty: NonNegative = 10
    """The weight λ of that penalty."""
    data_density: Sizes | None = None
    """In place of outputs: the density or probability of the real data at some points."""
    generator_density: Sizes | None = None
    """That of the generator at the same points."""

    dependent_inputs = (
        only_with("penalty", "gradient_norms"),
        only_with("generator_density", "data_density"),
        only_with("outputs_are_logits", kind="minimax non-saturating wasserstein hinge"),
    )

    example = {"real_outputs": [0.9, 0.6], "fake_outputs": [0.2, 0.4]}

    @classmethod
    def result_for(cls, given: Mapping[str, Any]) -> str:
        return step_asked_by(
            given, "best_discriminator", real_outputs=cls.result, fake_outputs="generator_loss"
        )

    def check(self) -> None:
        require_one_form(self, "fake_outputs", "data_density")
        require_with(self, "real_outputs", "fake_outputs")
        require_with(self, "data_density", "generator_density")
        require_same_length(data_density=self.data_density, generator_density=self.generator_density)
        for name in given(self, "real_outputs", "fake_outputs"):
            if self._uses_logs and not self.outputs_are_logits and abs(getattr(self, name) - 0.5).max() > 0.5:
                fix = "Add `outputs_are_logits: true`, or choose another 'kind'."
                raise Refusal(f"'{name}' should be probabilities", fix, input=name)

    @property
    def _uses_logs(self) -> bool:
        return self.kind in ("minimax", "non-saturating")

    def losses_as(self, outputs: Array, real: bool) -> Array:
        """Returns the loss of each output, if its sample should be taken as real or as fake."""
        sign = 1 if real else -1
        if self.kind == "wasserstein":
            return 0.0 - sign * outputs
        if self.kind == "hinge":
            return np.maximum(0, 1 - sign * outputs)
        if self.kind == "least-squares":
            return (outputs - real) ** 2 / 2
        if self.outputs_are_logits:
            return log_losses(outputs, np.full(len(outputs), float(real)))
        losses = 0.0 - log(outputs if real else 1 - outputs)
        if np.isinf(losses).any():
            raise Refusal("an output of exactly 0 or 1 makes this loss infinite", "Use 0.01 or 0.99.")
        return losses

    def average(self, terms: Array) -> float:
        return float(terms.mean())

    @step
    def real_terms(self) -> Array | None:
        """The discriminator's loss on each real sample."""
        return None if self.real_outputs is None else self.losses_as(self.real_outputs, True)

    @step
    def fake_terms(self) -> Array | None:
        """Its loss on each fake sample."""
        return None if self.fake_outputs is None else self.losses_as(self.fake_outputs, False)

    @step
    def gradient_penalty(self) -> float:
        """λ times the mean of (length − 1)²; 0 without `gradient_norms`."""
        if self.gradient_norms is None:
            return 0
        return self.penalty * self.average((self.gradient_norms - 1) ** 2)

    @step
    def value(self) -> float | None:
        """What the discriminator maximises, before any penalty: V(D, G), or the Wasserstein estimate."""
        if self.real_terms is None or self.fake_terms is None:
            return None
        return 0.0 - self.average(self.real_terms) - self.average(self.fake_terms)

    @step
    def discriminator_loss(self) -> float | None:
        """Minus that value, plus the penalty."""
        return None if self.value is None else self.gradient_penalty - self.value

    @step
    def generator_terms(self) -> Array | None:
        """The generator's loss on each fake sample."""
        if self.fake_outputs is None:
            return None
        if self.kind == "minimax":
            return 0.0 - self.losses_as(self.fake_outputs, False)
        return 0.0 - self.fake_outputs if self.kind == "hinge" else self.losses_as(self.fake_outputs, True)

    @step
    def generator_loss(self) -> float | None:
        """Their mean."""
        return None if self.generator_terms is None else self.average(self.generator_terms)

    @step
    def best_discriminator(self) -> Array | None:
        """p_data / (p_data + p_generator) at each point."""
        if self.data_density is None or self.generator_density is None:
            return None
        if self.kind in ("wasserstein", "hinge"):
            raise Refusal(
                f"the ratio of densities is not the best discriminator for {self.kind}", input="kind"
            )
        if not (total := self.data_density + self.generator_density).all():
            raise Refusal("where both densities are 0, every output is as good", input="data_density")
        return self.data_density / total

    @mistake(replaces=fake_terms)
    def fakes_scored_as_real(self) -> Array | None:
        """The fake samples got the loss of real ones; the discriminator should give them low outputs."""
        return None if self.fake_outputs is None else self.losses_as(self.fake_outputs, True)

    @mistake(replaces=average)
    def summed(self, terms: Array) -> float:
        """The samples' terms were added up; an expectation is their mean."""
        return float(terms.sum())

    @mistake(replaces=discriminator_loss)
    def value_for_loss(self) -> float | None:
        """This is the value that the discriminator maximises; its loss has the opposite sign."""
        return self.value

    @mistake(replaces=generator_terms)
    def generator_helps(self) -> Array | None:
        """This is the discriminator's loss on the fake samples; the generator wants the opposite."""
        return self.right("fake_terms")

    @mistake(replaces=best_discriminator, only_if=lambda self: self.data_density is not None)
    def densities_swapped(self) -> Array | None:
        """This is the probability that a point is fake; the discriminator gives that of being real."""
        return 1 - self.right("best_discriminator")
