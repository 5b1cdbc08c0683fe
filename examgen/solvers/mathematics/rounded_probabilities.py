"""Probabilities as papers print them: rounded, so that they only almost sum to 1."""

import numpy as np
from numpy.typing import ArrayLike

from examgen.solvers.base import Refusal
from examgen.solvers.inputs import Array

_MOST_MISSING = 0.03


def require_rounded_distribution(name: str, probabilities: ArrayLike, what: str = "") -> None:
    """Refuses a sum that is further from 1 than rounding to two or more decimals explains.

    `name` is the input to blame, and `what` says which part of it is meant.
    """
    values = np.asarray(probabilities, dtype=float)
    if (values < 0).any():
        raise Refusal(f"{what or repr(name)} should have no negative probability", input=name)
    if (missing := abs(values.sum() - 1)) <= 1e-6:
        return
    decimals = next((d for d in range(2, 7) if np.allclose(values, values.round(d), rtol=0, atol=1e-12)), 7)
    if missing > min(np.count_nonzero(values) * 10.0**-decimals / 2, _MOST_MISSING) + 1e-12:
        raise Refusal(f"{what or repr(name)} should sum to 1, not {values.sum():.7g}", input=name)


def rescaled(name: str, probabilities: ArrayLike, what: str = "") -> Array:
    """Returns rounded probabilities scaled to sum to 1, so that three times 0.33 become thirds."""
    require_rounded_distribution(name, probabilities, what)
    values = np.asarray(probabilities, dtype=float)
    return values if abs(values.sum() - 1) < 1e-12 else values / values.sum()


def require_part_of_distribution(name: str, probabilities: ArrayLike, what: str = "") -> None:
    """Refuses probabilities that cannot be some of the entries of one distribution."""
    values = np.asarray(probabilities, dtype=float)
    if values.sum() > 1 or (values < 0).any():
        require_rounded_distribution(name, values, what)
