"""Texts as lists of words, and their n-grams."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Annotated, Any

from pydantic import AfterValidator, BeforeValidator, Field

from examgen.solvers.base import Refusal
from examgen.solvers.inputs import Label

Gram = tuple[str, ...]


def _as_words(text: Any) -> Any:
    if isinstance(text, (str, int)):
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


def require_same_case(texts: Iterable[Iterable[Label]], **asked: Iterable[Label] | None) -> None:
    """Refuses a word that the texts have only in another case, since it may be meant as that word."""
    known = {str(word) for text in texts for word in text}
    by_lower_case = {word.lower(): word for word in sorted(known)}
    for name, words in asked.items():
        for word in map(str, words or ()):
            if word not in known and word.lower() in by_lower_case:
                message = f"'{word}' in '{name}' differs only in case from '{by_lower_case[word.lower()]}'"
                fix = "Add `lowercase: true` if they are one word, or `lowercase: false` if they are two."
                raise Refusal(message, fix, input=name)
