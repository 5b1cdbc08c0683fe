"""Posing a `text` part: its accepted spellings, and the words that mistakes lead to."""

from contextlib import suppress
from dataclasses import replace
from random import Random
from typing import Any

from examgen.errors import ExamgenError
from examgen.questions.chain import Chain
from examgen.questions.parts.text import TextTemplate, is_words
from examgen.questions.values import NoAnswer, leaves
from examgen.randomizer.draws import UnfitDraw
from examgen.randomizer.parts.base import CommonFields, PartPoser, Posing
from examgen.record.blanks import WrongText, is_empty
from examgen.record.blanks.written import plain_spelling
from examgen.record.parts.text import TextPart
from examgen.text.markdown import parse, plain_text
from examgen.text.values import escape


class Poser(PartPoser[TextTemplate, TextPart]):
    def pose(self, common: CommonFields, posing: Posing, random: Random) -> TextPart:
        return self._keyed(TextPart(**common))

    def require_fair(self, part: TextPart, *, is_strict: bool) -> None:
        """Raises UnfitDraw if one of the file's own mistakes leads to an accepted spelling."""
        for name, spellings in self._wrong_answers().items():
            if name in self.chain.template.keys.mistakes and any(map(part.line.is_key, spellings)):
                raise UnfitDraw(
                    f"the mistake '{name}' gives '{spellings[0]}', which counts as right",
                    "Accept fewer spellings, or delete the mistake.",
                    self.template.place,
                )

    def rekey(self, printed: TextPart) -> TextPart:
        return self._keyed(self.with_new_answer(printed))

    def without_answer(self, printed: TextPart) -> TextPart:
        return replace(super().without_answer(printed), spellings=(), wrong_texts=())

    @staticmethod
    def earns_the_mark(answer: Any, part: TextPart) -> bool:
        return any(part.line.is_key(str(each)) for each in leaves(answer))

    def _keyed(self, part: TextPart) -> TextPart:
        spellings = self._spellings()
        part = replace(part, spellings=spellings, answer_text=escape(spellings[0]))
        wrong = (
            WrongText(text=text, printed=escape(text), mistake=name)
            for name, texts in self._wrong_spellings().items()
            for text in texts
            if not part.line.is_key(text)
        )
        return replace(part, wrong_texts=tuple(wrong))

    def _spellings(self) -> tuple[str, ...]:
        """Returns the answer's spellings and then those under `accept`, each once."""
        texts = self._spellings_of(self.wrong.answer) if self.template.answer else []
        texts += self._accepted(self.chain)
        found: dict[str, str] = {}
        for text in filter(str.strip, texts):
            if is_empty(text) or text.startswith("?"):
                raise ExamgenError(
                    f"'{text}' cannot be accepted, as a responses file means no answer or a doubt by it",
                    "Ask for other words, or make the question a choice.",
                    self.template.place,
                )
            found.setdefault(plain_spelling(text), " ".join(text.split()))
        if not found:
            raise UnfitDraw("every accepted spelling is empty", "Look at `accept`.", self.template.place)
        return tuple(found.values())

    def _wrong_spellings(self) -> dict[str, list[str]]:
        """Returns, by mistake, the spellings that it leads to. Some of them may be right."""
        found = self._wrong_answers()
        for name in self.chain.template.mistakes if any(each.names for each in self.template.accept) else ():
            with suppress(NoAnswer):
                found[name] = found.get(name, []) + self._accepted(self.chain.with_mistakes((name,)))
        return found

    def _accepted(self, chain: Chain) -> list[str]:
        """Returns the spellings under `accept`: translated, and as the author wrote them."""
        writers = (self.writer, self.writer.untranslated()) if self.writer.glossary else (self.writer,)
        texts = (writer.text(each, chain) for writer in writers for each in self.template.accept)
        return list(filter(None, (plain_text(parse(text)) for text in texts)))

    def _spellings_of(self, answer: Any) -> list[str]:
        """Returns an answer's labels, translated and as the author wrote them."""
        written = [str(each) for each in leaves(answer)]
        return list(dict.fromkeys([*map(self.writer.style.translate, written), *written]))

    def _wrong_answers(self) -> dict[str, list[str]]:
        """Returns, by mistake, the spellings of the answer that it leads to."""
        results = self.wrong.singles if self.template.answer else {}
        return {name: self._spellings_of(value) for name, value in results.items() if is_words(value)}
