"""Class labels and other names: their order, and the check of their spelling."""

import unicodedata
from collections.abc import Iterable, Sequence
from typing import Any

import numpy as np

from examgen.solvers.base import Refusal
from examgen.solvers.inputs import Label


def sorted_classes(labels: Iterable[Label]) -> list[Label]:
    """Returns the distinct labels: numbers first, then text."""
    return sorted(set(labels), key=lambda label: (isinstance(label, str), label))


def usual_positive_class(classes: Iterable[Label]) -> Label | None:
    """Returns the positive one of 0 and 1, of −1 and 1, or of false and true. Other classes have none."""
    ordered = sorted_classes(classes)
    return ordered[1] if ordered in ([0, 1], [-1, 1], ["false", "true"]) else None


def require_two_classes(classes: Sequence[Label]) -> None:
    if len(classes) != 2:
        raise Refusal(f"'y' should have two classes, but has {len(classes)}", input="y")


def class_indices(labels: Sequence[Label], classes: Sequence[Label]) -> Any:
    """Returns an integer array with each label's place among the classes."""
    place = {label: index for index, label in enumerate(classes)}
    return np.array([place[label] for label in labels])


def require_one_spelling(declared: Iterable[Label] | None = None, /, **named: Iterable[Label] | None) -> None:
    """Refuses labels that differ only in case or spaces, such as Yes and yes, within or between the inputs.

    Labels that the author has `declared` side by side, such as the genotypes Aa and aa, are meant to differ.
    """
    meant = dict.fromkeys(declared or ())
    spellings = {_simplified(label): label for label in meant}
    for name, labels in named.items():
        for label in dict.fromkeys(labels or ()):
            other = spellings.setdefault(_simplified(label), label)
            if other != label and label not in meant:
                raise Refusal(
                    f"the labels {other!r} and {label!r} differ only in case, spaces or quotes",
                    f"Spell them alike in '{name}'. If they are meant to differ, rename one.",
                    input=name,
                )


def require_one_spelling_per_feature(
    rows: Sequence[Sequence[Label]],
    query: Sequence[Label] | None,
    levels: Sequence[Sequence[Label]] | None = None,
) -> None:
    """Checks each column of `X`, with the query's entry for it, as `require_one_spelling` does."""
    for feature, column in enumerate(zip(*rows, strict=True)):
        require_one_spelling(levels[feature] if levels else None, X=column, query=query and [query[feature]])


def _simplified(label: Label) -> str:
    return "".join(unicodedata.normalize("NFC", str(label)).casefold().split())
