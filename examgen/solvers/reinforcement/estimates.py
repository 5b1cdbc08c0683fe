"""Value estimates that learning can move: a table, or a linear function of features."""

from collections.abc import Mapping

from examgen.solvers.inputs import Array, Label

Entry = tuple[Label, Label]
"""A state and an action."""


class Table:
    weights = None

    def __init__(self, values: Mapping[Entry, float]) -> None:
        self.values = dict(values)

    def value(self, entry: Entry) -> float:
        return self.values[entry]

    def move(self, entry: Entry, amount: float) -> None:
        self.values[entry] += amount


class Linear:
    def __init__(self, features: Mapping[Entry, Array], weights: Array) -> None:
        self.features, self.weights = features, weights

    def value(self, entry: Entry) -> float:
        return float(self.weights @ self.features[entry])

    def move(self, entry: Entry, amount: float) -> None:
        """Moves the weights along the gradient of the entry's value, which is its features."""
        self.weights = self.weights + amount * self.features[entry]
