"""Choosing by hand the weights of threshold units that give points their labels."""

from itertools import count, product
from typing import NamedTuple

import numpy as np

from examgen.solvers.base import Refusal, Solver, mistake, step
from examgen.solvers.inputs import Array, Label, Labels, require_same_length
from examgen.solvers.mathematics.labels import require_one_spelling, require_two_classes, sorted_classes
from examgen.solvers.mathematics.matrices import Rows
from examgen.solvers.mathematics.maximum_margin import MaximumMargin, NotSeparable

MOST_POINTS = 128
MOST_FEATURES = 10


class Unit(NamedTuple):
    weights: Array
    bias: float


class ThresholdNetwork(Solver, name="threshold-network", result="units"):
    """Weights with which threshold units give points their labels: one unit if possible, or a hidden layer.

    A unit gives 1 if w · x + b is positive, and otherwise 0. No point lies on a boundary, so the value at 0
    does not matter. Weights are small whole numbers. Other weights work too, and fewer hidden units may, so
    offer this answer among wrong ones rather than asking to type it. `forward-prop` checks given weights.

    Also called: design a perceptron, logic gates, AND, OR, NOT, NAND, XOR, parity, Boolean function, truth
    table, McCulloch-Pitts neuron, linear threshold unit, linearly separable, construct a network by hand
    """

    X: Rows | None = None
    """The points. By default they are the rows of a truth table, counting up in binary from all zeros."""
    y: Labels
    """Their labels. The one that sorts last is the output 1."""

    example = {"y": [0, 1, 1, 0]}

    def check(self) -> None:
        require_one_spelling(y=self.y)
        require_two_classes(self.classes)
        if len(self.y) > MOST_POINTS or self.points.shape[1] > MOST_FEATURES:
            raise Refusal(f"the limit is {MOST_POINTS} points with {MOST_FEATURES} features", input="y")
        if self.X is None and len(self.y) != len(self.points):
            raise Refusal("a truth table has 2, 4, 8, … rows", "Or give the points as 'X'.", input="y")
        require_same_length(X=self.X, y=self.y)

    @step
    def classes(self) -> list[Label]:
        """The label of the output 0, then that of 1."""
        return sorted_classes(self.y)

    @step
    def points(self) -> Array:
        """`X`, or the truth table."""
        if self.X is not None:
            return self.X
        return np.array([*product((0.0, 1.0), repeat=len(self.y).bit_length() - 1)])

    @step
    def _sides(self) -> list[Array]:
        return [self.points[[label == each for label in self.y]] for each in self.classes]

    @step
    def separable(self) -> bool:
        """Whether a single unit is enough."""
        return _direction(self._sides[1], self._sides[0]) is not None

    @step
    def _fence(self) -> tuple[int, list[Unit]]:
        """The class that takes fewer units to fence in, and those units."""
        fences = [(side, _fence(self._sides[side], self._sides[1 - side])) for side in (1, 0)]
        if found := [(side, units) for side, units in fences if units]:
            return min(found, key=lambda each: len(each[1]))
        message = "each class has a point within the convex hull of the other, so neither can be fenced in"
        raise Refusal(message, "Check the labels, or test weights of your own with forward-prop.", input="y")

    @step
    def fenced_class(self) -> Label | None:
        """The class on which all hidden units give 1."""
        return None if self.separable else self.classes[self._fence[0]]

    @step
    def _layers(self) -> list[list[Unit]]:
        if self.separable:
            return [[_unit(self._sides[1], self._sides[0])]]
        side, hidden = self._fence
        sign = 1 if side else -1
        return [hidden, [Unit(np.full(len(hidden), sign), -sign * (len(hidden) - 0.5))]]

    @step
    def weights(self) -> list[list[list[float]]]:
        """One matrix for each layer, as `forward-prop` takes them."""
        return [[unit.weights.tolist() for unit in layer] for layer in self._layers]

    @step
    def biases(self) -> list[list[float]]:
        """One list for each layer."""
        return [[unit.bias for unit in layer] for layer in self._layers]

    @step
    def units(self) -> list[list[float]]:
        """The weights and then the bias of each unit, with the output unit last."""
        layers = zip(self.weights, self.biases, strict=True)
        return [[*w, b] for matrix, biases in layers for w, b in zip(matrix, biases, strict=True)]

    @step
    def hidden_units(self) -> int:
        """The size of the hidden layer, or 0."""
        return len(self.units) - 1

    @step
    def layer_outputs(self) -> list[Array]:
        """For each layer, what its units give each point."""
        return _outputs(self.points, self.weights, self.biases)

    def _unless_it_works(self, biases: list[list[float]]) -> list[list[float]]:
        """Returns a mistake's biases, or the right ones if it would label the points rightly too."""
        outputs = _outputs(self.points, self.weights, biases)[-1][:, 0]
        return self.right("biases") if [self.classes[int(each)] for each in outputs] == self.y else biases

    @mistake(replaces=biases)
    def threshold_for_bias(self) -> list[list[float]]:
        """The threshold was given as the bias; the bias is added, so it is minus the threshold."""
        return self._unless_it_works([[-bias for bias in layer] for layer in self.right("biases")])

    @mistake(replaces=biases)
    def biases_left_out(self) -> list[list[float]]:
        """Without a bias every boundary passes through the origin, which does not work here."""
        return self._unless_it_works([[0.0] * len(layer) for layer in self.right("biases")])

    @mistake(replaces=biases)
    def or_for_and(self) -> list[list[float]]:
        """The output unit changes as soon as any one of its inputs is 1; it has to wait for more."""
        last = self.weights[-1][0]
        if {*last} not in ({1}, {-1}):
            return list(self.right("biases"))
        return self._unless_it_works([*self.right("biases")[:-1], [-last[0] / 2]])


def _outputs(points: Array, weights: list[list[list[float]]], biases: list[list[float]]) -> list[Array]:
    values = [points]
    for matrix, bias in zip(weights, biases, strict=True):
        values.append(1.0 * (values[-1] @ np.transpose(matrix) + bias > 0))
    return values[1:]


def _direction(on: Array, off: Array) -> Array | None:
    """Returns the normal of the widest margin, which points to `on`, or None if nothing separates them."""
    signs = np.repeat([1.0, -1.0], [len(on), len(off)])
    try:
        return np.asarray(MaximumMargin(np.vstack([on, off]), signs).solve()[0])
    except NotSeparable:
        return None


def _unit(on: Array, off: Array) -> Unit:
    """Returns a unit with small whole weights and a short bias, for points that can be separated."""
    direction = _direction(on, off)
    assert direction is not None
    scale = abs(np.vstack([on, off])).max()
    for size in [*range(1, 20), *(10**power for power in range(2, 13))]:
        weights = np.round(direction / abs(direction).max() * size) + 0.0
        low, high = (off @ weights).max(), (on @ weights).min()
        if high - low > 1e-12 * size * scale:
            middle = float(low + high) / 2
            rounded = (round(middle, decimals) for decimals in count())
            return Unit(weights, 0.0 - next(t for t in rounded if abs(t - middle) < (high - low) / 4))
    raise Refusal("the classes are too close together to be told apart", input="X")


def _fence(inside: Array, outside: Array) -> list[Unit]:
    """Returns units that all give 1 inside, and of which one gives 0 at each point outside; or none."""
    waiting = outside[np.argsort(np.linalg.norm(outside - inside.mean(axis=0), axis=1), kind="stable")]
    units = []
    while len(waiting):
        if _direction(inside, waiting[:1]) is None:
            return []
        group = [0]
        for row in range(1, len(waiting)):
            if _direction(inside, waiting[[*group, row]]) is not None:
                group.append(row)
        units.append(_unit(inside, waiting[group]))
        waiting = np.delete(waiting, group, axis=0)
    return units
