"""The forward and reverse steps of a diffusion model."""

from collections.abc import Mapping
from math import sqrt
from typing import Annotated, Any, Literal

import numpy as np

from examgen.solvers.base import Refusal, Solver, mistake, out_of_range, step
from examgen.solvers.dependent_inputs import never_with, only_with
from examgen.solvers.forms import given, require_one_form, require_with, step_asked_by
from examgen.solvers.inputs import ONE_OR_MORE, Array, Count, PositiveCount, Probabilities, Probability
from examgen.solvers.mathematics.matrices import Point, require_size

Schedule = Annotated[Probabilities, ONE_OR_MORE]
_SCHEDULES = ("betas", "alphas", "alpha_bars")
_POINTS = ("x0", "noise", "xt", "predicted_noise", "predicted_x0", "sampling_noise")


class Diffusion(Solver, name="diffusion", result="alpha_bar"):
    r"""The noisy sample, the training loss and one reverse step of a diffusion model.

    Steps count from 1. $\alpha_t = 1 - \beta_t$, and $\bar\alpha_t$ is the product of the $\alpha$ up to $t$.
    The step to $x_0$ adds no noise.

    Also called: diffusion model, DDPM, DDIM, denoising, noise schedule, forward process, reverse process,
    alpha bar, signal-to-noise ratio
    """

    betas: Schedule | None = None
    """The variance β that each step adds."""
    alphas: Schedule | None = None
    """Or each step's α."""
    alpha_bars: Schedule | None = None
    """Or the products of the α up to each step."""
    t: PositiveCount | None = None
    """The step; by default the last of the schedule."""
    x0: Point | None = None
    """The clean sample."""
    noise: Point | None = None
    """The standard normal ε that takes it to step t at once."""
    xt: Point | None = None
    """The noisy sample, in place of `x0` and `noise`."""
    predicted_noise: Point | None = None
    """The network's estimate of ε."""
    predicted_x0: Point | None = None
    """Or its estimate of the clean sample. With the true one, `ddpm` gives the mean of the posterior."""
    sampler: Literal["ddpm", "ddim"] = "ddpm"
    """The rule of the reverse step."""
    reverse_variance: Literal["beta", "posterior"] = "beta"
    """The variance of a `ddpm` step: β, or `posterior_variance`."""
    eta: Probability = 0
    """The standard deviation of a `ddim` step, as a share of the posterior's. 0 makes it deterministic."""
    to_step: Count | None = None
    """Where a `ddim` step goes; t − 1 by default."""
    sampling_noise: Point | None = None
    """The standard normal z of the reverse step. Without it, `previous` is the mean."""

    dependent_inputs = (
        only_with("eta", sampler="ddim"),
        only_with("reverse_variance", sampler="ddpm"),
        never_with("x0", "xt"),
    )

    example = {"betas": [0.2, 0.2], "x0": 2, "noise": 0.5}

    @classmethod
    def result_for(cls, given: Mapping[str, Any]) -> str:
        return step_asked_by(
            given, "alpha_bar", predicted_noise="previous", predicted_x0="previous", noise="noisy"
        )

    def check(self) -> None:
        require_one_form(self, *_SCHEDULES)
        if (np.diff(self._products) >= 0).any() or self._products[-1] <= 0:
            name = given(self, *_SCHEDULES)[0]
            raise Refusal(f"'{name}' should add some noise in every step, and leave some signal", input=name)
        if self._products[-1] < 1e-300:
            raise out_of_range()
        if self.time >= len(self._products):
            raise Refusal(f"the schedule ends at step {len(self._products) - 1}", input="t")
        if self.to_step is not None and (self.sampler != "ddim" or self.to_step >= self.time):
            raise Refusal("'to_step' needs `sampler: ddim`, and a step before 't'", input="to_step")
        if points := {name: getattr(self, name) for name in given(self, *_POINTS)}:
            require_size(len(next(iter(points.values()))), **points)
        require_with(self, "noise", "x0")
        if given(self, "predicted_noise", "predicted_x0", "xt"):
            require_one_form(self, "xt", "noise")
            require_one_form(self, "predicted_noise", "predicted_x0")

    @step
    def _products(self) -> Array:
        """The product of the α up to each step, from step 0."""
        alphas = self.alphas if self.betas is None else 1 - self.betas
        return np.append(1, np.asarray(self.alpha_bars) if alphas is None else np.cumprod(alphas))

    @step
    def time(self) -> int:
        """The step t."""
        return self.t or len(self._products) - 1

    @step
    def step_alphas(self) -> Array:
        """The α of each step up to t."""
        return self._products[1 : self.time + 1] / self._products[: self.time]

    @step
    def alpha_bar(self) -> float:
        """Their product."""
        return float(self._products[self.time])

    @step
    def signal_scale(self) -> float:
        """The root of `alpha_bar`."""
        return sqrt(self.alpha_bar)

    @step
    def noise_scale(self) -> float:
        """The root of 1 − `alpha_bar`: the standard deviation of the noisy sample."""
        return sqrt(1 - self.alpha_bar)

    @step
    def snr(self) -> float:
        """The signal-to-noise ratio, `alpha_bar` / (1 − `alpha_bar`)."""
        return self.alpha_bar / (1 - self.alpha_bar)

    @step
    def noisy(self) -> Array | None:
        """The sample at step t."""
        if self.x0 is None or self.noise is None:
            return self.xt
        return self.signal_scale * self.x0 + self.noise_scale * self.noise

    @step
    def x0_estimate(self) -> Array | None:
        """The clean sample that the prediction implies."""
        if self.predicted_noise is None or self.noisy is None:
            return self.predicted_x0
        return (self.noisy - self.noise_scale * self.predicted_noise) / self.signal_scale

    @step
    def noise_estimate(self) -> Array | None:
        """The noise that the prediction implies."""
        if self.predicted_x0 is None or self.noisy is None:
            return self.predicted_noise
        return (self.noisy - self.signal_scale * self.predicted_x0) / self.noise_scale

    @step
    def loss(self) -> float | None:
        """The sum of the squared errors of that estimate."""
        if self.noise is None or self.noise_estimate is None:
            return None
        return float(((self.noise - self.noise_estimate) ** 2).sum())

    @step
    def earlier_alpha_bar(self) -> float:
        """The product of the α up to the step that the reverse step reaches."""
        return float(self._products[self.time - 1 if self.to_step is None else self.to_step])

    @step
    def posterior_variance(self) -> float:
        """The variance of the sample at that step, given the noisy and the clean one."""
        now, earlier = float(self._products[self.time]), self.earlier_alpha_bar
        return (1 - earlier) / (1 - now) * (1 - now / earlier)

    @step
    def step_variance(self) -> float:
        """The variance σ² of the reverse step."""
        if self.sampler == "ddim":
            return self.eta**2 * self.posterior_variance
        is_beta = self.reverse_variance == "beta" and self.time > 1
        return float(1 - self.step_alphas[-1]) if is_beta else self.posterior_variance

    @step
    def previous_mean(self) -> Array | None:
        """The mean of the reverse step."""
        if self.noisy is None or self.noise_estimate is None or self.x0_estimate is None:
            return None
        if self.sampler == "ddim":
            direction = sqrt(max(1 - self.earlier_alpha_bar - self.step_variance, 0))
            return sqrt(self.earlier_alpha_bar) * self.x0_estimate + direction * self.noise_estimate
        alpha = float(self.step_alphas[-1])
        return (self.noisy - (1 - alpha) / self.noise_scale * self.noise_estimate) / sqrt(alpha)

    @step
    def previous(self) -> Array | None:
        """The sample after the reverse step."""
        if self.previous_mean is None or self.sampling_noise is None:
            return self.previous_mean
        return self.previous_mean + sqrt(self.step_variance) * self.sampling_noise

    @mistake(replaces=alpha_bar)
    def last_alpha_only(self) -> float:
        r"""Only the last step's $\alpha$ was used; $\bar\alpha_t$ is the product over all steps up to $t$."""
        return float(self.step_alphas[-1])

    @mistake(replaces=noise_scale)
    def variance_for_sd(self) -> float:
        r"""The noise was scaled by the variance $1 - \bar\alpha_t$; it needs the square root."""
        return 1 - self.alpha_bar

    @mistake(replaces=signal_scale)
    def signal_not_shrunk(self) -> float:
        r"""Noise was added to the unchanged sample; the sample also shrinks by $\sqrt{\bar\alpha_t}$."""
        return 1
