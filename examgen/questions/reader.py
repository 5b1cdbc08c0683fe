"""Compiling the expressions and texts of a question file, while collecting its problems."""

from dataclasses import dataclass, field
from functools import reduce
from operator import getitem
from typing import Any, NamedTuple

from examgen.errors import Place, Problems
from examgen.files.yaml_files import Keys, YamlFile
from examgen.questions.expressions.compiler import Expression
from examgen.questions.schema import QuestionKeys
from examgen.questions.text.prose import Prose
from examgen.solvers.base import Solver
from examgen.text.math.macros import NO_MACROS, Macros


@dataclass
class Found:
    """All that has been compiled, so that the names in it can be checked."""

    expressions: list[Expression] = field(default_factory=list)
    texts: list[Prose] = field(default_factory=list)
    all_read: bool = True


class Reader(NamedTuple):
    """Compiles the values of one file, and collects their problems.

    Its methods take the keys that lead to a value, counted from `at`, to find its line.
    """

    file: YamlFile
    question: QuestionKeys
    solver: type[Solver] | None
    problems: Problems
    found: Found
    macros: Macros = NO_MACROS
    at: Keys = ()

    def within(self, *at: Any) -> "Reader":
        """Returns a reader for the values under these keys."""
        return self._replace(at=(*self.at, *at))

    def defines(self, name: str) -> bool:
        keys = self.question
        return name in {*keys.given, *keys.draw, *keys.steps} or bool(
            keys.unknown and keys.unknown.name == name
        )

    def knows(self, name: str) -> bool:
        """Returns whether the file or its solver defines the name."""
        return self.defines(name) or bool(
            self.solver and name in {*self.solver.inputs(), *self.solver.steps()}
        )

    def written(self, *at: Any) -> Any:
        """Returns a value as YAML has read it."""
        return reduce(getitem, (*self.at, *at), self.file.data)

    def place(self, *at: Any) -> Place:
        return self.file.place(*self.at, *at)

    def report(self, message: str, fix: str, *at: Any) -> None:
        self.problems.add(message, fix, self.place(*at))

    def expression(self, code: str, *at: Any) -> Expression:
        """Returns the compiled expression, or a stand-in after reporting why it cannot be read."""
        with self.problems.collect():
            self.found.expressions.append(Expression(code, self.place(*at), may_draw=at[0] == "draw"))
            return self.found.expressions[-1]
        self.found.all_read = False
        return Expression("None", self.place(*at))

    def optional(self, code: str | None, *at: Any) -> Expression | None:
        return None if code is None else self.expression(code, *at)

    def prose(self, text: str, *at: Any) -> Prose:
        """Returns the parsed text, or an empty one after reporting why it cannot be read."""
        with self.problems.collect():
            self.found.texts.append(Prose(text, self.file.text_place(*self.at, *at), macros=self.macros))
            return self.found.texts[-1]
        self.found.all_read = False
        return Prose("", self.place(*at))
