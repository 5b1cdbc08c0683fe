"""Type `formula`: typed algebra, which is right if it equals the key."""

from dataclasses import dataclass
from typing import Literal

from examgen.record.blanks import Blank, WrongText
from examgen.record.blanks.algebra import Algebra
from examgen.record.parts.base import Part
from examgen.record.phrases import Phrases
from examgen.text.algebra.symbols import Alphabet, Sample, Symbol


@dataclass(frozen=True, kw_only=True)
class FormulaPart(Part):
    type: Literal["formula"] = "formula"
    typed_key: str = ""
    """The answer as a student would type it. Marking rests on this."""
    symbols: tuple[Symbol, ...] = ()
    unlisted: tuple[str, ...] = ()
    """Symbols that no answer can hold. The paper does not offer them, and an answer with one is wrong."""
    sample: Sample | None = None
    wrong_texts: tuple[WrongText, ...] = ()

    @property
    def line(self) -> Algebra:
        return Algebra(
            printed=self.answer_text,
            key=self.typed_key,
            alphabet=Alphabet(self.symbols, self.sample),
            wrong_texts=self.wrong_texts,
        )

    def make_blanks(self) -> list[Blank]:
        return [self.line]

    def instruction(self, phrases: Phrases) -> str:
        listed = tuple(each for each in self.symbols if each.name not in self.unlisted)
        names = Alphabet(listed, self.sample).names
        hints = [
            phrases.word("hint_symbols", symbols=", ".join(names)) if names else "",
            phrases.word("hint_formula"),
        ]
        if sample := self.sample:
            data = [f"{each.name}_{sample.index}" for each in self.symbols if each.is_data]
            ends = {"index": sample.index, "first": sample.first, "last": sample.last}
            hints += [phrases.word("hint_sums", term=data[0] if data else sample.index, **ends)]
        return " ".join(filter(None, hints))
