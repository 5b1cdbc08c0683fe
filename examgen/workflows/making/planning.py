"""Building an exam's plan from an exam file, question files, ids or topics."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import cycle, islice, zip_longest
from pathlib import Path

from examgen import limits
from examgen.errors import ExamgenError, Problems
from examgen.questions.bank import TRANSLATIONS
from examgen.questions.loaded_questions import LoadedQuestions
from examgen.questions.loading import require_text
from examgen.questions.plans import Plan, Pool, load_plan
from examgen.questions.template import Template
from examgen.randomizer.streams import Stream
from examgen.record.settings import Settings
from examgen.remarks import remark
from examgen.text.words import language_code
from examgen.workflows.arguments import Source
from examgen.workflows.making.lengths import questions_filling
from examgen.workflows.sources import exam_file_not_alone, open_source


def plan_of(
    sources: Sequence[Source],
    loaded: LoadedQuestions,
    seed: str,
    *,
    topics: Sequence[str] = (),
    types: Sequence[str] = (),
    difficulties: Sequence[str] = (),
    questions: int | None = None,
    minutes: int | None = None,
) -> Plan:
    """Returns the plan of an exam file, or else one for these questions and those that pass the filters."""
    if questions is not None and minutes is not None:
        raise ExamgenError("--questions and --minutes both set the length", "Give one of them.")
    problems = Problems()
    filtered = bool(topics or types or difficulties)
    options = {"--topic": topics, "--type": types, "--difficulty": difficulties}
    choosing = [name for name, values in options.items() if values]
    choosing += [
        name for name, count in {"--questions": questions, "--minutes": minutes}.items() if count is not None
    ]
    groups: list[list[Template]] = []
    for source in sources:
        with problems.collect():
            found = open_source(source, loaded)
            if isinstance(found, Template):
                groups.append([found])
            elif len(sources) == 1 and not choosing:
                return load_plan(found, loaded)
            else:
                problems.extend(exam_file_not_alone(found.path, choosing).problems)
    if filtered:
        with problems.collect():
            groups += _from_bank(loaded, topics, types, difficulties, problems)
    for template in (template for group in groups for template in group):
        with problems.collect():
            require_text(template)
    problems.raise_any()
    if not groups:
        raise ExamgenError(
            "there is no question to put on the paper", "`examgen list` shows what the bank has."
        )
    title = ", ".join(dict.fromkeys(topics))
    chosen = _chosen(groups, questions, minutes, seed)
    return Plan(
        pools=tuple(Pool((each,)) for each in chosen),
        settings=Settings(
            title=f"Exam: {title}" if title else "Exam", duration=f"{minutes} minutes" if minutes else ""
        ),
    )


def with_translations(plan: Plan, banks: Sequence[Path], own_templates: Path | None) -> Plan:
    """Returns the plan with the translations of its questions, and remarks on the prose that has none."""
    language = plan.settings.language
    is_english = language_code(language) == "en"
    if is_english and not plan.translation and not any((bank / TRANSLATIONS).is_dir() for bank in banks):
        return plan
    from examgen.questions.translation.choosing import chosen_entries, translations_for

    translations = translations_for(language, banks, [plan.translation] if plan.translation else [])
    members = dict.fromkeys(member for pool in plan.pools for member in pool.drawn_members)
    entries, notes = chosen_entries(members, translations, own_templates, is_english=is_english)
    remark(*notes)
    return replace(plan, settings=replace(plan.settings, translations=entries))


def _from_bank(
    loaded: LoadedQuestions,
    topics: Sequence[str],
    types: Sequence[str],
    difficulties: Sequence[str],
    problems: Problems,
) -> list[list[Template]]:
    """Returns the bank's questions that pass the filters, in a list for each topic."""
    by_topic: dict[str, list[Template]] = {}
    for entry in loaded.bank.entries(topics, types, difficulties):
        with problems.collect():
            by_topic.setdefault(entry.topic, []).append(loaded.template(entry.id))
    return list(by_topic.values())


def _chosen(
    groups: list[list[Template]], questions: int | None, minutes: int | None, seed: str
) -> list[Template]:
    """Returns the questions for every paper, spread over the topics. None repeats until all are used."""
    every = [template for group in groups for template in group]
    if minutes is None and not 1 <= (len(every) if questions is None else questions) <= limits.QUESTIONS:
        raise ExamgenError(f"an exam has from 1 to {limits.QUESTIONS} questions", "Set --questions.")
    random = Stream((seed, "questions")).for_choices()
    shuffled = [random.sample(group, len(group)) for group in random.sample(groups, len(groups))]
    in_turn = [template for row in zip_longest(*shuffled) for template in row if template]
    if minutes is not None:
        times = Counter(questions_filling(in_turn, minutes))
    elif questions is not None:
        times = Counter(_first_questions(in_turn, questions))
    else:
        return every
    return [
        template
        for turn in range(max(times.values()))
        for template in dict.fromkeys(every)
        if times[template] > turn
    ]


def _first_questions(candidates: list[Template], questions: int) -> list[Template]:
    """Returns that many questions. Where there are too few, those that vary come again."""
    repeatable = [template for template in candidates if template.can_repeat]
    if questions > len(candidates) and not repeatable:
        raise ExamgenError(
            f"there are only {len(candidates)} questions, and none has anything to draw", "Lower --questions."
        )
    return [*candidates[:questions], *islice(cycle(repeatable), max(0, questions - len(candidates)))]
