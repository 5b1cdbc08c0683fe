"""Finding the sections of the manual that are about a few typed words."""

import math
import re
from collections import defaultdict
from collections.abc import Iterable
from itertools import pairwise
from typing import NamedTuple

from examgen.render.manual.pages import FRONT_PAGE, ManualPage
from examgen.text.search import forms_of, stem, words_in

_IN_NAME, _IN_HEADING, _IN_TITLE_ABOVE = 12, 8, 1
"""What a word is worth in a page's title, in a heading and in the title above it. In prose it is about 1."""
_HALF_CREDIT = 2
"""A word that is used this often earns half of the most that it can."""
_USUAL_LENGTH = 150
_FOLDER_WEIGHTS = {"tasks": 1.1, "solvers": 0.7, "developers": 0.7}
"""Most readers want to get something done, and `examgen list` searches the solvers."""
_LEAST_SHARE = 0.25
"""A page is left out if it scores less than this share of the best."""


class Section(NamedTuple):
    page: ManualPage
    heading: str


def best_sections(query: str, pages: Iterable[ManualPage]) -> list[Section]:
    """Returns the best section of each page that matches, best first."""
    indexes = [
        (Section(page, heading), _index(page, heading, text))
        for page in pages
        if page.name != FRONT_PAGE
        for heading, text in page.sections
    ]
    words = words_in(query)
    vocabulary = {term for _, index in indexes for term in index if " " not in term}
    # Words that stand side by side in the query count once more where they do so in the manual.
    wanted = [*forms_of(words, vocabulary), *({pair: 1.0} for pair in _pairs(words))]
    scores = [0.0] * len(indexes)
    for forms in wanted:
        uses = [sum(index.get(term, 0) * share for term, share in forms.items()) for _, index in indexes]
        rarity = math.log(len(indexes) / (1 + sum(map(bool, uses))))
        scores = [score + rarity * n / (n + _HALF_CREDIT) for score, n in zip(scores, uses, strict=True)]
    scored = [
        (score * _FOLDER_WEIGHTS.get(section.page.path.parent.name, 1), section)
        for score, (section, _) in zip(scores, indexes, strict=True)
    ]
    scored.sort(key=lambda each: -each[0])
    best: dict[ManualPage, Section] = {}
    for score, section in scored:
        if score > _LEAST_SHARE * scored[0][0]:
            best.setdefault(section.page, section)
    return list(best.values())


def _index(page: ManualPage, heading: str, text: str) -> dict[str, float]:
    """Returns how often a section uses each term. A use counts less in a long text, and more in a heading."""
    terms = _terms(re.sub(r"\]\([^)]*\)", "", text))
    index: dict[str, float] = defaultdict(float)
    for term in terms:
        index[term] += 2 / (1 + len(terms) / _USUAL_LENGTH)
    names = [(heading, _IN_HEADING), (page.title, _IN_TITLE_ABOVE)]
    if heading == page.title:
        names = [(heading, _IN_NAME), (page.path.stem, _IN_NAME)]
    for name, weight in names:
        for term in _terms(name):
            index[term] += weight
    return index


def _terms(text: str) -> list[str]:
    """Returns the text's words and pairs of neighbouring words, without their endings."""
    words = words_in(text)
    return [*map(stem, words), *_pairs(words)]


def _pairs(words: list[str]) -> list[str]:
    return [f"{stem(first)} {stem(second)}" for first, second in pairwise(words)]
