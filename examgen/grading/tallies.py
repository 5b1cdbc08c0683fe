"""A class's marks, gathered by item. An item is followed by its template, wherever a paper printed it."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from operator import attrgetter
from string import ascii_lowercase

from examgen.record.blanks import Line
from examgen.record.phrases import Phrases
from examgen.record.results import Mark, accepted

_SLOT = attrgetter("question.slot")


@dataclass
class Tally:
    """One part of one template. The first four lists have an entry for each student who had it."""

    example: Mark
    part: int
    phrases: Phrases
    marks: list[Mark] = field(default_factory=list)
    shares: list[float] = field(default_factory=list)
    rests: list[float] = field(default_factory=list)
    """The student's points on all other items."""
    verdicts: list[str] = field(default_factory=list)
    chances: list[float] = field(default_factory=list)
    """Of a right guess, for each student who chose one option."""
    offers: dict[str, list[int]] = field(default_factory=dict)
    """By mistake or statement, those who could fall for it, as indices into the first lists."""
    takers: dict[str, list[int]] = field(default_factory=dict)
    """By mistake or statement, those who fell for it."""
    witnesses: dict[str, Mark] = field(default_factory=dict)
    other_answers: dict[tuple[str, str], list[str]] = field(default_factory=dict)
    """The typed texts that are wrong for no known reason, by the key and their plain form."""

    @property
    def letter(self) -> str:
        return ascii_lowercase[self.part] if len(self.example.question.parts) > 1 else ""

    @cached_property
    def slot(self) -> int:
        return min(mark.question.slot for mark in self.marks)

    @cached_property
    def name(self) -> str:
        """Its printed label if that is the same on every paper, or else its place in the exam file."""
        label, *others = {mark.part.label for mark in self.marks}
        return f"#{self.slot + 1}{self.letter}" if others else self.phrases.label(label)

    @cached_property
    def answered(self) -> list[int]:
        """Those whose answer was marked by the key."""
        return [i for i, each in enumerate(self.verdicts) if each in ("right", "partly right", "wrong")]

    def add(self, mark: Mark, share: float, rest: float) -> None:
        part, student = mark.part, len(self.marks)
        self.marks.append(mark)
        self.shares.append(share)
        self.rests.append(rest)
        self.verdicts.append(mark.verdict)
        if part.single_choice and mark.verdict in ("right", "wrong"):
            self.chances.append(1 / len(part.single_choice.options))
        offered = {name for blank in part.blanks for name in blank.traps}
        if credited := part.with_own_credits(accepted(mark.corrections)).credits:
            # An option is put down to a mistake that it is not named after, if that one earns more.
            offered |= {name for blank in part.blanks for name in blank.mistakes if name in credited}
        for name in offered:
            self.offers.setdefault(name, []).append(student)
        if mark.verdict in ("wrong", "partly right"):
            for name in dict.fromkeys((*mark.mistakes, *mark.beliefs)):
                self.takers.setdefault(name, []).append(student)
                self.witnesses.setdefault(name, mark)
        if mark.verdict == "wrong" and not mark.mistakes and isinstance(line := part.blanks[0], Line):
            alike = line.key_cell or "", line.plain(mark.answer)
            self.other_answers.setdefault(alike, []).append(mark.answer)


class Tallies:
    def __init__(self, sheets: Sequence[Sequence[Mark]], phrases: Phrases, *, without_open: bool) -> None:
        self._phrases, self._without_open = phrases, without_open
        self._items: dict[tuple[str, int, int], Tally] = {}
        self._points: defaultdict[tuple[int, int, int], list[float]] = defaultdict(
            lambda: [0.0] * len(sheets)
        )
        self.pools: defaultdict[int, dict[str, dict[tuple[int, int], tuple[float, float]]]] = defaultdict(
            dict
        )
        """By pool, template, and student and occurrence: the points earned and on offer."""
        for student, marks in enumerate(sheets):
            self._add(student, marks)

    @property
    def items(self) -> list[Tally]:
        """In the order of the exam file."""
        return [self._items[key] for key in sorted(self._items, key=lambda key: (self._items[key].slot, key))]

    @property
    def columns(self) -> list[list[float]]:
        """Everyone's points on each item. A slot whose questions differ in their parts is one item."""
        shapes = {(slot, parts) for slot, parts, _ in self._points}
        mixed = {slot for slot, parts in shapes for other, size in shapes if slot == other and parts != size}
        merged = defaultdict(list)
        for (slot, _, part), column in self._points.items():
            merged[slot, 0 if slot in mixed else part].append(column)
        return [list(map(sum, zip(*columns, strict=True))) for columns in merged.values()]

    def _add(self, student: int, marks: Sequence[Mark]) -> None:
        counted = []
        seen: Counter[tuple[str, int]] = Counter()
        for mark in sorted(marks, key=_SLOT):
            index = next(index for index, part in enumerate(mark.question.parts) if part is mark.part)
            seen[mark.question.id, index] += 1
            is_void = mark.verdict in ("full credit", "removed") or not mark.part.points
            if (
                mark.points is not None
                and not is_void
                and not (self._without_open and mark.part.is_marked_by_hand)
            ):
                counted.append((mark, seen[mark.question.id, index], index, float(mark.points)))
        everything = sum([entry[-1] for entry in counted])
        for mark, occurrence, index, points in counted:
            question, credit = mark.question, points if points > 0 else 0
            if (key := (question.id, occurrence, index)) not in self._items:
                self._items[key] = Tally(mark, index, self._phrases)
            self._items[key].add(mark, credit / mark.part.points, everything - points)
            self._points[question.slot, len(question.parts), index][student] = points
            copies = self.pools[question.pool].setdefault(question.id, {})
            earned, most = copies.get((student, occurrence), (0, 0))
            copies[student, occurrence] = earned + credit, most + mark.part.points
