"""Choosing the translations of an exam's questions, and saying which are missing."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any

from examgen.errors import ExamgenError, Place, Problem
from examgen.files.shipped import shipped_folder
from examgen.questions.bank import TRANSLATIONS
from examgen.questions.template import Template
from examgen.questions.translation.files import Translation, earlier_wording, read_translation
from examgen.questions.translation.glossary import Glossary
from examgen.questions.translation.sections import sections_of
from examgen.text.shortening import cut_short, first_few
from examgen.text.words import language_code

_LONGEST_QUOTE, _MOST_NOTES = 50, 8


def translations_for(language: str, banks: Sequence[Path], own: Sequence[Path] = ()) -> list[Translation]:
    """Returns the shipped translation, those of the banks, and the exam's own. Later ones take precedence."""
    tags = dict.fromkeys([language_code(language), language])
    folders = [shipped_folder("templates"), *banks]
    found = (folder / TRANSLATIONS / f"{tag}.yaml" for folder in folders for tag in tags)
    return [translation_in(path, language) for path in (*filter(Path.is_file, found), *own)]


def translation_in(path: Path, language: str) -> Translation:
    """Returns a translation file, or raises if it is for another language."""
    translation = read_translation(path)
    if language_code(translation.language) != language_code(language):
        message = f"this translation is into '{translation.language}', not '{language}'"
        raise ExamgenError(message, "Change the language, or name another file.", Place(path))
    return translation


def translated(name: str, messages: Iterable[str], translations: Sequence[Translation]) -> dict[str, str]:
    """Returns the translation of each of a section's messages that has one."""
    sections = [each.section(name) for each in translations]
    known = {message: entry.to for section in sections for message, entry in section.items() if entry.to}
    return {message: known[message] for message in messages if message in known}


def chosen_entries(
    templates: Collection[Template],
    translations: Sequence[Translation],
    own_templates: Path | None,
    *,
    is_english: bool,
) -> tuple[dict[str, dict[str, str]], list[Problem]]:
    """Returns each question's translated messages by its id, and notes on those that have none."""
    built_in = shipped_folder("question_bank")
    own = [each.id for each in templates if not each.path.is_relative_to(built_in)]
    # An author's questions are taken to be in the exam's language, until one of them is being translated.
    native = () if any(each.section(id) for each in translations for id in own) else own
    entries = {}
    notes: dict[str, str] = {}
    for template in templates:
        found: dict[str, str] = {}
        for name, messages in reversed(sections_of(template, own_templates).items()):
            known = translated(name, messages, translations)
            found |= known
            is_native = name in native or (is_english and name not in own)
            if not is_native and len(known) < len(messages):
                notes.setdefault(_subject(name, template), _lack(name, messages, known, translations))
        if found:
            _require_distinct(template, Glossary(found, own_templates))
            entries[template.id] = found
    return entries, _summary([f"{subject}: {lack}" for subject, lack in reversed(notes.items())])


def _subject(section: str, template: Template) -> str:
    """Returns what a note calls a section. A worked solution's included files count as part of it."""
    if template.solver and section.startswith("solution "):
        return f"the worked solution of {template.solver.name}"
    return section


def _lack(name: str, messages: list[str], known: Collection[str], translations: Sequence[Translation]) -> str:
    missing = [each for each in messages if each not in known]
    sections = [each.section(name) for each in translations]
    outdated = [
        message
        for message in missing
        if any(
            (message in each and each[message].was) or earlier_wording(message, each, messages)
            for each in sections
        )
    ]
    if not known and not outdated:
        return "no translation"
    kinds = {"outdated": outdated, "not translated": [each for each in missing if each not in outdated]}
    return "; ".join(_counted(kind, each) for kind, each in kinds.items() if each)


def _counted(kind: str, messages: list[str]) -> str:
    first = cut_short(messages[0], _LONGEST_QUOTE)
    return (
        f'"{first}" is {kind}' if len(messages) == 1 else f'"{first}" and {len(messages) - 1} more are {kind}'
    )


def _summary(notes: list[str]) -> list[Problem]:
    if not notes:
        return []
    lines = "".join(f"\n  {line}" for line in first_few(notes, _MOST_NOTES))
    fix = (
        "`examgen translate EXAM -o FILE` writes it out. Name that file under `translation` in the exam file."
    )
    return [Problem(f"Some prose is printed untranslated:{lines}", fix)]


def _require_distinct(template: Template, glossary: Glossary) -> None:
    """Raises if options, sides or labels that differ would read alike."""
    groups = [{each: glossary.word(each) for each in labels} for labels in _lists(template.given.values())]
    for part in template.parts:
        for texts in (part.option_texts, part.side_texts):
            groups.append({each.source.strip(): glossary.prose(each).source.strip() for each in texts})
    for group in groups:
        first: dict[str, str] = {}
        for source, text in group.items():
            if first.setdefault(text, source) != source:
                message = f"'{first[text]}' and '{source}' are both translated as '{text}'"
                raise ExamgenError(
                    message, "Students must tell them apart: reword one.", Place(template.path)
                )


def _lists(values: Iterable[Any]) -> Iterator[list[str]]:
    for value in values:
        if isinstance(value, list):
            yield [each for each in value if isinstance(each, str)]
        if isinstance(value, (list, dict)):
            yield from _lists(value.values() if isinstance(value, dict) else value)
