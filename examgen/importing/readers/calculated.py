"""Questions whose numbers come from a table: Moodle's calculated and Canvas's formula questions."""

import keyword
import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from decimal import Decimal

from examgen.importing import items as i
from examgen.importing.items import Item, NoEquivalent, Rich

_TAKEN_NAMES = {"answer", "row", "pi"}
# These mean the same in Moodle's PHP and in our expressions. Its ^ and % do not.
_SAME_IN_BOTH = re.compile(
    r"(?:abs|sqrt|exp|log|log10|sin|cos|tan|tanh|pow|min|max|floor|ceil|round)(?=\s*\()"
    r"|(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?|[-+*(),\s]|/(?!/)"
)


class Table:
    """The columns of a question's values. It records which of them the question uses."""

    def __init__(self, item: Item, columns: Mapping[str, Sequence[Decimal]]) -> None:
        self._item, self._columns = item, columns
        self._rows = min(map(len, columns.values()), default=0)
        if not self._rows:
            raise NoEquivalent("the export has no values for its variables")

    def name_of(self, variable: str) -> str:
        """Returns the name that a variable has in the question file."""
        is_free = re.fullmatch("[A-Za-z][A-Za-z0-9]*", variable) and not keyword.iskeyword(variable)
        name = (
            variable
            if is_free and variable not in _TAKEN_NAMES
            else f"value_{[*self._columns].index(variable) + 1}"
        )
        self._item.table[name] = list(self._columns[variable][: self._rows])
        return name

    def expression(self, formula: str) -> str:
        """Returns one of Moodle's formulas, such as pow({a}, 2), as an expression."""

        def translated(piece: re.Match[str]) -> str:
            if piece["variable"] in self._columns:
                return self.name_of(piece["variable"])
            if piece["other"] or piece["variable"] is not None:
                raise NoEquivalent(f"'{piece[0]}' in its formula has no equivalent")
            return "pi" if piece["pi"] else piece[0]

        pieces = rf"\{{(?P<variable>[^{{}}]*)\}}|(?P<pi>pi\(\))|{_SAME_IN_BOTH.pattern}|(?P<other>\w+|.)"
        return " ".join(re.sub(pieces, translated, formula).split())

    def mark_values(self, pattern: re.Pattern[str]) -> None:
        """Marks the values in the item's texts. A match holds the group `variable`, or else `formula`."""

        def mark(found: re.Match[str]) -> str:
            if found.lastgroup == "formula":
                return i.value_mark(self._item, self.expression(found["formula"]))
            is_known = found["variable"] in self._columns
            return i.value_mark(self._item, self.name_of(found["variable"])) if is_known else found[0]

        def marked(text: Rich) -> Rich:
            return replace(text, source=pattern.sub(mark, text.source))

        self._item.text = marked(self._item.text)
        self._item.feedback = [(label, marked(text)) for label, text in self._item.feedback]
