"""The folds of cross-validation."""

from typing import Annotated, Literal

from examgen.solvers.base import Refusal
from examgen.solvers.inputs import Label, Labels, PositiveCount, either
from examgen.solvers.mathematics.labels import class_indices, require_one_spelling, sorted_classes

Folds = Annotated[
    int | Literal["loo"] | list[Label],
    either("a number, loo, or the fold of each row", PositiveCount, Literal["loo"], Labels),
]


def split_evenly(examples: int, folds: int) -> list[int]:
    """Returns the sizes of the folds. The first ones take what is left over."""
    size, larger = divmod(examples, folds)
    return [size + 1] * larger + [size] * (folds - larger)


def folds_of_rows(folds: Folds, rows: int, input: str) -> list[int]:
    """Returns each row's fold, counted from 0. A number of folds makes runs of consecutive rows."""
    count = len(set(folds)) if isinstance(folds, list) else rows if folds == "loo" else folds
    if not 2 <= count <= rows:
        raise Refusal("there should be two or more folds, and a row for each", input=input)
    if isinstance(folds, list):
        require_one_spelling(**{input: folds})
        return list(class_indices(folds, sorted_classes(folds)).tolist())
    return [fold for fold, size in enumerate(split_evenly(rows, count)) for _ in range(size)]
