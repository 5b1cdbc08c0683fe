"""Comparing an exam that was made again with the earlier one, for `make --like`."""

import re
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from examgen.errors import Place, Problem
from examgen.record.exam import Exam, Question, Variant

_NUMBER = re.compile(r"(?<!\w)[-−]?\d+(?:[.,]\d+)*")
_FIGURE_NAME = re.compile(r"\(figure:\w+\)")


def notes_on_changes(earlier: Exam, exam: Exam, folder: Path) -> Iterator[Problem]:
    """Yields what differs from the earlier exam in `folder` other than the wording, or that nothing does."""
    before, now = _by_owner(earlier), _by_owner(exam)
    pairs = [(before[owner], paper) for owner, paper in now.items() if owner in before]
    papers_with: dict[str, set[str]] = defaultdict(set)
    for old, new in pairs:
        for change in _changes(old, new):
            papers_with[change].add(new.code)
    changes = [f"{change} (on {len(codes)} of {len(pairs)} papers)" for change, codes in papers_with.items()]
    if earlier.settings.scoring != exam.settings.scoring:
        changes.append("the scoring rules")
    if recoded := sum(old.code != new.code for old, new in pairs):
        changes.append(f"the codes of {recoded} of {len(pairs)} papers")
    if before.keys() != now.keys():
        changes.append(
            f"who gets a paper ({len(now) - len(pairs)} added, {len(before) - len(pairs)} removed)"
        )
    if changes:
        yield Problem(
            f"these changed from the earlier exam: {'; '.join(changes)}",
            "Print and grade from the new folder only. If you meant to change only words, give the same "
            "questions and options as then, with any --resit-of.",
            Place(folder),
        )
    else:
        yield Problem("every paper has the same numbers, keys and code as in this exam", "", Place(folder))


def _by_owner(exam: Exam) -> dict[str | int, Variant]:
    """Returns the papers by their students' ids, and unnamed ones by their numbers."""
    unnamed = (paper for paper in exam.variants if not paper.student)
    return dict([*exam.papers_by_student.items(), *enumerate(unnamed)])


def _changes(old: Variant, new: Variant) -> Iterator[str]:
    if [each.id for each in old.questions] != [each.id for each in new.questions]:
        yield "the questions or their order"
        return
    for before, now in zip(old.questions, new.questions, strict=True):
        for name, aspect in (("numbers", _numbers), ("key", _keys), ("points", _points)):
            if aspect(before) != aspect(now):
                yield f"the {name} of {now.id}"


def _numbers(question: Question) -> object:
    """Returns the inputs, and the numbers that are typed into the texts."""
    texts = [question.text]
    for part in question.parts:
        texts += [part.text, *(option.text for option in part.printed_options)]
    return question.given, _numbers_in(" ".join(texts))


def _keys(question: Question) -> object:
    return [
        (
            part.type,
            _numbers_in(part.answer_text) if part.is_marked_by_hand else part.marking_key,
            [option.statement for option in part.options],
        )
        for part in question.parts
    ]


def _numbers_in(text: str) -> list[str]:
    return _NUMBER.findall(_FIGURE_NAME.sub("", text))


def _points(question: Question) -> object:
    return [(part.points, [each.points for each in part.rubric]) for part in question.parts]
