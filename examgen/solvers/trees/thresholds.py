"""Tests of the form x ≤ t on numeric features, which trees and stumps choose among."""

import numpy as np

from examgen.solvers.inputs import Array, Label
from examgen.solvers.mathematics.ties import are_tied, choose


def midpoints(values: Array) -> Array:
    """Returns the points halfway between neighbouring distinct values."""
    distinct = np.unique(values)
    return distinct[:-1] / 2 + distinct[1:] / 2


def totals_by_side(values: Array, amounts: Array, thresholds: Array) -> tuple[Array, Array]:
    """Returns, for each threshold, the sums of the `amounts` with a value up to it, and above it."""
    order = np.argsort(values, kind="stable")
    cuts = np.searchsorted(values[order], thresholds, side="right")
    nothing = np.zeros((1, amounts.shape[1]))
    below = np.vstack([nothing, amounts[order].cumsum(axis=0)])
    above = np.vstack([amounts[order][::-1].cumsum(axis=0)[::-1], nothing])
    return below[cuts], above[cuts]


def name_of_test(feature: Label, threshold: float) -> str:
    return f"{feature} ≤ {threshold:.12g}"


def is_below(value: float, threshold: float, by_rule: bool) -> bool:
    """Returns whether a query passes the test x ≤ t. One that lies on the threshold is a tie."""
    if not are_tied(value, threshold):
        return bool(value < threshold)
    wording = f"the query lies on the threshold {threshold:g}, between the {{}} sides"
    return choose([True, False], wording, by_rule, names=["lower", "upper"])
