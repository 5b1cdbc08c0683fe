"""Finding a value among the options that a paper printed."""

import re
from decimal import Decimal
from fractions import Fraction
from typing import Any

from examgen.questions.kinds import as_formulas
from examgen.questions.template import PartTemplate
from examgen.questions.values import has_formula, is_number
from examgen.randomizer.options.listed import EXACT, ROUNDED, Listed, closeness, distance, matches, number_in
from examgen.randomizer.options.sets import Depths, in_standard_order
from examgen.randomizer.trial_draws import is_whole
from examgen.randomizer.writer import Writer
from examgen.record.blanks import Option
from examgen.record.parts import Part
from examgen.text.numbers import as_decimal, decimals_of, to_significant

_NUMBER = re.compile(r"-?(?:\\[dt]?frac\{\d+\}\{\d+\}|\d+(?:(?:\.|\{,\})\d+)?(?: \\times 10\^\{-?\d+\})?)")
_USUAL_DIGITS, _ROUNDED_FROM = 3, 1e9


class PrintedOptions:
    """The options of a part, at the precision with which they were printed."""

    def __init__(self, template: PartTemplate, part: Part, writer: Writer, sets: Depths | None) -> None:
        self._template, self._keys = template, template.keys
        self._options, self._style = part.options, writer.style
        self._sets = sets
        self._values = [in_standard_order(self._value(option), sets) for option in part.options]
        is_rounded = self._keys.decimals is not None or self._keys.significant
        self._are_counts = not is_rounded and is_number(part.answer) and is_whole(part.answer)

    def place_of(self, value: Any) -> int | None:
        """Returns the index of the option that shows the value best, by the rules that made the paper."""
        value = in_standard_order(value, self._sets)
        options = [
            Listed(option.text, _comparable(option, printed, value), option.statement or "value")
            for option, printed in zip(self._options, self._values, strict=True)
        ]
        if self._template.offer.listed:
            return next(iter(matches(options, value, self._template)), None)
        found = (index for index, option in enumerate(options) if self._is_generated_from(option, value))
        return min(found, key=lambda index: distance(options[index].value, value), default=None)

    def _is_generated_from(self, option: Listed, value: Any) -> bool:
        """Returns whether examgen would print the value so. It never cuts digits, or rounds to a count."""
        if option.kind != "value" or value is None:
            return value is None and option.kind == "does_not_exist"
        printed = option.value
        is_count = self._are_counts and isinstance(printed, Decimal) and decimals_of(printed) == 0
        is_off = is_count and is_number(value) and distance(printed, value) > abs(value) / 100
        return closeness(printed, value) in (EXACT, ROUNDED) and not is_off

    def _value(self, option: Option) -> Any:
        """Returns an option's value, with each number at the precision that its text shows."""
        texts = [option.text] if option.value is not None else _NUMBER.findall(option.text)
        found = (number_in(text.replace("{,}", "."), self._style) for text in texts)
        digits = {float(number): number for number in found if number is not None}
        return self._with_digits(option.literal if option.value is None else option.value, digits)

    def _with_digits(self, value: Any, digits: dict[float, Decimal | Fraction]) -> Any:
        if isinstance(value, (list, dict)):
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


def _comparable(option: Option, printed: Any, value: Any) -> Any:
    """Returns the option's printed value, read as formulas if the value to find has any."""
    is_formula = has_formula(value) and option.value is None and not option.statement
    return as_formulas(option.literal) if is_formula else printed
