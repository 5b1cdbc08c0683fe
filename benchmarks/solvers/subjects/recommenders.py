"""Large problems for the solvers of recommender systems."""

import numpy as np
from problems import large


def ratings(rng):
    return np.where(rng.random((50, 50)) < 0.5, rng.integers(1, 6, size=(50, 50)), None)


def factors(rng):
    users, items = rng.normal(size=(2, 50, 20)).round(1)
    return {"user_factors": users, "item_factors": items, "ratings": ratings(rng), "penalty": 0.1}


@large("collaborative-filtering")
def fifty_users(rng):
    return {"ratings": ratings(rng), "user": 0, "item": 0, "k": 20, "centring": "mean"}


@large("matrix-factorisation", "loss", "next_user_factors")
def gradient_step(rng):
    return factors(rng) | {"learning_rate": 0.01}


@large("matrix-factorisation", "next_item_factors")
def alternating_least_squares(rng):
    return factors(rng) | {"update": "als"}
