"""Fisher's linear discriminant of two classes."""

import numpy as np

from examgen.solvers.base import Refusal, Solver, mistake, step
from examgen.solvers.inputs import Array, NonNegative, Real
from examgen.solvers.mathematics.exact import inverse
from examgen.solvers.mathematics.matrices import (
    Point,
    Square,
    denoised_difference,
    denoised_product,
    diagonal_part,
    flip_off_diagonal,
    is_positive_definite,
    require_covariance,
    require_size,
    with_diagonal,
)


class Lda(Solver, name="lda", result="w"):
    """Fisher's discriminant $w = S^{-1} (\\mu_1 - \\mu_0)$, with $S = \\Sigma_0 + \\Sigma_1$.

    $w$ is not scaled to unit length. The threshold is the projection of the midpoint of the means, and a
    point that projects above it goes to class 1.

    Also called: Fisher's linear discriminant, linear discriminant analysis, LDA, Fisher criterion,
    within-class scatter, projection direction
    """

    commonest = (
        "not-inverted",
        "means-in-reverse",
        "determinant-forgotten",
        "signs-not-flipped",
        "threshold-forgotten",
    )

    mean0: Point
    """The mean of class 0."""
    mean1: Point
    """The mean of class 1."""
    covariance0: Square
    """The covariance of class 0."""
    covariance1: Square
    """The covariance of class 1."""
    ridge: NonNegative | None = None
    """$\\lambda$, to use $S + \\lambda I$."""
    shrinkage: Real | None = None
    """$\\lambda$ from 0 to 1, to use $(1 - \\lambda) S + \\lambda I$."""
    query: Point | None = None
    """A point to score."""

    example = {
        "mean0": [1, 2],
        "mean1": [4, 3],
        "covariance0": [[2, 1], [1, 2]],
        "covariance1": [[1, 0], [0, 1]],
    }

    def check(self) -> None:
        size = len(self.mean0)
        require_size(size, mean1=self.mean1, query=self.query)
        require_covariance(size, may_be_singular=True, covariance0=self.covariance0)
        require_covariance(size, may_be_singular=True, covariance1=self.covariance1)
        if self.ridge is not None and self.shrinkage is not None:
            raise Refusal("give only one of 'ridge' and 'shrinkage'", input="shrinkage")
        if not 0 <= (self.shrinkage or 0) <= 1:
            message = "'shrinkage' must be from 0 to 1, or (1 − λ)S + λI need not be positive definite"
            raise Refusal(message, "For S + λI with any λ, use 'ridge'.", input="shrinkage")
        if not self.difference.any():
            raise Refusal("the class means are equal, so no direction separates them", input="mean1")
        if not is_positive_definite(self.matrix):
            fix = "Regularise it with 'ridge' or 'shrinkage'."
            raise Refusal("the sum of the covariances is singular", fix, input="covariance0")

    @step
    def difference(self) -> Array:
        """$\\mu_1 - \\mu_0$."""
        return self.mean1 - self.mean0

    @step
    def within(self) -> Array:
        """$S$."""
        return self.covariance0 + self.covariance1

    @step
    def _strength(self) -> float:
        return self.ridge or self.shrinkage or 0

    @step
    def _kept(self) -> float:
        return 1 - (self.shrinkage or 0)

    @step
    def _added(self) -> Array:
        return self._strength * np.eye(len(self.mean0))

    @step
    def matrix(self) -> Array:
        """$S$ after regularisation."""
        return self._kept * self.within + self._added

    @step
    def inverse_matrix(self) -> Array:
        """The inverse of `matrix`."""
        return inverse(self.matrix)

    @step
    def w(self) -> Array:
        """That inverse times the difference of the means."""
        return denoised_product(self.inverse_matrix, self.difference)

    @step
    def midpoint(self) -> Array:
        """Halfway between the means."""
        return (self.mean0 + self.mean1) / 2

    @step
    def threshold(self) -> float:
        """The projection of the midpoint on w."""
        return float(denoised_product(self.w, self.midpoint))

    @step
    def score(self) -> float | None:
        """The query's projection minus the threshold."""
        return (
            None
            if self.query is None
            else float(denoised_difference(denoised_product(self.w, self.query), self.threshold))
        )

    @step
    def predicted(self) -> int | None:
        """0 or 1; none on the boundary."""
        return int(self.score > 0) if self.score else None

    @step
    def separation(self) -> float:
        """The distance between the projected means."""
        return float(self.w @ self.difference)

    @step
    def spread(self) -> float:
        """The sum of the projected variances, $w^\\top S w$."""
        return float(denoised_product(self.w, denoised_product(self.within, self.w)))

    @step
    def criterion(self) -> float | None:
        """Fisher's criterion $J(w)$, the squared separation over the spread, unless that is 0."""
        return self.separation**2 / self.spread if self.spread else None

    @mistake(replaces=difference)
    def means_in_reverse(self) -> Array:
        """The means were subtracted the other way round; $w$ uses $\\mu_1 - \\mu_0$."""
        return self.mean0 - self.mean1

    @mistake(replaces=within)
    def covariances_averaged(self) -> Array:
        """The covariances were averaged; here $S$ is their sum."""
        return (self.covariance0 + self.covariance1) / 2

    @mistake(replaces=within)
    def one_covariance_only(self) -> Array:
        """Only the covariance of class 0 was used; $S$ is the sum of both."""
        return self.covariance0

    @mistake(replaces=within)
    def off_diagonal_ignored(self) -> Array:
        """Only the variances were used; the off-diagonal entries belong in $S$ too."""
        return diagonal_part(self.covariance0 + self.covariance1)

    @mistake(replaces=_added)
    def added_to_every_entry(self) -> Array:
        """$\\lambda I$ adds $\\lambda$ to the diagonal only, not to every entry."""
        return np.full_like(self.covariance0, self._strength)

    @mistake(replaces=_added)
    def added_for_both_classes(self) -> Array:
        """$\\lambda I$ is added once to $S$, not to each class's covariance."""
        return 2 * self.right("_added")

    @mistake(replaces=_kept)
    def not_shrunk(self) -> float:
        """Shrinkage also multiplies $S$ by $1 - \\lambda$."""
        return 1

    @mistake(replaces=matrix)
    def not_regularised(self) -> Array:
        """The regularisation was left out."""
        return self.within

    @mistake(replaces=inverse_matrix)
    def not_inverted(self) -> Array:
        """The difference of the means is multiplied by the inverse of the matrix, not by the matrix."""
        return self.matrix

    @mistake(replaces=inverse_matrix)
    def determinant_forgotten(self) -> Array:
        """In the inverse, the division by the determinant was forgotten."""
        return inverse(self.matrix) * float(np.linalg.det(self.matrix))

    def _is_two_by_two(self) -> bool:
        return len(self.mean0) == 2

    @mistake(replaces=inverse_matrix, only_if=_is_two_by_two)
    def signs_not_flipped(self) -> Array:
        """In the inverse of a $2 \\times 2$ matrix, the off-diagonal entries change sign."""
        return flip_off_diagonal(inverse(self.matrix))

    @mistake(replaces=inverse_matrix, only_if=_is_two_by_two)
    def diagonal_not_swapped(self) -> Array:
        """In the inverse of a $2 \\times 2$ matrix, the diagonal entries change places."""
        right = inverse(self.matrix)
        return with_diagonal(right, right.diagonal()[::-1])

    @mistake(replaces=inverse_matrix, only_if=_is_two_by_two)
    def determinant_added(self) -> Array:
        """The determinant of a $2 \\times 2$ matrix is $ad - bc$, not $ad + bc$."""
        right = inverse(self.matrix)
        (a, b), (c, d) = self.matrix
        return right * float((a * d - b * c) / (a * d + b * c))

    @mistake(replaces=midpoint)
    def midpoint_not_halved(self) -> Array:
        """The midpoint is half the sum of the means."""
        return self.mean0 + self.mean1

    @mistake(replaces=midpoint)
    def half_the_difference(self) -> Array:
        """The midpoint is half the sum of the means, not half their difference."""
        return self.difference / 2

    @mistake(replaces=score)
    def threshold_forgotten(self) -> float | None:
        """The threshold was not subtracted from the projection."""
        return None if self.query is None else float(self.w @ self.query)
