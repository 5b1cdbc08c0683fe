"""The taxicab problem: the unknown upper bound of a uniform distribution."""

import math

import numpy as np

from examgen.solvers.base import Refusal, Solver, mistake, step
from examgen.solvers.inputs import Array, NonNegative, NonNegativeVector, Vector


class ParetoUniform(Solver, name="pareto-uniform", result="mean"):
    """Posterior of θ, for continuous observations that are uniform on [0, θ], under a Pareto prior.

    The prior's density is K bᴷ / θᴷ⁺¹ from θ = b up. With b = K = 0 it is the improper prior 1/θ.

    Also called: taxicab problem, German tank problem, Pareto prior, uniform upper bound
    """

    commonest = ("mode-for-mean", "prior-scale-ignored", "exponent-for-shape", "nothing-above-maximum")

    prior_scale: NonNegative = 0
    """b, the least value that the prior allows."""
    prior_shape: NonNegative = 0
    """K."""
    data: NonNegativeVector
    """The observations."""
    query: Vector | None = None
    """Where to evaluate the predictive density of the next observation."""

    example = {"data": [28, 39, 59], "prior_shape": 3, "prior_scale": 40}

    def check(self) -> None:
        if not self.scale:
            message = "with all observations and 'prior_scale' at 0 the posterior cannot be normalised"
            raise Refusal(message, input="data")

    @step
    def maximum(self) -> float:
        """The largest observation, which is the maximum-likelihood estimate."""
        return float(self.data.max())

    @step
    def scale(self) -> float:
        """The posterior is Pareto with this scale and `shape`."""
        return max(self.maximum, self.prior_scale)

    @step
    def shape(self) -> float:
        """The posterior's shape."""
        return self.prior_shape + len(self.data)

    @step
    def mean(self) -> float | None:
        """None if the shape is at most 1, since the integral diverges."""
        return self.shape * self.scale / (self.shape - 1) if self.shape > 1 else None

    @step
    def mode(self) -> float:
        """The posterior mode."""
        return self.scale

    @step
    def median(self) -> float:
        """The posterior median."""
        return self.scale * math.pow(2, 1 / self.shape)

    @step
    def predictive_density(self) -> Array | None:
        """A density, not a probability, at each point of `query`."""
        if self.query is None:
            return None
        height = self.shape / ((self.shape + 1) * self.scale)
        return np.where(self.query < 0, 0, height * self.decay(np.maximum(self.query, self.scale)))

    def decay(self, x: Array) -> Array:
        return (self.scale / x) ** (self.shape + 1)

    @step
    def log_evidence(self) -> float | None:
        """The log density of the data under the prior; none if the prior is improper."""
        b, k = self.prior_scale, self.prior_shape
        if not (b and k):
            return None
        return math.log(k / self.shape) + k * math.log(b) - self.shape * math.log(self.scale)

    @step
    def evidence(self) -> float | None:
        """The density itself; none also if it is too large for a floating-point number."""
        if self.log_evidence is None or self.log_evidence > math.log(np.finfo(float).max):
            return None
        return float(np.exp(self.log_evidence))

    @mistake(replaces=scale)
    def prior_scale_ignored(self) -> float:
        """The posterior was started at the largest observation; it starts at $b$ if that is larger."""
        return self.maximum or self.prior_scale

    @mistake(replaces=scale)
    def scale_not_updated(self) -> float:
        r"""The prior's scale was kept; $\theta$ cannot be below the largest observation either."""
        return self.prior_scale or self.maximum

    @mistake(replaces=maximum)
    def average_for_maximum(self) -> float:
        r"""The average of the observations was used; it is the largest one that bounds $\theta$."""
        return float(self.data.mean())

    @mistake(replaces=maximum)
    def latest_for_maximum(self) -> float:
        r"""The latest observation was used; it is the largest one that bounds $\theta$."""
        return float(self.data[-1] or self.data.max())

    @mistake(replaces=shape)
    def exponent_for_shape(self) -> float:
        r"""The shape is one too large; a density proportional to $\theta^{-(k + 1)}$ has the shape $k$."""
        return self.prior_shape + len(self.data) + 1

    @mistake(replaces=shape)
    def shape_one_too_small(self) -> float:
        """The shape is one too small; every observation adds one to it."""
        return self.prior_shape + len(self.data) - 1 or 1

    @mistake(replaces=shape)
    def shape_not_updated(self) -> float:
        """The prior's shape was kept; every observation adds one to it."""
        return self.prior_shape or len(self.data)

    @mistake(replaces=shape)
    def prior_shape_lost(self) -> float:
        """The prior's shape was left out; the number of observations is added to it."""
        return len(self.data)

    @mistake(replaces=mean)
    def mode_for_mean(self) -> float:
        r"""This is the posterior mode, the least possible $\theta$; all the mass lies above it."""
        return self.scale

    @mistake(replaces=mean)
    def twice_the_maximum(self) -> float:
        """The largest observation was doubled; the mean has to come from the Pareto posterior."""
        return 2 * self.maximum

    @mistake(replaces=mean)
    def twice_the_average(self) -> float:
        """Twice the average is the method-of-moments estimate, not the mean of the posterior."""
        return 2 * float(self.data.mean())

    @mistake(replaces=mean)
    def mean_ratio_inverted(self) -> float:
        r"""The ratio in the mean is upside down; the mean of $\theta$ cannot be below its least value."""
        return (self.shape - 1) * self.scale / self.shape

    @mistake(replaces=mean)
    def median_for_mean(self) -> float:
        """This is the posterior median; the long right tail pulls the mean higher."""
        return self.right("median")

    @mistake(replaces=median)
    def mode_for_median(self) -> float:
        """This is the posterior mode; half of the mass must lie below the median."""
        return self.scale

    @mistake(replaces=median)
    def mean_for_median(self) -> float | None:
        """This is the posterior mean; the median leaves half of the mass on each side."""
        return self.right("mean")

    @mistake(replaces=median)
    def half_for_two(self) -> float:
        r"""The root of $1/2$ was taken instead of the root of 2; $\theta$ cannot be below the scale."""
        return self.scale / math.pow(2, 1 / self.shape)

    @mistake(replaces=decay)
    def nothing_above_maximum(self, x: Array) -> Array:
        r"""Larger values were ruled out, but $\theta$ may be larger than everything seen so far."""
        return (x <= self.scale).astype(float)

    @mistake(replaces=decay)
    def tail_exponent_too_small(self, x: Array) -> Array:
        r"""The tail's exponent is one too small; the new observation's density adds a factor $1/\theta$."""
        return (self.scale / x) ** self.shape

    @mistake(replaces=decay)
    def tail_ignored(self, x: Array) -> Array:
        r"""The density was taken as flat; beyond the scale it falls, as $x$ needs $\theta \ge x$."""
        return np.ones_like(x)
