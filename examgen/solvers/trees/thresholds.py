"""Tests of the form x ≤ t on numeric features, which trees and stumps choose among."""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from examgen.solvers.inputs import Array, Label
from examgen.solvers.mathematics.ties import are_tied, choose


class Splits(NamedTuple):
    """Every test of every feature, with an entry or row for each test."""

    features: NDArray[np.intp]
    thresholds: Array
    below: Array
    """The sums of the examples' amounts on the lower side."""
    above: Array


def all_splits(X: Array, amounts: Array) -> Splits:
    """Returns the tests halfway between neighbouring values, by feature and then by threshold.

    `amounts` has a row for each example, such as its class in one-hot form.
    """
    order = np.argsort(X.T, axis=1, kind="stable")
    values = np.take_along_axis(X.T, order, axis=1)
    features, places = np.nonzero(_are_apart(values[:, :-1], values[:, 1:]))
    below = amounts[order].cumsum(axis=1)
    above = amounts[order[:, ::-1]].cumsum(axis=1)[:, ::-1]
    thresholds = values[features, places] / 2 + values[features, places + 1] / 2
    return Splits(features, thresholds, below[features, places], above[features, places + 1])


def midpoints(values: Array) -> Array:
    """Returns the points halfway between neighbouring distinct values."""
    return all_splits(values[:, None], np.zeros((len(values), 0))).thresholds


def _are_apart(lower: Array, upper: Array) -> Any:
    """No test may part 0.1 + 0.2 from 0.3, since both print alike."""
    return upper - lower > 1e-15 * abs(upper)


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


def side_of(value: float, threshold: float, by_rule: bool) -> str:
    """Returns a query's answer to the test x ≤ t: yes or no. One that lies on the threshold is a tie."""
    if not are_tied(value, threshold):
        return "yes" if value < threshold else "no"
    wording = f"the query lies on the threshold {threshold:g}, between the {{}} sides"
    return choose(["yes", "no"], wording, by_rule, names=["lower", "upper"])
