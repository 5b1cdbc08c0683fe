"""A problem for a solver that is put together from single inputs, without a file."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, TypeVar

from examgen import limits
from examgen.errors import ExamgenError, Problem, Problems, suggest
from examgen.files.yaml_files import Keys, YamlFile
from examgen.questions.loading import load_question
from examgen.questions.solver_help.catalogue import facts_of
from examgen.questions.solver_help.typed_inputs import input_name, read_input, typed_example
from examgen.questions.solver_help.typed_values import as_typed
from examgen.questions.template import Template
from examgen.questions.values import leaves, plain
from examgen.solvers.base import REQUIRED
from examgen.solvers.registry import find_solver
from examgen.text.command_lines import quoted

T = TypeVar("T")
_NO_FILE = Path("<inputs>")
_MOST_VALUES_SHOWN = 150


@dataclass(frozen=True)
class InputHelp:
    name: str
    meaning: str
    """Markdown, with what it takes."""
    example: str
    """As it is typed."""


class UnfitInputs(ExamgenError):
    """The inputs do not make a problem that the solver can solve."""

    missing: Sequence[str] = ()
    """Inputs that were left out, of which one or more would help."""
    blamed: Sequence[str] = ()
    """Inputs that were given and are at fault."""


class OwnProblem:
    def __init__(self, solver: str, steps: Iterable[str] = ()) -> None:
        self.solver = find_solver(solver)
        self.facts = facts_of(self.solver)
        self.steps = [self._step(each) for each in steps]
        if len(self.steps) > limits.PARTS:
            message = f"{len(self.steps)} steps are asked for, and the limit is {limits.PARTS}"
            raise ExamgenError(message, "Ask for the last ones: a solution shows the steps that they need.")
        self.given: dict[str, Any] = {}

    def _step(self, typed: str) -> str:
        """Returns a step's name, or an expression in the steps as it is."""
        name = typed.replace("-", "_")
        if name in self.facts.steps:
            return name
        if name.isidentifier() and not set(typed.split("-")) <= {*self.facts.steps, *self.solver.inputs()}:
            fix = suggest(name, self.facts.steps, f"Its steps are {', '.join(self.facts.steps)}.")
            raise ExamgenError(f"the solver {self.solver.name} has no step '{typed}'", fix)
        return typed

    def name_of(self, typed: str) -> str:
        return input_name(self.solver, typed)

    def help_on(self, name: str) -> InputHelp:
        facts = next(each for each in self.facts.inputs if each.name == name)
        default = f"; {facts.default}" if facts.default.endswith("by default") else ""
        meaning = f"{facts.doc} ({facts.kind}{default})".strip()
        return InputHelp(name, meaning, typed_example(self.solver, name))

    def give(self, name: str, value: Any) -> None:
        """Sets an input. Text is read as it would be typed in a shell."""
        name = self.name_of(name)
        try:
            self.given[name] = read_input(self.solver, name, value)
        except ExamgenError as error:
            raise ExamgenError.of(self._with_example(each, name) for each in error.problems) from None

    def give_all(self, given: Mapping[str, Any]) -> None:
        problems = Problems()
        for name, value in given.items():
            with problems.collect():
                self.give(name, value)
        problems.raise_any()

    def _with_example(self, problem: Problem, name: str) -> Problem:
        example = typed_example(self.solver, name)
        message = problem.message if f"'{name}" in problem.message else f"'{name}': {problem.message}"
        fix = f"{problem.fix} For example: {name}={quoted(example)}".strip() if example else problem.fix
        return replace(problem, message=message, fix=fix)

    @property
    def left_out(self) -> list[str]:
        return [name for name in self.solver.inputs() if name not in self.given]

    @property
    def required(self) -> list[str]:
        """The inputs that are still left out, and that the solver always needs."""
        return list(filter(self.always_needs, self.left_out))

    def always_needs(self, name: str) -> bool:
        return self.solver.inputs()[name].default is REQUIRED

    @property
    def lacking_from_example(self) -> list[str]:
        """The inputs without a default that the solver's example has, and this problem has not."""
        return [name for name in self.left_out if name in self.solver.example and name not in self.defaults]

    @property
    def defaults(self) -> dict[str, str]:
        """The values of the inputs that are left out and have one, as they would be typed."""
        values = {name: self.solver.inputs()[name].default for name in self.left_out}
        return {
            name: as_typed(plain(value))
            for name, value in values.items()
            if isinstance(value, (int, float, str)) and value is not False
        }

    def solved_by(self, solve: Callable[[Template], T]) -> T:
        """Returns what `solve` makes of the problem's question, or raises `UnfitInputs`."""
        if self.required:
            names = ", ".join(f"'{name}'" for name in self.required)
            raise self._unfit([Problem(f"the solver {self.solver.name} needs {names}")])
        try:
            return solve(load_question(self._file(), self.solver.name))
        except ExamgenError as error:
            raise self._unfit(error.problems) from None

    def _file(self) -> YamlFile:
        """Returns the question. Each input has a line of its own, so that a fault can be traced to it."""
        stated = [
            f"- `{name}`: " + (f"<< {name} >>" if _is_short(value) else f"{len(value)} entries")
            for name, value in self.given.items()
        ]
        asked = self.steps or [self.solver.result_for(self.given)]
        parts = [{"text": self._asking_for(step), "answer": step} for step in asked]
        data: dict[str, Any] = {"title": self.solver.name, "solver": self.solver.name, "given": self.given}
        if len(parts) > 1:
            data |= {"text": "\n".join(stated), "parts": parts}
        else:
            data |= {"text": "\n".join([*stated, "", parts[0]["text"]])}
            data |= {"answer": self.steps[0]} if self.steps else {}
        lines: dict[Keys, int] = {("given", name): line for line, name in enumerate(self.given, start=2)}
        return YamlFile(_NO_FILE, data, {("given",): 1, **lines})

    def _asking_for(self, step: str) -> str:
        return f"Wanted: `{step}`. {self.facts.steps.get(step, '')}".strip()

    def _unfit(self, problems: Sequence[Problem]) -> UnfitInputs:
        own = [each for each in problems if each.place and each.place.file == _NO_FILE]
        lines = {each.place.line for each in own if each.place}
        # A refusal names in quotes the inputs that it lacks.
        named = dict.fromkeys(re.findall(r"['`](\w+)['`:]", " ".join(map(str, problems))))
        error = UnfitInputs("")
        error.problems = [replace(each, place=None) if each in own else each for each in problems]
        error.missing = [name for name in named if name in self.left_out]
        at_fault = [name for line, name in enumerate(self.given, start=2) if line in lines]
        error.blamed = list(dict.fromkeys([*at_fault, *(name for name in named if name in self.given)]))
        return error


def _is_short(value: Any) -> bool:
    return len(leaves(value)) <= _MOST_VALUES_SHOWN
