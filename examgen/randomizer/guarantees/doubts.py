"""Noticing what may put a key in doubt while it is computed: ties, and numbers beyond the range of floats."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import numpy as np

from examgen.questions.chain import Chain
from examgen.questions.values import NoAnswer


@contextmanager
def watching_range() -> Iterator[list[str]]:
    """Lists the underflows, overflows and divisions by zero inside the block."""
    events: list[str] = []
    with np.errstate(under="call", over="call", divide="call", call=lambda kind, _: events.append(kind)):
        yield events


def marked_values(chain: Chain) -> list[Any]:
    """Returns all the values that decide the keys, with None where a part's do not exist."""
    values = []
    for part in chain.template.parts:
        in_texts = {name for text in part.key_texts for name in text.names}
        try:
            values += [chain.evaluate(expression) for expression in part.marked_expressions]
            values += [chain[name] for name in chain.template.step_names if name in in_texts]
        except NoAnswer:
            values.append(None)
    return values
