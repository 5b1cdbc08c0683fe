"""What follows from a covariance matrix."""

import numpy as np

from examgen.solvers.inputs import Array


def correlation_of(covariance: Array) -> list[list[float | None]]:
    """Returns each covariance over the two standard deviations, or None where a variable is constant."""
    sd = np.sqrt(covariance.diagonal())
    scale = np.where(sd > 0, sd, 1)
    ratios = (covariance / scale / scale[:, None]).clip(-1, 1).tolist()
    return [
        [r if a and b else None for r, b in zip(row, sd, strict=True)]
        for row, a in zip(ratios, sd, strict=True)
    ]
