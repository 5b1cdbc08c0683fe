"""A platform's summary of a response as the cells of a responses file, with letters for options."""

import re
from collections.abc import Sequence
from functools import cache

from examgen.errors import ExamgenError
from examgen.grading.reading.quiz_reports import Platform, is_blank
from examgen.record.blanks import Blank, Options
from examgen.record.exam import Exam
from examgen.render.formats.canvas import CanvasContent, canvas_item
from examgen.render.formats.lms.content import Content
from examgen.render.formats.lms.groups import Notes
from examgen.render.formats.lms.matching import Matches
from examgen.render.formats.moodle.content import MoodleContent
from examgen.render.formats.moodle.questions import MoodleQuestion, Translator
from examgen.workflows.quiz_results.exported import Exported
from examgen.workflows.quiz_results.plain_text import chosen, plain

# "part 1: " in English. The words around the number depend on the site's language.
_FIRST_GAP = re.compile(r"(\D{0,20})1(\D{0,20}?):")


class _WithoutProse(Content):
    """Skips what takes long to write and is not needed to read a response."""

    def stem(self, *_: object, **__: object) -> str:
        return ""

    solution = model_answers = feedback = wrong_answers = stem


class _Moodle(_WithoutProse, MoodleContent):
    pass


class _Canvas(_WithoutProse, CanvasContent):
    pass


class CellReader:
    """Reads responses against the very options that the export showed."""

    def __init__(self, exam: Exam, platform: Platform) -> None:
        self._platform, notes = platform, Notes(platform)
        translator = Translator(_Moodle(exam, lambda name: ("", 0)), notes)
        content = _Canvas(exam, lambda name: ("", 0))
        self._in_moodle = cache(lambda exported: translator.question(exported.item, ""))
        self._in_canvas = cache(lambda exported: canvas_item(exported.item, "", content, notes))
        self.cells = cache(self._cells)

    def is_essay(self, exported: Exported) -> bool:
        if self._platform == "Moodle":
            return self._in_moodle(exported).type == "essay"
        return self._in_canvas(exported).type == "essay_question"

    def _cells(self, exported: Exported, response: str) -> list[str] | None:
        """Returns a cell for each blank of the item, or None for the text of an essay."""
        blanks = [blank for part in exported.item.parts for blank in part.blanks]
        if is_blank(response):
            return [""] * len(blanks)
        if self.is_essay(exported):
            return None
        if self._platform == "Moodle":
            return _from_moodle(self._in_moodle(exported), blanks, response)
        shown = self._in_canvas(exported)
        if shown.matches:
            return _pairs(response, shown.matches, blanks, "=>", ",")
        texts = [choice.text for choice in shown.choices]
        return [_cell(response, blanks[0], texts, ",", has_own_words=shown.type == "true_false_question")]


def _from_moodle(shown: MoodleQuestion, blanks: list[Blank], response: str) -> list[str]:
    if shown.matches:
        return _pairs(response, shown.matches, blanks, "->", ";")
    responses = _gap_responses(response, len(shown.gaps)) if shown.gaps else [response]
    return [
        _cell(
            each, blank, [answer.text for answer in gap.answers], ";", has_own_words=gap.type == "truefalse"
        )
        for each, blank, gap in zip(responses, blanks, shown.gaps or [shown], strict=True)
    ]


def _gap_responses(response: str, count: int) -> list[str]:
    """Returns the responses in "part 1: ...; part 2: ..."."""
    if first := _FIRST_GAP.match(response):
        before, after = map(re.escape, first.groups())
        pattern = "; ".join(f"{before}{number}{after}:(.*?)" for number in range(1, count + 1))
        if found := re.fullmatch(pattern, response, re.DOTALL):
            return [each.strip() for each in found.groups()]
    raise _unreadable(response)


def _cell(response: str, blank: Blank, shown: Sequence[str], separator: str, *, has_own_words: bool) -> str:
    """Returns the letters of the options that the response names, or else the response as it was typed.

    A platform's own true-false question answers in the site's language, which the blank reads itself.
    """
    if not isinstance(blank, Options) or has_own_words or not response:
        return response
    places = chosen(response, dict(enumerate(map(plain, shown))), separator)
    if places is None:
        raise _unreadable(response)
    # Past the last option comes "No answer", where the export added that.
    return "".join(blank.options[place].label for place in places if place < len(blank.options))


def _pairs(response: str, shown: Matches, blanks: list[Blank], arrow: str, separator: str) -> list[str]:
    offered = {
        (row, place): f"{plain(left) if arrow == '->' else left}{arrow}{right}"
        for row, left in enumerate(shown.lefts)
        for place, right in enumerate(shown.rights)
    }
    if (pairs := chosen(response, offered, separator)) is None:
        raise _unreadable(response)
    places = dict(pairs)
    return [
        blank.options[places[row]].label if row in places and isinstance(blank, Options) else ""
        for row, blank in enumerate(blanks)
    ]


def _unreadable(response: str) -> ExamgenError:
    return ExamgenError(
        f"the response '{response[:60]}' does not fit the question's options",
        "If they were edited on the platform, put the original text into this cell of the report.",
    )
