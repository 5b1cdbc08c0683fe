"""All the messages that a question can print, by the section of a translation file that holds them."""

import re
from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path
from typing import Any

from examgen.questions.template import Template
from examgen.questions.text.prose import worked_solution
from examgen.questions.translation.literals import words_in_code, words_in_data, words_in_tags
from examgen.questions.translation.messages import as_message, has_words, messages_in
from examgen.solvers.base import Input, Refusal, validated
from examgen.text.jinja_files import cached_by_folder

_FIELD = re.compile(r"""(?:[\w\]]\.|[\w\]]\[\\?["'])(\w+)""")
_INCLUDED = re.compile(r"""<%[-+]?\s*(?:include|import|from)\s+["']solutions/([^"']+)\.md["']""")


def sections_of(template: Template, own_templates: Path | None = None) -> dict[str, list[str]]:
    """Returns the messages of the question under its id, and those of its solver under their own names."""
    found = {template.id: _distinct(_own_messages(template))}
    if solver := template.solver:
        whys = (each.why.source for name, each in template.mistakes.items() if name in solver.mistakes())
        inherited = (why for why in whys if why not in {text.source for text in template.prose})
        found[f"mistakes of {solver.name}"] = _distinct(each for why in inherited for each in _of_text(why))
        if template.keys.worked:
            found |= _solution_sections(solver.name, solver.solution_template, own_templates)
    return {name: messages for name, messages in found.items() if messages}


def _own_messages(template: Template) -> Iterator[str]:
    names = (as_message(each).text for each in (template.title, template.keys.see))
    yield from filter(has_words, names)
    for text in template.prose:
        yield from _of_text(text.source)
    inputs = template.solver.inputs() if template.solver else {}
    fields = set(_FIELD.findall(template.file.text))
    for name, value in template.given.items():
        messages = list(words_in_data(value, (lambda key: True) if name in inputs else fields.__contains__))
        if messages and (name not in inputs or _takes_any_words(name, inputs[name], value)):
            yield from messages
    for expression in template.expressions:
        yield from words_in_code(expression.source, with_keys=True)


def _takes_any_words(name: str, declared: Input, value: Any) -> bool:
    """Returns whether a solver's input holds labels, and not settings such as `pooled`, or formulas."""

    def no_formula(text: str) -> None:
        raise ValueError(text)

    try:
        validated(name, declared.annotation, _reworded(value), no_formula)
    except Refusal:
        return False
    return True


def _reworded(value: Any) -> Any:
    if isinstance(value, list):
        return list(map(_reworded, value))
    return f"other {value}" if isinstance(value, str) else value


@cached_by_folder
@cache
def _solution_sections(name: str, fallback: str, own_templates: Path | None) -> dict[str, list[str]]:
    """Returns the messages of a worked solution, and of each file that it includes."""
    found: dict[str, list[str]] = {}
    waiting = [name]
    for each in waiting:
        if prose := worked_solution(each, fallback if each == name else "", own_templates):
            found[f"solution {each}"] = _distinct(_of_text(prose.source))
            waiting += [other for other in _INCLUDED.findall(prose.source) if other not in waiting]
    return found


def _of_text(source: str) -> list[str]:
    return [*messages_in(source), *words_in_tags(source)]


def _distinct(messages: Iterable[str]) -> list[str]:
    return list(dict.fromkeys(messages))
