"""Type `true-false`: the text is a statement, with the options A (true) and B (false)."""

from dataclasses import dataclass
from typing import Literal

from examgen.errors import ExamgenError
from examgen.record.blanks import Blank, OneOf, Option, Rules
from examgen.record.parts.base import Part

# Excel saves a typed TRUE or FALSE in its own language.
_TRUE = (
    "t",
    "true",
    "wahr",
    "richtig",
    "vrai",
    "verdadero",
    "verdadeiro",
    "vero",
    "waar",
    "sand",
    "sann",
    "sant",
)
_FALSE = ("f", "false", "falsch", "faux", "falso", "onwaar", "falsk", "usann", "falskt")
_LETTER_OF = dict.fromkeys(_TRUE, "A") | dict.fromkeys(_FALSE, "B")


@dataclass(frozen=True, kw_only=True)
class _TrueOrFalse(OneOf):
    statement: str

    @property
    def expects(self) -> str:
        return "t/f"

    def read(self, cell: str, rules: Rules) -> str:
        word, own_words = cell.casefold(), {rules.words["true"]: "A", rules.words["false"]: "B"}
        if letters := own_words.get(word) or _LETTER_OF.get(word) or self._offered_letters(cell):
            return letters
        # The W of "Wahr", if the other word starts differently.
        if len(word) == 1 and len(fitting := [own_words[own] for own in own_words if own[:1] == word]) == 1:
            return fitting[0]
        raise ExamgenError(f"'{cell}' cannot be read as an answer", "Type T or F.")

    @property
    def usual_keys(self) -> tuple[str, ...]:
        return self.key, *{"A": ("T", "TRUE"), "B": ("F", "FALSE")}.get(self.key, ())

    def belief_name(self, misjudged: Option) -> str:
        return f"{'missed' if misjudged.label == 'B' else 'believed'} statement {misjudged.statement}"

    def belief_text(self, misjudged: Option) -> tuple[str, str, str]:
        verdict = "Missed, though true" if misjudged.label == "B" else "Believed, though false"
        return f"**{verdict}:**", self.statement, next((each.why for each in self.options if each.why), "")


@dataclass(frozen=True, kw_only=True)
class TrueFalsePart(Part):
    type: Literal["true-false"] = "true-false"
    options: tuple[Option, ...] = ()

    text_is_statement = True

    def make_blanks(self) -> list[Blank]:
        return [_TrueOrFalse(options=self.options, statement=self.text)]
