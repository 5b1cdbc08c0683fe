"""The inputs of `examgen solve --solver`: from the arguments, and at a terminal by asking."""

import re
from collections.abc import Callable, Sequence

import typer

from examgen.cli.output import columns, enable_arrow_keys, show_note
from examgen.errors import ExamgenError, Problem
from examgen.text.command_lines import quoted
from examgen.text.plain_text import without_markup
from examgen.workflows.own_problem import OwnProblem, UnfitInputs
from examgen.workflows.solve import Solution

_ASSIGNMENT = re.compile(r"([^\W\d][\w-]*) *=(.*)", re.DOTALL)


def assignments(arguments: Sequence[str]) -> dict[str, str]:
    """Returns the text of each INPUT=VALUE. Words that follow one belong to its value."""
    typed: dict[str, str] = {}
    name = ""
    for argument in arguments:
        if found := _ASSIGNMENT.fullmatch(argument):
            name = found[1]
            if name in typed:
                raise ExamgenError(f"'{name}' is given twice", "Keep one. Put a value with { } in quotes.")
            typed[name] = found[2]
        elif name:
            typed[name] += f" {argument}"
        else:
            fix = "Write INPUT=VALUE, with no space before the =. A question file needs no --solver."
            raise ExamgenError(f"'{argument}' names no input", fix)
    return typed


def solve_typed(problem: OwnProblem, typed: dict[str, str], solve: Callable[[], Solution]) -> Solution:
    """Returns the solution. Without a terminal to ask at, the error lists what is missing."""
    problem.give_all(typed)
    try:
        return solve()
    except UnfitInputs as error:
        if not error.missing:
            raise
        raise ExamgenError.of([*error.problems, Problem(_what_is_missing(problem, error))]) from None


def _what_is_missing(problem: OwnProblem, error: UnfitInputs) -> str:
    lines = ["", _described(problem, error.missing)]
    if others := [name for name in problem.left_out if name not in error.missing]:
        lines += ["", f"Its other inputs: {', '.join(others)}."]
    if problem.solver.example:
        example = {name: problem.help_on(name).example for name in problem.solver.example}
        lines += [f"For example: {command(problem, example)}"]
    return "\n".join(lines)


def _described(problem: OwnProblem, names: Sequence[str]) -> str:
    helps = map(problem.help_on, names)
    rows = [(h.name, h.meaning + (f" Example: {h.example}" if h.example else "")) for h in helps]
    return columns(rows, indent=2)


def command(problem: OwnProblem, typed: dict[str, str]) -> str:
    """Returns the command line that solves the problem with these inputs."""
    words = [f"{name}={quoted(text)}" for name, text in typed.items()]
    steps = [f"--step {quoted(step)}" for step in problem.steps]
    return " ".join(["examgen solve --solver", problem.solver.name, *words, *steps])


class Dialogue:
    """Asks for inputs until the solver has an answer."""

    def __init__(self, problem: OwnProblem, solve: Callable[[], Solution]) -> None:
        self._problem, self._solve = problem, solve
        self.typed: dict[str, str] = {}
        self.has_asked = False
        self._offered: set[str] = set()

    def run(self, arguments: dict[str, str]) -> Solution:
        named = {self._problem.name_of(name): text for name, text in arguments.items()}
        for name, text in named.items():
            if not self._give(name, text):
                self._ask_for(name)
        for name in self._problem.required:
            self._ask_for(name)
        solution = self._solution()
        while self.has_asked and self._ask_for_more():
            solution = self._solution()
        return solution

    def _solution(self) -> Solution:
        last_message = ""
        while True:
            try:
                return self._solve()
            except UnfitInputs as error:
                if not (names := [*error.missing, *error.blamed] or list(self.typed)):
                    raise
                self._begin()
                message = without_markup(str(error))
                typer.secho(f"\n{message[:1].upper()}{message[1:]}", fg="yellow")
                # If a new value has not helped, the fault may lie with another input.
                self._ask_for_one_of(
                    [*dict.fromkeys([*names, *self.typed])] if message == last_message else names
                )
                self._offered.update(error.missing)
                last_message = message

    def _ask_for_one_of(self, names: list[str]) -> None:
        if len(names) == 1:
            self._ask_for(names[0])
            return
        typer.echo(_described(self._problem, names))
        while True:
            reply = self._input(f"Which input? [{names[0]}] ") or names[0]
            is_a_value = not reply[0].isalpha() and reply != "?"
            if self._take(f"{names[0]}={reply}" if is_a_value else reply):
                return

    def _ask_for_more(self) -> bool:
        """Offers the optional inputs, and returns whether one was given or changed."""
        if not (optional := [name for name in self._problem.left_out if name not in self._offered]):
            return False
        defaults = self._problem.defaults
        names = [f"{n}={defaults[n]}" if n in defaults else n for n in optional]
        typer.echo("\n" + columns([("Optional:", ", ".join(names))]))
        while reply := self._input("Name one to set it, ? to explain them, or Enter to solve: "):
            if self._take(reply):
                return True
        return False

    def _take(self, reply: str) -> bool:
        """Acts on `NAME`, `NAME=VALUE` or `?`, and returns whether the inputs have changed."""
        if reply == "?":
            typer.echo(_described(self._problem, self._problem.left_out or list(self.typed)))
            return False
        typed_name, has_value, text = reply.partition("=")
        try:
            name = self._problem.name_of(typed_name.strip())
        except ExamgenError as error:
            typer.secho(str(error), fg="red")
            return False
        before = dict(self.typed)
        if not (has_value and self._give(name, text)):
            self._ask_for(name)
        return self.typed != before

    def _ask_for(self, name: str) -> None:
        """Asks until the value can be read. An empty reply leaves out an input that is optional."""
        self._begin()
        help = self._problem.help_on(name)
        typer.echo("\n" + columns([(f"{name}:", help.meaning)]))
        if help.example:
            typer.secho(f"Example: {help.example}", dim=True)
        while True:
            text = self._input(f"{name} = ")
            if text and self._give(name, re.sub(rf"^{name} *=", "", text)):
                return
            if not text and not self._problem.always_needs(name):
                self._problem.given.pop(name, None)
                self.typed.pop(name, None)
                return

    def _give(self, name: str, text: str) -> bool:
        # Quotes around the whole reply are a habit from the shell.
        text = re.sub(r"""^(["'])([^"']*)\1$""", r"\2", text.strip())
        try:
            self._problem.give(name, text)
        except ExamgenError as error:
            typer.secho(str(error), fg="red")
            return False
        self.typed[name] = text
        return True

    def _begin(self) -> None:
        if not self.has_asked:
            self.has_asked = True
            enable_arrow_keys()
            facts = self._problem.facts
            typer.secho(columns([(f"{facts.name}:", facts.summary)]), bold=True)
            typer.secho(
                "Type numbers as 1,2,3 and rows as 1 2; 3 4, or name a CSV file. Ctrl-C stops.", dim=True
            )

    def _input(self, prompt: str) -> str:
        try:
            return input(prompt).strip()
        except (EOFError, KeyboardInterrupt):
            show_note(f"\nTo go on from here: {command(self._problem, self.typed)}")
            raise typer.Exit(1) from None
