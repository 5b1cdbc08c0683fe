"""The curse of dimensionality: how large a neighbourhood must be to hold a share of uniform data."""

import math
from collections.abc import Mapping
from typing import Annotated, Any, Literal

from pydantic import Field

from examgen.solvers.base import Refusal, Solver, mistake, out_of_range, step
from examgen.solvers.inputs import Positive, PositiveCount
from examgen.solvers.mathematics.distances import log_unit_ball

Share = Annotated[Positive, Field(le=1)]


class NeighbourhoodSize(Solver, name="neighbourhood-size", result="side"):
    """Relates the width of a neighbourhood to the share of uniformly spread points that it holds.

    The points fill a cube of side 1, and the neighbourhood is a cube or a ball. Its overlap with the edges is
    ignored. Give its size in one way: as `fraction`, as `width`, or as `neighbours` among `examples`.

    Also called: curse of dimensionality, hypercube, edge length, hypersphere, volume of a ball, thin shell,
    neighborhood size, median distance to the nearest neighbour
    """

    dimensions: Annotated[PositiveCount, Field(le=10**9)]
    """The number of features."""
    fraction: Share | None = None
    """The share of the points that the neighbourhood should hold."""
    width: Share | None = None
    """The side of the cube, or the diameter of the ball."""
    examples: PositiveCount | None = None
    """The number of points."""
    neighbours: Positive | None = None
    """How many points the neighbourhood should hold on average."""
    shape: Literal["cube", "ball"] = "cube"
    """The shape of the neighbourhood."""

    example = {"fraction": 0.1, "dimensions": 10}

    @classmethod
    def result_for(cls, given: Mapping[str, Any]) -> str:
        return "volume" if "width" in given else "side"

    def check(self) -> None:
        by_counts = self.neighbours is not None and self.examples is not None
        if (self.fraction is not None) + (self.width is not None) + by_counts != 1:
            message = "give exactly one of 'fraction', 'width', and 'neighbours' with 'examples'"
            raise Refusal(message, input="fraction")
        if self.neighbours and self.examples and self.neighbours > self.examples:
            raise Refusal("there are more 'neighbours' than 'examples'", input="neighbours")

    @step
    def _log_filled(self) -> float:
        """The logarithm of the share of a cube that the neighbourhood of the same width fills."""
        if self.shape == "cube":
            return 0
        return log_unit_ball(self.dimensions) - self.dimensions * math.log(2)

    @step
    def ball_share(self) -> float | None:
        """For a ball, the share of the enclosing cube that it fills."""
        return _in_range(math.exp(self._log_filled)) if self.shape == "ball" else None

    @step
    def volume(self) -> float:
        """The volume of the neighbourhood, which is the share of the points that it holds."""
        if self.width is not None:
            return _in_range(math.exp(self._log_filled) * self.width**self.dimensions)
        return self.fraction or (self.neighbours or 1) / (self.examples or 1)

    @step
    def outside(self) -> float:
        """The share of the points outside the neighbourhood."""
        return 1 - self.volume

    @step
    def side(self) -> float:
        """The whole side of the cube, or the diameter of the ball."""
        if self.width:
            return self.width
        return self.volume ** (1 / self.dimensions) / math.exp(self._log_filled / self.dimensions)

    @step
    def radius(self) -> float:
        """Half of `side`."""
        return self.side / 2

    @step
    def expected_neighbours(self) -> float | None:
        """How many of the `examples` it holds on average."""
        return self.examples and self.examples * self.volume

    @step
    def examples_needed(self) -> float | None:
        """How many points it takes for it to hold `neighbours` on average."""
        return self.neighbours and self.neighbours / self.volume

    @step
    def empty_probability(self) -> float | None:
        """The probability that none of the `examples` falls in it."""
        if self.examples is None:
            return None
        return _in_range(math.exp(self.examples * math.log1p(-self.volume))) if self.volume < 1 else 0.0

    @mistake(replaces=side)
    def power_for_root(self) -> float:
        """The share was raised to the power $d$; the side is its $d$-th root."""
        return self.volume**self.dimensions

    @mistake(replaces=side)
    def divided_by_dimensions(self) -> float:
        """The share was divided by $d$; sides multiply to a volume, so the side is the $d$-th root."""
        return self.volume / self.dimensions

    @mistake(replaces=side)
    def half_side(self) -> float:
        """This is the distance from the centre to the edge, which is half of the side."""
        return self.right("side") / 2

    @mistake(replaces=volume)
    def dimensions_ignored(self) -> float:
        """The width was taken for the share, which holds only in one dimension."""
        return self.width or self.right("volume")

    @mistake(replaces=side, part_of=dimensions_ignored)
    def share_for_side(self) -> float:
        return self.volume


def _in_range(share: float) -> float:
    if share < 1e-308:
        raise out_of_range()
    return share
