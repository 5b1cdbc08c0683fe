"""Choosing k and the norm of a nearest-neighbour classifier."""

from collections.abc import Mapping
from itertools import compress
from typing import Annotated, Any, ClassVar, Literal

import numpy as np
from pydantic import Field

from examgen.solvers.base import Refusal, Solver, mistake, step
from examgen.solvers.classifiers.knn_inputs import require_enough_rows
from examgen.solvers.inputs import Array, Label, Labels, PositiveCount, require_same_length
from examgen.solvers.mathematics.distances import lengths
from examgen.solvers.mathematics.labels import (
    class_indices,
    require_one_spelling,
    sorted_classes,
)
from examgen.solvers.mathematics.matrices import Rows, distance_noise, require_size
from examgen.solvers.mathematics.ties import are_tied, choose, highest

MOST_DIFFERENCES = 500_000_000
_BLOCK = 500_000

Norm = Literal["l1", "l2", "linf"]
Predictions = dict[str, list[list[Label]]]
Accuracies = dict[str, list[float]]


def _accuracy(predicted: list[Label], truth: list[Label]) -> float:
    return sum(a == b for a, b in zip(predicted, truth, strict=True)) / len(truth)


def _accuracies(predictions: Predictions, truth: list[Label]) -> Accuracies:
    return {norm: [_accuracy(labels, truth) for labels in each] for norm, each in predictions.items()}


def _possible_winners(distances: Array, noise: Array, one_hot: Any, k: int) -> tuple[Any, Any]:
    """Returns each query's class under the rules for ties, and a row that says which classes could win."""
    radius = np.partition(distances, k - 1)[:, k - 1, None]
    on_edge = are_tied(distances, radius, noise)
    sure_votes = ((distances < radius) & ~on_edge) @ one_hot
    places = k - sure_votes.sum(axis=1, keepdims=True)
    earliest = on_edge & (on_edge.cumsum(axis=1) <= places)
    winners = (sure_votes + earliest @ one_hot).argmax(axis=1)
    # A class can win if, with all the places that it can take, the rest fit in without passing it.
    available = on_edge @ one_hot
    most_votes = sure_votes + np.minimum(available, places)
    can_win = most_votes >= np.maximum(sure_votes.max(axis=1, keepdims=True), 1)
    for own in np.flatnonzero(can_win.any(axis=0)):
        room = np.minimum(available, most_votes[:, [own]] - sure_votes).sum(axis=1)
        can_win[:, own] &= room >= places[:, 0]
    return winners, can_win


class KnnSelection(Solver, name="knn-selection", result="test_accuracy"):
    """Chooses k and the norm of a nearest-neighbour classifier on validation data, and tests that choice.

    Only the training rows are neighbours, also for the test. Features are not scaled. Ties are broken as in
    `knn`, and a tie in validation accuracy goes to the k that is listed first, then to the norm that is.

    Also called: choosing k, hyperparameter tuning, validation set, hold-out, grid search, model selection,
    test error
    """

    among: ClassVar[Mapping[str, str]] = {"best_norm": "norms"}

    X_train: Rows
    """One row for each training example."""
    y_train: Labels
    """Their classes."""
    X_validation: Rows
    """One row for each validation example."""
    y_validation: Labels
    """Their classes."""
    X_test: Rows
    """One row for each test example."""
    y_test: Labels
    """Their classes."""
    ks: Annotated[list[PositiveCount], Field(min_length=1, max_length=100)] = [3, 5, 7]
    """The values of k to try."""
    norms: Annotated[list[Norm], Field(min_length=1, max_length=3)] = ["l1", "l2", "linf"]
    """The distances to try."""
    break_ties: bool = False
    """Whether the text states the rules for ties. Otherwise no paper gets a key that depends on it."""

    example = {
        "X_train": [1, 2, 4, 7, 9],
        "y_train": ["a", "a", "b", "a", "b"],
        "X_validation": [3.5, 8.5],
        "y_validation": ["b", "b"],
        "X_test": [1.2, 6],
        "y_test": ["a", "b"],
        "ks": [1, 3],
        "norms": ["l1"],
    }

    def check(self) -> None:
        require_same_length(X_train=self.X_train, y_train=self.y_train)
        require_same_length(X_validation=self.X_validation, y_validation=self.y_validation)
        require_same_length(X_test=self.X_test, y_test=self.y_test)
        require_size(self.X_train.shape[1], X_validation=self.X_validation, X_test=self.X_test)
        require_enough_rows(max(self.ks), len(self.X_train), "ks")
        require_one_spelling(y_train=self.y_train, y_validation=self.y_validation, y_test=self.y_test)
        for name, labels in (("y_validation", self.y_validation), ("y_test", self.y_test)):
            if set(labels).isdisjoint(self.y_train):
                raise Refusal(f"no label of '{name}' occurs in 'y_train'", "Spell them alike.", input=name)
        if self.X_train.size * (len(self.X_validation) + len(self.X_test)) > MOST_DIFFERENCES:
            message = f"the distances would take more than {MOST_DIFFERENCES:,} differences"
            raise Refusal(message, "Use fewer rows or features.", input="X_train")

    @step
    def _classes(self) -> list[Label]:
        return sorted_classes(self.y_train)

    @step
    def _one_hot(self) -> Array:
        return 1.0 * np.equal.outer(class_indices(self.y_train, self._classes), range(len(self._classes)))

    def _vote(self, distances: Array, noise: Array, k: int, norm: str) -> list[Label]:
        """Returns the class of each query, from its row of distances."""
        winners, can_win = _possible_winners(distances, noise, self._one_hot, k)
        labels = [self._classes[index] for index in winners.tolist()]
        wording = f"with k = {k} and the norm {norm}, a point can get the classes {{}}"
        for row in np.flatnonzero(can_win.sum(axis=1) > 1).tolist():
            tied = dict.fromkeys([labels[row], *compress(self._classes, can_win[row])])
            labels[row] = choose(list(tied), wording, self.break_ties)
        return labels

    def _predictions(self, X: Array, ks: list[int], norms: list[Norm]) -> Predictions:
        predictions: Predictions = {norm: [[] for _ in ks] for norm in norms}
        rows = max(_BLOCK // self.X_train.size, 1)
        for start in range(0, len(X), rows):
            queries = X[start : start + rows]
            differences, noise = queries[:, None] - self.X_train, distance_noise(queries)[:, None]
            for norm, labels_by_k in predictions.items():
                distances = lengths(differences, norm)
                for k, labels in zip(ks, labels_by_k, strict=True):
                    labels += self._vote(distances, noise, k, norm)
        return predictions

    @step
    def validation_predictions(self) -> Predictions:
        """For each norm and each of `ks`, the class that each validation point gets."""
        return self._predictions(self.X_validation, self.ks, self.norms)

    @step
    def validation_accuracy(self) -> Accuracies:
        """For each norm, the accuracy with each of `ks`."""
        return _accuracies(self.validation_predictions, self.y_validation)

    def _best(self, accuracies: Accuracies, sign: int = 1) -> tuple[int, Norm]:
        best = highest(
            {(k, norm): sign * accuracies[norm][j] for j, k in enumerate(self.ks) for norm in self.norms}
        )
        names = [f"k = {k} with {norm}" for k, norm in best]
        return choose(best, "{} have the same validation accuracy", self.break_ties, names=names)

    @step
    def _choice(self) -> tuple[int, Norm]:
        return self._best(self.validation_accuracy)

    @step
    def best_k(self) -> int:
        """The k that validation chooses."""
        return self._choice[0]

    @step
    def best_norm(self) -> Norm:
        """The distance that validation chooses."""
        return self._choice[1]

    @step
    def best_accuracy(self) -> float:
        """The validation accuracy of the chosen pair."""
        return self.validation_accuracy[self.best_norm][self.ks.index(self.best_k)]

    @step
    def tie(self) -> bool:
        """Whether another pair does as well on the validation data."""
        return sum(row.count(self.best_accuracy) for row in self.validation_accuracy.values()) > 1

    @step
    def test_predictions(self) -> list[Label]:
        """The chosen model's class for each test example."""
        return self._predictions(self.X_test, [self.best_k], [self.best_norm])[self.best_norm][0]

    @step
    def test_accuracy(self) -> float:
        """The share of them that is right."""
        return _accuracy(self.test_predictions, self.y_test)

    @mistake(replaces=_choice)
    def chosen_on_test_data(self) -> tuple[int, Norm]:
        """The classifier was chosen on the test data, which then no longer give a fair estimate."""
        return self._best(_accuracies(self._predictions(self.X_test, self.ks, self.norms), self.y_test))

    @mistake(replaces=_choice)
    def chosen_on_training_data(self) -> tuple[int, Norm]:
        """The classifier was chosen on the training data, where each point is its own neighbour."""
        return self._best(_accuracies(self._predictions(self.X_train, self.ks, self.norms), self.y_train))

    @mistake(replaces=_choice)
    def accuracy_minimised(self) -> tuple[int, Norm]:
        """The classifier with the lowest accuracy was chosen; it is the error that should be lowest."""
        return self._best(self.validation_accuracy, sign=-1)

    @mistake(replaces=test_accuracy)
    def validation_accuracy_reported(self) -> float:
        """This is the validation accuracy, which flatters the classifier that was chosen by it."""
        return self.best_accuracy

    @mistake(replaces=test_accuracy)
    def error_rate_reported(self) -> float:
        """This is the share of wrong predictions; accuracy is the share of right ones."""
        return 1 - self.right("test_accuracy")
