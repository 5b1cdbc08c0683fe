"""The VC dimension of a hypothesis class, and whether it shatters given points."""

import math
from collections.abc import Mapping
from itertools import combinations, product
from typing import Annotated, Any

import numpy as np
from pydantic import Field

from examgen.solvers.base import Refusal, mistake, step
from examgen.solvers.evaluation.hypothesis_classes import (
    ClassName,
    HypothesisClass,
    binomial_sum,
    hypothesis_class,
    possible_labellings,
)
from examgen.solvers.evaluation.learning_bounds import LearningBounds
from examgen.solvers.inputs import Matrix, PositiveCount, Vector, require_same_length
from examgen.solvers.mathematics.matrices import Rows
from examgen.solvers.members import Members

MOST_POINTS = 10
MOST_BITS = 1000

_ON_A_LINE = ("thresholds", "signed-thresholds", "intervals", "sines")
_PARAMETERS = {"intervals": "pieces", "polygons": "sides", "polynomials": "degree"}
Small = Annotated[PositiveCount, Field(le=100)]


class VcDimension(LearningBounds, name="vc-dimension", result="vc"):
    """The VC dimension and growth function of a hypothesis class, shattering, and the PAC bounds.

    A class shatters points if it can label them in every way. Its VC dimension is the size of the largest
    set that it shatters. If no class is given, the bounds are Hoeffding's for one fixed hypothesis.

    Also called: Vapnik-Chervonenkis, shattering, dichotomies, growth function, break point, Sauer's lemma,
    PAC learning, sample complexity, generalisation bound, Hoeffding's inequality, union bound, Occam's razor.
    """

    hypotheses: ClassName | None = None
    """The class. Thresholds are positive on the right; intervals, rectangles, balls and polygons inside.
    `on-hyperplane` is positive only on the line or plane itself; linear classifiers are `halfspaces`.
    """
    dimensions: Annotated[PositiveCount, Field(le=MOST_BITS)] | None = None
    """The number of features. By default it is that of `X`, or 1 for a class on the line, or else 2."""
    pieces: Small = 1
    """For `intervals`, how many a hypothesis may join."""
    sides: Annotated[Small, Field(ge=3)] = 3
    """For `polygons`, which are convex."""
    degree: Small = 2
    """For `polynomials`, whose sign is the class."""
    table: Matrix | None = None
    """A finite class, in place of `hypotheses`: a row for each hypothesis, with its label for each point."""
    hypothesis_count: PositiveCount | None = None
    """|H|, for the bounds of a finite class."""
    given_vc: PositiveCount | None = None
    """The VC dimension, in place of `hypotheses`."""
    X: Rows | None = None
    """Points to shatter."""
    y: Vector | None = None
    """One labelling of them to test. Labels above 0 are positive."""

    example = {"hypotheses": "halfspaces", "X": [[0, 0], [1, 0], [0, 1], [1, 1]]}

    @classmethod
    def result_for(cls, given: Mapping[str, Any]) -> str:
        is_finite = not given.keys() & {"hypotheses", "given_vc"} or given.get("hypotheses") == "conjunctions"
        if {"epsilon", "delta"} <= given.keys():
            return "agnostic_samples" if is_finite else "vc_samples"
        if {"examples", "delta"} <= given.keys():
            return "error_bound"
        if {"examples", "epsilon"} <= given.keys():
            return "failure_probability"
        by_input = {"y": "realisable", "X": "shattered", "examples": "growth", "hypothesis_count": "vc_limit"}
        return next((name for key, name in by_input.items() if key in given), "vc")

    def check(self) -> None:
        sources = sum(each is not None for each in (self.hypotheses, self.table, self.given_vc))
        if not (sources or self.hypothesis_count or self.epsilon or self.delta):
            raise Refusal(
                "give a class such as 'hypotheses: intervals', or 'epsilon' and 'delta' for a bound"
            )
        if sources > 1:
            raise Refusal("give only one of 'hypotheses', 'table' and 'given_vc'", input="hypotheses")
        for name, parameter in _PARAMETERS.items():
            if parameter in vars(self) and self.hypotheses != name:
                raise Refusal(f"'{parameter}' belongs to 'hypotheses: {name}'", input=parameter)
        fixed = 1 if self.hypotheses in _ON_A_LINE else 2 if self.hypotheses == "polygons" else self.width
        if self.width != fixed or (self.X is not None and self.X.shape[1] != self.width):
            raise Refusal(f"{self.hypotheses} need points with {fixed} coordinates here", input="dimensions")
        if self.table is not None and not (
            self.table.shape[1] <= MOST_POINTS and len(np.unique(self.table)) <= 2
        ):
            raise Refusal(f"'table' should have two labels, and at most {MOST_POINTS} columns", input="table")
        if (self.class_size or 1).bit_length() >= MOST_BITS:
            raise Refusal(f"the class has over 2^{MOST_BITS - 1} hypotheses", input="dimensions")
        require_same_length(X=self.X, y=self.y)
        if self.X is not None:
            self._check_points(self.X)

    def _check_points(self, X: Matrix) -> None:
        if not (self._class and self._class.realises):
            fix = "Give 'hypotheses' other than polygons and sines, or the labellings as a 'table'."
            raise Refusal("points cannot be tested against this class", fix, input="X")
        if len(X) > MOST_POINTS:
            raise Refusal(f"'X' has {len(X)} points; the limit is {MOST_POINTS}", input="X")
        if self.hypotheses == "halfspaces-through-origin" and not X.any(axis=1).all():
            raise Refusal("the origin lies on every boundary, so it has no class", "Drop it.", input="X")
        if self.hypotheses == "conjunctions" and not np.isin(X, (0, 1)).all():
            raise Refusal("conjunctions need features that are 0 or 1", input="X")

    @step
    def width(self) -> int:
        """The number of features."""
        if self.dimensions or self.X is None:
            return self.dimensions or (1 if self.hypotheses in _ON_A_LINE else 2)
        return int(self.X.shape[1])

    @property
    def _parameter(self) -> int:
        return getattr(self, _PARAMETERS.get(self.hypotheses or "", "pieces"))

    @step
    def _class(self) -> HypothesisClass | None:
        return (
            None
            if self.hypotheses is None
            else hypothesis_class(self.hypotheses, self.width, self._parameter)
        )

    @step
    def class_size(self) -> int | None:
        """|H|; none for an infinite class. Conjunctions count the one that is never true."""
        if self.hypothesis_count or self.given_vc:
            return self.hypothesis_count
        if self._class:
            return self._class.size
        return 1 if self.table is None else len(self.labellings or ())

    @step
    def vc(self) -> int | str | None:
        """The VC dimension, or `infinite`."""
        if self._class:
            return "infinite" if self._class.vc == math.inf else int(self._class.vc)
        return self.given_vc if self.table is None else len(self.largest_shattered or ())

    @property
    def _finite_vc(self) -> int | None:
        return self.vc if isinstance(self.vc, int) else None

    @step
    def break_point(self) -> int | None:
        """The smallest number of points that can never be shattered."""
        return None if self._finite_vc is None else self._finite_vc + 1

    @step
    def vc_limit(self) -> int | None:
        """log₂ |H| rounded down, which the VC dimension of a finite class cannot exceed."""
        return self.class_size.bit_length() - 1 if self.class_size else None

    @step
    def point_count(self) -> int | None:
        """n for the growth function: `examples`, or else the number of points."""
        return self.examples or (len(self.labellings[0]) if self.labellings else None)

    @step
    def sauer_bound(self) -> int | None:
        """Σ C(n, i) for i up to the VC dimension, which the growth function cannot exceed."""
        if not (n := self.point_count) or self.vc is None:
            return None
        most = n if self._finite_vc is None else self._finite_vc
        if min(n, most * math.log2(n + 1)) > MOST_BITS:
            raise Refusal(f"the number of labellings may exceed 2^{MOST_BITS}", input="examples")
        return binomial_sum(n, most)

    @step
    def growth(self) -> int | None:
        """The most labellings that the class can give n points; none where no formula is known."""
        if not (n := self.point_count) or self.sauer_bound is None:
            return None
        if self._finite_vc is None or n <= self._finite_vc:
            return self.sauer_bound
        if self.labellings and self.table is not None:
            subsets = combinations(range(self.table.shape[1]), min(n, self.table.shape[1]))
            return max(map(self._labellings_of, subsets))
        return self._class.growth(n) if self._class and self._class.growth else None

    @step
    def labellings(self) -> Members[list[int]] | None:
        """The labellings that the class can give the points, with 1 for positive."""
        if self.table is not None:
            return np.unique(1 * (self.table > self.table.min()), axis=0).tolist()
        if self.X is None:
            return None
        assert self.hypotheses
        points = tuple(map(tuple, self.X.tolist()))
        return [[*each] for each in possible_labellings(self.hypotheses, self._parameter, points)]

    def _labellings_of(self, points: tuple[int, ...]) -> int:
        return len({tuple(row[i] for i in points) for row in self.labellings or ()})

    @step
    def dichotomies(self) -> int | None:
        """Their number."""
        return len(self.labellings) if self.labellings else None

    @step
    def impossible(self) -> Members[list[int]] | None:
        """The labellings that it cannot give them."""
        if not self.labellings:
            return None
        possible = set(map(tuple, self.labellings))
        return [[*each] for each in product((0, 1), repeat=len(self.labellings[0])) if each not in possible]

    @step
    def shattered(self) -> bool | None:
        """Whether the class shatters the points."""
        return None if self.impossible is None else not self.impossible

    @step
    def largest_shattered(self) -> Members[int] | None:
        """The first of the largest subsets of the points that are shattered, counted from 0."""
        if not self.labellings:
            return None
        points = range(len(self.labellings[0]))
        sizes = range(len(self.labellings).bit_length() - 1, -1, -1)
        return next(
            [*each] for k in sizes for each in combinations(points, k) if self._labellings_of(each) == 2**k
        )

    @step
    def realisable(self) -> bool | None:
        """Whether some hypothesis gives the points the labels `y`."""
        if self.y is None or self.X is None or not (self._class and self._class.realises):
            return None
        return self._class.realises(self.X, self.y > 0)

    @mistake(replaces=vc)
    def break_point_for_vc(self) -> int | str | None:
        """This is the first size at which no set is shattered; the VC dimension is 1 less."""
        right = self.right("vc")
        return right + 1 if isinstance(right, int) else right

    @mistake(replaces=vc, only_if=lambda self: self.hypotheses)
    def features_for_vc(self) -> int:
        """This is the number of features; the VC dimension counts the points that can be shattered."""
        return self.width

    @mistake(replaces=growth)
    def all_labellings_counted(self) -> int | None:
        """All $2^n$ labellings were counted; the growth function counts those that the class can give."""
        return 2**self.point_count if self.point_count and self.point_count <= MOST_BITS else None
