"""The training examples of a decision tree, and the tests that can part them."""

from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from examgen.solvers.inputs import Array, Label
from examgen.solvers.mathematics.labels import class_indices
from examgen.solvers.trees.split_impurity import SAME_GAIN
from examgen.solvers.trees.thresholds import all_splits

Indices = NDArray[np.intp]
Gains = Callable[[Array], Array]
"""Gives each test's gain, from counts by test, child and class."""


class Test(NamedTuple):
    threshold: float | None
    """None for a categorical feature."""
    children: dict[Label, list[float]]
    """The class counts for each answer."""
    gain: float


class Examples:
    """Rows of categorical and numeric features, whose classes are counted from 0."""

    def __init__(
        self, names: list[Label], X: list[list[Any]], numeric: list[Label], classes: Indices
    ) -> None:
        columns = dict(zip(names, zip(*X, strict=True), strict=True))
        self._names, self._classes, self._class_count = names, classes, int(classes.max()) + 1
        self._numeric = [name for name in names if name in numeric]
        self._numbers = np.array([columns[name] for name in self._numeric], float).T
        self._levels = {name: [*dict.fromkeys(columns[name])] for name in names if name not in numeric}
        self._codes = {name: class_indices(columns[name], levels) for name, levels in self._levels.items()}

    def class_counts(self, rows: Indices) -> Any:
        return np.bincount(self._classes[rows], minlength=self._class_count)

    def branches(self, rows: Indices, feature: Label, threshold: float | None) -> dict[Label, Indices]:
        """Returns the rows that give each answer to a test."""
        if threshold is not None:
            below = self._numbers[rows, self._numeric.index(feature)] <= threshold
            return {"yes": rows[below], "no": rows[~below]}
        codes = self._codes[feature][rows]
        return {self._levels[feature][code]: rows[codes == code] for code in sorted(set(codes.tolist()))}

    def best_tests(self, rows: Indices, gains_of: Gains) -> dict[Label, list[Test]]:
        """Returns the tests that gain most, for each feature that can part these rows."""
        found: dict[Label, list[Test]] = {name: [] for name in self._names}
        for name, test in (*self._level_tests(rows, gains_of), *self._threshold_tests(rows, gains_of)):
            found[name].append(test)
        return {name: tests for name, tests in found.items() if tests}

    def _level_tests(self, rows: Indices, gains_of: Gains) -> Iterator[tuple[Label, Test]]:
        if not self._levels:
            return
        names = list(self._levels)
        codes = np.array([each[rows] for each in self._codes.values()])
        counts: Any = np.zeros((len(names), codes.max() + 1, self._class_count), int)
        np.add.at(counts, (np.arange(len(names))[:, None], codes, self._classes[rows]), 1)
        usable = np.flatnonzero(np.ptp(codes, axis=1))
        for index, gain in zip(usable.tolist(), gains_of(counts[usable]).tolist(), strict=True):
            by_level = zip(self._levels[names[index]], counts[index].tolist(), strict=False)
            yield names[index], Test(None, {level: child for level, child in by_level if any(child)}, gain)

    def _threshold_tests(self, rows: Indices, gains_of: Gains) -> Iterator[tuple[Label, Test]]:
        if not self._numeric:
            return
        one_hot = np.equal.outer(self._classes[rows], np.arange(self._class_count)).astype(float)
        splits = all_splits(self._numbers[rows], one_hot)
        gains = gains_of(np.stack([splits.below, splits.above], axis=1))
        highest = np.full(len(self._numeric), -np.inf)
        np.maximum.at(highest, splits.features, gains)
        best = gains >= highest[splits.features] - SAME_GAIN
        columns = (column[best].tolist() for column in (*splits, gains))
        for feature, threshold, below, above, gain in zip(*columns, strict=True):
            yield self._numeric[feature], Test(threshold, {"yes": below, "no": above}, gain)
