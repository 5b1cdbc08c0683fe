"""A QTI 1.2 package for Canvas: a quiz with a group for each part, from which it draws one variant."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from decimal import ROUND_HALF_UP, Decimal
from pathlib import Path
from typing import assert_never

from examgen.errors import ExamgenError
from examgen.progress import Progress
from examgen.record.blanks import Accepted, AnyOf, Line, Number, OneOf, Writing
from examgen.record.exam import Exam, Question
from examgen.record.folder import STAFF
from examgen.record.parts import Part
from examgen.record.parts.matching import MatchingPart
from examgen.record.parts.true_false import TrueFalsePart
from examgen.render.figures import Drawing
from examgen.render.figures.files import FigureFiles, file_contents
from examgen.render.formats.lms.content import (
    BY_HAND,
    SHARES_OF_BLANKS,
    Content,
    has_english_sides,
    typed_forms,
)
from examgen.render.formats.lms.groups import Item, Notes, groups, time_limit
from examgen.render.formats.lms.matching import Matches, matches, plain_texts
from examgen.render.formats.lms.numeric import key_and_tolerance, written
from examgen.render.formats.lms.writing import Job, write_items
from examgen.render.shared.archive import write_archive
from examgen.render.shared.environment import environment, render_bytes
from examgen.render.shared.render_options import RenderOptions

_IMAGES = "%24IMS-CC-FILEBASE%24/images/"
_LAST_DECIMAL = Decimal("0.0001")  # Classic Quizzes rounds what a student types to this.
_ESSAY = "essay_question"


@dataclass(frozen=True)
class Choice:
    text: str
    correct: bool
    feedback: str


@dataclass(frozen=True)
class CanvasItem:
    title: str
    type: str
    text: str
    choices: list[Choice]
    bounds: tuple[str, str] | None
    solution: str
    if_wrong: str
    matches: Matches | None = None
    spellings: Sequence[str] = ()
    drawings: dict[str, Drawing] = field(default_factory=dict)
    """The figures that it shows, by file name."""

    @property
    def all_html(self) -> str:
        choices = (each.text + each.feedback for each in self.choices)
        return "".join((self.text, *choices, self.solution, self.if_wrong))


class CanvasContent(Content):
    def displayed(self, formula: str) -> str:
        # Canvas does not load MathJax for \[.
        return rf'<p style="text-align:center">\(\displaystyle {formula}\)</p>'


def write(exam: Exam, folder: Path, options: RenderOptions, progress: Progress) -> list[str]:
    notes = Notes("Canvas")
    found = groups(exam, split, notes)
    variants = write_items(_Writer, found, notes, exam, options, progress)
    writer = _Writer(exam, options)
    introduction = writer.content.introduction()
    drawings = {file: each for items in variants for item in items for file, each in item.drawings.items()}
    images = file_contents(drawings | writer.figures.shown_in(introduction))
    if exam.settings.scoring.grades:
        notes.add("grade boundaries are not exported. Set them as the course's grading scheme.")
    ident = f"examgen_{exam.variants[0].code}"
    context = {
        "ident": ident,
        "title": exam.settings.title,
        "description": introduction,
        "points": sum(group.points for group in found),
        "minutes": time_limit(exam, notes),
        "sections": list(zip(found, variants, strict=True)),
        "partial_credit": exam.settings.scoring.partial_credit,  # For users' own templates.
        "images": images,
    }
    env = environment("xml", options.templates)
    env.filters["points"] = lambda points: f"{float(points):.10g}"
    documents = {
        "imsmanifest.xml": "manifest",
        f"{ident}/{ident}.xml": "assessment",
        f"{ident}/assessment_meta.xml": "meta",
    }
    files = {name: render_bytes(env, f"canvas/{each}.xml", **context) for name, each in documents.items()}
    image_files = {f"images/{name}": image for name, image in images.items()}
    write_archive(folder / STAFF / "canvas.zip", {**files, **image_files})
    return notes.lines()


class _Writer:
    def __init__(self, exam: Exam, options: RenderOptions) -> None:
        self.figures = FigureFiles(exam, options, _IMAGES, svg_as="png")
        self.content = CanvasContent(exam, self.figures.use)

    def translate(self, job: Job, notes: Notes) -> CanvasItem:
        # Students see an item's title when they review the quiz, so it is no more than a label.
        return canvas_item(job.item, job.label, self.content, notes)

    def finish(self, questions: dict[int, CanvasItem]) -> dict[int, CanvasItem]:
        return {
            number: replace(item, drawings=self.figures.shown_in(item.all_html))
            for number, item in questions.items()
        }


def split(question: Question) -> list[tuple[int, ...]]:
    """Returns the indices of the parts in each Canvas question, which can hold only one."""
    return [(index,) for index in range(len(question.parts))]


def _type(part: Part) -> str:
    """Returns the type of question that marks the part as we do, or else an essay."""
    if isinstance(part, MatchingPart):
        return "matching_question"
    if len(part.blanks) > 1:
        return _ESSAY
    if isinstance(part, TrueFalsePart) and has_english_sides(part):
        return "true_false_question"
    match blank := part.blanks[0]:
        case OneOf():
            return "multiple_choice_question"
        case AnyOf():
            return "multiple_answers_question"
        case Number():
            return "numerical_question"
        case Line():
            return "short_answer_question" if blank.spellings else _ESSAY
        case Writing():
            return _ESSAY
    assert_never(blank)


def canvas_item(item: Item, label: str, content: Content, notes: Notes) -> CanvasItem:
    question, (part,) = item.question, item.parts
    _note_differences(item, content, notes)
    if isinstance(part, MatchingPart):
        return _matching_item(item, part, f"{label} ({item.code})", content)
    blank = None if _type(part) == _ESSAY else part.blanks[0]
    choices = zip(content.lettered_options(part), part.printed_options, strict=True)
    return CanvasItem(
        title=f"{label} ({item.code})",
        type=_type(part),
        text=content.stem(item),
        choices=[
            Choice(text, each.correct, content.feedback(question, each, Accepted()))
            for text, each in choices
            if blank
        ],
        bounds=_bounds(question, blank, notes) if isinstance(blank, Number) else None,
        solution=content.solution(item, by_hand=blank is None),
        if_wrong=content.wrong_answers(question, part, with_credit=False)
        if isinstance(blank, (Number, Line))
        else "",
        spellings=typed_forms(blank.spellings) if isinstance(blank, Line) else (),
    )


def _matching_item(item: Item, part: MatchingPart, title: str, content: Content) -> CanvasItem:
    """Returns a matching question. Sides that its lists cannot show stand in the text instead."""
    text = content.stem(item, {item.asked[0]: []})
    if not (lefts := plain_texts([left.text for left in part.lefts], content)):
        lefts = [tag.strip() for tag, _ in part.tagged_blanks]
        text += "".join(content.prose(caption) for ((caption, _),) in part.rows)
    if not (rights := plain_texts([right.text for right in part.rights], content)):
        rights = [right.label for right in part.rights]
        text += content.option_list(part)
    return CanvasItem(
        title, _type(part), text, [], None, content.solution(item), "", matches(part, lefts, rights)
    )


def _note_differences(item: Item, content: Content, notes: Notes) -> None:
    question, (part,), scoring = item.question, item.parts, content.settings.scoring
    if not item.is_whole:
        notes.add(
            "each part is a question of its own that repeats the text, and a student draws each apart.",
            question.id,
        )
    can_cost = scoring.penalty and (scoring.floor != "question" or not item.is_whole)
    if can_cost and part.single_choice:
        notes.add("a wrong answer costs nothing, as a quiz has no penalty.", question.id)
    if _type(part) != _ESSAY and part.credits.keys() & part.blanks[0].mistakes:
        notes.add("a mistake earns no `credit`, as a quiz counts an answer as right or wrong.", question.id)
    if isinstance(part, MatchingPart) and not scoring.partial_credit:
        notes.add(SHARES_OF_BLANKS, question.id)
    if _type(part) == _ESSAY and not part.is_marked_by_hand:
        notes.add(BY_HAND, question.id)
    elif isinstance(part.blanks[0], AnyOf) and len(part.key) > 1 and not scoring.partial_credit:
        notes.add(
            "a quiz gives a share for each right tick and takes one for each wrong tick, where a paper "
            "gets all or nothing. The question says so. With `partial_credit: true` both mark alike.",
            question.id,
        )


def _bounds(question: Question, blank: Number, notes: Notes) -> tuple[str, str]:
    key, tolerance = key_and_tolerance(question, blank, "Canvas")
    if 0 < abs(key) < _LAST_DECIMAL:
        raise ExamgenError(
            f"{question.id}: an answer is below {_LAST_DECIMAL}, which students cannot enter in Canvas",
            "Ask for it in smaller units or for its logarithm, or make the question a choice.",
        )
    low, high = key - tolerance, key + tolerance
    entered = key.quantize(_LAST_DECIMAL, ROUND_HALF_UP) if key.adjusted() < 15 else key
    if not low <= entered <= high:
        notes.add(
            "what students type is rounded to four decimals, so a tolerance is widened to fit.", question.id
        )
    return written(min(low, entered)), written(max(high, entered))
