"""Posing a `choice` part."""

import math
from dataclasses import replace
from decimal import Decimal
from random import Random
from typing import Any

from examgen.questions.values import is_number, leaves
from examgen.randomizer.draws import UnfitDraw
from examgen.randomizer.options.listed import entries_in, number_in
from examgen.randomizer.options.scales import LEAST_SEPARATION, Precision, precision_of
from examgen.randomizer.parts.base import CommonFields, Posing, mistake_earns_points
from examgen.randomizer.parts.with_options import OptionsPoser
from examgen.randomizer.trial_draws import is_whole, trial_answers
from examgen.randomizer.wrong_answers import WrongAnswers, same_value
from examgen.record.blanks import Option
from examgen.record.parts.choice import ChoicePart
from examgen.text.numbers import decimals_of
from examgen.text.values import Style

_MOST_DRIFT = 0.01
"""How far an answer worked from the printed numbers may lie from the key, as a share of it."""


class Poser(OptionsPoser[ChoicePart]):
    def pose(self, common: CommonFields, posing: Posing, random: Random) -> ChoicePart:
        part = self.with_options(ChoicePart(**common), posing, random)
        key = next((option for option in part.options if option.correct and not option.last), None)
        if key and posing.for_paper and self.template.answer:
            return replace(part, answer_text=key.text)
        return part

    def require_fair(self, part: ChoicePart, *, is_strict: bool) -> None:
        """Raises UnfitDraw if one of the file's own mistakes prints as the right option.

        With `is_strict` it also raises if a solver's mistake does, if one of the file's own misses the key by
        less than 1%, or if a number in the question nearly equals the key.
        """
        wrong = self.wrong
        if not (is_number(wrong.answer) and (precision := _key_precision(part, wrong))):
            return
        printed, unit = precision.write(wrong.answer), precision.unit(wrong.answer)
        too_near = abs(wrong.answer) * float(LEAST_SEPARATION) / 2
        for name, value in wrong.numbers.items():
            is_own, miss = bool(wrong.chain.template.mistakes[name].instead), abs(value - wrong.answer)
            prints_alike, is_near = miss < 10 * unit and precision.write(value) == printed, miss < too_near
            if (prints_alike and (is_own or is_strict)) or (is_near and is_own and is_strict):
                raise mistake_earns_points(name, value, wrong, "Raise `decimals`")
        if is_strict and not wrong.part.offer.listed:
            from examgen.randomizer.options.lures import lure_beside_key

            trials = trial_answers(wrong.part, wrong.chain.template)
            if lure := lure_beside_key(wrong.chain, trials, wrong.answer):
                raise UnfitDraw(f"the answer nearly equals {lure}", place=wrong.part.place)

    @staticmethod
    def earns_the_mark(answer: Any, part: ChoicePart) -> bool:
        worked, exact = leaves(answer), leaves(part.answer)
        if not all(map(is_number, worked + exact)):
            return same_value(answer, part.answer)

        def nearest(target: list[float]) -> Option | None:
            alike = _options_like(target, part)
            return min(alike, key=lambda each: math.dist(each[0], target))[1] if alike else None

        return (
            not part.key
            or any(option.correct and option.last for option in part.options)
            or nearest(worked) is nearest(exact)
        )

    @staticmethod
    def looks_wrong(answer: Any, part: ChoicePart) -> bool:
        worked, exact = leaves(answer), leaves(part.answer)
        if len(exact) != len(worked) or not all(map(is_number, exact + worked)):
            return False
        printing = [math.dist(value, exact) for value, option in _options_like(exact, part) if option.correct]
        return math.dist(worked, exact) > max(_MOST_DRIFT * math.hypot(*exact), 2 * max(printing, default=0))


def _options_like(numbers: list[float], part: ChoicePart) -> list[tuple[list[float], Option]]:
    """Returns the numbers and the option, for each option that holds this many numbers."""
    offered = ((entries_in(each), each) for each in part.options)
    return [each for each in offered if len(each[0]) == len(numbers) and all(map(is_number, each[0]))]


def _key_precision(part: ChoicePart, wrong: WrongAnswers) -> Precision | None:
    """Returns the least precision with which a paper may print the key, or None for a whole number."""
    if not wrong.part.offer.listed:
        is_count = is_whole(wrong.answer) and trial_answers(wrong.part, wrong.chain.template).whole
        # Larger options beside it can cost the key a decimal.
        return None if is_count else precision_of(wrong.part, 2 * wrong.answer, whole=False)
    texts = (option.text.replace("{,}", ".") for option in part.options if option.correct)
    digits = number_in(next(texts, ""), Style())
    if not isinstance(digits, Decimal) or (is_whole(wrong.answer) and decimals_of(digits) == 0):
        return None
    return Precision(decimals_of(digits))
