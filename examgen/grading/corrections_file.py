"""The corrections file: a YAML list of decisions, each with its reason."""

from dataclasses import replace
from pathlib import Path
from typing import Literal

from examgen.errors import ExamgenError, Place, Problems, located
from examgen.files.yaml_files import load_yaml
from examgen.files.yaml_models import Model, Share, Text, validate
from examgen.record.points import exact
from examgen.record.results import Correction, CorrectionKind

_ACTIONS: tuple[CorrectionKind, ...] = (
    "accept_mistake",
    "accept_statement",
    "accept_answer",
    "solve_with",
    "points",
    "adjust",
)


class _Entry(Model):
    reason: Text
    question: Text = ""
    part: Text = ""
    student: Text = ""
    void: Literal["full-credit", "remove"] | None = None
    accept_mistake: Text | None = None
    credit: Share | None = None
    accept_statement: Text | None = None
    accept_answer: Text | None = None
    where_key: Text = ""
    solve_with: Text | None = None
    points: float | None = None
    adjust: float | None = None
    marked_again: bool = False


class _File(Model):
    corrections: list[_Entry]


def read_corrections(path: Path) -> list[Correction]:
    file = load_yaml(path)
    if not isinstance(file.data, dict) or "reason" in file.data:
        if not isinstance(file.data, list | None):
            raise ExamgenError("the file is not a list", "Start each correction with '- '.", file.place())
        lines = {("corrections", *keys): line for keys, line in file.lines.items()}
        file = replace(file, data={"corrections": file.data or []}, lines=lines)
    corrections = []
    problems = Problems()
    for index, entry in enumerate(validate(file, _File).corrections):
        place = file.place("corrections", index)
        with problems.collect(), located(place):
            corrections.append(_correction(entry, place))
    problems.raise_any()
    return corrections


def _correction(entry: _Entry, place: Place) -> Correction:
    actions = {kind: value for kind in _ACTIONS if (value := getattr(entry, kind)) is not None}
    if entry.void:
        actions[entry.void] = ""
    if entry.credit is not None and "accept_mistake" not in actions:
        raise ExamgenError("`credit` is for a mistake", "Add `accept_mistake:` with the mistake's name.")
    if entry.where_key and "accept_answer" not in actions:
        raise ExamgenError("`where_key` is for a further answer", "Add `accept_answer:` with that answer.")
    if len(actions) != 1:
        raise ExamgenError(
            f"this correction has {len(actions) or 'no'} actions",
            f"Give it one of void, {', '.join(_ACTIONS)}.",
        )
    ((kind, value),) = actions.items()
    if not entry.reason.strip():
        raise ExamgenError("the reason is empty", "Say why: students read it in their feedback.")
    if kind in ("points", "adjust") and not entry.student:
        raise ExamgenError(f"`{kind}` is for one student", "Add `student:` with their id.")
    if kind == "adjust" and (entry.question or entry.part):
        raise ExamgenError(
            "`adjust` changes a student's total", "To set the points of one item, use `points`."
        )
    if kind != "adjust" and not entry.question:
        raise ExamgenError(
            "this correction names no question", "Add `question:` with its id, or a label like Q3."
        )
    return Correction(
        kind=kind,
        reason=" ".join(entry.reason.split()),
        place=place,
        question=entry.question,
        part=entry.part,
        student=entry.student,
        name=value if isinstance(value, str) else "",
        where_key=entry.where_key,
        points=exact(0 if isinstance(value, str) else value),
        credit=exact(1 if entry.credit is None else entry.credit),
        marked_again=entry.marked_again,
    )
