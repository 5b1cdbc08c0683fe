"""Posing a `matching` part: some pairs of the pool, and their right sides shuffled among spares."""

from dataclasses import replace
from functools import cached_property
from random import Random
from string import ascii_uppercase

from examgen.errors import ExamgenError
from examgen.questions.parts.matching import MatchingTemplate, PairTemplate
from examgen.randomizer.draws import UnfitDraw
from examgen.randomizer.parts.base import CommonFields, PartPoser, Posing
from examgen.record.exam import PoolItem
from examgen.record.parts.matching import Left, MatchingPart, Right


class Poser(PartPoser[MatchingTemplate, MatchingPart]):
    def pose(self, common: CommonFields, posing: Posing, random: Random) -> MatchingPart:
        picked = self._picked(posing, random)
        needed = list(dict.fromkeys(self._rights[pair] for pair in picked))
        others = [text for text in dict.fromkeys(self._rights.values()) if text not in needed]
        # A repeated right side makes room for one more spare, so that all papers offer equally many.
        count = len(picked) + self.template.spares - len(needed)
        texts = needed + random.sample(others, min(count, len(others)))
        random.shuffle(texts)
        ids = {text: pair.id for pair, text in reversed(self._rights.items())}
        rights = tuple(
            Right(id=ids[text], label=letter, text=text)
            for letter, text in zip(ascii_uppercase, texts, strict=False)
        )
        return self._keyed(MatchingPart(**common, rights=rights), picked)

    def require_fair(self, part: MatchingPart, *, is_strict: bool) -> None:
        """Raises UnfitDraw if drawn values make two left sides alike, or all right sides."""
        if len({left.text for left in part.lefts}) < len(part.lefts):
            fault = "two left sides read alike"
        elif len(part.rights) < 2:
            fault = "all right sides read alike"
        else:
            return
        raise UnfitDraw(fault, "Draw values that differ, or print more digits.", self.template.place)

    def rekey(self, printed: MatchingPart) -> MatchingPart:
        """Returns the part with a new key. Sides are found by their texts, as the pool may be reordered."""
        by_text = {text: pair for pair, text in self._lefts.items()}
        for left in printed.lefts:
            if left.text not in by_text:
                raise ExamgenError(
                    f"the papers show a left side '{left.text}' that is gone",
                    "Keep the wording of the sides as it was printed, and change only which go together.",
                    self.template.place,
                )
        return self._keyed(printed, [by_text[left.text] for left in printed.lefts])

    def whole_pool(self) -> list[PoolItem]:
        return [
            PoolItem(
                id=pair.id,
                text=self._lefts.get(pair, "–"),
                key=right,
                why=self.writer.solution(pair.why, self.chain),
            )
            for pair, right in self._rights.items()
        ]

    def without_answer(self, printed: MatchingPart) -> MatchingPart:
        lefts = tuple(replace(left, key="", why="") for left in printed.lefts)
        return replace(super().without_answer(printed), lefts=lefts)

    def _picked(self, posing: Posing, random: Random) -> list[PairTemplate]:
        """Returns the pairs to show, in the file's order, with as few as possible already met."""
        met = [
            left
            for question in posing.earlier
            for template, part in zip(self.chain.template.parts, question.parts, strict=False)
            if template is self.template and isinstance(part, MatchingPart)
            for left in part.lefts
        ]

        def times_met(pair: PairTemplate) -> int:
            # A text with drawn values is known only by its id. Other ids may have changed with the file.
            is_drawn = bool(pair.left and pair.left.names)
            return sum(left.id == pair.id if is_drawn else left.text == self._lefts[pair] for left in met)

        shuffled = random.sample(list(self._lefts), len(self._lefts))
        picked = sorted(shuffled, key=times_met)[: self.template.show]
        return [pair for pair in self._lefts if pair in picked]

    def _keyed(self, part: MatchingPart, pairs: list[PairTemplate]) -> MatchingPart:
        letters = {right.text: right.label for right in part.rights}
        ids = [left.id for left in part.lefts] or [pair.id for pair in pairs]
        lefts = tuple(
            Left(
                id=id,
                text=self._lefts[pair],
                key=letters.get(self._rights[pair], ""),
                why=self.writer.solution(pair.why, self.chain),
            )
            for id, pair in zip(ids, pairs, strict=True)
        )
        keys = [left.key for left in lefts]
        return replace(part, lefts=lefts, answer=keys, answer_text="; ".join(key or "–" for key in keys))

    @cached_property
    def _lefts(self) -> dict[PairTemplate, str]:
        pairs = self.template.pairs
        return {pair: self.writer.text(pair.left, self.chain).strip() for pair in pairs if pair.left}

    @cached_property
    def _rights(self) -> dict[PairTemplate, str]:
        """Each pair's right side. Texts that differ only in their spacing become the same."""
        texts = {pair: self.writer.text(pair.right, self.chain).strip() for pair in self.template.pairs}
        first: dict[str, str] = {}
        return {pair: first.setdefault(" ".join(text.split()), text) for pair, text in texts.items()}
