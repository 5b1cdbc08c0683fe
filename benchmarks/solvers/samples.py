"""Random inputs that several subjects need, rounded as on a paper."""

import numpy as np


def points(rng, *shape):
    return (3 * rng.normal(size=shape)).round(1)


def classes(rng, rows, features, count=2, spread=1.5):
    """Returns `X` and `y` for classes of equal size whose centres are about `spread` apart."""
    y = np.arange(rows) % count
    centres = spread * rng.normal(size=(count, features))
    return {"X": (centres[y] + rng.normal(size=(rows, features))).round(2), "y": y}


def line(rng, rows, features):
    """Returns `X`, and `y` as a noisy linear function of it."""
    X = points(rng, rows, features)
    return {"X": X, "y": (X @ rng.normal(size=features) + rng.normal(size=rows)).round(2)}


def covariance(rng, size):
    root = rng.integers(-2, 3, (size, size))
    return root @ root.T + np.eye(size)


def shares(rng, *shape):
    """Returns probabilities with four decimals that sum to 1 along the last axis."""
    size = shape[-1]
    return (1 + rng.multinomial(10_000 - size, rng.dirichlet(np.ones(size), shape[:-1] or None))) / 10_000
