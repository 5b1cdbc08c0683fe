"""Noting the further mistakes that lead to each option, so that a correction can accept any of them."""

from dataclasses import replace
from typing import Any

from examgen.questions.values import is_number, plain
from examgen.randomizer.wrong_answers import WrongAnswers
from examgen.record.blanks import Option
from examgen.text.numbers import as_decimal, decimals_of


def with_other_mistakes(options: tuple[Option, ...], wrong: WrongAnswers) -> tuple[Option, ...]:
    """Returns the options with their `other_mistakes`.

    Only numbers and labels get any, since two mistakes seldom lead to one vector or formula.
    """
    if not (is_number(wrong.answer) or isinstance(wrong.answer, (str, bool))):
        return options
    decimals = [decimals_of(as_decimal(option.value)) for option in options if option.value is not None]
    rounding = 0.5 * 10.0 ** -max(decimals, default=0)

    def shows(option: Option, value: Any) -> bool:
        if option.last:
            return option.statement == "none_of_the_above" or value is None
        if option.value is not None:
            return is_number(value) and abs(value - option.value) <= rounding
        return bool(option.literal == plain(value))

    named = {option.mistakes for option in options}
    none_last = sorted(options, key=lambda option: option.statement == "none_of_the_above")
    others: dict[str, tuple[str, ...]] = {}
    for name, value in wrong.singles.items():
        option = None if (name,) in named else next((each for each in none_last if shows(each, value)), None)
        if option and not option.correct:
            others[option.label] = (*others.get(option.label, ()), name)
    return tuple(
        replace(option, other_mistakes=others.get(option.label, ()))
        if option.label in others or option.other_mistakes
        else option
        for option in options
    )
