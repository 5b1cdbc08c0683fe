"""Where the windows of a convolution or pooling lie on an image."""

from dataclasses import dataclass
from functools import cached_property
from math import ceil, prod
from typing import Any

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from examgen.solvers.base import Refusal
from examgen.solvers.inputs import Array
from examgen.solvers.neural.tensors import shape_text

MOST_CELLS = 5_000_000

Sides = tuple[int, ...]
Margins = tuple[tuple[int, int], ...]
"""The cells added before and after the image along each axis."""


def span(size: int, dilation: int) -> int:
    """Returns how many cells a window reaches over along one axis."""
    return dilation * (size - 1) + 1


def same_margins(side: int, reach: int, stride: int) -> tuple[int, int]:
    """Returns the padding that gives ⌈side / stride⌉ windows. An odd cell goes at the end."""
    total = max((ceil(side / stride) - 1) * stride + reach - side, 0)
    return total // 2, total - total // 2


@dataclass(frozen=True)
class Windows:
    """Reads and writes through one table of cell numbers, so that padding needs no cases of its own."""

    sides: Sides
    size: Sides
    stride: Sides
    dilation: Sides
    margins: Margins
    channels: int
    mode: Any = "constant"

    @cached_property
    def _padded_cells(self) -> Any:
        """The number of the cell that each padded position shows. One past the last stands for a zero."""
        padded = [side + sum(margin) for side, margin in zip(self.sides, self.margins, strict=True)]
        reach = list(map(span, self.size, self.dilation))
        if min(np.subtract(padded, reach)) < 0 or min(self.sides) < 1:
            message = f"a window of {shape_text(reach)} does not fit on {shape_text(padded)} cells"
            raise Refusal(message, "Change the window, the padding or the image.", input="image")
        windows = prod((p - r) // s + 1 for p, r, s in zip(padded, reach, self.stride, strict=True))
        if max(prod(padded), windows * prod(self.size)) * self.channels > MOST_CELLS:
            message = f"the windows cover more than {MOST_CELLS:,} cells in all"
            raise Refusal(message, "Use a smaller image. For sizes alone, use cnn-size.", input="image")
        cells = np.arange(prod(self.sides)).reshape(self.sides)
        if self.mode == "constant":
            return np.pad(cells, self.margins, constant_values=cells.size)
        return np.pad(cells, self.margins, self.mode)

    @cached_property
    def _cells(self) -> Any:
        every = sliding_window_view(self._padded_cells, tuple(map(span, self.size, self.dilation)))
        return every[tuple(slice(None, None, gap) for gap in (*self.stride, *self.dilation))]

    @property
    def shape(self) -> Sides:
        """The number of windows along each axis."""
        return self._cells.shape[: len(self.sides)]

    def _read(self, image: Array, cells: Any) -> Array:
        return np.pad(image.reshape(len(image), -1), ((0, 0), (0, 1)))[:, cells]

    def padded(self, image: Array) -> Array:
        return self._read(image, self._padded_cells)

    def gather(self, image: Array) -> Array:
        """Returns what the windows see, as channel, window, cell of the window."""
        return self._read(image, self._cells.reshape(-1, prod(self.size)))

    def scatter(self, values: Array) -> Array:
        """Returns the image that results if each window adds its values to its cells: `gather` backwards."""
        count = prod(self.sides)
        sums = [np.bincount(self._cells.ravel(), each.ravel(), count + 1)[:count] for each in values]
        return np.reshape(sums, (len(values), *self.sides))
