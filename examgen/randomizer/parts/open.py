"""Posing an `open` part."""

from collections.abc import Collection
from dataclasses import replace
from random import Random

from examgen.questions.parts.open import OpenTemplate
from examgen.randomizer.parts.base import CommonFields, PartPoser, Posing
from examgen.record.blanks import Criterion
from examgen.record.parts.open import OpenPart


class Poser(PartPoser[OpenTemplate, OpenPart]):
    def pose(self, common: CommonFields, posing: Posing, random: Random) -> OpenPart:
        return self._keyed(OpenPart(**common, lines=self.template.lines), posing.needed)

    def rekey(self, printed: OpenPart) -> OpenPart:
        text = self.answer_text() or printed.answer_text
        return self._keyed(replace(self.with_new_answer(printed), answer_text=text), ())

    def without_answer(self, printed: OpenPart) -> OpenPart:
        return replace(super().without_answer(printed), rubric=())

    def _keyed(self, part: OpenPart, needed: Collection[str]) -> OpenPart:
        """Returns the part with its model answer, and with its rubric scaled to its points."""
        template, write = self.template, self.writer.solution
        scale = part.points / (sum(float(points) for points, _ in template.rubric) or 1)
        return replace(
            part,
            answer_text=write(template.model_answer, self.chain, needed) or part.answer_text,
            rubric=tuple(
                Criterion(points=float(points) * scale, text=write(text, self.chain))
                for points, text in template.rubric
            ),
        )
