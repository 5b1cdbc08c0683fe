"""Taking an entry or attribute of a value, the same in expressions and in text."""

from typing import Any

import numpy as np

from examgen.errors import ExamgenError, suggest
from examgen.questions.expressions.operators import numeric
from examgen.questions.values import NoAnswer, allowed_size, scalar
from examgen.text.values import is_formula


def item(container: Any, key: Any) -> Any:
    """Returns `container[key]`. A list can be indexed like an array."""
    if container is None:
        raise NoAnswer("this takes an entry of a value that does not exist")
    if isinstance(container, dict):
        for spelling in (key, str(key)):
            if spelling in container:
                return container[spelling]
        raise NoAnswer(f"there is no entry {key!r}", suggest(key, container))
    if isinstance(key, float) and key.is_integer():
        key = int(key)
    if isinstance(key, (np.ndarray, list, tuple)):
        picks = [np.asarray(part) for part in (key if isinstance(key, tuple) else [key]) if np.ndim(part)]
        if isinstance(container, list) and isinstance(key, tuple):
            return item(numeric(container), key)
        if isinstance(container, list):
            return [container[index] for index in np.arange(len(container))[key]]
        if picks:
            shape = np.broadcast_shapes(*(pick.shape for pick in picks if pick.dtype.kind != "b"))
            allowed_size(*shape, *sorted(np.shape(container))[: -len(picks)])
    return scalar(container[key])


def attribute(value: Any, name: str) -> Any:
    if isinstance(value, dict):
        if name in ("keys", "values", "items"):
            return lambda: list(getattr(value, name)())
        return item(value, name)
    if name in ("T", "shape", "size", "ndim") and (
        isinstance(value, (np.ndarray, list)) or is_formula(value)
    ):
        return getattr(np.asarray(value) if isinstance(value, list) else value, name)
    raise ExamgenError(f"'.{name}' is not available", "Arrays have .T and .shape; mappings have .items().")


ATTRIBUTES = frozenset({"keys", "values", "items", "T", "shape", "size", "ndim"})
