"""From a question file to a template, with all its problems reported at once."""

import re
from dataclasses import replace
from fractions import Fraction
from pathlib import Path
from typing import Any

from examgen.errors import ExamgenError, Problems, located, suggest
from examgen.files.yaml_files import Keys, YamlFile, load_yaml
from examgen.files.yaml_models import validate
from examgen.questions.data_files import given_value
from examgen.questions.expressions.compiler import Expression
from examgen.questions.names import check_names
from examgen.questions.option_order import may_shuffle, must_show_all
from examgen.questions.prose import Prose
from examgen.questions.schema import PartKeys, QuestionKeys, StatementKeys
from examgen.questions.template import (
    ALL_OF_THEM,
    NONE_OF_THEM,
    NamedMistake,
    PartTemplate,
    Statement,
    Template,
    Tolerance,
)
from examgen.record.exam import exact
from examgen.solvers.base import Solver
from examgen.solvers.registry import find_solver
from examgen.text.numbers import parse_number

_SETTINGS = {"type", "difficulty", "minutes", "points", "decimals", "significant", "lines", "versions"}
"""Keys that no expression depends on, so that a bad value need not hide the file's other problems."""
_GENERATED = {"range", "choices", "none_of_the_above", "does_not_exist"}
_ONLY_FOR = {
    **dict.fromkeys(_GENERATED, ("choice",)),
    **dict.fromkeys(("show", "find", "shuffle"), ("choice", "multi")),
    **dict.fromkeys(("lines", "rubric", "model_answer"), ("open",)),
    "options": ("choice", "multi", "true-false"),
    "tolerance": ("numeric",),
}


def load_question(source: Path | YamlFile, id: str | None = None) -> Template:
    file = source if isinstance(source, YamlFile) else load_yaml(source)
    return _Loader(file).template(id or file.path.stem)


class _Loader:
    def __init__(self, file: YamlFile) -> None:
        self.file = file
        self.problems = Problems()
        self.keys = validate(file, QuestionKeys, self.problems, _SETTINGS)
        self.has_bad_type = any(each.message.startswith("'type'") for each in self.problems)
        self.expressions: list[Expression] = []
        self.texts: list[Prose] = []
        self.all_read = True
        self.solver: type[Solver] | None = None
        if self.keys.solver is not None:
            with self.problems.collect(), located(file.place("solver")):
                self.solver = find_solver(self.keys.solver)
            self.all_read = self.solver is not None

    def template(self, id: str) -> Template:
        keys = self.keys
        template = Template(
            id=id,
            file=self.file,
            keys=keys,
            solver=self.solver,
            given={name: self.given(name, value) for name, value in keys.given.items()},
            draw={name: self.expression(code, "draw", name) for name, code in keys.draw.items()},
            steps={name: self.expression(code, "steps", name) for name, code in keys.steps.items()},
            require=tuple(self.expression(code, "require", index) for index, code in enumerate(keys.require)),
            mistakes=self.mistakes(),
            text=self.prose(keys.text, "text"),
            solution=self.prose(keys.solution, "solution"),
            parts=self.parts(),
        )
        if self.solver or keys.solver is None:
            check_names(template, self.expressions, self.texts, self.problems, all_read=self.all_read)
        self.problems.sort(key=lambda problem: (problem.place and problem.place.line) or 0)
        self.problems.raise_any()
        return template

    def report(self, message: str, fix: str, *at: Any) -> None:
        self.problems.add(message, fix, self.file.place(*at))

    def given(self, name: str, value: Any) -> Any:
        with self.problems.collect(), located(self.file.place("given", name)):
            return given_value(value, self.file.path)

    def expression(self, code: str, *at: Any) -> Expression:
        with self.problems.collect():
            self.expressions.append(Expression(code, self.file.place(*at), may_draw=at[0] == "draw"))
            return self.expressions[-1]
        self.all_read = False
        return Expression("None", self.file.place(*at))

    def optional(self, code: str | None, *at: Any) -> Expression | None:
        return None if code is None else self.expression(code, *at)

    def prose(self, text: str, *at: Any) -> Prose:
        with self.problems.collect():
            self.texts.append(Prose(text, self.file.text_place(*at)))
            return self.texts[-1]
        self.all_read = False
        return Prose("", self.file.place(*at))

    def mistakes(self) -> dict[str, NamedMistake]:
        inherited = self.solver.mistakes() if self.solver else {}
        for index, name in enumerate(self.keys.ignore_mistakes):
            if name not in inherited and self.all_read:
                self.report(
                    f"the solver has no mistake '{name}'", suggest(name, inherited), "ignore_mistakes", index
                )
        found = {
            name: NamedMistake(Prose(each.why, self.file.text_place("solver")), frozenset(each.overrides), {})
            for name, each in inherited.items()
            if name not in self.keys.ignore_mistakes
        }
        for name, keys in self.keys.mistakes.items():
            at = ("mistakes", name)
            instead = {
                step: self.expression(code, *at, "instead", step) for step, code in keys.instead.items()
            }
            found[name] = NamedMistake(self.prose(keys.why, *at, "why"), frozenset(instead), instead)
        return found

    def parts(self) -> tuple[PartTemplate, ...]:
        if self.keys.parts is None:
            own = self.keys.model_copy(update={"text": "", "solution": ""})
            return (self.part(own, ()),)
        for key in self.keys.model_fields_set & PartKeys.model_fields.keys() - {"text", "solution", "points"}:
            self.report(f"'{key}' stands outside the parts", "Move it into the part that it is for.", key)
        parts = [self.part(keys, ("parts", index)) for index, keys in enumerate(self.keys.parts)]
        total = sum(part.points for part in parts)
        scale = exact(self.keys.points) / total if self.keys.points is not None and total else 1
        return tuple(replace(part, points=part.points * scale) for part in parts)

    def part(self, keys: PartKeys, at: Keys) -> PartTemplate:
        options = keys.options if isinstance(keys.options, list) else []
        statements = tuple(
            self.statement(option, index, (*at, "options", index))
            for index, option in enumerate(options)
            if isinstance(option, StatementKeys)
        )
        if not self.has_bad_type:
            self.check_part(keys, statements, at)
        rubric = tuple(
            (exact(criterion.points), self.prose(criterion.text, *at, "rubric", index, "text"))
            for index, criterion in enumerate(keys.rubric)
        )
        by_rubric = sum((points for points, _ in rubric), Fraction()) or Fraction(1)
        answer = keys.answer
        if (
            answer is None
            and self.solver
            and not statements
            and keys.type != "true-false"
            and not keys.model_answer
        ):
            computed = dict.fromkeys([*self.keys.draw, *self.keys.steps], ...)
            answer = self.solver.result_for(self.keys.given | computed)
        if answer and answer not in {*self.keys.given, *self.keys.draw, *self.keys.steps}:
            if keys.type == "true-false":
                answer = {"yes": "True", "no": "False"}.get(answer.lower(), answer)
            elif not self.solver and answer in options and re.fullmatch(r"[^\W\d][\w ]*", answer):
                answer = repr(answer)
        low, high = (self.optional(end, *at, "range") for end in keys.range or (None, None))
        return PartTemplate(
            shuffles=may_shuffle(keys, self.keys),
            shows_all=must_show_all(keys),
            keys=keys,
            place=self.file.place(*at, "answer"),
            options_place=self.file.place(*at, "options"),
            points=by_rubric if keys.points is None else exact(keys.points),
            text=self.prose(keys.text, *at, "text"),
            solution=self.prose(keys.solution, *at, "solution"),
            model_answer=self.prose(keys.model_answer, *at, "model_answer"),
            answer=self.optional(answer, *at, "answer"),
            statements=statements,
            listed=tuple(
                self.prose(option, *at, "options", index) if isinstance(option, str) else option
                for index, option in enumerate(() if statements else options)
            ),
            range=(keys.range and (low, high)) or None,
            choices=self.optional(keys.choices, *at, "choices"),
            tolerance=self.tolerance(keys.tolerance or "1%", (*at, "tolerance")),
            rubric=rubric,
        )

    def statement(self, keys: StatementKeys, index: int, at: Keys) -> Statement:
        last = keys.last or bool(NONE_OF_THEM.fullmatch(keys.text))
        says_all = bool(ALL_OF_THEM.fullmatch(keys.text))
        if keys.correct is None and (says_all or not last):
            self.report("this statement has no 'correct'", "Add `correct: true` or `correct: false`.", *at)
        return Statement(
            keys.id or str(index + 1),
            self.prose(keys.text, *at, "text"),
            self.prose(keys.why, *at, "why"),
            self.optional(keys.correct, *at, "correct"),
            keys.about,
            last or says_all,
        )

    def tolerance(self, text: str, at: Keys) -> Tolerance:
        amount = parse_number(text.removesuffix("%").removeprefix("±"))
        if amount is None or amount < 0:
            self.report(
                f"'{text}' is no tolerance", "Write a number such as 0.05, or a share such as 1%.", *at
            )
        relative = text.endswith("%")
        return Tolerance((amount or Fraction()) / (100 if relative else 1), relative)

    def check_part(self, keys: PartKeys, statements: tuple[Statement, ...], at: Keys) -> None:
        for key in sorted(keys.model_fields_set & _ONLY_FOR.keys()):
            if keys.type not in _ONLY_FOR[key]:
                fix = f"Delete it, or set `type: {_ONLY_FOR[key][0]}`."
                self.report(f"'{key}' has no meaning in a {keys.type} question", fix, *at, key)
            elif key in ("show", "find") and not statements:
                self.report(f"'{key}' is for a list of statements", "Delete it.", *at, key)
            elif key in _GENERATED and isinstance(keys.options, list):
                self.report(
                    f"'{key}' is for generated options", "Delete it, or add the option to the list.", *at, key
                )
        if keys.decimals is not None and keys.significant is not None:
            self.report("both 'decimals' and 'significant' are given", "Keep one.", *at, "significant")
        if statements and keys.answer is not None:
            self.report(
                "statements take no 'answer'", "Each says with `correct` whether it holds.", *at, "answer"
            )
        if len({statement.id for statement in statements}) < len(statements):
            self.report("two statements have the same id", "Give each its own.", *at, "options")
        if must_show_all(keys) and (keys.show or len(statements)) < len(statements):
            fix = "Delete `show`. If that option's letters are no options, write them as math: $A$."
            self.report("an option names other options, so all must be shown", fix, *at, "show")
        if keys.type == "multi" and not isinstance(keys.options, list):
            self.report(
                "a multi question needs a list of options", "List statements under `options`.", *at, "type"
            )
        elif keys.type == "true-false" and keys.options is not None and not statements:
            self.report(
                "the options of a true-false question are statements", "Give each a `text`.", *at, "options"
            )
        elif keys.answer is None and not statements:
            explained = keys.type == "open" and (
                keys.model_answer or keys.solution or self.keys.solution or keys.rubric
            )
            if not explained and (self.keys.solver is None or keys.type == "true-false"):
                self.report("the question has no 'answer'", "Add one, or name a `solver`.", *at)


def require_text(template: Template) -> None:
    """A file for `solve` may have no text, but a paper cannot do without."""
    for part in template.parts:
        if not (template.text.source.strip() or part.text.source.strip() or part.keys.type == "true-false"):
            fix = "Add a `text` that states the question, or use `examgen solve` on this file."
            raise ExamgenError("the question has no text to print", fix, template.file.place())
