"""Writing the prose of questions as a file to translate."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from examgen.errors import ExamgenError, Place, Problems
from examgen.files.replacing import replacing
from examgen.questions.bank import Bank
from examgen.questions.exam_schema import LANGUAGE_TAG
from examgen.questions.loaded_questions import LoadedQuestions
from examgen.questions.plans import load_plan
from examgen.questions.template import Template
from examgen.questions.translation.choosing import translated, translation_in, translations_for
from examgen.questions.translation.files import Entry, Section, Translation, earlier_wording, translation_text
from examgen.questions.translation.sections import sections_of
from examgen.workflows.arguments import Source, Sources, as_list, as_names, own_templates
from examgen.workflows.own_code import load_solvers
from examgen.workflows.sources import open_source, sources_in


@dataclass(frozen=True)
class Translated:
    """A translation file, and how many of the chosen questions' messages are in each state."""

    path: Path
    translated: int
    outdated: int
    untranslated: int


def translate(
    sources: Sources = (),
    *,
    out: Source,
    language: str | None = None,
    topics: str | Sequence[str] = (),
    bank: Sources | None = None,
    solvers: Sources | None = None,
    templates: Source | None = None,
) -> Translated:
    """Writes the prose of questions and of their solvers to `out`, keeping what is translated there.

    `sources` are question files, ids, topics, folders and exam files. `language` defaults to the exam's.
    """
    load_solvers(solvers)
    loaded, path = LoadedQuestions(Bank(as_list(bank))), Path(out)
    questions, of_exam = _questions([*as_list(sources), *as_names(topics)], loaded)
    language = language or of_exam
    if not language or not re.match(LANGUAGE_TAG, language):
        raise ExamgenError("a translation needs a language tag", "Add one, such as --language de or pt-BR.")
    translation = translation_in(path, language) if path.exists() else Translation(language)
    known = [*translations_for(language, loaded.bank.own_folders), translation]
    wanted: dict[str, dict[str, None]] = {}
    own = own_templates(templates)
    for question in questions:
        for name, messages in sections_of(question, own).items():
            wanted.setdefault(name, {}).update(dict.fromkeys(messages))
    entries = []
    for name, current in wanted.items():
        section = _updated(name, list(current), known)
        translation.sections[translation.name_of(name)] = section
        entries += [section[message] for message in current]
    with replacing(path) as draft:
        draft.write_text(translation_text(translation), encoding="utf-8")
    done, outdated = sum(bool(each.to) for each in entries), sum(bool(each.was) for each in entries)
    return Translated(path, done, outdated, len(entries) - done - outdated)


def _updated(name: str, messages: list[str], known: list[Translation]) -> Section:
    """Returns a section with today's messages, followed by the translations that are no longer used."""
    before, done = known[-1].section(name), translated(name, messages, known)
    section, replaced = {}, set()
    for message in messages:
        if message in done:
            section[message] = Entry(done[message])
        elif earlier := earlier_wording(message, before, messages):
            section[message] = Entry(was=before[earlier].to)
            replaced.add(earlier)
        else:
            section[message] = Entry(was=before.get(message, Entry()).was)
    unused = (each for each in before if each not in section and each not in replaced)
    return section | {each: before[each] for each in unused if before[each].to or before[each].was}


def _questions(sources: list[Source], loaded: LoadedQuestions) -> tuple[list[Template], str | None]:
    """Returns the questions that the sources name, and the language of an exam file among them."""
    if not sources:
        raise ExamgenError(
            "there is nothing to translate", "Name questions, topics, a folder or an exam file."
        )
    problems, language = Problems(), None
    for source in (each for named in sources for each in _expanded(named, loaded.bank)):
        with problems.collect():
            if not isinstance(found := open_source(source, loaded), Template):
                language = load_plan(found, loaded).settings.language
    problems.raise_any()
    if not loaded.templates:
        raise ExamgenError("there is no question to translate", place=Place(Path(sources[0])))
    return loaded.templates, language


def _expanded(source: Source, bank: Bank) -> Sequence[Source]:
    if Path(source).is_dir():
        return sources_in(Path(source))
    return [id for id in bank.paths if id.startswith(f"{source}/")] or [source]
