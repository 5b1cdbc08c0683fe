"""Finding the columns of Moodle's reports on a quiz.

Their headings are in the site's language. A column whose heading we do not know is found by its shape, or by
the place that Moodle gives it.
"""

import re
from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from examgen.grading.reading.columns import names, plain_name

_OUT_OF = re.compile(r"/\s*(\d+(?:[.,]\d+)?)$")
_NUMBER = re.compile(r"\d+")
_RESPONSE = re.compile("respon|antwo|répon|respuesta|rispost|resposta|svar", re.IGNORECASE)
_RIGHT_ANSWER = re.compile(
    "right|correc|corret|richtig|juste|bonne|juist|rätt|rigtig|oikea|popraw|správ|doğru|прав|верн|正|정답|נכונ|صحيح",
    re.IGNORECASE,
)
_TIMES = (
    names("started, started on, Begonnen, Begonnen am"),
    names("completed, Beendet, Abgeschlossen"),
    names("duration, time taken, Dauer, Verbrauchte Zeit"),
)
# Moodle's order is: two names, any further fields, the status, the three times, the grade.
_LEAST_BEFORE_GRADE = 6


class Times(NamedTuple):
    started: int
    completed: int
    duration: int


class Question(NamedTuple):
    text: int
    response: int
    number: str


class MoodleColumns(NamedTuple):
    times: Times
    questions: list[Question]
    """By number. Empty if the table lacks their texts or the responses."""
    marks: list[int]
    """The columns like `Q. 1 /2.00`."""


def moodle_columns(headings: Sequence[str]) -> MoodleColumns | None:
    """Returns the columns of a report, or None if these are not a report's headings."""
    out_of = [index for index, heading in enumerate(headings) if _OUT_OF.search(heading)]
    if not out_of:
        return None
    grade = next((index for index in out_of if not number_in(headings[index])), out_of[0])
    times = _named_times(headings)
    numbered = [index for index, heading in enumerate(headings) if index != grade and _NUMBER.search(heading)]
    if times is None and grade >= _LEAST_BEFORE_GRADE and any(index > grade for index in numbered):
        times = Times(*range(grade - 3, grade))
    if times is None or not numbered:
        return None
    questions = _questions(headings, [index for index in numbered if index not in out_of], grade)
    return MoodleColumns(times, questions, [index for index in out_of if index != grade])


def number_in(heading: str) -> str:
    """Returns the question's number in a heading such as `Response 3` or `Q. 3 /2.00`, or else nothing."""
    return ".".join(_NUMBER.findall(_OUT_OF.sub("", heading)))


def _named_times(headings: Sequence[str]) -> Times | None:
    found = [[index for index, each in enumerate(headings) if plain_name(each) in known] for known in _TIMES]
    return Times(*(each[0] for each in found)) if all(len(each) == 1 for each in found) else None


def _questions(headings: Sequence[str], numbered: list[int], grade: int) -> list[Question]:
    by_kind: dict[str, dict[str, int]] = defaultdict(dict)
    for index in numbered:
        if not _RIGHT_ANSWER.search(headings[index]):
            by_kind[_NUMBER.sub("", headings[index])][number_in(headings[index])] = index
    # A lone column before the grade is a field of the student's profile, such as "Phone 1".
    kinds = [kind for kind, columns in by_kind.items() if len(columns) > 1 or max(columns.values()) > grade]
    kinds = sorted(kinds, key=lambda kind: -len(by_kind[kind]))[:2]
    if len(kinds) < 2:
        return []
    texts, responses = (
        by_kind[kind] for kind in sorted(kinds, key=lambda kind: bool(_RESPONSE.search(kind)))
    )
    if texts.keys() != responses.keys():
        return []
    return [Question(texts[n], responses[n], n) for n in sorted(texts, key=lambda n: (len(n), n))]
