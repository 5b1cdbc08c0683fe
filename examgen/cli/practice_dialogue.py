"""The prompts of `examgen practice`."""

import io
import sys
import tempfile
from collections.abc import Callable
from dataclasses import replace
from functools import cached_property, partial
from pathlib import Path
from typing import TypeVar

import typer
from rich.console import Console
from rich.rule import Rule

from examgen.cli.output import enable_arrow_keys, is_at_a_terminal
from examgen.errors import ExamgenError
from examgen.record.blanks import Accepted, Line
from examgen.record.exam import Exam
from examgen.record.figures import Image
from examgen.record.parts import Part
from examgen.record.points import exact
from examgen.render.shared.wording import Wording
from examgen.render.terminal import Prose, show_answer, show_part, show_solution, show_stem
from examgen.render.terminal.layout import Grid, indented, literal, show
from examgen.render.terminal.practice import show_mistakes, show_topics, show_verdict
from examgen.workflows.practising.practice import Exercise, Outcome, Practice
from examgen.workflows.practising.practice_history import topic_of

T = TypeVar("T")
_MISTAKES_LISTED = 5
_YES, _NO = ("y", "yes"), ("n", "no")


class _GoBack(Exception):
    """The student typed `back`."""


class Dialogue:
    def __init__(self, practice: Practice) -> None:
        self._practice = practice
        self._console = Console(highlight=False)
        self._is_live = is_at_a_terminal()
        self._figures: dict[str, Exam] = {}
        """Those that this question has shown so far. A solution's figure may give the answer away."""
        self._has_shown_solution = self._has_just_skipped = False
        self._revealed: list[Exercise] = []
        """Those whose solution was shown, so that their skipped parts can no longer earn points."""

    def run(self) -> None:
        if isinstance(sys.stdin, io.TextIOWrapper):
            sys.stdin.reconfigure(errors="replace")
        if self._is_live:
            enable_arrow_keys()
        try:
            self._say("s skips, back goes back, q quits.", "dim")
            self._ask_all()
            if len(self._practice.asked) != self._practice.questions:
                self._say("You have seen every version of these questions.")
        except (KeyboardInterrupt, EOFError):
            self._console.line()
        finally:
            self._summarize()

    def _ask_all(self) -> None:
        asked, index = self._practice.asked, 0
        while index < len(asked) or next(self._practice, None):
            self._has_just_skipped = False
            try:
                self._go_through(asked[index], index + 1)
                self._offer_solution(asked[index], index + 1)
                index += 1
            except _GoBack:
                if index and not self._has_just_skipped:
                    index -= 1

    def _skip(self, exercise: Exercise, part: Part) -> None:
        exercise.answer(part, "")
        self._has_just_skipped = True
        self._say("Skipped. Type back to return to it.", "dim")

    def _is_open(self, exercise: Exercise, part: Part) -> bool:
        outcome = exercise.outcome_of(part)
        return outcome is None or (outcome.skipped and exercise not in self._revealed)

    def _go_through(self, exercise: Exercise, number: int) -> None:
        console, exam, question = self._console, exercise.exam, exercise.question
        of = f" of {self._practice.questions}" if self._practice.questions else ""
        self._heading(f"Question {number}{of}")
        self._figures, self._has_shown_solution = {}, False
        if question.section is not None and (text := exam.settings.sections[question.section].text):
            show(console, Prose(exam).text(text))
            self._offer_figures(exam, text)
        show_stem(console, exam, question, title=False)
        self._offer_figures(exam, question.text)
        postponed = []
        for part in question.parts:
            show_part(console, exam, question, part)
            sides = [*(each.text for each in part.printed_options), *(each.label for each in part.blanks)]
            self._offer_figures(exam, part.text, *sides)
            if (outcome := exercise.outcome_of(part)) and not self._is_open(exercise, part):
                self._say(
                    f"{'Your points' if part.is_marked_by_hand else 'Your answer'}: {outcome.answer or '–'}"
                )
                self._show_verdict(exercise, outcome)
            elif not part.is_marked_by_hand:
                self._mark(exercise, part)
            elif _is_command(self._read("Work it out, then press Enter"), "skip", part):
                self._skip(exercise, part)
            elif part.answer_text.strip() or part.solution.strip():
                self._compare(exercise, part)
            else:
                postponed.append(part)  # Its only model is the working, which gives the later parts away.
        if postponed:
            self._solution(exercise)
            for part in postponed:
                self._self_mark(exercise, part)
        self._say(f"Score: {self._score(self._practice.outcomes)}", "dim")

    def _offer_solution(self, exercise: Exercise, number: int) -> None:
        if not self._has_shown_solution and self._read("Worked solution? [y/N]").casefold() in _YES:
            self._solution(exercise)
            if self._is_live and number != self._practice.questions:
                self._read("Enter goes on")

    def _mark(self, exercise: Exercise, part: Part) -> None:
        cells = []
        for tag, blank in part.tagged_blanks:
            judge = partial(blank.mark, rules=exercise.rules, accepted=Accepted())
            cells.append(self._ask(part, f"{tag}Your answer ({blank.expects})", judge).answer)
        if any(cells):
            self._show_verdict(exercise, exercise.answer(part, cells))
        else:
            self._skip(exercise, part)

    def _show_verdict(self, exercise: Exercise, outcome: Outcome) -> None:
        verdict = outcome.answers, outcome.share, outcome.mistakes, outcome.followed
        show_verdict(self._console, exercise.exam, exercise.question, outcome.part, *verdict)

    def _compare(self, exercise: Exercise, part: Part) -> None:
        model = replace(part, solution="") if part.answer_text.strip() else part
        show_answer(self._console, exercise.exam, exercise.question, model)
        self._offer_figures(exercise.exam, model.answer_text, model.solution)
        self._self_mark(exercise, part)

    def _self_mark(self, exercise: Exercise, part: Part) -> None:
        most = Wording(exercise.exam.settings).amount(part.points)
        which = f"({part.label[-1]})" if len(exercise.question.parts) > 1 else "it"
        shorthands = dict.fromkeys(_YES, str(exact(part.points))) | dict.fromkeys(_NO, "0")
        self._ask(
            part,
            f"Did you get {which} right? (y/n, or points from 0 to {most})",
            lambda typed: exercise.answer(part, shorthands.get(typed.casefold(), typed)),
        )

    def _ask(self, part: Part, prompt: str, take: Callable[[str], T]) -> T:
        """Asks until `take` can read the answer, and returns its result. A skip is an empty answer."""
        while True:
            if not (typed := self._read(prompt, part)) or typed in ("?", "help"):
                skip, end = ("s", "q") if _is_command("s", "skip", part) else ("skip", "quit")
                self._say(f"Type an answer, {skip} to skip it, back to go back or {end} to quit.", "dim")
                continue
            try:
                return take("" if _is_command(typed, "skip", part) else typed)
            except ExamgenError as error:
                problem = error.problems[0]
                self._say(f"{problem.message}. {problem.fix}", "yellow")

    def _solution(self, exercise: Exercise) -> None:
        exam, question = exercise.exam, exercise.question
        self._revealed.append(exercise)
        self._has_shown_solution, self._has_just_skipped = True, False
        show(self._console, literal(question.title, "bold") + literal(f"  {question.id}", "not bold dim"))
        show_solution(self._console, exam, question)
        texts = (text for part in question.parts for text in (part.solution, part.answer_text))
        self._offer_figures(exam, question.solution, *texts)

    def _read(self, prompt: str, part: Part | None = None) -> str:
        while True:
            if sys.stdin is None:
                raise EOFError
            typed = input(f"{prompt}: ").replace("\ufeff", "").strip()
            if not self._is_live:
                self._console.print(literal(typed))
            if _is_command(typed, "quit", part) or typed.casefold() == "exit":
                raise EOFError
            self._console.line()
            if typed.casefold() == "back":
                raise _GoBack
            if not (self._figures and _is_command(typed, "view", part)):
                return typed
            for name in self._figures:
                self._open(name)

    def _offer_figures(self, exam: Exam, *texts: str) -> None:
        names = [n for n in exam.figures if n not in self._figures and f"(figure:{n})" in "".join(texts)]
        self._figures |= dict.fromkeys(names, exam)
        pictures = [name for name in names if isinstance(exam.figures[name], Image)]
        for name in pictures:
            self._open(name)
        if len(names) > len(pictures):
            self._say("v opens the figure as a picture.", "dim")

    @cached_property
    def _folder(self) -> Path:
        """It outlives the command, as a viewer may load its file late."""
        return Path(tempfile.mkdtemp(prefix="examgen-figures-"))

    def _open(self, name: str) -> None:
        from examgen.render.figures import as_png, draw

        exam = self._figures[name]
        drawing = as_png(draw(exam.figures[name], exam.settings))
        (path := self._folder / f"{name}.{drawing.extension}").write_bytes(drawing.content)
        self._console.print(literal(f"The figure is in {path}\n"), soft_wrap=True)
        if self._is_live:
            typer.launch(str(path))

    def _summarize(self) -> None:
        if not (outcomes := self._practice.outcomes):
            return
        exam = self._practice.asked[0].exam
        self._heading("Summary")
        by_title: dict[str, list[Outcome]] = {}
        for outcome in outcomes:
            by_title.setdefault(outcome.question.title, []).append(outcome)
        rows = [[literal(title), literal(self._score(marks))] for title, marks in by_title.items()]
        show(self._console, indented(Grid(rows, ["left", "left"], has_header=False)))
        if mistakes := self._practice.mistakes[:_MISTAKES_LISTED]:
            figures = {n: f for each in self._practice.asked for n, f in each.exam.figures.items()}
            show_mistakes(self._console, replace(exam, figures=figures), mistakes)
        history, practised = self._practice.history, {topic_of(each.question.id) for each in outcomes}
        if topics := {topic: shares for topic, shares in history.topics.items() if topic in practised}:
            show_topics(self._console, topics, list(filter(history.is_weak, topics)))
        if history.fault:
            self._say(history.fault, "yellow")
        elif not all(each.right or each.skipped for each in outcomes):
            self._say("What went wrong comes first next time.", "dim")
        self._console.print(literal(f"Score: {self._score(outcomes)}", "bold"))

    def _score(self, outcomes: list[Outcome]) -> str:
        wording = Wording(self._practice.asked[0].exam.settings)
        right = sum(each.right for each in outcomes)
        score = wording.word("practice_score", right=right, count=len(outcomes))
        points, most = sum(each.points for each in outcomes), sum(each.max_points for each in outcomes)
        if (points, most) == (right, len(outcomes)):
            return score
        return f"{score}, {wording.amount(points)} of {wording.points(most)}"

    def _heading(self, text: str) -> None:
        show(self._console, Rule(literal(text, "bold"), align="left", style="dim"))

    def _say(self, text: str, style: str = "") -> None:
        show(self._console, literal(text, style))


def _is_command(typed: str, word: str, part: Part | None) -> bool:
    """Returns whether this is the command. Its first letter will do, unless that could be an answer."""
    if part and any(isinstance(blank, Line) for blank in part.blanks):
        return typed.casefold() == word
    letters = {option.label.casefold() for option in part.printed_options} if part else set()
    return typed.casefold() in {word, word[0]} - letters
