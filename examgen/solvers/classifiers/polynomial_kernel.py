"""The polynomial kernel and the feature space that it stands for."""

import math
from collections import Counter
from itertools import combinations_with_replacement
from typing import Annotated

import numpy as np
from pydantic import Field

from examgen.solvers.base import Refusal, Solver, mistake, step
from examgen.solvers.inputs import Array, NonNegative, Positive, PositiveCount
from examgen.solvers.mathematics.exact import fractions
from examgen.solvers.mathematics.matrices import Point, denoised_product, require_size

MOST_LISTED = 2000


class PolynomialKernel(Solver, name="polynomial-kernel", result="value"):
    """The kernel $k(x, z) = (\\gamma\\, x \\cdot z + c)^p$ and its feature map $\\phi$.

    $\\phi$ has one entry for each monomial of degree up to $p$, the constant included, or of degree exactly
    $p$ if $c = 0$. Its entries are listed if there are at most 2,000.

    Also called: quadratic kernel, explicit feature map, dimension of the feature space, monomials, kernel
    trick
    """

    commonest = ("offset-dropped", "power-of-each-term", "orders-counted", "other-kernel-counted")

    x: Point
    """The first point."""
    z: Point
    """The second point."""
    degree: Annotated[PositiveCount, Field(le=100)] = 2
    """$p$."""
    offset: NonNegative = 1
    """$c$."""
    scale: Positive = 1
    """$\\gamma$."""

    example = {"x": [1, 2], "z": [3, 1], "degree": 2, "offset": 1}

    def check(self) -> None:
        require_size(len(self.x), z=self.z)
        largest = self.scale * max(float(self.x @ self.x), float(self.z @ self.z), len(self.x)) + self.offset
        if largest > 1 and self.degree * math.log10(largest) > 300:
            raise Refusal("the kernel is too large to compute", "Use a lower degree.", input="degree")

    def inner(self, a: Array, b: Array) -> float:
        return float(denoised_product(a, b))

    def base(self, inner: float) -> float:
        return self.scale * inner + self.offset

    def power(self, base: float) -> float:
        return float(np.power(base, self.degree))

    def kernel(self, a: Array, b: Array) -> float:
        return self.power(self.base(self.inner(a, b)))

    @step
    def inner_product(self) -> float:
        """x · z."""
        return self.inner(self.x, self.z)

    @step
    def value(self) -> float:
        """The kernel's value at x and z."""
        return self.power(self.base(self.inner_product))

    @step
    def own_values(self) -> list[float]:
        """$k(x, x)$ and $k(z, z)$."""
        return [self.kernel(self.x, self.x), self.kernel(self.z, self.z)]

    @step
    def squared_distance(self) -> float:
        """$\\lVert \\phi(x) - \\phi(z) \\rVert^2$."""
        distance = sum(self.own_values) - 2 * self.value
        if abs(distance) > 1e-8 * sum(self.own_values):
            return distance
        # For points this close, floats lose the difference.
        points = fractions([self.x, self.z])
        k = (fractions(self.scale) * (points @ points.T) + fractions(self.offset)) ** self.degree
        return float(k[0, 0] + k[1, 1] - 2 * k[0, 1])

    @step
    def _factors(self) -> int:
        """What a monomial's factors are chosen from: the coordinates, and the constant if there is one."""
        return len(self.x) + (self.offset > 0)

    @step
    def dimension(self) -> int:
        """The number of entries of $\\phi$."""
        return math.comb(self._factors + self.degree - 1, self.degree)

    @step
    def monomials(self) -> list[list[int]] | None:
        """For each entry of $\\phi$, the exponent of each coordinate."""
        if self.dimension > MOST_LISTED:
            return None
        chosen = map(Counter, combinations_with_replacement(range(self._factors), self.degree))
        return [[factors[i] for i in range(len(self.x))] for factors in chosen]

    @step
    def coefficients(self) -> Array | None:
        """Those of the monomials in the expanded kernel. Each entry of $\\phi$ has the square root of one."""
        return None if self.monomials is None else np.array([*map(self._coefficient, self.monomials)])

    def _coefficient(self, exponents: list[int]) -> float:
        rest = self.degree - sum(exponents)
        orders = math.factorial(self.degree) // math.prod(map(math.factorial, [*exponents, rest]))
        return float(orders * self.scale ** sum(exponents) * self.offset**rest)

    def _features(self, point: Array) -> Array | None:
        if self.coefficients is None:
            return None
        return np.sqrt(self.coefficients) * np.prod(point ** np.array(self.monomials), axis=1)

    @step
    def x_features(self) -> Array | None:
        """$\\phi(x)$."""
        return self._features(self.x)

    @step
    def z_features(self) -> Array | None:
        """$\\phi(z)$."""
        return self._features(self.z)

    @mistake(replaces=inner)
    def signs_lost(self, a: Array, b: Array) -> float:
        """A negative product lost its sign in the inner product."""
        return float(np.abs(a) @ np.abs(b))

    @mistake(replaces=inner)
    def last_coordinate_left_out(self, a: Array, b: Array) -> float:
        """The inner product has a term for every coordinate; the last one was left out."""
        return float(a[:-1] @ b[:-1])

    @mistake(replaces=base)
    def offset_dropped(self, inner: float) -> float:
        """The constant $c$ was not added to the inner product."""
        return self.scale * inner

    @mistake(replaces=base)
    def offset_of_one(self, inner: float) -> float:
        """The constant 1 was added instead of the $c$ of this kernel."""
        return self.scale * inner + 1

    @mistake(replaces=base)
    def offset_for_each_coordinate(self, inner: float) -> float:
        """The constant $c$ is added once, not for each coordinate."""
        return self.scale * inner + self.offset * len(self.x)

    @mistake(replaces=power)
    def power_of_each_term(self, base: float) -> float:
        """The power of a sum is not the sum of the powers; add $c$ first, then take the power."""
        return (base - self.offset) ** self.degree + self.offset**self.degree

    @mistake(replaces=power)
    def multiplied_by_degree(self, base: float) -> float:
        """The degree is an exponent, not a factor."""
        return base * self.degree

    @mistake(replaces=squared_distance)
    def cross_term_once(self) -> float:
        """The expanded square has $-2 k(x, z)$; the factor 2 was lost."""
        return sum(self.own_values) - self.value

    @mistake(replaces=squared_distance)
    def cross_term_added(self) -> float:
        """In the square of a difference, $2 k(x, z)$ is subtracted."""
        return sum(self.own_values) + 2 * self.value

    @mistake(replaces=squared_distance)
    def cross_term_dropped(self) -> float:
        """The square of a difference also has the cross term $-2 k(x, z)$."""
        return sum(self.own_values)

    @mistake(replaces=_factors)
    def other_kernel_counted(self) -> int:
        """The lower degrees appear in $\\phi$ if $c > 0$, and only then."""
        return len(self.x) + (self.offset == 0)

    @mistake(replaces=dimension)
    def orders_counted(self) -> int:
        """Every term of the multiplied-out power was counted; $x_1 x_2$ and $x_2 x_1$ are one monomial."""
        return int(self._factors**self.degree)

    @mistake(replaces=dimension)
    def repeated_factors_left_out(self) -> int:
        """A monomial may have the same factor more than once, as $x_1^2$ does."""
        degrees = range(self.degree + 1) if self.offset > 0 else [self.degree]
        return sum(math.comb(len(self.x), degree) for degree in degrees)

    @mistake(replaces=dimension)
    def pure_powers_left_out(self) -> int:
        """The powers $x_i^p$ of single coordinates are monomials too."""
        return self.right("dimension") - len(self.x)

    @mistake(replaces=dimension)
    def mixed_terms_left_out(self) -> int:
        """Besides the powers of each coordinate, $\\phi$ has the products of different ones."""
        return len(self.x) * self.degree + 1 if self.offset else len(self.x)
