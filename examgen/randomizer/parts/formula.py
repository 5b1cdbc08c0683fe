"""Posing a `formula` part: its key as typed, the symbols on offer, and the formulas of its mistakes."""

import re
from contextlib import suppress
from dataclasses import replace
from functools import cached_property
from random import Random
from typing import TYPE_CHECKING, Any

from examgen.errors import ExamgenError, located
from examgen.questions.parts.formula import Keys, is_one_formula
from examgen.questions.template import PartTemplate
from examgen.questions.values import leaves
from examgen.randomizer.draws import UnfitDraw
from examgen.randomizer.parts.base import CommonFields, PartPoser, Posing
from examgen.randomizer.wrong_answers import NOWHERE
from examgen.record.blanks import WrongText
from examgen.record.parts.formula import FormulaPart
from examgen.text.algebra.domains import Domain
from examgen.text.algebra.spelling import spellings
from examgen.text.algebra.symbols import Sample, Symbol
from examgen.text.values import is_formula

if TYPE_CHECKING:
    from examgen.randomizer.typed_formulas import Typed

_USUAL_DOMAINS: dict[str, Domain] = {r"sigma(_?\d+|_\w+)?": "positive", "[nN]": "count"}
_DEPENDS_ON_SIGNS = re.compile(r"\b(abs|sign|max|min)\(")


class Poser(PartPoser[PartTemplate, FormulaPart]):
    def pose(self, common: CommonFields, posing: Posing, random: Random) -> FormulaPart:
        part = FormulaPart(**common)
        try:
            return self._keyed(part)
        except ExamgenError:
            if posing.for_paper:
                raise
            return part  # `solve` shows an answer even if nobody could type it.

    def require_fair(self, part: FormulaPart, *, is_strict: bool) -> None:
        """Raises UnfitDraw if the key as typed would not be right, or a named mistake would be."""
        from examgen.randomizer.typed_formulas import is_rounded

        place = self.template.place
        if is_rounded(_as_formula(self.wrong.answer)):
            fix = "Round the number where it is defined, or keep it exact inside the formula, as in sqrt(2)."
            raise UnfitDraw(
                f"the answer {part.typed_key} holds a number that nobody can type exactly", fix, place
            )
        if not part.line.is_key(part.typed_key):
            fix = "Under `symbols`, give each symbol a range in which it has a value, or shorten the answer."
            raise UnfitDraw(f"a student's answer could not be compared with {part.typed_key}", fix, place)
        recognised = {each.mistake for each in part.wrong_texts}
        for name in sorted(self.wrong.singles.keys() - recognised):
            if name in self.chain.template.keys.mistakes and name in self._wrong_formulas:
                raise UnfitDraw(
                    f"the mistake '{name}' gives a formula that cannot be told from {part.typed_key}",
                    "Widen the ranges under `symbols`, or delete the mistake.",
                    place,
                )

    def rekey(self, printed: FormulaPart) -> FormulaPart:
        """Returns the part with a new key. The symbols that the paper listed can still be used."""
        return self._keyed(self.with_new_answer(printed))

    def without_answer(self, printed: FormulaPart) -> FormulaPart:
        return replace(super().without_answer(printed), typed_key="", wrong_texts=())

    @staticmethod
    def earns_the_mark(answer: Any, part: FormulaPart) -> bool:
        # Only the numbers in a formula are ever rounded, and they must be exact.
        return bool(answer == part.answer)

    def _keyed(self, part: FormulaPart) -> FormulaPart:
        """Returns the part with its typed key, the symbols that students may use, and the wrong formulas."""
        with located(self.template.place):
            data = self._data | {each.name for each in part.symbols if each.is_data}
            key = _typed(self.wrong.answer, data)
            if len(key.samples) > 1 or key.symbols & key.data:
                fix = "Let every sum run over the same index and range, and index the data everywhere."
                raise ExamgenError(f"students cannot type the sums of {key.text}", fix)
        wrong = {name: _typed(value, data) for name, value in self._wrong_formulas.items()}
        samples = [sample for each in (key, *wrong.values()) for sample in sorted(each.samples, key=repr)]
        sample = next(iter(samples), part.sample or (Sample() if data else None))
        # A mistake that would need the same letters for something else is left out.
        wrong = {
            name: each for name, each in wrong.items() if each.samples <= {sample} and not each.symbols & data
        }
        used = {name for each in (key, *wrong.values()) for name in each.symbols}
        others = self._shown_symbols() | self._declared.keys() | {each.name for each in part.symbols}
        names = used | (others - {spelling for name in used for spelling in spellings(name)} - data)
        names -= {f"{name}_{sample.index}" for name in data if sample}
        if sample:
            names = (names - ({sample.index} - key.symbols)) | {sample.size}
        symbols = tuple(
            Symbol(name=name, domain=self._domain(name, key.text, sample), is_data=name in data)
            for name in sorted(names | data)
        )
        unlisted = tuple(sorted((names & self._eliminated()) - key.symbols - data))
        part = replace(part, typed_key=key.text, symbols=symbols, unlisted=unlisted, sample=sample)
        texts = (
            WrongText(text=each.text, printed=self.writer.value(self._wrong_formulas[name]), mistake=name)
            for name, each in wrong.items()
            if part.line.differs_from_key(each.text)
        )
        return replace(part, wrong_texts=tuple(texts))

    @cached_property
    def _wrong_formulas(self) -> dict[str, Any]:
        """The formula that each mistake leads to, where students can type it."""
        found = {}
        for name in self.chain.template.mistakes:
            value = NOWHERE if self.chain.is_untouched_by(name) else self.wrong.after((name,))
            with suppress(ExamgenError):
                if is_one_formula(value) and _typed(value).text != _typed(self.wrong.answer).text:
                    found[name] = value
        return found

    @cached_property
    def _data(self) -> frozenset[str]:
        """The symbols that stand for observations, in the answer or in a mistake."""
        from examgen.randomizer.typed_formulas import summarised

        key, *wrong = map(_typed, (self.wrong.answer, *self._wrong_formulas.values()))
        data = {name for each in (key, *wrong) for name in each.data}
        if self.chain.template.solver:
            data |= summarised(set(key.symbols) - self._declared.keys() - self._shown_symbols())
        return frozenset(data - key.symbols)

    def _shown_symbols(self) -> set[str]:
        """Returns the symbols of the formulas that the question prints. The key's alone would be a hint."""
        template = self.chain.template
        names = {*template.text.names, *self.template.text.names} & {*self.chain.inputs, *template.step_names}
        found: set[str] = set()
        for name in names:
            with suppress(ExamgenError):
                formulas = filter(is_formula, leaves(self.chain[name]))
                found |= {symbol.name for each in formulas for symbol in each.free_symbols}
        return found

    def _eliminated(self) -> set[str]:
        """Returns the symbols that the solver solves for or integrates out."""
        solver = self.chain.template.solver
        if not (solver and solver.eliminates):
            return set()
        return set(map(str, leaves(getattr(self.chain.solver, solver.eliminates))))

    @cached_property
    def _declared(self) -> dict[str, Domain | None]:
        keys = self.template.keys
        assert isinstance(keys, Keys)
        return {
            name: (values[0], values[1]) if isinstance(values, list) else values
            for name, values in keys.symbols.items()
        }

    def _domain(self, name: str, key: str, sample: Sample | None) -> Domain | None:
        """Returns a symbol's values: those that the file declares, or else the usual ones for its name."""
        names = spellings(name) | (spellings(f"{name}_{sample.index}") if sample else set())
        declared = next((domain for each, domain in self._declared.items() if each in names), None)
        usual = (domain for pattern, domain in _USUAL_DOMAINS.items() if re.fullmatch(pattern, name))
        return declared or (None if _DEPENDS_ON_SIGNS.search(key) else next(usual, None))


def _as_formula(value: Any) -> Any:
    from examgen.questions.expressions.formula_builder import as_formula

    return as_formula(value)


def _typed(value: Any, data: frozenset[str] = frozenset()) -> "Typed":
    from examgen.randomizer.typed_formulas import typed

    return typed(_as_formula(value), data)
