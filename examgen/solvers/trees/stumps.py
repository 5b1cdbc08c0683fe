"""Decision stumps: classifiers with a single test."""

from typing import Any

import numpy as np

from examgen.solvers.inputs import Array, Label
from examgen.solvers.mathematics.labels import class_indices
from examgen.solvers.mathematics.ties import choose
from examgen.solvers.trees.thresholds import is_below, midpoints, name_of_test, totals_by_side

Stump = dict[str, Any]


def best_stump(X: Array, y: list[Label], classes: list[Label], weights: Array, by_rule: bool) -> Stump:
    """Returns the stump with the least weighted error on two classes.

    The last two candidates give every example the same class.
    """
    amounts = np.eye(2)[class_indices(y, classes)] * weights[:, None]
    tests = list(map(midpoints, X.T))
    sides = [
        totals_by_side(column, amounts, thresholds) for column, thresholds in zip(X.T, tests, strict=True)
    ]
    # Column k has the errors of the stumps that give class k below the threshold.
    errors = [below[:, ::-1] + above for below, above in sides]
    constant_errors = amounts.sum(axis=0)[::-1]
    least = min(each.min(initial=np.inf) for each in (*errors, constant_errors)) * (1 + 1e-11)
    best: dict[str, Stump] = {}
    for feature, (thresholds, table) in enumerate(zip(tests, errors, strict=True)):
        for i, k in np.argwhere(table <= least):
            stump = {
                "feature": feature,
                "threshold": float(thresholds[i]),
                "below": classes[k],
                "above": classes[1 - k],
            }
            best[f"{classes[k]} if {name_of_test(f'x{feature + 1}', thresholds[i])}"] = stump
    for k in np.flatnonzero(constant_errors <= least):
        best[f"always {classes[k]}"] = {
            "feature": 0,
            "threshold": 0.0,
            "below": classes[k],
            "above": classes[k],
        }
    return best[choose([*best], "the stumps {} have the same error", by_rule)]


def stump_class(stump: Stump, point: Array, by_rule: bool) -> Any:
    """Returns the class that a stump gives a point."""
    return stump["below" if is_below(point.item(stump["feature"]), stump["threshold"], by_rule) else "above"]
