"""From a responses file to a result for every student and every sheet."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import groupby
from string import ascii_lowercase

from examgen.errors import Problem, Problems
from examgen.grading.attempts import best_attempts, finished_attempts
from examgen.grading.corrections import Corrections, Resolver
from examgen.grading.marking import Marker
from examgen.grading.matching import Script, match
from examgen.grading.people import People
from examgen.grading.reading.responses import Responses
from examgen.grading.uncoded import hold_misfits, refuse_chance
from examgen.record.exam import Exam, Student
from examgen.record.following import Follow
from examgen.record.phrases import Phrases
from examgen.record.points import NONE, exact
from examgen.record.results import Correction, Mark, Result
from examgen.record.settings import Scoring
from examgen.text.shortening import some_of


@dataclass(frozen=True)
class Scores:
    results: list[Result]
    """In the roster's order, then the file's."""
    problems: list[Problem]
    """What the lecturer has to settle."""
    notes: list[Problem]
    """What was graded, but is worth a look."""


def score(
    exam: Exam,
    responses: Responses,
    entries: Sequence[Correction],
    resolver: Resolver | None,
    follow: Follow | None = None,
) -> Scores:
    scripts, problems = match(exam, responses)
    scripts = finished_attempts(scripts)
    uncoded = [layout for layout in responses.layouts if not layout.has_codes and len(exam.variants) > 1]
    for layout in uncoded:
        hold_misfits([script for script in scripts if script.sheet.layout is layout], exam.variants, layout)
    corrections = Corrections(entries, exam, scripts, resolver)
    marker = Marker(exam.settings, responses, corrections, follow)
    phrases = Phrases(exam.settings)
    results = [_result(script, marker, corrections, phrases) for script in scripts]
    scripts, results = best_attempts(scripts, results)
    notes = Problems([*responses.notes, *corrections.notes, *corrections.totals.notes])
    for script in scripts:
        problems.extend(script.problems)
        notes.extend(Problem(f"{script.who} {note}", "", script.sheet.place) for note in script.notes)
    problems.extend(responses.problems)
    problems.sort(key=_position)
    problems.extend(_unmarked(label, waiting, phrases) for label, waiting in marker.unmarked.items())
    notes.extend(_keyless(results))
    for layout in uncoded:
        own = [
            result for script, result in zip(scripts, results, strict=True) if script.sheet.layout is layout
        ]
        refuse_chance(own, layout.table.origin)
        trust = "the sheets have no codes, so it is taken on trust that they answer these papers"
        notes.add(trust, "", layout.table.origin)
    return Scores(_with_absent(exam, responses, results), list(dict.fromkeys(problems)), notes)


def _position(problem: Problem) -> tuple[str, str, int]:
    place = problem.place
    return (str(place.file), place.sheet, place.line or 0) if place else ("", "", 0)


def total(points: Iterable[Fraction | None]) -> Fraction:
    """Returns the exact sum. Adding whole numerators is much faster than adding fractions."""
    sums: dict[int, int] = {}
    for each in points:
        if each is not None:
            numerator, denominator = each.as_integer_ratio()
            sums[denominator] = sums.get(denominator, 0) + numerator
    return sum((Fraction(numerator, denominator) for denominator, numerator in sums.items()), Fraction())


def _result(script: Script, marker: Marker, corrections: Corrections, phrases: Phrases) -> Result:
    scoring = phrases.settings.scoring
    student = script.student or (
        Student(id=script.sheet.student, name=script.sheet.name) if script.sheet.student else None
    )
    marks = marker.marks(script) if script.paper and not script.problems else ()
    adjustments = corrections.totals.of(script)
    waiting = [
        f"{phrases.label(mark.part.label)} is to be marked again"
        if mark.outdated_by
        else f"no points yet for {phrases.label(mark.part.label)}"
        for mark in marks
        if mark.points is None
    ]
    if script.problems or waiting:
        why = "; ".join([problem.message for problem in script.problems] or waiting)
        return Result(
            student=student,
            code=script.code,
            status="unresolved",
            paper=script.paper,
            marks=marks,
            max_points=total(mark.max_points for mark in marks) if marks else None,
            adjustments=adjustments,
            note=f"{script.sheet.place.in_short()}: {why}",
        )
    points = _floored(_floored_total(marks, scoring) + total(each.points for each in adjustments), scoring)
    most = total(mark.max_points for mark in marks)
    grades = next((each.grades for each in adjustments if each.grades), scoring.grades.items())
    return Result(
        student=student,
        code=script.code,
        status="graded",
        paper=script.paper,
        marks=marks,
        points=points,
        max_points=most,
        grade=_grade(100 * points / most, grades) if most else "",
        adjustments=adjustments,
        note="; ".join(note.partition(";")[0] for note in script.notes),
    )


def _grade(percent: Fraction, boundaries: Iterable[tuple[str, float]]) -> str:
    """Returns the best grade that is reached. One that starts at 0% also takes a negative total."""
    reached = [(least, name) for name, least in boundaries if max(percent, NONE) >= exact(least)]
    return max(reached)[1] if reached else ""


def _floored_total(marks: Sequence[Mark], scoring: Scoring) -> Fraction:
    if scoring.floor != "question":
        return _floored(total(mark.points for mark in marks), scoring)
    # By label, as a platform may have drawn the parts of one question from different papers.
    questions = groupby(marks, key=lambda mark: mark.part.label.rstrip(ascii_lowercase))
    return total(_floored(total(mark.points for mark in parts), scoring) for _, parts in questions)


def _floored(points: Fraction, scoring: Scoring) -> Fraction:
    return points if scoring.floor == "none" or points.numerator >= 0 else Fraction()


def _unmarked(label: str, scripts: list[Script], phrases: Phrases) -> Problem:
    waiting = list(dict.fromkeys(script.who for script in scripts))
    named = some_of(waiting, 5)
    return Problem(
        f"{phrases.label(label)} is not marked yet for {named}",
        scripts[0].sheet.layout.how_to_mark
        or f"Type the points in a column '{phrases.heading(label)}.points', with 0 for no answer.",
        scripts[0].sheet.place,
    )


def _keyless(results: list[Result]) -> list[Problem]:
    counts = Counter(
        correction
        for result in results
        for mark in result.marks
        for correction in mark.corrections
        if correction.kind == "solve_with" and mark.part.is_unanswerable
    )
    return [
        Problem(
            f"no answer, or no printed option, is right on {count} of the items, which get full credit",
            "",
            each.place,
        )
        for each, count in counts.items()
    ]


def _with_absent(exam: Exam, responses: Responses, results: list[Result]) -> list[Result]:
    """Returns the results with a row for everyone who has no sheet, in the order of the roster."""
    papers, people = exam.papers_by_student, People(exam.students)
    seen = {result.student.id for result in results if result.student}
    in_doubt = {
        result.code: result.note for result in results if result.status == "unresolved" and not result.marks
    }
    is_unclaimed = any(result.who not in papers and result.status == "unresolved" for result in results)
    perhaps = "unless one of the unresolved sheets is theirs" if is_unclaimed else ""
    missing = [
        Result(student=paper.student, code=paper.code, status="unresolved", note=in_doubt[paper.code])
        if paper.code in in_doubt
        else Result(student=paper.student, code=paper.code, status="absent", note=perhaps)
        for id_, paper in papers.items()
        if id_ not in seen
    ]
    missing += [
        Result(
            student=Student(id=sheet.student, name=sheet.name) if sheet.student else None,
            code=sheet.code,
            status="absent",
        )
        for sheet in responses.sheets
        if sheet.absent and not (people.find(sheet.student) if sheet.student else people)
    ]
    order = {id_: index for index, id_ in enumerate(papers)}
    return sorted(results + missing, key=lambda result: order.get(result.who, len(order)))
