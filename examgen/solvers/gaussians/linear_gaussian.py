"""A Gaussian that is seen through Gaussian noise: what is observed, and the posterior."""

import numpy as np

from examgen.solvers.base import Solver, mistake, step
from examgen.solvers.inputs import Array
from examgen.solvers.mathematics.exact import inverse
from examgen.solvers.mathematics.matrices import (
    Point,
    Square,
    denoised_difference,
    denoised_product,
    diagonal_part,
    require_covariance,
    require_size,
)


class LinearGaussian(Solver, name="linear-gaussian", result="y_covariance"):
    """The marginal of $y$ and both conditionals, where $y$ is linear in a Gaussian $x$, plus noise.

    $x \\sim N(\\mu, \\Lambda^{-1})$ and $y \\mid x \\sim N(Ax + b, L^{-1})$.
    $\\Lambda$ and $L$ are precisions, the inverses of covariances.

    Also called: Bayes' theorem for Gaussians, linear-Gaussian system, affine transformation of a Gaussian,
    Kalman update, Bayesian linear regression
    """

    commonest = ("precision-used-as-covariance", "noise-precision-not-inverted", "noise-left-out")

    x_mean: Point
    """The mean of x."""
    x_precision: Square
    """The inverse covariance of x."""
    A: Square
    """One row for each entry of $y$."""
    b: Point | None = None
    """Zero by default."""
    noise_precision: Square
    """The inverse covariance of y given x."""
    x: Point | None = None
    """A value to condition $y$ on."""
    y: Point | None = None
    """A value to condition $x$ on."""

    example = {"x_mean": [0, 1], "x_precision": [[2, 1], [1, 2]], "A": [[3, -2]], "noise_precision": 0.5}

    def check(self) -> None:
        require_size(len(self.x_mean), A=self.A, x=self.x)
        require_size(len(self.A), b=self.b, y=self.y)
        require_covariance(len(self.x_mean), x_precision=self.x_precision)
        require_covariance(len(self.A), noise_precision=self.noise_precision)

    @step
    def offset(self) -> Array:
        """b, or zeros."""
        return np.zeros(len(self.A)) if self.b is None else self.b

    @step
    def x_covariance(self) -> Array:
        """$\\Lambda^{-1}$."""
        return inverse(self.x_precision)

    @step
    def noise_covariance(self) -> Array:
        """$L^{-1}$."""
        return inverse(self.noise_precision)

    @step
    def cross_covariance(self) -> Array:
        """The covariance of $x$ with $y$, $\\Lambda^{-1} A^\\top$."""
        return denoised_product(self.x_covariance, self.A.T)

    @step
    def signal_covariance(self) -> Array:
        """The covariance of $Ax$."""
        return denoised_product(self.A, self.cross_covariance)

    @step
    def y_mean(self) -> Array:
        """The marginal mean of y."""
        return denoised_difference(denoised_product(self.A, self.x_mean), -self.offset)

    @step
    def y_covariance(self) -> Array:
        """The marginal covariance of y."""
        return denoised_difference(self.noise_covariance, -self.signal_covariance)

    @step
    def conditional_mean(self) -> Array | None:
        """The mean of $y$ given `x`."""
        return None if self.x is None else denoised_difference(denoised_product(self.A, self.x), -self.offset)

    @step
    def conditional_covariance(self) -> Array:
        """The covariance of $y$ given $x$."""
        return self.noise_covariance

    @step
    def posterior_precision(self) -> Array:
        """The precision of $x$ given $y$."""
        return self.x_precision + self.A.T @ self.noise_precision @ self.A

    @step
    def posterior_covariance(self) -> Array:
        """The covariance of x given y."""
        return inverse(self.posterior_precision)

    @step
    def weighted_sum(self) -> Array | None:
        """$A^\\top L (y - b) + \\Lambda \\mu$."""
        if self.y is None:
            return None
        return self.A.T @ self.noise_precision @ (self.y - self.offset) + self.x_precision @ self.x_mean

    @step
    def posterior_mean(self) -> Array | None:
        """The mean of $x$ given `y`."""
        return (
            None
            if self.weighted_sum is None
            else denoised_product(self.posterior_covariance, self.weighted_sum)
        )

    @mistake(replaces=x_covariance)
    def precision_used_as_covariance(self) -> Array:
        """$\\Lambda$ is a precision; the covariance of $x$ is its inverse."""
        return self.x_precision

    @mistake(replaces=x_covariance)
    def only_diagonal_inverted(self) -> Array:
        """The variances of $x$ come from the inverse of the whole of $\\Lambda$, not of its diagonal."""
        return inverse(diagonal_part(self.x_precision))

    @mistake(replaces=x_covariance)
    def determinant_forgotten(self) -> Array:
        """In inverting $\\Lambda$, the division by its determinant was forgotten."""
        return inverse(self.x_precision) * float(np.linalg.det(self.x_precision))

    @mistake(replaces=cross_covariance)
    def correlation_of_x_ignored(self) -> Array:
        """The off-diagonal entries of $\\Lambda^{-1}$ also count in $A \\Lambda^{-1} A^\\top$."""
        return diagonal_part(self.x_covariance) @ self.A.T

    @mistake(replaces=noise_covariance)
    def noise_precision_not_inverted(self) -> Array:
        """$L$ is a precision; the covariance of the noise is its inverse."""
        return self.noise_precision

    @mistake(replaces=signal_covariance, only_if=lambda self: len(self.A) == len(self.x_mean))
    def transpose_misplaced(self) -> Array:
        """The covariance of $Ax$ is $A \\Lambda^{-1} A^\\top$, not $A^\\top \\Lambda^{-1} A$."""
        return self.A.T @ self.x_covariance @ self.A

    @mistake(replaces=signal_covariance)
    def matrix_applied_once(self) -> Array:
        """A variance of $x$ was multiplied by the size of its factor in $A$; the factor is squared."""
        change = (np.abs(self.A) - self.A**2) @ np.diag(self.x_covariance)
        return self.right("signal_covariance") + np.diag(change)

    @mistake(replaces=y_covariance)
    def noise_left_out(self) -> Array:
        """The covariance of $y$ is that of $Ax$ plus that of the noise, $L^{-1}$."""
        return self.signal_covariance

    @mistake(replaces=offset)
    def offset_dropped(self) -> Array:
        """The offset $b$ was dropped."""
        return np.zeros(len(self.A))

    @mistake(replaces=conditional_mean)
    def marginal_for_conditional(self) -> Array:
        """This belongs to the marginal of $y$. Given $x$, the mean is $Ax + b$ and only the noise varies."""
        return self.y_mean

    @mistake(replaces=conditional_covariance, part_of=marginal_for_conditional)
    def marginal_for_conditional_covariance(self) -> Array:
        return self.y_covariance
