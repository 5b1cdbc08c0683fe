"""Type `text`: a word or two, which is right if it is one of the accepted spellings."""

from dataclasses import dataclass
from typing import Literal

from examgen.record.blanks import Blank, Line, WrongText
from examgen.record.parts.base import Part
from examgen.record.phrases import Phrases


@dataclass(frozen=True, kw_only=True)
class TextPart(Part):
    type: Literal["text"] = "text"
    spellings: tuple[str, ...] = ()
    wrong_texts: tuple[WrongText, ...] = ()

    @property
    def line(self) -> Line:
        return Line(printed=self.answer_text, spellings=self.spellings, wrong_texts=self.wrong_texts)

    def make_blanks(self) -> list[Blank]:
        return [self.line]

    def instruction(self, phrases: Phrases) -> str:
        return phrases.word("hint_text")
