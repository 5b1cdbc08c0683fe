"""Logarithms to the base that a question states."""

import math
from typing import Annotated, Literal

import numpy as np
from numpy.typing import ArrayLike
from pydantic import Field

from examgen.solvers.inputs import Array, Real, either
from examgen.solvers.mathematics.probability import log

Base = Annotated[
    float | Literal["e"], either("a number above 1, or e", Annotated[Real, Field(gt=1)], Literal["e"])
]


def log_to(base: float | str, values: ArrayLike) -> Array:
    """Returns the logarithm to this base, which is minus infinity at 0."""
    return np.asarray(log(values) / (1 if isinstance(base, str) else math.log(base)))
