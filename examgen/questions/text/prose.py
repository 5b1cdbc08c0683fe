"""An author's text: Markdown with Jinja, and the place that it came from."""

import re
from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import cache, cached_property, wraps
from pathlib import Path
from traceback import walk_tb
from typing import Any
from zlib import crc32

from jinja2 import (
    Environment,
    FunctionLoader,
    Template,
    TemplateError,
    TemplateNotFound,
    TemplateSyntaxError,
    nodes,
)

from examgen import limits
from examgen.errors import ExamgenError, Place, located, suggest
from examgen.files.yaml_files import TextPlace
from examgen.questions.expressions.compiler import as_author_error
from examgen.questions.expressions.scope import Scope
from examgen.questions.text.sandbox import RENDERING, TEXT_FUNCTIONS, Rendering, sandbox
from examgen.questions.text.text_expressions import (
    FILTER,
    UNCLOSED_ADVICE,
    explain_syntax_error,
    text_expression,
)
from examgen.text.interpolation import place_values
from examgen.text.jinja_files import cached_by_folder
from examgen.text.math.macros import NO_MACROS, Macros
from examgen.text.math.mathml import FormulaError
from examgen.text.math.spans import with_dollars
from examgen.text.math.text_mode import as_markdown
from examgen.text.values import Style

_JINJA = re.compile(r"<[<%#]")
_FIGURE = re.compile(r"!\[.*\]\(figure:\w+\)")
_JINJA_NAMES = {"loop", "caller", "varargs", "kwargs"}
_HINTS = {
    "unexpected char '^'": "Beside a filter, write a power as **.",
    "No filter named 'format'": "Use fixed(x, 2).",
    "end of print statement": UNCLOSED_ADVICE,
    "unexpected char": r"LaTeX belongs outside << >>. For 'much less than' write \ll.",
}


class Prose:
    """One text of a question or exam file. It is parsed when read, and rendered for each draw."""

    def __init__(
        self, source: str, place: Place, own_templates: Path | None = None, macros: Macros = NO_MACROS
    ) -> None:
        self.source, self.place, self._macros = source, place, macros
        try:
            self.source = source = with_dollars(macros.expand(source))
        except FormulaError as error:
            raise self._at_formula(error) from None
        self._environment = sandbox(own_templates)
        self.names: dict[str, Place] = {}
        """The question's names that the text uses, each with the place of its first use."""
        self.calls: set[str] = set()
        self.assigned = set(_JINJA_NAMES)
        """Names that the text sets for itself."""
        self._checked_paths: set[int] = set()
        self._rendered_plain: dict[bool, str] = {}
        """The result for a text without Jinja, by whether it has a decimal comma."""
        self._has_jinja = bool(_JINJA.search(source))
        if self._has_jinja:
            self._find_names()

    def __getstate__(self) -> dict[str, Any]:
        """Leaves out what Jinja has compiled, which cannot be pickled and is made again when needed."""
        return {name: value for name, value in vars(self).items() if name != "_template"}

    def _find_names(self) -> None:
        try:
            tree = self._environment.parse(self.source)
        except (TemplateSyntaxError, RecursionError) as error:
            raise self._explained(error) from None
        self.assigned |= {name.name for name in tree.find_all(nodes.Name) if name.ctx != "load"}
        for use in tree.find_all(nodes.Filter):
            if use.name not in self._environment.filters:
                fix = _HINTS.get(f"No filter named '{use.name}'") or suggest(
                    use.name, self._environment.filters
                )
                raise ExamgenError(f"there is no filter '{use.name}'", fix, self._line(use.lineno))
            if use.name == "_value" and isinstance(use.node, nodes.Name):
                self.names.setdefault(use.node.name, self._line(use.lineno))
            elif use.name == "_function" and isinstance(use.node, nodes.Name):
                self.calls.add(use.node.name)
            elif use.name == FILTER and isinstance(use.node, nodes.Const):
                expression = text_expression(use.node.value)
                self.calls |= expression.calls
                for name in sorted(expression.values - {"none"}):
                    self.names.setdefault(name, self._line(use.lineno))

    @cached_property
    def _template(self) -> Template:
        return self._compiled(self._environment)

    def _compiled(self, environment: Environment) -> Template:
        """Returns the text as a template. Only through a loader does Jinja use its cache on disk."""
        name = f"{self.place.file}:{crc32(self.source.encode()):x}"
        return FunctionLoader(lambda name: self.source).load(environment, name)

    def reworded(self, source: str, environment: Environment) -> "Prose":
        """Returns a text with other words around the same names, whose includes come from `environment`."""
        other = _TrustedProse("", self.place, macros=self._macros)
        other.source, other.names, other._has_jinja = source, self.names, self._has_jinja
        if self._has_jinja:
            other._template = other._compiled(environment)
        return other

    def render(self, scope: Scope, style: Style, functions: Mapping[str, Callable[..., Any]]) -> str:
        """Returns the text as Markdown, with the scope's values put in."""
        if not self.source:
            return ""
        if style.comma in self._rendered_plain:
            return self._rendered_plain[style.comma]
        if self._macros.by_command:
            functions = {name: self._with_macros(function) for name, function in functions.items()}
        rendering = Rendering(
            replace(scope, functions={**TEXT_FUNCTIONS, **functions}), translate=style.translate
        )
        token = RENDERING.set(rendering)
        try:
            text = outline = self._template.render() if self._has_jinja else self.source
            if len(text) <= limits.TEXT_LENGTH:
                # Values such as a table's headings may bring further macros.
                text = self._macros.expand(place_values(as_markdown(text), rendering.printed, style))
            if len(text) > limits.TEXT_LENGTH:
                raise ExamgenError(f"the text is longer than {limits.TEXT_LENGTH:,} characters")
        except FormulaError as error:
            raise self._at_formula(error) from None
        except Exception as error:
            raise self._explained(error) from None
        finally:
            RENDERING.reset(token)
        # Draws that take the same path through the text differ only in their values, so one check serves all.
        path = hash(_FIGURE.sub("", outline))
        if path not in self._checked_paths:
            self._check(text)
            self._checked_paths.add(path)
        if not self._has_jinja:
            self._rendered_plain[style.comma] = text
        return text

    def _with_macros(self, draw: Callable[..., Any]) -> Callable[..., Any]:
        """Returns a figure's function, made to expand the macros in its labels."""

        def expanded(value: Any) -> Any:
            if isinstance(value, dict):
                return {expanded(key): expanded(item) for key, item in value.items()}
            if type(value) in (list, tuple):
                return type(value)(map(expanded, value))
            return self._macros.expand(value) if type(value) is str else value

        return wraps(draw)(lambda *arguments, **options: draw(*expanded(arguments), **expanded(options)))

    def _at_formula(self, error: ExamgenError) -> ExamgenError:
        """Returns the error with the line of the formula that it is about."""
        place = self.place_of(getattr(error, "formula", ""))
        return ExamgenError.of(replace(each, place=each.place or place) for each in error.problems)

    def _check(self, text: str) -> None:
        from examgen.text.markdown import validate

        try:
            validate(text)
        except ExamgenError as error:
            raise self._at_formula(error) from None

    def place_of(self, formula: str) -> Place:
        """Returns the line of the source that best matches a formula whose values have been put in."""
        fragments = set(re.findall(r"\\[a-zA-Z]+|[^\s\d\\]+", formula))
        lines = self.source.split("\n")
        scores = [sum(len(part) for part in fragments if part in line) for line in lines]
        return self._line(scores.index(max(scores)) + 1)

    def _line(self, line: int) -> Place:
        """Returns the place of a line of the text, kept within the lines that it takes up in its file."""
        first = self.place.line or 1
        last = (
            self.place.last_line
            if isinstance(self.place, TextPlace)
            else first + self.source.rstrip().count("\n")
        )
        return Place(self.place.file, min(first + line - 1, last))

    def _explained(self, error: Exception) -> ExamgenError:
        """Returns a failure of the text as an error with its line, and with advice if there is any."""
        lines = [
            line for frame, line in walk_tb(error.__traceback__) if frame.f_code.co_filename == "<template>"
        ]
        line = error.lineno if isinstance(error, TemplateSyntaxError) else lines[-1] if lines else 1
        place = self._line(line)
        if isinstance(error, TemplateSyntaxError) and (found := explain_syntax_error(self.source, line)):
            (problem,) = found[1].problems
            return ExamgenError(problem.message, problem.fix, self._line(found[0]))
        if isinstance(error, TemplateError):
            fix = next((fix for sign, fix in _HINTS.items() if sign in (error.message or "")), "")
            return ExamgenError(f"in the text: {error.message}", fix, place)
        try:
            with located(place):
                raise as_author_error(error, "this text")
        except ExamgenError as placed:
            return placed


class _TrustedProse(Prose):
    """A solver's solution or a translation. Its names need no check, so it is parsed only to be compiled."""

    def _find_names(self) -> None:
        pass


@cached_by_folder
@cache
def worked_solution(solver: str, fallback: str, own_templates: Path | None) -> Prose | None:
    """Returns a solver's template from `templates/solutions/`, or else `fallback`, or None."""
    name = f"solutions/{solver}.md"
    environment = sandbox(own_templates)
    assert environment.loader
    try:
        source, file, _ = environment.loader.get_source(environment, name)
    except TemplateNotFound:
        source, file = fallback, name
    return _TrustedProse(source, Place(Path(file or name), 1), own_templates) if source else None
