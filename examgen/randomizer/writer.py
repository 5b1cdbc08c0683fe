"""Turning a template's prose into the record's Markdown, and gathering the figures that it draws."""

import hashlib
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field, replace
from functools import cache, partial, wraps
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np
from markupsafe import Markup
from pydantic import BaseModel
from pydantic_core import to_json

from examgen.questions.chain import Chain
from examgen.questions.data_files import image_bytes
from examgen.questions.expressions.scope import Scope, constant
from examgen.questions.template import Template
from examgen.questions.text.prose import Prose, worked_solution
from examgen.questions.values import Budget, is_formula, is_number, leaves, to_runtime
from examgen.randomizer import finding_text
from examgen.randomizer.entries_asked import entries_asked
from examgen.randomizer.figures import FIGURES, FigureError
from examgen.randomizer.figures.arguments import cannot_draw
from examgen.randomizer.formula_inputs import text_scope
from examgen.record.settings import Settings
from examgen.solvers.own_code import OWN_FIGURES
from examgen.text.math.names import name_as_latex
from examgen.text.values import Style, escape, in_math, in_prose
from examgen.text.words import words

if TYPE_CHECKING:
    from examgen.questions.translation.glossary import Glossary
    from examgen.record.figures import Figure


@dataclass
class Writer:
    """One for each exam."""

    style: Style = field(default_factory=Style)
    own_templates: Path | None = None
    figures: dict[str, "Figure"] = field(default_factory=dict)
    _images: dict[tuple[Any, ...], Markup] = field(default_factory=dict)
    glossaries: Mapping[str, "Glossary"] = field(default_factory=dict)
    """The translations of the exam's questions, by their ids."""
    glossary: "Glossary | None" = None
    """That of the one question that this writer is for."""

    @classmethod
    def for_exam(cls, settings: Settings, own_templates: Path | None = None) -> "Writer":
        writer = cls(Style(settings.decimal_comma, words(settings.words)), own_templates)
        if settings.translations:
            from examgen.questions.translation.glossary import Glossary

            writer.glossaries = {
                id: Glossary(each, own_templates) for id, each in settings.translations.items()
            }
        return writer

    def scratch(self) -> "Writer":
        """Returns a writer like this one, whose figures do not reach the record."""
        return replace(self, figures={}, _images={})

    def for_question(self, template: Template) -> "Writer":
        """Returns a writer that translates this question, and keeps its figures with this one's."""
        glossary = self.glossaries.get(template.id)
        if glossary is None or glossary is self.glossary:
            return self
        if template.id not in self._of_questions:
            style = replace(self.style, translate=glossary.word)
            self._of_questions[template.id] = replace(self, style=style, glossary=glossary, _images={})
        return self._of_questions[template.id]

    def untranslated(self) -> "Writer":
        """Returns a writer of the author's own words, which decide what an option or answer means."""
        return Writer(replace(self.style, translate=str), self.own_templates) if self.glossary else self

    def __post_init__(self) -> None:
        self.worked_style = replace(self.style, worked=True)
        self._key_style = replace(self.worked_style, is_key=True)
        self._of_questions: dict[str, Writer] = {}
        own = {name: _own_figure(draw) for name, draw in OWN_FIGURES.items()}
        self._functions = {
            name: wraps(draw)(partial(self._figure, draw)) for name, draw in (FIGURES | own).items()
        }

    def text(self, prose: Prose, chain: Chain) -> str:
        writer = self.for_question(chain.template)
        functions = writer.functions(prose.place.file) | _of_solver(chain)
        return writer._rendered(prose, text_scope(chain), writer.style, functions)

    def _rendered(self, prose: Prose, scope: Scope, style: Style, functions: dict[str, Any]) -> str:
        if self.glossary and prose.source:
            prose, functions = self.glossary.prose(prose), functions | {"word_form": self.glossary.word_form}
        return prose.render(scope, style, functions)

    def fixed_text(self, prose: Prose | None) -> str:
        """Prose of the exam itself, which has no names to look up."""
        return (
            prose.render(Scope(constant, Budget()), self.style, self.functions(prose.place.file))
            if prose
            else ""
        )

    def solution(self, prose: Prose, chain: Chain, needed: Collection[str] = ()) -> str:
        writer = self.for_question(chain.template)
        functions = (
            writer.functions(prose.place.file) | {"needs": partial(_needs, needed)} | _of_solver(chain)
        )
        return writer._rendered(prose, text_scope(chain), writer.worked_style, functions)

    def _solvers_work(self, chain: Chain, needed: Collection[str]) -> str:
        """Its template sees the inputs as the solver read them, and drops a figure that will not fit."""
        template = chain.template
        if not (template.solver and template.keys.worked):
            return ""
        if not (
            prose := worked_solution(
                template.solver.name, template.solver.solution_template, self.own_templates
            )
        ):
            return ""
        scope = Scope(cache(partial(_as_solver_sees, chain)), chain.scope.budget)
        functions = {name: partial(_if_drawable, draw) for name, draw in self._functions.items()}
        hidden = {own for name, own in template.solver_steps.items() if name != own}
        steps = {template.solver_steps.get(name, name) for name in needed if name not in hidden}
        asked: dict[str, Callable[..., Any]] = {
            "needs": partial(_needs, steps),
            "entries_asked": partial(entries_asked, chain, needed),
        }
        return self._rendered(prose, scope, self.worked_style, {**functions, **asked, **_of_solver(chain)})

    def worked(self, chain: Chain, needed: Collection[str]) -> str:
        """The solver's solution and the author's. If neither says anything, the steps are listed."""
        template, unknown = chain.template, chain.template.unknown
        if (writer := self.for_question(template)) is not self:
            return writer.worked(chain, needed)
        texts = [self._solvers_work(chain, needed), self.solution(template.solution, chain, needed)]
        if (
            not any(texts)
            and template.keys.worked
            and not any(part.solution.source for part in template.parts)
        ):
            steps = (
                name
                for name in needed
                if name not in template.lambdas and not (unknown and name == unknown.name)
            )
            texts = ["\n".join(self._step(name, chain) for name in steps)]
        if unknown and template.keys.worked:
            found = unknown, chain, self.worked_style
            texts = [
                finding_text.statement(*found),
                *texts[:1],
                finding_text.verification(*found),
                *texts[1:],
            ]
        return "\n\n".join(filter(None, texts))

    def _step(self, name: str, chain: Chain) -> str:
        """Returns the step's value as an item of a list. The expression's source is not for students."""
        value, symbol = chain[name], name_as_latex(name)
        if all(is_number(leaf) or is_formula(leaf) for leaf in leaves(value)) and not isinstance(value, dict):
            return f"- ${symbol} = {in_math(value, self.worked_style)}$"
        return f"- ${symbol}$: {in_prose(value, self.worked_style)}"

    def value(self, value: Any) -> str:
        """An option or key: math, unless it is words."""
        is_words = (
            value is None
            or isinstance(value, dict)
            or all(isinstance(leaf, str | bool) for leaf in leaves(value))
        )
        return in_prose(value, self._key_style) if is_words else f"${in_math(value, self._key_style)}$"

    def functions(self, file: Path) -> dict[str, Callable[..., Any]]:
        return {**self._functions, "image": partial(self._image, file)}

    def keep(self, figure: "Figure") -> str:
        name = hashlib.sha256(to_json(figure)).hexdigest()[:16]
        self.figures[name] = figure
        return name

    def _figure(self, draw: Callable[..., "Figure"], /, *arguments: Any, **options: Any) -> Markup:
        from examgen.randomizer.figures.descriptions import in_words
        from examgen.randomizer.figures.images import image_figure
        from examgen.text.decimal_commas import label_with_commas

        if self.glossary:
            arguments, options = self.glossary.in_figure(arguments), self.glossary.in_figure_options(options)
        with in_words(self.style.words):
            figure = draw(*arguments, **options)
        if self.style.comma and draw is not image_figure:
            figure = replace(figure, alt=label_with_commas(figure.alt))
        return Markup(f"\n\n![{escape(figure.alt)}](figure:{self.keep(figure)})\n\n")

    def _image(self, owner: Path, name: str, alt: str = "", width: float | None = None) -> Markup:
        from examgen.randomizer.figures.images import image_figure

        key = (owner, name, alt, width)
        if key not in self._images:
            self._images[key] = self._figure(image_figure, image_bytes(owner, name), name, alt, width)
        return self._images[key]


def _own_figure(draw: Callable[..., Any]) -> Callable[..., "Figure"]:
    from examgen.randomizer.figures.own import own_figure

    return partial(own_figure, draw)


def _needs(needed: Collection[str], *steps: str) -> bool:
    return any(step in needed for step in steps)


def _of_solver(chain: Chain) -> dict[str, Callable[..., Any]]:
    """Returns `solver_rule`, which hands a figure what the solver computes at any points of the plane."""

    def at_points(points: Any) -> Any:
        if not (rule := chain.template.solver and getattr(chain.solver, "at_points", None)):
            raise cannot_draw("`solver_rule()` needs a solver that is a classifier or an optimiser")
        try:
            return rule(points)
        except (ValueError, ArithmeticError) as error:
            raise cannot_draw(f"the solver has no value at some points of the plane: {error}") from None

    return {"solver_rule": lambda: at_points}


def _as_solver_sees(chain: Chain, name: str) -> Any:
    if name not in type(chain.solver).inputs():
        return chain[chain.template.solver_step_name(name)]
    value = getattr(chain.solver, name)
    is_data = isinstance(value, np.ndarray) or not any(isinstance(leaf, BaseModel) for leaf in leaves(value))
    return to_runtime(value) if is_data else chain[name]


def _if_drawable(draw: Callable[..., Markup], /, *arguments: Any, **options: Any) -> Markup:
    try:
        return draw(*arguments, **options)
    except FigureError:
        return Markup()
