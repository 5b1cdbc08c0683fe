"""An exam's plan: its pools of questions, its settings and its prose."""

import re
from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import cached_property
from pathlib import Path

from examgen import limits
from examgen.errors import ExamgenError, Place, Problem, Problems, located, suggest
from examgen.files.names import path_from
from examgen.files.yaml_files import Keys, YamlFile, read_source
from examgen.files.yaml_models import validate
from examgen.questions.data_files import file_beside
from examgen.questions.exam_schema import EntryKeys, ExamKeys
from examgen.questions.loaded_questions import LoadedQuestions
from examgen.questions.loading import require_text
from examgen.questions.template import Template
from examgen.questions.text.file_macros import macros_of, with_texts_of
from examgen.questions.text.prose import Prose
from examgen.record.points import exact
from examgen.record.settings import Scoring, Section, Settings
from examgen.remarks import remark
from examgen.text.math.macros import Macros
from examgen.text.words import english, language, language_code, language_codes, translated

_BLANK = re.compile(r"\{[^{}]*\}")


@dataclass(frozen=True)
class Pool:
    """`count` places on each paper, filled from the members. A fixed question is a pool of one."""

    members: tuple[Template, ...]
    count: int = 1
    points: Fraction | None = None
    versions: int | None = None
    section: int | None = None
    topic: str | None = None
    place: Place | None = None
    groups: tuple[tuple[Template, ...], ...] = ()
    """For a topic, the like members that each of its places draws from. Without it, each draws from all."""

    @property
    def drawn_members(self) -> tuple[Template, ...]:
        return tuple(dict.fromkeys(member for group in self.groups for member in group)) or self.members

    @cached_property
    def points_each(self) -> Fraction:
        """What each of its questions is worth: the `points` given, or else the most that a member has."""
        return max(member.points for member in self.drawn_members) if self.points is None else self.points


@dataclass(frozen=True, kw_only=True)
class Plan:
    """What an exam is made from: its pools, in order, and all that every paper shares."""

    pools: tuple[Pool, ...]
    settings: Settings = field(default_factory=Settings)
    """Without the prose and the logo, which may bring figures into the record."""
    shuffle: bool = False
    spares: int | None = None
    duration_place: Place | None = None
    cover: Prose | None = None
    instructions: Prose | None = None
    formula_sheet: Prose | None = None
    section_texts: tuple[Prose, ...] = ()
    logo: tuple[str, Place] | None = None
    translation: Path | None = None


def load_plan(file: YamlFile, loaded: LoadedQuestions) -> Plan:
    """Returns the plan of an exam file. It raises with all the file's problems at once."""
    problems = Problems()
    keys = validate(file, ExamKeys, problems)
    if keys.questions and keys.sections:
        problems.add(
            "the exam has both 'questions' and 'sections'",
            "Move them all into sections.",
            file.place("sections"),
        )
    entries: list[tuple[EntryKeys, int | None, Keys]] = [
        (e, None, ("questions", i)) for i, e in enumerate(keys.questions)
    ]
    for number, section in enumerate(keys.sections):
        entries += [
            (entry, number, ("sections", number, "questions", i)) for i, entry in enumerate(section.questions)
        ]
    if not 0 < sum(entry.count for entry, _, _ in entries) <= limits.QUESTIONS:
        problems.add(
            f"an exam has from 1 to {limits.QUESTIONS} questions",
            "List them under `questions`.",
            file.place("questions"),
        )
    macros = with_texts_of(file, macros_of(file))
    loaded.exam_macros = macros.source
    pools = []
    for entry, section_number, at in entries:
        with problems.collect(), located(file.place(*at)):
            points = None if entry.points is None else exact(entry.points)
            members = _members(entry, file, at, loaded)
            pools.append(
                Pool(
                    members, entry.count, points, entry.versions, section_number, entry.topic, file.place(*at)
                )
            )
    _check_words(keys, file, problems)
    with problems.collect():
        plan = Plan(
            pools=tuple(pools),
            settings=replace(_settings(keys), macros=macros.source),
            shuffle=keys.shuffle,
            spares=keys.spares,
            duration_place=file.place("duration"),
            cover=_text_or_file(keys.cover, "cover", file, macros),
            instructions=Prose(keys.instructions, file.text_place("instructions"), macros=macros),
            formula_sheet=_text_or_file(keys.formula_sheet, "formula_sheet", file, macros),
            section_texts=tuple(
                Prose(s.text, file.text_place("sections", i, "text"), macros=macros)
                for i, s in enumerate(keys.sections)
            ),
            logo=(keys.logo, file.place("logo")) if keys.logo else None,
            translation=path_from(file.path.parent, keys.translation) if keys.translation else None,
        )
    problems.raise_any()
    return plan


def _members(entry: EntryKeys, file: YamlFile, at: Keys, loaded: LoadedQuestions) -> tuple[Template, ...]:
    """Returns the questions that one entry of the exam file can put on a paper."""
    if sum(each is not None for each in (entry.question, entry.topic, entry.pool)) != 1:
        raise ExamgenError("an entry needs exactly one of 'question', 'topic' and 'pool'")
    if entry.topic is None:
        if entry.type or entry.difficulty:
            raise ExamgenError("'type' and 'difficulty' narrow a topic", "Delete them here.")
        names = entry.pool or [entry.question or ""]
    else:
        found = loaded.bank.entries(
            [entry.topic], filter(None, [entry.type]), filter(None, [entry.difficulty])
        )
        if not (names := [each.id for each in found]):
            raise ExamgenError(
                f"the topic '{entry.topic}' has no such question", "`examgen list` shows what it has."
            )
    problems = Problems()
    members = []
    for index, name in enumerate(names):
        with problems.collect(), located(file.place(*at, "pool", index)):
            members.append(loaded.template(name, file.path.parent))
            require_text(members[-1])
    problems.raise_any()
    if entry.pool and entry.count > len(entry.pool) and not all(member.draw for member in members):
        raise ExamgenError(f"the pool has fewer than {entry.count} questions", "Lower `count`, or add some.")
    if entry.topic and entry.count > len(members) and not any(member.can_repeat for member in members):
        raise ExamgenError(f"the topic has fewer than {entry.count} questions", "Lower `count`, or add some.")
    return tuple(dict.fromkeys(members))


def _check_words(keys: ExamKeys, file: YamlFile, problems: Problems) -> None:
    known = english()
    if language_code(keys.language) not in language_codes() and known.keys() - keys.words.keys():
        message = f"there are no fixed words in '{keys.language}', so those not under `words` are in English"
        fix = f"`examgen new --words` lists them. Built in are {', '.join(language_codes())}."
        remark(Problem(message, fix, file.place("language")))
    for name, text in keys.words.items():
        place = file.place("words", name)
        if name not in known:
            problems.add(
                f"there is no fixed word '{name}'",
                suggest(name, known, "`examgen new --words` writes a file with all of them."),
                place,
            )
        elif unknown := set(_BLANK.findall(text)) - set(_BLANK.findall(known[name])):
            problems.add(
                f"'{name}' has no blank {min(unknown)}", f"In English it reads: {known[name]}", place
            )


def _text_or_file(text: str, key: str, file: YamlFile, macros: Macros) -> Prose:
    """Returns the Markdown under this key, or that of the .md file which it names."""
    if not re.fullmatch(r"[^\n$]+\.md", text):
        return Prose(text, file.text_place(key), macros=macros)
    with located(file.place(key)):
        path = file_beside(file.path, text)
    markdown = YamlFile(path, text := read_source(path), text=text)
    return Prose(text, Place(path, 1), macros=with_texts_of(markdown, macros))


def _settings(keys: ExamKeys) -> Settings:
    same = ("title", "course", "date", "duration", "paper", "equal_length", "answer_sheet", "language")
    has_comma = language(keys.language).decimal_comma if keys.decimal_comma is None else keys.decimal_comma
    return Settings(
        **{name: getattr(keys, name) for name in same},
        # The record keeps the outcome, so a stored exam does not change when a language's file does.
        decimal_comma=has_comma,
        words={**translated(keys.language), **keys.words},
        sections=tuple(Section(title=section.title) for section in keys.sections),
        scoring=Scoring(**keys.scoring.model_dump()),
    )
