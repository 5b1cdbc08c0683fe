"""Naive Bayes for features with a few named levels."""

from typing import Any

import numpy as np

from examgen.solvers.base import Refusal, mistake, step
from examgen.solvers.classifiers.naive_bayes import require_value_per_feature
from examgen.solvers.classifiers.naive_bayes_counts import CountingNaiveBayes
from examgen.solvers.inputs import Array, Label, Labels, require_same_length
from examgen.solvers.mathematics.labels import (
    require_one_spelling_per_feature,
    sorted_classes,
)
from examgen.solvers.mathematics.probability import log


class CategoricalNaiveBayes(CountingNaiveBayes, name="categorical-naive-bayes"):
    """Naive Bayes for features that each take one of a few levels.

    P(level | class) is (count + α) / (class size + α · levels), with α the `pseudocount`.
    """

    X: list[Labels]
    """The training examples, one a row of levels."""
    query: Labels | None = None
    """The example to classify."""
    levels: list[Labels] | None = None
    """For each feature, all the values it can take. By default, those in the training examples."""

    def check(self) -> None:
        super().check()
        require_same_length(X=self.X, y=self.y)
        if len({len(row) for row in self.X}) > 1:
            raise Refusal("the rows of 'X' differ in length", input="X")
        require_value_per_feature(len(self.X[0]), query=self.query, levels=self.levels)
        require_one_spelling_per_feature(self.X, self.query, self.levels)
        for number, levels in enumerate(self.feature_levels, 1):
            if len(set(levels)) < len(levels):
                raise Refusal(f"'levels' lists a value of feature {number} twice", input="levels")
        for name, rows in ("X", self.X), ("query", [self.query or []]):
            for feature, level in (pair for row in rows for pair in enumerate(row)):
                if (feature, level) not in self._column_of:
                    message = f"'{level}' in '{name}' is no level of feature {feature + 1}"
                    raise Refusal(message, "Correct it, or list it under 'levels'.", input=name)

    @step
    def feature_levels(self) -> list[list[Label]]:
        """The levels that are used."""
        return self.levels or [sorted_classes(column) for column in zip(*self.X, strict=True)]

    @step
    def _column_of(self) -> dict[tuple[int, Label], int]:
        pairs = [(feature, level) for feature, levels in enumerate(self.feature_levels) for level in levels]
        return {pair: column for column, pair in enumerate(pairs)}

    def columns(self, row: list[Label] | None) -> list[int]:
        return [self._column_of[pair] for pair in enumerate(row or ())]

    def _from_table(self, table: Array) -> dict[Label, list[dict[Label, float]]]:
        return {
            label: [
                {level: row[self._column_of[j, level]] for level in levels}
                for j, levels in enumerate(self.feature_levels)
            ]
            for label, row in zip(self.classes, table.tolist(), strict=True)
        }

    def _table(self, values: dict[Label, Any]) -> Array:
        return np.array([[values[label][j][level] for j, level in self._column_of] for label in self.classes])

    @step
    def counts(self) -> dict[Label, list[dict[Label, float]]]:
        """`counts[class][feature][level]`, with features counted from 0."""
        counts = np.zeros((len(self.classes), len(self._column_of)))
        np.add.at(counts, (self._class_of[:, None], np.array([self.columns(row) for row in self.X])), 1)
        return self._from_table(counts)

    @step
    def matches(self) -> dict[Label, Array] | None:
        """How many examples of each class share the query's level of each feature."""
        return self.by_class(self._table(self.counts)[:, self.columns(self.query)]) if self.query else None

    @step
    def _outcomes(self) -> Array:
        return np.array([len(self.feature_levels[feature]) for feature, _ in self._column_of], float)

    @step
    def _log_factors(self) -> Array:
        return log(self._table(self.theta)[:, self.columns(self.query)])

    @mistake(replaces=_outcomes)
    def classes_for_levels(self) -> int:
        """The denominator got a pseudocount for each class; it needs one for each level of the feature."""
        return len(self.classes)

    @mistake(replaces=CountingNaiveBayes.theta)
    def conditional_reversed(self) -> dict[Label, Any]:
        """Each count was divided by all examples with that level; divide by all examples of the class."""
        return self._from_table(self._numerators / np.maximum(self._numerators.sum(axis=0), 1e-300))
