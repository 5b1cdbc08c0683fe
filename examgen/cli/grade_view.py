"""What `examgen grade` shows in the terminal."""

import math
import re
import sys
from collections import Counter
from collections.abc import Iterable, Sequence

from rich import box
from rich.console import Console
from rich.table import Table

from examgen.errors import Problem
from examgen.record.analysis import Analysis
from examgen.record.phrases import Phrases
from examgen.record.results import Correction, Mark, Result, in_decimals, score_text
from examgen.render.reports.report import figure, flags, in_words, pass_rate, share
from examgen.workflows.delivery import MAIL, MOODLE_ARCHIVE
from examgen.workflows.grade import Change, Grading

_MOST_MISCONCEPTIONS = 10
_BAR = 40
_HANDED_OUT = {MAIL: f"the draft messages in the folder {MAIL}", MOODLE_ARCHIVE: MOODLE_ARCHIVE}


def show_class(grading: Grading) -> None:
    console, analysis = _console(), grading.analysis
    statuses = Counter(result.status for result in grading.results)
    counts = ", ".join(f"{statuses[s]} {s}" for s in ("graded", "absent", "unresolved") if statuses[s])
    console.print(f"{grading.exam.settings.title}: {counts}", style="bold")
    _show_scores(console, analysis)
    if analysis.items:
        _show_items(console, analysis)
    _section(console, "Check", flags(analysis), style="bold yellow")
    misconceptions = [
        f"{each.count} of {each.offered} ({share(each.share)}) {each.item} {each.name}: {in_words(each.why)}"
        for each in analysis.misconceptions[:_MOST_MISCONCEPTIONS]
    ]
    _section(console, "Misconceptions, among the students whose paper offered them", misconceptions)
    _show_changes(console, grading, grading.changes)
    console.print(f"\nWrote {grading.folder}", style="bold", soft_wrap=True)
    feedback = f", feedback for {len(grading.feedback)}" if grading.feedback else ""
    console.print(f"  grades.csv, items.csv, moodle.csv, canvas.csv, report.html{feedback}")
    if ready := [text for name, text in _HANDED_OUT.items() if (grading.folder / name).exists()]:
        console.print(f"  To hand the feedback out: {' or '.join(ready)}")


def show_student(grading: Grading, result: Result) -> None:
    console, phrases = _console(), Phrases(grading.exam.settings)
    name = f"{result.student.name} " if result.student and result.student.name else ""
    console.print(f"{name}({result.who}), paper {result.code}: {score_text(result)}", style="bold")
    if result.note:
        console.print(result.note, soft_wrap=True)
    if result.marks:
        headings = ("Item", "Question", "Answer", "Key", "Verdict", "Points")
        console.print(_table(headings, (_mark_row(mark, phrases) for mark in result.marks), numbers_from=5))
    corrections = [
        f"{phrases.label(label) or 'Total'}, {each.action}{_amount(each)} ({each.place}). {each.reason}"
        for label, each in result.corrections
    ]
    _section(console, "Corrections", corrections or ["None applies to this student."])
    own = [change for change in grading.changes if change.student == result.who]
    _show_changes(console, grading, own)
    if others := len(grading.changes) - len(own):
        console.print(
            f"\nOthers whose score changed: {others}. See {grading.folder / 'changes.csv'}", soft_wrap=True
        )
    if path := grading.feedback.get(result.who):
        console.print(f"\nWrote {path}", style="bold", soft_wrap=True)


def _amount(correction: Correction) -> str:
    """Returns the points that a correction took from a column, which its action does not show."""
    return f" = {in_decimals(correction.points, 4)}" if correction.name and correction.points else ""


def show_problems(grading: Grading, only: Result | None) -> None:
    """Prints the notes and problems.

    With `only`, those about other students are just counted, as that student may be watching.
    """
    others = {result.who for result in grading.results if only and result.who != only.who}

    def is_shown(problem: Problem) -> bool:
        if only is None:
            return True
        words = set(re.split(r"[\s,:;()']+", str(problem)))
        is_general = not (problem.place and problem.place.line)
        return others.isdisjoint(words) and (is_general or only.who in words)

    for note in filter(is_shown, grading.notes):
        print(f"note: {note}", file=sys.stderr)
    shown = list(filter(is_shown, grading.problems))
    for problem in shown:
        print(problem, file=sys.stderr)
    if shown:
        these = "this" if len(shown) == 1 else f"these {len(shown)} problems"
        print(f"Settle {these}, and grade again.", file=sys.stderr)
    if hidden := len(grading.problems) - len(shown):
        print(f"Problems left in the class: {hidden}. Grade without --student to list them.", file=sys.stderr)


def _console() -> Console:
    return Console(markup=False, highlight=False, emoji=False, width=None if sys.stdout.isatty() else 120)


def _show_scores(console: Console, analysis: Analysis) -> None:
    if analysis.mean is None or analysis.median is None:
        return
    spread = "" if analysis.deviation is None else f", standard deviation {analysis.deviation:.1f}"
    console.print(
        f"Mean {analysis.mean:.1f}%, median {analysis.median:.1f}%{spread}. "
        f"Reliability (alpha) {figure(analysis.alpha)}.\n"
    )
    tallest = max(analysis.histogram)
    block = "#" if console.options.ascii_only else "█"
    for index, count in enumerate(analysis.histogram):
        bar = block * math.ceil(count * min(_BAR, tallest) / tallest)
        band = f"{10 * index}-{100 if index == 9 else 10 * index + 9}%"
        console.print(f"  {band:>7} {count:>4} {bar}".rstrip())
    console.print(f"\n{pass_rate(analysis)}")
    if analysis.grades:
        console.print("Grades: " + ", ".join(f"{count} × {name}" for name, count in analysis.grades.items()))


def _show_items(console: Console, analysis: Analysis) -> None:
    caveat = " (without the open ones, which are not marked yet)" if analysis.provisional else ""
    console.print(f"\nItems{caveat}", style="bold")
    headings = ("Item", "Question", "Students", "Difficulty", "Point-biserial")
    rows = (
        (item.name, item.question, str(item.count), figure(item.difficulty), figure(item.discrimination))
        for item in analysis.items
    )
    console.print(_table(headings, rows, numbers_from=2))


def _mark_row(mark: Mark, phrases: Phrases) -> tuple[str, ...]:
    part = mark.part
    key = "" if part.is_marked_by_hand else in_words(part.short_key)
    verdict = " ".join((mark.verdict, *(f"({name})" for name in mark.mistakes)))
    points = "" if mark.points is None else f"{in_decimals(mark.points)} of {in_decimals(mark.max_points)}"
    return phrases.label(part.label), mark.question.id, mark.answer, key, verdict, points


def _show_changes(console: Console, grading: Grading, changes: Sequence[Change]) -> None:
    if grading.corrections:
        console.print(f"\nWith the corrections in {grading.corrections}", soft_wrap=True)
    lines = [f"{f'{each.student} {each.name}'.strip()}: {each.before} -> {each.after}" for each in changes]
    _section(console, f"Changed since the last grading: {len(lines)}", lines)


def _section(console: Console, title: str, lines: Sequence[str], style: str = "bold") -> None:
    if lines:
        console.print(f"\n{title}", style=style)
        console.out("\n".join(f"  {line}" for line in lines))


def _table(headings: Sequence[str], rows: Iterable[Sequence[str]], numbers_from: int) -> Table:
    table = Table(box=box.SIMPLE_HEAD, show_edge=False)
    for index, heading in enumerate(headings):
        table.add_column(heading, justify="right" if index >= numbers_from else "left", overflow="fold")
    for row in rows:
        table.add_row(*row)
    return table
