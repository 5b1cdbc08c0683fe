"""The sinusoidal position vectors of a transformer."""

from typing import Annotated

import numpy as np
from pydantic import Field

from examgen.solvers.base import Refusal, Solver, mistake, step
from examgen.solvers.inputs import Array, Positive, PositiveCount
from examgen.solvers.mathematics.matrices import Point, without_noise

_MOST_ENTRIES = 1_000_000


class PositionalEncoding(Solver, name="positional-encoding", result="encodings"):
    """The sinusoidal encodings of positions in a sequence.

    Entry 2i is the sine of position / base^(2i / width), and entry 2i + 1 is its cosine. Entries count from
    0, and angles are in radians.

    Also called: position embedding, sinusoidal positions, sine and cosine encoding, transformer input
    """

    positions: Point
    """The position of each token."""
    width: Annotated[PositiveCount, Field(le=_MOST_ENTRIES)]
    """The length of an encoding, which is the model's dimension."""
    base: Positive = 10000
    """The number whose powers divide the position."""

    example = {"positions": [0, 1, 2], "width": 4, "base": 100}

    def check(self) -> None:
        if len(self.positions) * self.width > _MOST_ENTRIES:
            raise Refusal(f"the encodings would have more than {_MOST_ENTRIES:,} entries", input="width")

    @step
    def divisors(self) -> Array:
        """For each entry, the number by which the position is divided."""
        return self.base ** (np.arange(self.width) // 2 * 2 / self.width)

    @step
    def angles(self) -> Array:
        """The angle of each entry, with a row for each position."""
        return self.positions[:, None] / self.divisors

    def _waves(self, sines: int) -> Array:
        is_sine = np.arange(self.width) % 2 == sines
        return without_noise(np.where(is_sine, np.sin(self.angles), np.cos(self.angles)), abs(self.angles))

    @step
    def encodings(self) -> Array:
        """A row for each position."""
        return self._waves(sines=0)

    @mistake(replaces=divisors)
    def own_frequency_for_each_entry(self) -> Array:
        """The exponent used twice the entry's number; $i$ counts pairs of a sine and a cosine."""
        return self.base ** (np.arange(self.width) * 2 / self.width)

    @mistake(replaces=encodings)
    def sine_and_cosine_swapped(self) -> Array:
        """Sine and cosine were swapped; the first entry of each pair is the sine."""
        return self._waves(sines=1)

    @mistake(replaces=angles)
    def degrees(self) -> Array:
        """The angles were taken as degrees; they are in radians."""
        return np.radians(self.right("angles"))
