"""The key of a foreign question, to compare with the one that its question file gives."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from decimal import Decimal
from math import isclose

from examgen.record.blanks import Line, Number
from examgen.record.parts import Part


@dataclass(frozen=True)
class Key:
    """Each kind of field fills in its own attributes."""

    options: tuple[tuple[str, bool], ...] = ()
    """Each option's Markdown, and whether it is right."""
    shows_one_key: bool = False
    credits: Mapping[str, float] = field(default_factory=dict)
    is_true: bool | None = None
    number: tuple[Decimal, Decimal] | None = None
    """With its tolerance."""
    spellings: tuple[str, ...] = ()
    pairs: tuple[tuple[str, str], ...] = ()

    def is_that_of(self, part: Part) -> bool:
        blank = part.blanks[0]
        if self.options:
            return self._has_these_options(part)
        if self.is_true is not None:
            return part.options[0].correct == self.is_true
        if self.number:
            found = (blank.key, blank.tolerance or 0) if isinstance(blank, Number) else (None, None)
            compared = zip(found, map(float, self.number), strict=True)
            return all(one is not None and isclose(one, other, rel_tol=1e-11) for one, other in compared)
        if self.spellings:
            return isinstance(blank, Line) and {*map(blank.plain, blank.spellings)} == {
                *map(blank.plain, self.spellings)
            }
        return not self.pairs or len(part.blanks) == len(self.pairs)

    def _has_these_options(self, part: Part) -> bool:
        accepted = part.with_own_credits()
        by_text = {_bare(text): (text, right) for text, right in self.options}
        for option in part.options:
            source = (
                self.options[int(option.statement) - 1]
                if option.statement
                else by_text.get(_bare(option.text))
            )
            if source is None or source[1] != option.correct:
                return False
            credit = 0 if option.correct else accepted.best(option.explanations)[0]
            if not isclose(credit, self.credits.get(source[0], 0), abs_tol=1e-4):
                return False
        return self.shows_one_key or len(part.options) == len(self.options)


def _bare(option: str) -> str:
    return re.sub(r"[\s$]", "", option).replace("−", "-")
