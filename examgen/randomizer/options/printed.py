"""Finding a value among the options that a paper printed."""

import re
from decimal import Decimal
from fractions import Fraction
from typing import Any

from examgen.questions.kinds import as_formulas
from examgen.questions.template import PartTemplate
from examgen.questions.values import has_formula, is_number
from examgen.randomizer.options.listed import CUT, ROUNDED, closeness, is_too_rough, number_in
from examgen.randomizer.trial_draws import is_whole
from examgen.randomizer.writer import Writer
from examgen.record.blanks import Option
from examgen.record.parts import Part
from examgen.text.numbers import as_decimal, decimals_of, to_significant

_NUMBER = re.compile(r"-?(?:\\[dt]?frac\{\d+\}\{\d+\}|\d+(?:(?:\.|\{,\})\d+)?(?: \\times 10\^\{-?\d+\})?)")
_USUAL_DIGITS, _ROUNDED_FROM = 3, 1e9


class PrintedOptions:
    """The options of a part, at the precision with which they were printed."""

    def __init__(self, template: PartTemplate, part: Part, writer: Writer) -> None:
        self._template, self._keys = template, template.keys
        self._options, self._style = part.options, writer.style
        self._values = [self._value(option) for option in part.options]
        # An author may have cut the digits of an option; examgen rounds them.
        self._loosest = CUT if template.offer.listed else ROUNDED
        is_rounded = template.offer.listed or self._keys.decimals is not None or self._keys.significant
        self._are_counts = not is_rounded and is_number(part.answer) and is_whole(part.answer)

    def place_of(self, value: Any) -> int | None:
        """Returns the index of the option that shows the value best."""
        fits = [(fit, index) for index in range(len(self._options)) if (fit := self._fit(index, value))]
        return min(fits)[1] if fits else None

    def place_of_key(self, value: Any) -> int | None:
        """Returns the index of the option that is right for this answer, by the rules that made the paper."""
        index = self.place_of(value)
        if index is None or not self._template.offer.listed:
            return index
        offers_none = any(option.statement == "none_of_the_above" for option in self._options)
        is_rough = is_too_rough(self._values[index], value, self._template, offers_none=offers_none)
        return None if is_rough else index

    def _fit(self, index: int, value: Any) -> tuple[int, float] | None:
        """Returns how closely an option shows the value and how far from it it lies, or None."""
        option, printed = self._options[index], self._values[index]
        if option.statement or value is None:
            return (0, 0) if value is None and option.statement == "does_not_exist" else None
        if has_formula(value) and option.value is None:
            printed = as_formulas(option.literal)
        grade = closeness(printed, value)
        distance = abs(option.value - value) if option.value is not None and is_number(value) else 0
        is_count = self._are_counts and isinstance(printed, Decimal) and decimals_of(printed) == 0
        if grade is None or grade > self._loosest or (is_count and distance and distance > abs(value) / 100):
            return None
        return grade, distance

    def _value(self, option: Option) -> Any:
        """Returns an option's value, with each number at the precision that its text shows."""
        texts = [option.text] if option.value is not None else _NUMBER.findall(option.text)
        found = (number_in(text.replace("{,}", "."), self._style) for text in texts)
        digits = {float(number): number for number in found if number is not None}
        return self._with_digits(option.literal if option.value is None else option.value, digits)

    def _with_digits(self, value: Any, digits: dict[float, Decimal | Fraction]) -> Any:
        if isinstance(value, list | dict):
            items = value.values() if isinstance(value, dict) else value
            return [self._with_digits(item, digits) for item in items]
        if not is_number(value):
            return value
        number = digits.get(value, as_decimal(value))
        least = self._keys.significant or _USUAL_DIGITS * (abs(value) >= _ROUNDED_FROM)
        if least and isinstance(number, Decimal) and decimals_of(number) == 0:
            # The last zeros of 12300 only keep the place.
            return to_significant(value, max(least, len(number.normalize().as_tuple().digits)))
        return number
