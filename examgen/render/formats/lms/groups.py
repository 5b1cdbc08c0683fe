"""Papers regrouped for a learning platform, where each student draws one item from each group."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable
from dataclasses import dataclass, replace
from fractions import Fraction
from string import ascii_lowercase

from examgen.record.blanks import Number, Option
from examgen.record.durations import minutes_in
from examgen.record.exam import Exam, Question
from examgen.record.parts import Part
from examgen.record.parts.multi import MultiPart
from examgen.record.points import exact
from examgen.text.words import words

Split = Callable[[Question], list[tuple[int, ...]]]
"""Which of a question's parts the platform can keep together, by their indices."""

MARKER = re.compile(r"\[examgen \w+ Q\w+\]", re.IGNORECASE)

_Draw = tuple[str, Question]
"""A paper's code, and a question on that paper."""


@dataclass(frozen=True)
class Item:
    """Some or all of the parts of one variant of a question."""

    code: str
    question: Question
    asked: tuple[int, ...]

    @property
    def parts(self) -> list[Part]:
        return [self.question.parts[index] for index in self.asked]

    @property
    def points(self) -> Fraction:
        return sum((exact(part.points) for part in self.parts), Fraction())

    @property
    def marker(self) -> str:
        """What tells this item from all others in a platform's report. It says nothing of the key."""
        return f"[examgen {self.code} {self.parts[0].label}]"

    @property
    def is_whole(self) -> bool:
        return len(self.asked) == len(self.question.parts)


@dataclass(frozen=True)
class Group:
    number: int
    """The question's place in the exam file, from 1."""
    label: str
    """Q03, or Q03bc for some parts of a question. The labels sort in the exam's order."""
    title: str
    items: list[Item]

    @property
    def points(self) -> Fraction:
        return self.items[0].points


class Notes:
    """What the lecturer must be told: each message once, with the questions that it concerns."""

    def __init__(self, platform: str) -> None:
        self.platform = platform
        self._about: dict[str, dict[str, None]] = defaultdict(dict)

    def add(self, message: str, *question_ids: str) -> None:
        self._about[message].update(dict.fromkeys(question_ids))

    def merge(self, other: "Notes") -> None:
        for message, ids in other._about.items():
            self.add(message, *ids)

    def lines(self) -> list[str]:
        return [
            f"{self.platform}: {message}" + (f" This concerns {', '.join(ids)}." if ids else "")
            for message, ids in self._about.items()
        ]


def groups(exam: Exam, split: Split, notes: Notes) -> list[Group]:
    found = []
    slots = _draws_by_slot(exam)
    for number, draws in enumerate(slots, start=1):
        draws = _with_a_key(_of_one_shape(draws, split, notes), exam, notes)
        titles = list(dict.fromkeys(question.title for _, question in draws))
        title = ", ".join(titles[:3]) + (", …" if len(titles) > 3 else "")
        rows = [[Item(code, question, asked) for asked in split(question)] for code, question in draws]
        for items in zip(*rows, strict=True):
            letters = "" if items[0].is_whole else "".join(ascii_lowercase[index] for index in items[0].asked)
            found.append(Group(number, f"Q{number:0{len(str(len(slots)))}}{letters}", title, list(items)))
    blanks = (blank for paper in exam.variants for part in paper.parts for blank in part.blanks)
    if exam.settings.decimal_comma and any(isinstance(blank, Number) for blank in blanks):
        notes.add(
            "a typed comma is a decimal sign only where the student's language on the platform has one."
        )
    return found


def time_limit(exam: Exam, notes: Notes) -> int | None:
    """Returns the quiz's time limit in minutes, if the exam's duration is one."""
    duration = exam.settings.duration
    minutes = minutes_in(duration)
    if duration and not minutes:
        notes.add(
            f"the quiz has no time limit, as the duration '{duration}' is not like '90 minutes' or '2 h'."
        )
    return minutes


def _draws_by_slot(exam: Exam) -> list[list[_Draw]]:
    """Gives each member of a pool to one slot only, as the slots draw independently of each other.

    A template that a paper holds twice counts as two members.
    """
    seen: dict[tuple[str, int], list[_Draw]] = defaultdict(list)
    slot_of: dict[tuple[str, int], int] = {}
    for variant in exam.variants:
        repeats: Counter[str] = Counter()
        for question in sorted(variant.questions, key=lambda question: question.slot):
            member = (question.id, repeats[question.id])
            repeats[question.id] += 1
            seen[member].append((variant.code, question))
            if variant is exam.variants[0]:
                slot_of[member] = question.slot
    pool_of = {question.slot: question.pool for question in exam.variants[0].questions}
    sizes = Counter(slot_of.values())
    slots: dict[int, list[_Draw]] = {slot: [] for slot in sorted(pool_of)}
    for member, draws in seen.items():
        if member not in slot_of:
            # Only a slot that drew it: the slots of one topic may be for questions of different lengths.
            slot_of[member] = min(sorted({question.slot for _, question in draws}), key=sizes.__getitem__)
            sizes[slot_of[member]] += 1
        slot = slot_of[member]
        slots[slot] += [draw for draw in draws if draw[1].pool == pool_of[slot]]
    return list(slots.values())


def _of_one_shape(draws: list[_Draw], split: Split, notes: Notes) -> list[_Draw]:
    """Keeps the members of a pool that fall into the same pieces, so that all students get equal points."""
    shapes = [tuple(round(sum(q.parts[i].points for i in asked), 9) for asked in split(q)) for _, q in draws]
    usual = Counter(shapes).most_common(1)[0][0]
    for (_, question), shape in zip(draws, shapes, strict=True):
        if shape != usual:
            notes.add(
                "a pool's member is left out where its points fall into other parts than the others' do. "
                "To keep it, list it as a question of its own.",
                question.id,
            )
    return [draw for draw, shape in zip(draws, shapes, strict=True) if shape == usual]


def _with_a_key(draws: list[_Draw], exam: Exam, notes: Notes) -> list[_Draw]:
    """Adds "None of the above" where no option may be right, since no platform rewards ticking nothing.

    All variants get it, or it would give the answer away.
    """
    keyless = {
        (question.id, index)
        for _, question in draws
        for index, part in enumerate(question.parts)
        if isinstance(part, MultiPart) and not part.key
    }
    if not keyless:
        return draws
    text = words(exam.settings.words)["none_of_the_above"]
    notes.add(f"'{text}' is added where no option may be true.", *sorted(id for id, _ in keyless))

    def completed(question: Question) -> Question:
        parts = list(question.parts)
        for index, part in enumerate(parts):
            if (question.id, index) in keyless and isinstance(part, MultiPart):
                label = chr(ord("A") + len(part.options))
                none = Option(label=label, text=text, correct=not part.key, last=True)
                parts[index] = replace(part, options=(*part.options, none))
        return replace(question, parts=tuple(parts))

    return [(code, completed(question)) for code, question in draws]
