"""Texts as lists of words, and their n-grams."""

from collections import Counter
from collections.abc import Sequence
from typing import Annotated, Any

from pydantic import AfterValidator, BeforeValidator, Field

from examgen.solvers.inputs import Label

Gram = tuple[str, ...]


def _as_words(text: Any) -> Any:
    if isinstance(text, str | int):
        return str(text).split()
    return text


Words = Annotated[
    list[Label], BeforeValidator(_as_words), AfterValidator(lambda words: list(map(str, words)))
]
"""A list of words, or text with spaces between the words. Words are compared by their spelling."""
Texts = Annotated[
    list[Words],
    Field(min_length=1),
    BeforeValidator(lambda texts: [texts] if isinstance(texts, str) else texts),
]
"""Several texts, or just one."""


def ngram_counts(words: Sequence[str], order: int) -> Counter[Gram]:
    """Returns how often each run of `order` words occurs."""
    return Counter(tuple(words[start : start + order]) for start in range(len(words) - order + 1))
