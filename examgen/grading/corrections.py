"""Which items, on which papers, each correction touches. The record itself is never changed."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from string import ascii_lowercase

from examgen.errors import ExamgenError, Problem, Problems, located, suggest
from examgen.files.names import as_stored
from examgen.grading.further_answers import check_further_answer, takes_answer
from examgen.grading.matching import Script
from examgen.grading.people import People
from examgen.grading.tolerances import check_tolerance, widens
from examgen.grading.totals import ON_THE_TOTAL, Totals, repeated
from examgen.record.exam import Exam, Question, Student, Variant
from examgen.record.parts import Part
from examgen.record.phrases import Phrases
from examgen.record.points import exact
from examgen.record.results import Correction

Resolver = Callable[[Correction, Question], Question]
"""Solves a question again with the repaired template that a correction names."""

_LABEL = re.compile(r"Q(\d+)([a-z]?)", re.IGNORECASE)


@dataclass(frozen=True)
class _Target:
    correction: Correction
    slot: int | None
    part: int | None
    who: str | None


class Corrections:
    def __init__(
        self, entries: Iterable[Correction], exam: Exam, scripts: Sequence[Script], resolver: Resolver | None
    ):
        self._exam = exam
        self._resolver = resolver
        self._targets: defaultdict[str, list[_Target]] = defaultdict(list)
        self.totals = Totals(scripts)
        self.notes: list[Problem] = []
        self._papers = exam.papers_by_student
        self._papers |= {script.who: script.paper for script in scripts if script.paper}
        self._scripts = scripts
        self._present = {script.who for script in scripts}
        known = exam.students + [script.student or Student(id=script.code, name="") for script in scripts]
        self._people = People(student for student in known if student.id in self._papers)
        problems = Problems()
        for entry in entries:
            with problems.collect(), located(entry.place):
                self._add(entry)
        problems.raise_any()

    def applied(self, question: Question, who: str) -> tuple[Question, list[tuple[Correction, ...]]] | None:
        """Returns the question with its repaired key and each part's corrections, or None if it has none."""
        if question.id not in self._targets:
            return None
        targets = [
            t for t in self._targets[question.id] if t.slot in (None, question.slot) and t.who in (None, who)
        ]
        for target in targets:
            if self._resolver and target.correction.kind == "solve_with":
                with located(target.correction.place):
                    question = self._resolver(target.correction, question)
        return question, [
            tuple(t.correction for t in targets if t.part in (None, index) and _touches(t.correction, part))
            for index, part in enumerate(question.parts)
        ]

    def _add(self, entry: Correction) -> None:
        who = self._student(entry)
        if entry.kind in ON_THE_TOTAL:
            self.totals.add(entry, who)
            return
        papers = [self._papers[who]] if who else self._exam.variants
        questions, slot, letter = _questions(entry.question, papers, Phrases(self._exam.settings))
        target = _Target(entry, slot, _part_index(entry.part or letter, questions[0]), who)
        if entry.kind == "solve_with" and target.part is not None:
            raise ExamgenError("a question is solved again as a whole", "Name the question without a part.")
        if entry.kind == "points":
            _check_points(target, questions)
        if entry.kind in ("accept_mistake", "accept_statement"):
            self._check_accepted(target, questions)
        if entry.kind == "accept_answer":
            check_further_answer(entry, questions, target.part)
        if entry.kind == "tolerance":
            parts = [
                part for each in questions for i, part in enumerate(each.parts) if target.part in (None, i)
            ]
            self.notes += check_tolerance(entry, parts)
        for earlier in self._targets[questions[0].id]:
            if earlier.who == who and _clash(earlier, target):
                raise repeated(earlier.correction)
        self._targets[questions[0].id].append(target)

    def _student(self, entry: Correction) -> str | None:
        if not entry.student:
            return None
        if not (student := self._people.find(entry.student)):
            writers = [script.who for script in self._scripts if script.code == entry.student.upper()]
            if len(writers) == 1 and writers[0] in self._papers and not self._exam.students:
                return writers[0]
            raise ExamgenError(f"there is no student '{entry.student}'", "Give the id as in grades.csv.")
        if student.id not in self._present:
            self.notes.append(
                Problem(f"student {student.id} has no sheet, so this has no effect", "", entry.place)
            )
        return student.id

    def _check_accepted(self, target: _Target, questions: list[Question]) -> None:
        entry = target.correction
        offered = [
            {
                index: _names(entry, part)
                for index, part in enumerate(question.parts)
                if target.part in (None, index)
            }
            for question in questions
        ]
        parts = {index for each in offered for index, names in each.items() if entry.name in names}
        what = entry.kind.removeprefix("accept_")
        if not parts:
            known = sorted({name for each in offered for names in each.values() for name in names})
            fix = f"{suggest(entry.name, known)} If the name is right, delete this: it changes nothing."
            raise ExamgenError(f"no paper offers the {what} '{entry.name}' in {entry.question}", fix.strip())
        if len(parts) > 1 and what == "statement":
            raise ExamgenError(
                f"several parts of {entry.question} have a statement '{entry.name}'",
                f"Add the part, as in `part: {ascii_lowercase[min(parts)]}`.",
            )
        count = sum(any(_touches(entry, question.parts[index]) for index in parts) for question in questions)
        if count < len(questions):
            message = f"the {what} '{entry.name}' was on offer in only {count} of {len(questions)} draws"
            self.notes.append(Problem(message, "", entry.place))


def _names(entry: Correction, part: Part) -> set[str]:
    """Returns the statements or mistakes of the part that such a correction could accept."""
    if entry.kind == "accept_statement":
        return {each.statement for blank in part.option_blanks for each in blank.options if each.statement}
    return {name for blank in part.blanks for name in blank.mistakes}


def _touches(entry: Correction, part: Part) -> bool:
    if entry.kind == "accept_answer":
        return takes_answer(entry, part)
    if entry.kind == "tolerance":
        return widens(entry, part)
    return not entry.kind.startswith("accept") or entry.name in _names(entry, part)


def _questions(
    name: str, papers: Sequence[Variant], phrases: Phrases
) -> tuple[list[Question], int | None, str]:
    """Returns every copy of the question with this id or label, and a label's slot and part letter."""
    everything = [question for paper in papers for question in paper.questions]
    ids = {question.id for question in everything}
    wanted = as_stored(name.replace("\\", "/").removesuffix(".yaml"), ids)
    if found := [question for question in everything if question.id == wanted]:
        return found, None, ""
    if label := _LABEL.fullmatch(phrases.record_label(name)):
        found = [q for q in everything if q.parts[0].label.rstrip(ascii_lowercase) == f"Q{label[1]}"]
    if not label or not found:
        raise ExamgenError(f"there is no question '{name}'", suggest(name, sorted(ids)))
    if len({(question.id, question.slot) for question in found}) > 1:
        raise ExamgenError(
            f"{name} is not the same question on every paper",
            f"Name it by its id: {', '.join(sorted({question.id for question in found}))}.",
        )
    return found, found[0].slot, label[2]


def _part_index(letter: str, question: Question) -> int | None:
    if not letter:
        return None
    letters = list(ascii_lowercase[: len(question.parts)])
    if letter.lower() not in letters:
        raise ExamgenError(f"{question.id} has no part '{letter}'", f"Its parts are: {', '.join(letters)}.")
    return letters.index(letter.lower())


def _check_points(target: _Target, questions: list[Question]) -> None:
    if len({question.slot for question in questions}) > 1 or (
        target.part is None and len(questions[0].parts) > 1
    ):
        labels = ", ".join(part.label for question in questions for part in question.parts)
        raise ExamgenError("points are set for one item at a time", f"Name one of {labels}.")
    most = exact(questions[0].parts[target.part or 0].points)
    if not 0 <= target.correction.points <= most:
        raise ExamgenError(f"the points are not between 0 and {most}", "To go beyond that, use `adjust`.")


def _clash(one: _Target, other: _Target) -> bool:
    """Returns whether two corrections of one question, for the same students, cannot both hold."""
    kinds = {one.correction.kind, other.correction.kind}
    overlap = all(
        None in pair or pair[0] == pair[1] for pair in ((one.slot, other.slot), (one.part, other.part))
    )
    is_exclusive = kinds <= {"full-credit", "remove"} or kinds in ({"solve_with"}, {"points"}, {"tolerance"})
    if kinds == {"accept_mistake"} and one.correction.name == other.correction.name:
        is_exclusive = one.correction.credit != other.correction.credit
    return overlap and is_exclusive
