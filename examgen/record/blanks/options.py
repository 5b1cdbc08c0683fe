"""Blanks that are answered with the letters of options."""

import re
from abc import abstractmethod
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from math import prod
from typing import Any

from examgen.errors import ExamgenError
from examgen.record.blanks.base import Accepted, BaseBlank, Judgement, Rules
from examgen.record.phrases import Phrases
from examgen.record.points import ALL, NONE

_LETTERS = re.compile(r"[(\[]?[A-Z]([\s,;+&]*[A-Z])*[)\].]?")


@dataclass(frozen=True, kw_only=True)
class Option:
    label: str
    text: str
    value: float | None = None
    """The number as printed."""
    literal: Any = None
    """An option that is a label, vector, matrix or formula, in the same form as `Part.answer`."""
    correct: bool
    mistakes: tuple[str, ...] = ()
    """The mistakes that lead here when made together; `Question.mistakes` explains each."""
    other_mistakes: tuple[str, ...] = ()
    """Further mistakes, each of which leads here by itself."""
    statement: str | None = None
    """Which statement of the pool this is, the same on every paper: its `id`, or its number from 1."""
    why: str = ""
    last: bool = False
    """Must stay at the end of the list, as "None of the above" does."""

    @property
    def explanations(self) -> list[tuple[str, ...]]:
        """Each set of mistakes that leads to a wrong option, the one that it is named after first."""
        return [] if self.correct else [self.mistakes, *((name,) for name in self.other_mistakes)]

    def diagnosis(self, accepted: Accepted) -> tuple[Fraction, tuple[str, ...]]:
        """Returns the credit and the mistakes of a student who chose it.

        A guess is likelier than two slips at once, so two are named only if they earn credit.
        """
        return accepted.best(each for each in self.explanations if len(each) == 1 or accepted.credit(each))


@dataclass(frozen=True, kw_only=True)
class Options(BaseBlank):
    """What `OneOf` and `AnyOf` share."""

    options: tuple[Option, ...]

    @property
    def key(self) -> str:
        """The letters of the right options."""
        return "".join([option.label for option in self.options if option.correct])

    key_cell = short_key = key

    def key_text(self, phrases: Phrases) -> str:
        return ", ".join(self.key) or "–"

    @property
    def expects(self) -> str:
        return f"{self.options[0].label}-{self.options[-1].label}"

    @property
    def is_unanswerable(self) -> bool:
        return not self.key

    def read(self, cell: str, rules: Rules) -> str:
        """Returns the letters in a cell, in order."""
        if letters := self._offered_letters(cell):
            return letters
        fix = f"Type letters from {self.options[0].label} to {self.options[-1].label}."
        raise ExamgenError(f"'{cell}' cannot be read as an answer", fix)

    def _offered_letters(self, cell: str) -> str:
        letters = _letters(cell)
        return letters if sum([option.label in letters for option in self.options]) == len(letters) else ""

    @property
    def mistakes(self) -> set[str]:
        return {name for option in self.options for name in option.mistakes + option.other_mistakes}

    @property
    def traps(self) -> set[str]:
        made = {each.mistakes[0] for each in self.options if not each.correct and len(each.mistakes) == 1}
        return made | {self.belief_name(option) for option in self.misjudgeable if option.statement}

    def explained_answers(self, phrases: Phrases) -> list[tuple[str, tuple[str, ...]]]:
        return [(each.label, mistakes) for each in self.options for mistakes in each.explanations]

    def also_right(self, accepted: Accepted) -> list[str]:
        return [
            option.label
            for option in (self.options if any(accepted) else ())
            if option.statement in accepted.statements or accepted.best(option.explanations)[0] == 1
        ]

    @abstractmethod
    def misjudged(self, letters: str) -> list[Option]:
        """Returns the options about which someone who chose these letters is wrong."""

    @property
    @abstractmethod
    def misjudgeable(self) -> list[Option]:
        """The options that some answer misjudges."""

    def beliefs(self, letters: str) -> dict[str, str]:
        """Returns the false beliefs about statements that an answer shows: by name, each as Markdown."""
        wrong = (option for option in self.misjudged(letters) if option.statement)
        return {self.belief_name(each): "\n\n".join(filter(None, self.belief_text(each))) for each in wrong}

    def belief_name(self, misjudged: Option) -> str:
        return f"{'missed' if misjudged.correct else 'believed'} statement {misjudged.statement}"

    def belief_text(self, misjudged: Option) -> tuple[str, str, str]:
        """Returns how the statement was misjudged, the statement, and the author's reason."""
        # The question may ask for the false statements, so a right option need not be a true one.
        verdict = "Missed, though a right answer" if misjudged.correct else "Believed to be a right answer"
        return f"**{verdict}:**", misjudged.text, misjudged.why


class OneOf(Options):
    """One option is to be chosen. To choose several is wrong."""

    kind = "one-of"

    def judge(self, cell: str, rules: Rules, accepted: Accepted) -> Judgement:
        letters = self.read(cell, rules)
        chosen = next((option for option in self.options if option.label == letters), None)
        if chosen is None:
            return Judgement(letters, rules.wrong_choice)
        if chosen.correct:
            return Judgement(letters, ALL)
        credit, mistakes = chosen.diagnosis(accepted)
        share = ALL if chosen.statement in accepted.statements else credit or rules.wrong_choice
        return Judgement(letters, share, mistakes)

    def misjudged(self, letters: str) -> list[Option]:
        return [option for option in self.options if option.label == letters and not option.correct]

    @property
    def misjudgeable(self) -> list[Option]:
        return [option for option in self.options if not option.correct]

    @property
    def usual_keys(self) -> tuple[str, ...]:
        """The ways in which scanners and people usually write the key, in capitals."""
        return (self.key,)


class AnyOf(Options):
    """Every option that applies is to be ticked."""

    kind = "any-of"

    @property
    def expects(self) -> str:
        return f"any of {super().expects}"

    def judge(self, cell: str, rules: Rules, accepted: Accepted) -> Judgement:
        letters = self.read(cell, rules)
        slips = {each.label: each.diagnosis(accepted) for each in self.misjudged(letters)}
        disputed = self.also_right(accepted)
        share = self._share(set(letters), disputed, rules)
        if credited := {label: credit for label, (credit, _) in slips.items() if 0 < credit < 1}:
            as_if_accepted = self._share(set(letters), [*disputed, *credited], rules)
            share = max(share, as_if_accepted * prod(credited.values()))
        return Judgement(letters, share, tuple(name for _, names in slips.values() for name in names))

    def _share(self, ticked: set[str], disputed: list[str], rules: Rules) -> Fraction:
        """Returns the share for these ticks, where a disputed option is right if ticked and wrong if not."""
        key = set(self.key).difference(disputed) | ticked.intersection(disputed)
        if ticked == key:
            return ALL
        if not (rules.partial_credit and key):
            return NONE
        return max(NONE, Fraction(len(ticked & key) - len(ticked - key), len(key)))

    def misjudged(self, letters: str) -> list[Option]:
        return [option for option in self.options if (option.label in letters) != option.correct]

    @property
    def misjudgeable(self) -> list[Option]:
        return list(self.options)


@lru_cache(maxsize=1024)
def _letters(cell: str) -> str:
    """Returns the letters in order, or nothing if the cell is not a list of different letters."""
    letters = sorted(filter(str.isalpha, cell.upper()))
    return "".join(letters) if _LETTERS.fullmatch(cell.upper()) and len(set(letters)) == len(letters) else ""
