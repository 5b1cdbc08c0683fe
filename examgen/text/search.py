"""Ranking documents by how well they match a few typed words."""

import math
import re
import unicodedata
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from difflib import get_close_matches
from functools import cache
from itertools import pairwise
from typing import NamedTuple, TypeVar

Key = TypeVar("Key")

_FILLERS = frozenset(
    re.findall(r"\w+", "a an and by calculate compute do find for from how i in is of on the to what with")
)
_SPELLINGS = (
    (r"ices$", "ix"),
    (r"ies$", "y"),
    (r"(?<=ss|ch|sh)es$|(?<=\w\w[^su])s$", ""),
    (r"(?<=\w{3})([iy])z", r"\1s"),
    (r"(?<=\w{3})our", "or"),
    (r"^cent(er|re)", "centr"),
    (r"(?<=\w{4})(ing|ed|ation|e)$", ""),
)
"""Reduce the forms of a word to one: plurals, American spellings and the commonest endings."""
_LEAST_SHARE = 0.4
"""A document is left out if it scores less than this share of the best of its group."""
_SHARE_WITHOUT_LETTER = 0.3
"""How much a word counts without the letter that makes it a name, as "means" does for "k-means"."""


class Field(NamedTuple):
    """A phrase or text of a document, and how much a word in it counts."""

    text: str
    weight: float


def ranked(query: str, documents: Mapping[Key, Sequence[Field]], group: Callable[[Key], object]) -> list[Key]:
    """Returns the keys of the documents that match nearly as well as the best of their group, best first."""
    words = words_in(query)
    indexes = {key: _index(fields) for key, fields in documents.items()}
    vocabulary = {term for index in indexes.values() for term in index}
    scores = dict.fromkeys(documents, 0.0)
    matched = dict.fromkeys(documents, 0)
    for forms in forms_of(words, vocabulary):
        found = {
            key: weight
            for key, index in indexes.items()
            if (weight := max((index.get(term, 0) * share for term, share in forms.items()), default=0))
        }
        for key, weight in found.items():
            scores[key] += weight * math.log(1 + len(documents) / len(found))
            matched[key] += 1
    for key in filter(matched.get, documents):
        scores[key] *= matched[key] * (1 + _phrase_bonus(words, documents[key]))
    order = sorted(filter(matched.get, documents), key=lambda key: -scores[key])
    best = {group(key): scores[key] for key in reversed(order)}
    least = {name: _LEAST_SHARE * max(score, 0.3 * scores[order[0]]) for name, score in best.items()}
    return [key for key in order if scores[key] > least[group(key)]]


def words_in(text: str) -> list[str]:
    """Returns the words in lower case and without accents, except for fillers such as "the"."""
    letters = re.sub(r"[\u0300-\u036f]|['’]s\b", "", unicodedata.normalize("NFKD", text.casefold()))
    return [word for word in re.findall(r"[^\W_]+", letters) if word not in _FILLERS]


@cache
def stem(word: str) -> str:
    for pattern, replacement in _SPELLINGS:
        word = re.sub(pattern, replacement, word)
    return word


def _index(fields: Iterable[Field]) -> dict[str, float]:
    """Returns each term's highest weight.

    Neighbours also count as one word in a name, and wherever the first is a letter, as in `kmeans`.
    """
    index: dict[str, float] = {}
    for text, weight in sorted(fields, key=lambda field: field.weight):
        words = words_in(text)
        joined = (first + second for first, second in pairwise(words) if weight > 1 or len(first) == 1)
        index |= dict.fromkeys(map(stem, (*words, *joined)), weight)
    return index


def forms_of(words: Sequence[str], vocabulary: Collection[str]) -> list[dict[str, float]]:
    """Returns for each word the terms that it may stand for, and how much each counts."""
    pairs = [stem(first + second) for first, second in pairwise(words)]
    found = []
    for at, word in enumerate(words):
        root = stem(word)
        forms = {term: 0.6 for term in vocabulary if term.startswith(root)} if len(root) > 3 else {}
        if root not in vocabulary and len(word) > 3:
            close = get_close_matches(root, vocabulary, n=3, cutoff=0.78)
            forms |= {term: 0.9 - 0.2 * rank for rank, term in enumerate(close)}
        forms[root] = 1.0
        if at and len(words[at - 1]) == 1 and pairs[at - 1] in vocabulary:
            forms = {term: _SHARE_WITHOUT_LETTER * share for term, share in forms.items()}
        found.append(forms | dict.fromkeys(pairs[max(at - 1, 0) : at + 1], 1.0))
    return found


def _phrase_bonus(words: Sequence[str], fields: Iterable[Field]) -> float:
    """Returns more, the more of the query is a whole name of the document."""
    typed = "".join(map(stem, words))
    names = (("".join(map(stem, words_in(text))), weight) for text, weight in fields if weight > 1)
    return max((weight / 4 * len(name) / len(typed) for name, weight in names if name in typed), default=0)
