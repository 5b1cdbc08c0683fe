"""Conditionals and marginals of a joint Gaussian."""

import numpy as np

from examgen.errors import suggest
from examgen.solvers.base import Refusal, Solver, mistake, step
from examgen.solvers.inputs import Array, Label, Labels, Real, Vector, require_same_length
from examgen.solvers.mathematics.exact import inverse
from examgen.solvers.mathematics.matrices import (
    Square,
    denoised_difference,
    denoised_product,
    diagonal_part,
    flip_off_diagonal,
    is_positive_definite,
    require_covariance,
    with_diagonal,
)


class GaussianConditional(Solver, name="gaussian-conditional", result="mean"):
    """The distribution of some variables $x_a$ of a joint Gaussian, given the values of others, $x_b$.

    Variables that are neither observed nor queried are marginalised. Results follow the order of `query`.

    Also called: conditional Gaussian, marginal Gaussian, multivariate normal, conditioning, Schur complement,
    conditional mean, conditional variance
    """

    commonest = (
        "observation-not-centred",
        "marginal-reported",
        "divided-by-own-variance",
        "correction-added",
    )

    variables: Labels | None = None
    """Their names; by default x1, x2 and so on."""
    joint_mean: Vector
    """The mean of all variables."""
    joint_covariance: Square
    """The covariance of all variables."""
    observed: dict[Label, Real] | None = None
    """The value of each observed variable. Without any, the result is the marginal."""
    query: Labels | None = None
    """The variables asked about; by default all that are not observed."""

    example = {
        "variables": ["a", "b"],
        "joint_mean": [4, 7],
        "joint_covariance": [[5, 1], [1, 2]],
        "observed": {"b": 6},
    }

    def check(self) -> None:
        require_same_length(joint_mean=self.joint_mean, variables=self.variables)
        require_covariance(len(self.names), may_be_singular=True, joint_covariance=self.joint_covariance)
        for input, names in (("variables", self.names), ("observed", self.seen), ("query", self.asked)):
            if len(set(names)) < len(names):
                raise Refusal(f"'{input}' names a variable twice", input=input)
            for name in names:
                if name not in self.names:
                    raise Refusal(f"there is no variable '{name}'", suggest(name, self.names), input=input)
        if both := [name for name in self.asked if name in self.seen]:
            raise Refusal(f"'{both[0]}' is both observed and queried", input="query")
        if not self.asked:
            raise Refusal("every variable is observed, so none is left to ask about", input="observed")
        if self.seen and not is_positive_definite(self._block(self.seen, self.seen)):
            fix = "Leave out an observed variable that the others determine."
            raise Refusal("the covariance of the observed variables is singular", fix, input="observed")

    @step
    def names(self) -> list[Label]:
        """All the variables."""
        return self.variables or [f"x{i + 1}" for i in range(len(self.joint_mean))]

    @step
    def seen(self) -> list[Label]:
        """The observed variables, $x_b$."""
        return list(self.observed or {})

    @step
    def asked(self) -> list[Label]:
        """The queried variables, $x_a$."""
        return self.query or [name for name in self.names if name not in self.seen]

    def _at(self, names: list[Label]) -> list[int]:
        return [self.names.index(name) for name in names]

    def _block(self, rows: list[Label], columns: list[Label]) -> Array:
        return self.joint_covariance[self._at(rows)][:, self._at(columns)]

    @step
    def marginal_mean(self) -> Array:
        """$\\mu_a$."""
        return self.joint_mean[self._at(self.asked)]

    @step
    def marginal_covariance(self) -> Array:
        """$\\Sigma_{aa}$."""
        return self._block(self.asked, self.asked)

    @step
    def cross_covariance(self) -> Array:
        """$\\Sigma_{ab}$."""
        return self._block(self.asked, self.seen)

    @step
    def observed_covariance(self) -> Array:
        """$\\Sigma_{bb}$."""
        return self._block(self.seen, self.seen)

    @step
    def observed_mean(self) -> Array:
        """$\\mu_b$."""
        return self.joint_mean[self._at(self.seen)]

    @step
    def deviation(self) -> Array:
        """$x_b - \\mu_b$."""
        return denoised_difference(np.array([*(self.observed or {}).values()]), self.observed_mean)

    @step
    def observed_precision(self) -> Array:
        """$\\Sigma_{bb}^{-1}$."""
        return inverse(self.observed_covariance)

    @step
    def gain(self) -> Array:
        """$\\Sigma_{ab} \\Sigma_{bb}^{-1}$."""
        return denoised_product(self.cross_covariance, self.observed_precision)

    @step
    def shift(self) -> Array:
        """How far the observation moves the mean."""
        return denoised_product(self.gain, self.deviation)

    @step
    def explained(self) -> Array:
        """The covariance that the observation removes."""
        return denoised_product(self.gain, self.cross_covariance.T)

    @step
    def mean(self) -> Array:
        """The conditional mean."""
        return denoised_difference(self.marginal_mean, -self.shift)

    @step
    def covariance(self) -> Array:
        """The conditional covariance."""
        return denoised_difference(self.marginal_covariance, self.explained)

    @mistake(replaces=mean)
    def marginal_reported(self) -> Array:
        """This is the marginal, which ignores the observation."""
        return self.marginal_mean

    @mistake(replaces=covariance, part_of=marginal_reported)
    def marginal_covariance_reported(self) -> Array:
        return self.marginal_covariance

    @mistake(replaces=marginal_mean)
    def own_mean_dropped(self) -> Array:
        """The correction must be added to the marginal mean $\\mu_a$."""
        return np.zeros(len(self.asked))

    @mistake(replaces=deviation)
    def observation_not_centred(self) -> Array:
        """The correction uses the deviation $x_b - \\mu_b$, not $x_b$ itself."""
        return self.right("deviation") + self.observed_mean

    @mistake(replaces=shift)
    def shift_subtracted(self) -> Array:
        """The correction was subtracted from the mean; only that of the covariance is subtracted."""
        return -self.gain @ self.deviation

    @mistake(replaces=gain)
    def inverse_forgotten(self) -> Array:
        """$\\Sigma_{ab}$ was multiplied by $\\Sigma_{bb}$ instead of its inverse."""
        return self.cross_covariance @ self.observed_covariance

    @mistake(replaces=observed_precision)
    def signs_not_flipped(self) -> Array:
        """The off-diagonal entries of $\\Sigma_{bb}^{-1}$ were given the wrong sign."""
        return flip_off_diagonal(inverse(self.observed_covariance))

    @mistake(replaces=gain)
    def not_divided(self) -> Array:
        """The factor $\\Sigma_{bb}^{-1}$ was left out."""
        return self.cross_covariance

    @mistake(replaces=gain)
    def divided_by_own_variance(self) -> Array:
        """The covariance is divided by the variance of what is observed, not of what is asked."""
        return inverse(self.marginal_covariance) @ self.cross_covariance

    @mistake(replaces=gain)
    def correlation_for_gain(self) -> Array:
        """The correlation was used in place of $\\Sigma_{ab} \\Sigma_{bb}^{-1}$."""
        variances = np.outer(self.marginal_covariance.diagonal(), self.observed_covariance.diagonal())
        return self.cross_covariance / np.sqrt(variances)

    @mistake(replaces=observed_covariance)
    def divided_by_standard_deviation(self) -> Array:
        """$\\Sigma_{bb}$ holds variances; their square roots were used instead."""
        block = self._block(self.seen, self.seen)
        return with_diagonal(block, np.sqrt(block.diagonal()))

    @mistake(replaces=observed_covariance)
    def observations_taken_as_independent(self) -> Array:
        """The covariances between the observed variables belong in $\\Sigma_{bb}$."""
        return diagonal_part(self._block(self.seen, self.seen))

    @mistake(replaces=explained)
    def covariance_used_once(self) -> Array:
        """The correction $\\Sigma_{ab} \\Sigma_{bb}^{-1} \\Sigma_{ba}$ lost its last factor."""
        return np.abs(self.gain) @ np.ones_like(self.gain).T

    @mistake(replaces=explained)
    def gain_squared(self) -> Array:
        """The correction has $\\Sigma_{bb}^{-1}$ once, not twice."""
        return self.gain @ self.gain.T

    @mistake(replaces=covariance)
    def correction_added(self) -> Array:
        """An observation cannot raise a Gaussian's variance: the correction is subtracted."""
        return self.marginal_covariance + self.explained

    @mistake(replaces=covariance)
    def correction_reported(self) -> Array:
        """This is the variance that the observation removes, not the variance that remains."""
        return self.explained

    @mistake(replaces=covariance)
    def conditioned_on_all_others(self) -> Array:
        """The unobserved variables were conditioned on too. They are marginalised: strike them out."""
        asked = self._at(self.asked)
        return inverse(inverse(self.joint_covariance)[asked][:, asked])
