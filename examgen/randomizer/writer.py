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
from examgen.questions.values import Budget, is_number, leaves, to_runtime
from examgen.randomizer.entries_asked import entries_asked
from examgen.randomizer.figures import FIGURES, FigureError, cannot_draw
from examgen.randomizer.formula_inputs import text_scope
from examgen.record.settings import Settings
from examgen.solvers.own_code import OWN_FIGURES
from examgen.text.values import Style, escape, in_math, in_prose, is_formula
from examgen.text.words import words

if TYPE_CHECKING:
    from examgen.questions.translation.glossary import Glossary
    from examgen.record.figures import Figure


@dataclass
class Writer:
    """Writes the prose of one exam in its language, and collects the figures that the prose draws."""

    style: Style = field(default_factory=Style)
    own_templates: Path | None = None
    figures: dict[str, "Figure"] = field(default_factory=dict)
    _images: dict[tuple[Any, ...], Markup] = field(default_factory=dict)
    glossaries: Mapping[str, "Glossary"] = field(default_factory=dict)
    """The translations of the exam's questions, by their ids."""
    glossary: "Glossary | None" = None
    """The translation in use, in a writer that `for_question` made."""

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
        """Returns a writer that keeps the author's words, which decide what an option means."""
        return Writer(replace(self.style, translate=str), self.own_templates) if self.glossary else self

    def __post_init__(self) -> None:
        self.worked_style = replace(self.style, worked=True)
        self._key_style = replace(self.worked_style, is_key=True)
        self._of_questions: dict[str, Writer] = {}
        own = {name: _own_figure(draw) for name, draw in OWN_FIGURES.items()}
        self._functions = {
            name: wraps(draw)(partial(self._figure, draw)) for name, draw in (FIGURES | own).items()
        }
        self._optional_figures = {name: partial(_if_drawable, draw) for name, draw in self._functions.items()}

    def text(self, prose: Prose, chain: Chain) -> str:
        """Returns the Markdown of a text that states the question."""
        return self._question_prose(prose, chain, None)

    def solution(self, prose: Prose, chain: Chain, needed: Collection[str] = ()) -> str:
        """Returns the Markdown of a solution or explanation, which may round and abridge its values."""
        return self._question_prose(prose, chain, needed)

    def _question_prose(self, prose: Prose, chain: Chain, needed: Collection[str] | None) -> str:
        """Returns a text of the question's file. Only a solution has `needed`, the steps to explain."""
        if not prose.source:
            return ""
        writer = self.for_question(chain.template)
        functions = writer.functions(prose.place.file) | _solver_functions(chain)
        if needed is not None:
            functions["needs"] = partial(_needs, needed)
        style = writer.style if needed is None else writer.worked_style
        return writer._rendered(prose, text_scope(chain), style, functions)

    def _rendered(self, prose: Prose, scope: Scope, style: Style, functions: dict[str, Any]) -> str:
        if self.glossary:
            prose, functions = self.glossary.prose(prose), functions | {"word_form": self.glossary.word_form}
        return prose.render(scope, style, functions)

    def fixed_text(self, prose: Prose | None) -> str:
        """Returns the Markdown of the exam's own prose, which has no names to look up."""
        if not prose:
            return ""
        return prose.render(Scope(constant, Budget()), self.style, self.functions(prose.place.file))

    def _solver_solution(self, chain: Chain, needed: Collection[str]) -> str:
        """Returns the solver's worked solution, without any figure that cannot be drawn."""
        template, solver = chain.template, chain.template.solver
        if not (solver and template.keys.worked):
            return ""
        if not (prose := worked_solution(solver.name, solver.solution_template, self.own_templates)):
            return ""
        scope = Scope(cache(partial(_as_solver_sees, chain)), chain.scope.budget)
        hidden = {own for name, own in template.solver_steps.items() if name != own}
        steps = {template.solver_steps.get(name, name) for name in needed if name not in hidden}
        asked: dict[str, Callable[..., Any]] = {
            "needs": partial(_needs, steps),
            "entries_asked": partial(entries_asked, chain, needed),
        }
        return self._rendered(
            prose, scope, self.worked_style, {**self._optional_figures, **asked, **_solver_functions(chain)}
        )

    def worked(self, chain: Chain, needed: Collection[str]) -> str:
        """Returns the solver's solution and the author's, or a list of the steps if there is neither."""
        template, unknown = chain.template, chain.template.unknown
        if (writer := self.for_question(template)) is not self:
            return writer.worked(chain, needed)
        texts = [self._solver_solution(chain, needed), self.solution(template.solution, chain, needed)]
        is_explained = any(texts) or any(part.solution.source for part in template.parts)
        if template.keys.worked and not is_explained:
            unlisted = template.lambdas | {unknown.name} if unknown else template.lambdas
            texts = ["\n".join(self._step(name, chain) for name in needed if name not in unlisted)]
        if unknown and template.keys.worked:
            from examgen.randomizer import finding_text

            texts.insert(1, finding_text.verification(unknown, chain, self.worked_style))
            texts.insert(0, finding_text.statement(unknown, chain, self.worked_style))
        return "\n\n".join(filter(None, texts))

    def _step(self, name: str, chain: Chain) -> str:
        """Returns the step's value as an item of a list. The expression's source is not for students."""
        from examgen.text.math.names import name_as_latex

        value, symbol = chain[name], name_as_latex(name)
        if all(is_number(leaf) or is_formula(leaf) for leaf in leaves(value)) and not isinstance(value, dict):
            return f"- ${symbol} = {in_math(value, self.worked_style)}$"
        return f"- ${symbol}$: {in_prose(value, self.worked_style)}"

    def value(self, value: Any) -> str:
        """Returns an option's or key's value as Markdown: as math, unless it is words."""
        is_words = (
            value is None
            or isinstance(value, dict)
            or all(isinstance(leaf, (str, bool)) for leaf in leaves(value))
        )
        return in_prose(value, self._key_style) if is_words else f"${in_math(value, self._key_style)}$"

    def functions(self, file: Path) -> dict[str, Callable[..., Any]]:
        """Returns the figure functions for a text in this file, beside which its images lie."""
        return {**self._functions, "image": partial(self._image, file)}

    def keep(self, figure: "Figure") -> str:
        """Adds a figure to the record's, and returns the name by which Markdown refers to it."""
        name = hashlib.sha256(to_json(figure)).hexdigest()[:16]
        self.figures[name] = figure
        return name

    def _figure(self, draw: Callable[..., "Figure"], /, *arguments: Any, **options: Any) -> Markup:
        from examgen.randomizer.figures.descriptions import in_words
        from examgen.randomizer.figures.images import image_figure

        if self.glossary:
            arguments, options = self.glossary.in_figure(arguments), self.glossary.in_figure_options(options)
        with in_words(self.style.words):
            figure = draw(*arguments, **options)
        if self.style.comma and draw is not image_figure:
            from examgen.text.decimal_commas import label_with_commas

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


def _solver_functions(chain: Chain) -> dict[str, Callable[..., Any]]:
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
    """Returns a step, or an input in the form that the solver has read it into."""
    if name not in type(chain.solver).inputs():
        return chain[chain.template.solver_step_name(name)]
    value = getattr(chain.solver, name)
    kinds = () if isinstance(value, np.ndarray) else set(map(type, leaves(value)))
    return chain[name] if any(issubclass(kind, BaseModel) for kind in kinds) else to_runtime(value)


def _if_drawable(draw: Callable[..., Markup], /, *arguments: Any, **options: Any) -> Markup:
    try:
        return draw(*arguments, **options)
    except FigureError:
        return Markup()
