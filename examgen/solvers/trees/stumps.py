"""Decision stumps: classifiers with a single test."""

from typing import Any

import numpy as np

from examgen.solvers.inputs import Array, Label
from examgen.solvers.mathematics.labels import class_indices
from examgen.solvers.mathematics.ties import choose
from examgen.solvers.trees.thresholds import all_splits, name_of_test, side_of

Stump = dict[str, Any]


def best_stump(X: Array, y: list[Label], classes: list[Label], weights: Array, by_rule: bool) -> Stump:
    """Returns the stump with the least weighted error on two classes.

    The last two candidates give every example the same class.
    """
    amounts = np.eye(2)[class_indices(y, classes)] * weights[:, None]
    splits = all_splits(X, amounts)
    # Column k has the errors of the stumps that give class k below the threshold.
    errors = splits.below[:, ::-1] + splits.above
    constant_errors = amounts.sum(axis=0)[::-1]
    least = errors.min(initial=constant_errors.min()) * (1 + 1e-11)

    def stump(feature: int, threshold: float, below: int, above: int) -> Stump:
        return {"feature": feature, "threshold": threshold, "below": classes[below], "above": classes[above]}

    best: dict[str, Stump] = {}
    for i, k in np.argwhere(errors <= least).tolist():
        feature, threshold = int(splits.features[i]), float(splits.thresholds[i])
        test = name_of_test(f"x{feature + 1}", threshold)
        best[f"{classes[k]} if {test}"] = stump(feature, threshold, k, 1 - k)
    for k in np.flatnonzero(constant_errors <= least).tolist():
        best[f"always {classes[k]}"] = stump(0, 0.0, k, k)
    return best[choose([*best], "the stumps {} have the same error", by_rule)]


def stump_class(stump: Stump, point: Array, by_rule: bool) -> Any:
    """Returns the class that a stump gives a point."""
    side = side_of(point.item(stump["feature"]), stump["threshold"], by_rule)
    return stump["below" if side == "yes" else "above"]
