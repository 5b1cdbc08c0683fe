"""The corrections file: a YAML list of decisions, each with its reason."""

from dataclasses import replace
from pathlib import Path
from typing import ClassVar, Literal, get_args

from examgen import limits
from examgen.errors import ExamgenError, Place, Problems, located
from examgen.files.grade_boundaries import Grades
from examgen.files.yaml_files import load_yaml
from examgen.files.yaml_models import Model, Share, Text, validate
from examgen.grading.totals import FROM_A_COLUMN, ON_THE_TOTAL
from examgen.record.blanks.base import Margin
from examgen.record.points import exact
from examgen.record.results import Correction, CorrectionKind
from examgen.text.numbers import parse_number

# The two others are spelt as values of `void`.
_ACTIONS: tuple[CorrectionKind, ...] = tuple(
    kind for kind in get_args(CorrectionKind) if kind not in ("full-credit", "remove")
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
    tolerance: Text | None = None
    bonus: Text | None = None
    deduct: Text | None = None
    grades: Grades | None = None
    marked_again: bool = False

    guessed_keys: ClassVar[dict[str, str]] = {
        "reason": "why comment note",
        "question": "item id",
        "void": "drop cancel remove",
        "accept_answer": "accept answer correct key",
        "points": "marks score",
    }


class _File(Model):
    corrections: list[_Entry]


def read_corrections(path: Path) -> list[Correction]:
    file = load_yaml(path)
    if not isinstance(file.data, dict) or "reason" in file.data:
        if not isinstance(file.data, list | None):
            raise ExamgenError("the file is not a list", "Start each correction with '- '.", file.place())
        lines = {("corrections", *keys): line for keys, line in file.lines.items()}
        file = replace(file, data={"corrections": file.data or []}, lines=lines)
    if isinstance(listed := file.data.get("corrections"), list) and len(listed) > limits.CORRECTIONS:
        fix = "To give many students their own points, use a column of the responses."
        raise ExamgenError(f"there are more than {limits.CORRECTIONS:,} corrections", fix, file.place())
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
    _check_scope(entry, kind)
    return Correction(
        kind=kind,
        reason=" ".join(entry.reason.split()),
        place=place,
        question=entry.question,
        part=entry.part,
        student=entry.student,
        name=value if isinstance(value, str) else "",
        where_key=entry.where_key,
        points=exact(value if isinstance(value, float) else 0),
        margin=None if entry.tolerance is None else _margin(entry.tolerance),
        grades=() if entry.grades is None else _best_first(entry.grades),
        credit=exact(1 if entry.credit is None else entry.credit),
        marked_again=entry.marked_again,
    )


def _check_scope(entry: _Entry, kind: CorrectionKind) -> None:
    if kind == "points" and not entry.student:
        raise ExamgenError("`points` is for one student", "Add `student:` with their id.")
    if kind in ON_THE_TOTAL and (entry.question or entry.part):
        raise ExamgenError(f"`{kind}` is about the total", "To set the points of one item, use `points`.")
    if kind not in ON_THE_TOTAL and not entry.question:
        fix = "Add `question:` with its id, or a label like Q3."
        raise ExamgenError("this correction names no question", fix)
    if kind in FROM_A_COLUMN and parse_number(getattr(entry, kind).strip() or "0") is not None:
        fix = "To give everyone the same points, use `adjust`."
        raise ExamgenError(f"`{kind}` takes the heading of a column in the responses", fix)


def _margin(text: str) -> Margin:
    amount = parse_number(text.removesuffix("%").removeprefix("±").strip())
    if amount is None or amount < 0:
        raise ExamgenError(f"'{text}' is no tolerance", "Write a number such as 0.05, or a share such as 1%.")
    is_relative = text.endswith("%")
    return Margin(float(amount / 100 if is_relative else amount), is_relative)


def _best_first(grades: dict[str, float]) -> tuple[tuple[str, float], ...]:
    if not grades or len(set(grades.values())) < len(grades):
        fix = "List all grades, as in `grades: {A: 80, B: 45, F: 0}`."
        raise ExamgenError("each grade needs a least percentage of its own", fix)
    return tuple(sorted(grades.items(), key=lambda grade: -grade[1]))
