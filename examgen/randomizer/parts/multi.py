"""Posing a `multi` part."""

from random import Random
from typing import Any

from examgen.randomizer.parts.base import CommonFields, Posing
from examgen.randomizer.parts.with_options import OptionsPoser
from examgen.record.parts.multi import MultiPart


class Poser(OptionsPoser[MultiPart]):
    def pose(self, common: CommonFields, posing: Posing, random: Random) -> MultiPart:
        return self.with_options(MultiPart(**common), posing, random)

    @staticmethod
    def earns_the_mark(answer: Any, part: MultiPart) -> bool:
        return True  # The answer picks among listed values, which rounding on the way does not move.
