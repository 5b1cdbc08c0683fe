"""Reading a question file into a template, with all its problems reported at once."""

from dataclasses import replace
from pathlib import Path
from typing import Any

from examgen.errors import ExamgenError, Problems, located, suggest
from examgen.files.yaml_files import YamlFile, load_yaml
from examgen.files.yaml_models import validate
from examgen.questions.data_files import given_value
from examgen.questions.find.unknown import placeholder_steps, read_unknown
from examgen.questions.names import check_names
from examgen.questions.parts import KEYS
from examgen.questions.reader import Found, Reader
from examgen.questions.schema import QuestionKeys, SharedKeys
from examgen.questions.template import (
    NamedMistake,
    PartTemplate,
    Template,
)
from examgen.questions.text.file_macros import macros_of, with_texts_of
from examgen.questions.text.prose import Prose
from examgen.questions.usual_keys import usual_keys
from examgen.record.points import exact
from examgen.solvers.registry import find_solver
from examgen.text.plain_text import with_plain_formulas

_SETTINGS = {"type", "difficulty", "minutes", "points", "decimals", "significant", "lines", "versions"}
"""Keys that no expression depends on, so that a bad value need not hide the file's other problems."""
_WHOLE_QUESTION = QuestionKeys.model_fields.keys() - SharedKeys.model_fields.keys()
"""The keys that no part has."""


def load_question(source: Path | YamlFile, id: str | None = None, exam_macros: str = "") -> Template:
    file = source if isinstance(source, YamlFile) else load_yaml(source)
    problems, solver = Problems(), None
    if (keys := usual_keys(file.data)) is None:
        from examgen.questions.file_keys import FileKeys

        keys = validate(file, FileKeys, problems, _SETTINGS)
    if keys.solver is not None:
        with problems.collect(), located(file.place("solver")):
            solver = find_solver(keys.solver)
    lacks_solver = keys.solver is not None and solver is None
    macros = with_texts_of(file, macros_of(file, exam_macros))
    found = Found(all_read=not lacks_solver)
    template = _template(Reader(file, keys, solver, problems, found, macros), id or file.path.stem)
    if not lacks_solver:
        check_names(template, found.expressions, found.texts, problems, all_read=found.all_read)
    problems.sort(key=lambda problem: (problem.place and problem.place.line) or 0)
    problems.raise_any()
    return template


def _template(read: Reader, id: str) -> Template:
    keys = read.question
    unknown, filled = read_unknown(read), placeholder_steps(read)
    steps = {name: read.expression(code, "steps", name) for name, code in keys.steps.items()}
    for name in filled.keys() & {*steps, *keys.draw}:
        read.report(f"'{name}' is defined twice", "Keep one.", "given", name)
    return Template(
        id=id,
        file=read.file,
        keys=keys,
        title=_title(read, keys.title) or read.file.path.stem,
        solver=read.solver,
        given={name: _given(read, name, value) for name, value in keys.given.items() if name not in filled},
        draw={name: read.expression(code, "draw", name) for name, code in keys.draw.items()},
        steps=({unknown.name: unknown.where} if unknown else {}) | filled | steps,
        unknown=unknown,
        require=tuple(read.expression(code, "require", index) for index, code in enumerate(keys.require)),
        mistakes=_mistakes(read),
        text=read.prose(keys.text, "text"),
        solution=read.prose(keys.solution, "solution"),
        parts=_parts(read),
        # These come last, when everything has been read.
        prose=tuple(read.found.texts),
        expressions=tuple(read.found.expressions),
        macros=read.macros.source,
    )


def _title(read: Reader, title: str) -> str:
    with read.problems.collect(), located(read.place("title")):
        return with_plain_formulas(read.macros.expand(title))
    return title


def _given(read: Reader, name: str, value: Any) -> Any:
    with read.problems.collect(), located(read.place("given", name)):
        return given_value(value, read.file.path)


def _mistakes(read: Reader) -> dict[str, NamedMistake]:
    """Returns the solver's mistakes that the file does not ignore, and then the file's own."""
    inherited, ignored = read.solver.mistakes() if read.solver else {}, read.question.ignore_mistakes
    for index, name in enumerate(ignored):
        if name not in inherited and read.found.all_read:
            read.report(
                f"the solver has no mistake '{name}'", suggest(name, inherited), "ignore_mistakes", index
            )
    found = {
        name: NamedMistake(Prose(each.why, read.file.text_place("solver")), frozenset(each.overrides), {})
        for name, each in inherited.items()
        if name not in ignored
    }
    for name, keys in read.question.mistakes.items():
        own = read.within("mistakes", name)
        instead = {step: own.expression(code, "instead", step) for step, code in keys.instead.items()}
        why = own.prose(keys.why, "why")
        if instead:
            found[name] = NamedMistake(why, frozenset(instead), instead, keys.credit)
            if "why" not in keys.model_fields_set:
                own.report(f"the mistake '{name}' has no 'why'", "Say what the student did wrong.")
        elif name in found:
            found[name] = found[name]._replace(why=why if keys.why else found[name].why, credit=keys.credit)
        elif name in inherited:
            own.report(f"the mistake '{name}' is also under `ignore_mistakes`", "Keep one of the two.")
        elif read.found.all_read:
            of_solver = f" Or name a mistake of the solver. {suggest(name, inherited)}" if inherited else ""
            own.report(f"the mistake '{name}' has no 'instead'", f"Say which step it replaces.{of_solver}")
    return found


def _parts(read: Reader) -> tuple[PartTemplate, ...]:
    keys = read.question
    if keys.unknown:
        keys = keys.model_copy()
        keys.model_fields_set.remove("find")
    if keys.parts is None:
        return (_part(keys.model_copy(update={"text": "", "solution": ""}), read),)
    for key in keys.model_fields_set - QuestionKeys.model_fields.keys():
        read.report(f"'{key}' stands outside the parts", "Move it into the part that it is for.", key)
    parts = [_part(each, read.within("parts", index)) for index, each in enumerate(keys.parts)]
    total = sum(part.points for part in parts)
    scale = exact(keys.points) / total if keys.points is not None and total else 1
    return tuple(replace(part, points=part.points * scale) for part in parts)


def _part(written: Any, read: Reader) -> PartTemplate:
    """Returns a part's template. `written` has the keys of all types, of which its own type takes some."""
    model, names = KEYS[written.type], written.model_fields_set - _WHOLE_QUESTION
    keys = model.model_construct(**{name: getattr(written, name) for name in names & {*model.model_fields}})
    # Where the type is misspelt, what follows from a guess at it would only mislead.
    if not any(each.message.startswith("'type'") for each in read.problems):
        for name in sorted(names - keys.model_fields_set):
            home = next(type for type, other in KEYS.items() if name in other.model_fields)
            fix = f"Delete it, or set `type: {home}`."
            read.report(f"'{name}' has no meaning in a {keys.type} question", fix, name)
        keys.check(read)
    return keys.load(read)


def require_text(template: Template) -> None:
    """Raises if there is nothing to print. Only a file for `solve` may have no text."""
    for part in template.parts:
        if not (template.text.source.strip() or part.text.source.strip() or part.keys.is_a_claim):
            fix = "Add a `text` that states the question, or use `examgen solve` on this file."
            raise ExamgenError("the question has no text to print", fix, template.file.place())
