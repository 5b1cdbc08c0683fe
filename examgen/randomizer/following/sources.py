"""Keeping a question's file in the record, and reading it from there."""

import json
from dataclasses import replace
from pathlib import Path

from examgen.files.yaml_files import parse_yaml
from examgen.questions.data_files import names_a_file
from examgen.questions.loading import load_question
from examgen.questions.template import Template
from examgen.randomizer.recorded_inputs import recorded_inputs
from examgen.record.exam import Question
from examgen.record.settings import Settings

_MACROS = "\n# The macros in force: "


def source_to_keep(template: Template, settings: Settings) -> str:
    """Returns the text of the question's file if grading will need it, and else nothing."""
    can_follow = any(not part.keys.is_marked_by_hand for part in template.parts[1:])
    if not (settings.scoring.follow_through and can_follow):
        return ""
    # A last comment holds the macros, as some come from other files.
    return template.file.text + (_MACROS + json.dumps(template.macros) if template.macros else "")


def recorded_template(question: Question) -> Template:
    """Returns the template of a recorded question. The record's values take the place of its data files."""
    file = parse_yaml(question.source, Path(f"{question.id}.yaml"))
    if _MACROS in question.source:
        file.data["macros"] = json.loads(question.source.rpartition(_MACROS)[2])
    given = file.data.get("given") if isinstance(file.data, dict) else None
    for name, value in given.items() if isinstance(given, dict) else ():
        if names_a_file(value):
            given[name] = None  # type: ignore[index]
    template = load_question(file, question.id)
    inputs = recorded_inputs(template, question)
    return replace(template, given={name: inputs[name] for name in template.given})
