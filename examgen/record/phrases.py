"""Fixed words and numbers as an exam prints them."""

import re
from fractions import Fraction

from examgen.record.points import exact
from examgen.record.settings import Settings
from examgen.text import numbers
from examgen.text.words import filled_in, words


class Phrases:
    """Writes plain text in the exam's language."""

    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.words = words(settings.words)

    def word(self, key: str, /, **values: object) -> str:
        return filled_in(self.words[key], values)

    def label(self, label: str) -> str:
        """Returns an item's label as it is printed: the record's Q3a is A3a in German."""
        return self.words["item_prefix"] + label[1:] if label.startswith("Q") else label

    def heading(self, column: str) -> str:
        """Returns A3.points for the column Q3.points of a German exam, if that can be read back."""
        printed = self.label(column)
        has_digits = any(map(str.isdigit, self.words["item_prefix"]))
        return printed if self.record_label(printed) == column and not has_digits else column

    def record_label(self, typed: str) -> str:
        """Returns Q3a for the A3a or "Aufgabe 3a" of a German exam. Other text stays as it is."""
        starts = "|".join(
            re.escape(self.words[key].strip())
            for key in ("item_prefix", "question")
            if self.words[key].strip()
        )
        return re.sub(rf"^(?:{starts})[ _]?(?=\d)", "Q", typed, flags=re.IGNORECASE) if starts else typed

    def percent(self, number: str) -> str:
        return self.word("percent", number=number)

    def number(self, value: float) -> str:
        return numbers.plain(numbers.shortened(value), comma=self.settings.decimal_comma)

    def amount(self, value: float | Fraction) -> str:
        """Returns the value without rounding it: 2.5, or 1/3."""
        fraction = exact(float(value))
        return str(fraction) if 1000 % fraction.denominator else self.number(float(fraction))

    def points(self, value: float | Fraction) -> str:
        return self.word("points_one" if value == 1 else "points", points=self.amount(value))
