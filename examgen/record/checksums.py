"""Finding the papers whose keys were edited in `exam.json` after they were printed."""

import hashlib
import json
from typing import Any

from pydantic_core import to_json

from examgen.record.blanks import Line, Number
from examgen.record.codes import paper_code
from examgen.record.exam import Exam, Question, Variant
from examgen.record.hashed_json import EXPONENTS, json_to_hash
from examgen.record.parts import Part
from examgen.record.settings import Scoring

_CLASHES_TRIED = 4


def checksums_of(exam: Exam) -> dict[str, str]:
    """Returns, by code, a hash of all that decides a paper's marks. Stored records rely on its form."""
    return {paper.code: _checksum(paper, exam.settings.scoring) for paper in exam.variants}


def _checksum(paper: Variant, scoring: Scoring) -> str:
    owner = paper.student.id if paper.student else None
    rules = float(scoring.penalty), scoring.partial_credit, scoring.floor
    keys = [(question.id, [_key(part) for part in question.parts]) for question in paper.questions]
    following = [_following(question) for question in paper.questions if question.source]
    further = [scoring.follow_through, following] if scoring.follow_through or following else []
    return hashlib.sha256(json_to_hash([owner, rules, keys, *further])).hexdigest()[:16]


def _following(question: Question) -> object:
    """Returns what follow-through computes from."""
    answers = [(part.answer, [(o.value, o.literal) for o in part.options]) for part in question.parts]
    content = to_json(
        [question.id, question.source, question.given, question.kinds, answers], inf_nan_mode="null"
    )
    return json.loads(content, parse_int=float)


def _key(part: Part) -> object:
    first, *others = part.blanks
    # An editor may save 2.0 as 2.
    numbers = [part.points, *((first.tolerance, first.key) if isinstance(first, Number) else (None, None))]
    # The fields below hold the whole key only of one blank for options or a number.
    further = part.blanks if others or isinstance(first, Line) else ()
    return (
        part.label,
        part.type,
        [None if number is None else float(number) for number in numbers],
        [(o.label, o.correct, o.statement, o.mistakes, o.other_mistakes) for o in part.options],
        [(wrong.mistake, float(wrong.value)) for wrong in part.wrong_answers],
        *((blank.marking_key, sorted(blank.mistakes)) for blank in further),
        *_slips(part),
        *((name, float(share)) for name, share in sorted(part.credits.items())),
    )


def _slips(part: Part) -> list[object]:
    """Returns the numbers of the mistakes that have a tolerance of their own. Early records have none."""
    return [
        (index, wrong.mistake, float(wrong.value), float(wrong.tolerance))
        for index, blank in enumerate(part.blanks)
        if isinstance(blank, Number)
        for wrong in blank.wrong_answers
        if wrong.tolerance is not None
    ]


def failing_checksums(exam: Exam) -> list[str]:
    """Returns the codes of the papers that were changed, added or removed."""
    found = checksums_of(exam)
    return [code for code in found | exam.checksums if found.get(code) != exam.checksums.get(code)]


def failing_codes(record: dict[str, Any]) -> list[str]:
    """Returns the codes that no longer fit their papers, in a record that has no checksums.

    The codes of such a record hash the inputs, the options and the key, but no tolerance or points.
    This takes the plain JSON, since they also depend on whether a number was written as 2 or as 2.0.
    """
    seed, papers = record["seed"], record["variants"]
    named = [paper for paper in papers if paper.get("student")]
    unnamed = [paper for paper in papers if not paper.get("student")]
    failing = [
        paper["code"]
        for number, paper in enumerate(unnamed, start=1)
        if not _code_fits(seed, ("spare" if named else "paper", number), paper)
    ]
    if named and len(failing) == len(unnamed):
        failing = []  # The codes of a resit's spare papers also hash a code of the first sitting.
    return [p["code"] for p in named if not _code_fits(seed, ("student", p["student"]["id"]), p)] + failing


def _code_fits(seed: str, seat: tuple[str, str | int], paper: dict[str, Any]) -> bool:
    content = [
        (question["id"], question.get("given", {}), [_outline(part) for part in question["parts"]])
        for question in paper["questions"]
    ]
    codes = (
        paper_code(seed, json_to_hash([seat, clashes, content], exponent))
        for clashes in range(_CLASHES_TRIED)
        for exponent in EXPONENTS
    )
    return paper["code"] in codes


def _outline(part: dict[str, Any]) -> object:
    options, answer = part.get("options", []), part.get("answer")
    return (
        part["type"],
        "".join(option["label"] for option in options if option["correct"]),
        f"{answer:.6g}" if isinstance(answer, float) else None,
        [(option.get("value"), option.get("statement")) for option in options],
    )
