"""Posing a `true-false` part."""

from dataclasses import replace
from random import Random

from examgen.questions.template import Statement
from examgen.randomizer.options.statements import is_key
from examgen.randomizer.parts.base import CommonFields, Posing
from examgen.randomizer.parts.with_options import OptionsPoser
from examgen.record.blanks import Option
from examgen.record.parts.true_false import TrueFalsePart


class Poser(OptionsPoser[TrueFalsePart]):
    def pose(self, common: CommonFields, posing: Posing, random: Random) -> TrueFalsePart:
        sides = tuple(
            Option(label=letter, text=self.writer.value(side), literal=side, correct=False)
            for letter, side in (("A", True), ("B", False))
        )
        part = TrueFalsePart(**common, options=sides)
        if not self.template.offer.statements:
            return self._keyed(part, self.wrong.answer)
        (shown,) = self.statement_options(posing, random)
        part = replace(part, text=_below(part.text, shown.text))
        return self._keyed(part, shown.correct, shown.why, shown.statement)

    def rekey(self, printed: TrueFalsePart) -> TrueFalsePart:
        if self.template.offer.statements:
            return super().rekey(printed)
        return self._keyed(printed, self.wrong.answer)

    def rekey_statements(self, printed: TrueFalsePart, shown: list[Statement]) -> TrueFalsePart:
        statement = shown[0]
        holds = is_key(statement, self.template, self.chain)
        return self._keyed(printed, holds, self.writer.solution(statement.why, self.chain), statement.id)

    def _keyed(self, part: TrueFalsePart, holds: bool, why: str = "", id: str | None = None) -> TrueFalsePart:
        options = tuple(
            replace(option, correct=side == holds, why=why if side == holds else "", statement=id)
            for option, side in zip(part.options, (True, False), strict=True)
        )
        return replace(part, answer=holds, answer_text=self.writer.value(holds), options=options)


def _below(context: str, statement: str) -> str:
    """Returns the statement as a quotation below its context, so that it is plain what is to be judged."""
    quote = "" if "\n" in statement else "> "
    return f"{context}\n\n{quote}{statement}".strip()
