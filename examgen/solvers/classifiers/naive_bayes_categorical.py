"""Naive Bayes for features with a few named levels."""

from collections.abc import Iterable
from typing import Any

import numpy as np

from examgen.solvers.base import Refusal, mistake, step
from examgen.solvers.classifiers.naive_bayes_counts import CountingNaiveBayes
from examgen.solvers.dependent_inputs import never_with
from examgen.solvers.inputs import (
    Array,
    Label,
    Labels,
    Probability,
    require_one_for_each,
    require_same_length,
)
from examgen.solvers.mathematics.labels import (
    require_one_spelling_per_feature,
    sorted_classes,
)
from examgen.solvers.mathematics.probability import log
from examgen.solvers.mathematics.rounded_probabilities import require_part_of_distribution


class CategoricalNaiveBayes(CountingNaiveBayes, name="categorical-naive-bayes"):
    """Naive Bayes for features that each take one of a few levels.

    P(level | class) is (count + α) / (class size + α · levels), with α the `pseudocount`.

    Also called: naive Bayes with discrete or nominal attributes, Laplace correction, m-estimate
    """

    commonest = (
        "priors-dropped",
        "not-normalised",
        "not-smoothed",
        "pseudocount-added-once",
        "denominator-not-smoothed",
    )

    X: list[Labels] | None = None
    """The training examples, one a row of levels."""
    level_probabilities: dict[Label, list[dict[Label, Probability]]] | None = None
    """In place of `X` and `y`: for each class and feature, the probabilities of some or all of its levels."""
    query: Labels | None = None
    """The example to classify."""
    levels: list[Labels] | None = None
    """For each feature, all the values it can take. By default, those in the training examples."""

    dependent_inputs = (never_with("pseudocount", "level_probabilities"),)

    example = {
        "X": [["sun", "hot"], ["sun", "mild"], ["rain", "mild"]],
        "y": ["out", "out", "in"],
        "query": ["sun", "mild"],
        "pseudocount": 1,
    }

    def check(self) -> None:
        self.require_one_source("X", "level_probabilities")
        super().check()
        require_same_length(X=self.X, y=self.y or None)
        source = "X" if self.X else "level_probabilities"
        widths = {len(row) for row in self.X or (self.level_probabilities or {}).values()}
        if len(widths) > 1:
            raise Refusal(f"the rows of '{source}' differ in length", input=source)
        require_one_for_each(widths.pop(), "features", query=self.query, levels=self.levels)
        require_one_spelling_per_feature(self.X or [], self.query, self.levels)
        for number, levels in enumerate(self.feature_levels, 1):
            if len(set(levels)) < len(levels):
                raise Refusal(f"'levels' lists a value of feature {number} twice", input="levels")
        for name, rows in ("X", self.X or []), ("query", [self.query or []]):
            for feature, level in (pair for row in rows for pair in enumerate(row)):
                if (feature, level) not in self._column_of:
                    message = f"'{level}' in '{name}' is no level of feature {feature + 1}"
                    raise Refusal(message, "Correct it, or list it under 'levels'.", input=name)
        self.given_theta()

    def given_classes(self) -> Iterable[Label]:
        return self.level_probabilities or ()

    def given_theta(self) -> Array | None:
        name = "level_probabilities"
        for label, features in (self.level_probabilities or {}).items():
            for number, (row, levels) in enumerate(zip(features, self.feature_levels, strict=True), 1):
                what = f"feature {number} of class '{label}'"
                require_part_of_distribution(name, list(row.values()), what)
                if missing := [level for level in levels if level not in row]:
                    raise Refusal(
                        f"{what} lacks '{missing[0]}'", "Add it, with 0 if it cannot occur.", input=name
                    )
        return self._table(self.level_probabilities) if self.level_probabilities else None

    @step
    def feature_levels(self) -> list[list[Label]]:
        """The levels that are used."""
        if self.levels or self.X:
            return self.levels or [sorted_classes(column) for column in zip(*self.X or (), strict=True)]
        features = zip(*(self.level_probabilities or {}).values(), strict=True)
        return [sorted_classes(level for row in rows for level in row) for rows in features]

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

    def _table(self, values: dict[Label, Any] | None) -> Array:
        return np.array([[row[j][level] for j, level in self._column_of] for row in self.counted(values)])

    @step
    def counts(self) -> dict[Label, list[dict[Label, float]]] | None:
        """`counts[class][feature][level]`, with features counted from 0."""
        if not self.X:
            return None
        counts = np.zeros((len(self.classes), len(self._column_of)))
        np.add.at(counts, (self._class_of[:, None], np.array([self.columns(row) for row in self.X])), 1)
        return self._from_table(counts)

    @step
    def matches(self) -> dict[Label, Array] | None:
        """How many examples of each class share the query's level of each feature."""
        if not (self.query and self.counts):
            return None
        return self.by_class(self._table(self.counts)[:, self.columns(self.query)])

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
