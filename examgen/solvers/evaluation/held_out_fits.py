"""Least-squares predictions for rows that the fit has not seen."""

from collections.abc import Callable
from typing import Any

import numpy as np

from examgen.solvers.base import Refusal
from examgen.solvers.inputs import Array
from examgen.solvers.mathematics import exact
from examgen.solvers.mathematics.matrices import (
    column_means,
    denoised_difference,
    denoised_product,
    without_noise,
)

MOST_FITS = 5000
MOST_COEFFICIENTS = 50


def held_out_predictions(
    X: Array,
    y: Array,
    folds: Any,
    training_rows: Callable[[int], Any],
    settings: list[tuple[int, float]],
    intercept: bool,
) -> Array:
    """Returns the prediction for each row, with a column for each setting of (degree, penalty)."""
    if (folds.max() + 1) * len(settings) > MOST_FITS:
        raise Refusal(f"this takes over {MOST_FITS:,} fits", "Use fewer folds or models.", input="folds")
    predictions = np.zeros((len(y), len(settings)))
    for column, (degree, penalty) in enumerate(settings):
        if degree * max(X.shape[1], 1) > MOST_COEFFICIENTS:
            raise Refusal(f"a fit has over {MOST_COEFFICIENTS} coefficients", "Lower it.", input="degree")
        # Moving the inputs changes no unpenalised fit with an intercept, and keeps their powers apart.
        moved = X - X.mean(axis=0) if intercept and not penalty else X
        features = np.hstack([X[:, :0], *(moved**power for power in range(1, degree + 1))])
        for fold in range(folds.max() + 1):
            train, test = training_rows(fold), folds == fold
            centre, level = column_means(features[train]) * intercept, column_means(y[train]) * intercept
            weights = _ridge(features[train], centre, y[train] - level, penalty, fold)
            rises = denoised_product(features[test] - centre, weights)
            predictions[test, column] = denoised_difference(level, -rises)
    return predictions


def _ridge(features: Array, centre: Array, y: Array, penalty: float, fold: int) -> Array:
    """Returns the weights. `exact.least_squares` would be far too slow for thousands of fits."""
    deviations, size = features - centre, len(centre)
    if size and not penalty and not exact.has_independent_columns(deviations, features):
        fix = "Lower 'degree', or add rows or a 'penalty'."
        raise Refusal(f"without fold {fold + 1}, the least-squares fit is not unique", fix, input="X")
    design = np.vstack([deviations, penalty**0.5 * np.eye(size)])
    scales = abs(design).max(axis=0)
    scaled_weights = np.linalg.lstsq(design / scales, np.append(y, np.zeros(size)), rcond=0)[0]
    return np.asarray(without_noise(scaled_weights, abs(y).max()) / scales)
