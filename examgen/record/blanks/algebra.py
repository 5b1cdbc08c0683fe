"""A blank for a typed formula."""

from dataclasses import dataclass
from typing import Any

from examgen.errors import ExamgenError
from examgen.record.blanks.base import Accepted, Judgement, Rules
from examgen.record.blanks.written import Line
from examgen.record.points import ALL
from examgen.text.algebra.equality import is_equal
from examgen.text.algebra.for_page import alphabet_data
from examgen.text.algebra.parser import Unreadable, readings
from examgen.text.algebra.spelling import Tree, tidied
from examgen.text.algebra.symbols import Alphabet
from examgen.text.shortening import cut_short

_UNDECIDED = "could not be compared with the key"
_SIMPLIFY = "It may equal the key only for some values of its symbols. Simplify it, or mark it by hand."


@dataclass(frozen=True, kw_only=True)
class Algebra(Line):
    """A box for a formula, which is right if it equals the key however it is arranged."""

    key: str
    """As a student would type it."""
    alphabet: Alphabet

    @property
    def expects(self) -> str:
        return "a formula"

    def plain(self, text: str) -> str:
        return tidied(text).replace(" ", "")

    def is_key(self, text: str) -> bool:
        return self._verdicts(text) == {True}

    def differs_from_key(self, text: str) -> bool:
        return self._verdicts(text) == {False}

    def _verdicts(self, text: str) -> set[bool | None]:
        return {self._equals(tree, self.key) for tree in self._trees(text)}

    def judge(self, cell: str, rules: Rules, accepted: Accepted) -> Judgement:
        if self.plain(cell) in map(self.plain, accepted.answers):
            return Judgement(cell, ALL)
        try:
            usual, *others = [self._judged(cell, tree, accepted) for tree in readings(cell, self.alphabet)]
        except Unreadable as error:
            symbols = ", ".join(self.alphabet.names)
            fix = f"Use + - * / ^, brackets and functions such as ln. Its symbols are: {symbols or 'none'}."
            reason = error.problems[0].message
            raise ExamgenError(
                f"'{cut_short(cell, 80)}' cannot be read as a formula: {reason}", fix
            ) from None
        if usual is None:
            raise ExamgenError(f"'{cut_short(cell, 80)}' {_UNDECIDED}", _SIMPLIFY)
        far_fetched = () if usual.share == ALL else readings(cell, self.alphabet, far_fetched=True)
        rivals = filter(None, (self._judged(cell, tree, accepted) for tree in far_fetched))
        if any(each is None or each.share != usual.share for each in others) or any(
            each.share > usual.share for each in rivals
        ):
            raise ExamgenError(
                f"'{cut_short(cell, 80)}' can be read in more than one way",
                "Add brackets, as in 1/(2*x) or e^(2*x), and write decimals with a point.",
            )
        return usual

    def _judged(self, cell: str, tree: Tree, accepted: Accepted) -> Judgement | None:
        """Returns what one reading earns, or None if that cannot be decided."""
        verdicts = [self._equals(tree, right) for right in (self.key, *sorted(accepted.answers))]
        if any(verdicts):
            return Judgement(cell, ALL)
        if None in verdicts:
            return None
        made = [(each.mistake,) for each in self.wrong_texts if self._equals(tree, each.text)]
        return Judgement(cell, *accepted.best(made))

    def _equals(self, tree: Tree, formula: str) -> bool | None:
        known = self._trees(formula)
        return is_equal(tree, known[0], self.alphabet) if known else False

    def _trees(self, text: str) -> list[Tree]:
        try:
            return readings(text, self.alphabet)
        except Unreadable:
            return []

    def check_acceptable(self, text: str) -> None:
        if len(self._trees(text)) > 1:
            raise ExamgenError(f"'{text}' can be read in more than one way", "Add brackets.")

    @property
    def key_cell(self) -> str | None:
        return self.key or None

    @property
    def marking_key(self) -> object:
        return self.key, self.alphabet, super().marking_key

    @property
    def page_key(self) -> dict[str, Any]:
        return {"formula": self.key, **alphabet_data(self.alphabet)}
