"""Labels and numbers as the exam's language writes them."""

from typing import NamedTuple

from examgen.record.figures import Axis
from examgen.record.settings import Settings
from examgen.text.numbers import as_decimal, decimals_of, markdown, rounded, shortened
from examgen.text.words import english

_FIGURE_WORDS = (
    "false_positive_rate",
    "true_positive_rate",
    "recall",
    "precision",
    "density",
    "query",
    "centres",
)


class Captions(NamedTuple):
    comma: bool = False
    replacements: tuple[tuple[str, str], ...] = ()

    @classmethod
    def of(cls, settings: Settings) -> "Captions":
        # The figures of early records hold these labels in English, whatever the exam's words.
        own = tuple((english()[key], settings.words[key]) for key in _FIGURE_WORDS if key in settings.words)
        return cls(settings.decimal_comma, own)

    def label(self, value: str | float) -> str:
        if not isinstance(value, str):
            return markdown(shortened(value), comma=self.comma)
        text = dict(self.replacements).get(value, value)
        if not self.comma:
            return text
        from examgen.text.decimal_commas import label_with_commas

        return label_with_commas(text)

    @property
    def separator(self) -> str:
        return "; " if self.comma else ", "

    def ticks(self, axis: Axis) -> list[str]:
        """Returns the labels of the ticks, all with the same number of decimals."""
        if axis.names:
            return [self.label(name) for name in axis.names]
        exact = [as_decimal(tick).normalize() for tick in axis.ticks]
        decimals = max([0, *map(decimals_of, exact)])
        alike = [
            rounded(tick, decimals) if tick else number
            for tick, number in zip(axis.ticks, exact, strict=True)
        ]
        is_huge = bool(exact) and max(map(abs, exact)) >= 10**15
        return [markdown(number, comma=self.comma) for number in (exact if is_huge else alike)]
