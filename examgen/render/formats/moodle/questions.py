"""An item as the Moodle question type that marks it as we do."""

from dataclasses import dataclass, field, replace
from decimal import Decimal
from fractions import Fraction
from math import lcm

from examgen.errors import ExamgenError
from examgen.record.exam import Part, Question, exact
from examgen.render.formats.lms.groups import Item, Notes
from examgen.render.formats.lms.numeric import key_and_tolerance, written
from examgen.render.formats.moodle.content import MoodleContent, in_gap
from examgen.render.shared.wording import explain
from examgen.text.numbers import as_decimal

# One share that is not among these stops the whole import. A cloze gap takes any.
_SHARES = {
    *(tenths / 10 for tenths in range(11)),
    *(1 / count for count in (3, 4, 6, 7, 8, 9, 20)),
    *((count - 1) / count for count in (3, 4, 6)),
}
_SMALLEST_KEY = Decimal("1e-20")  # Moodle widens every tolerance by 1e-28.
_GAP_TYPES = {"choice": "MCV", "true-false": "MCV", "multi": "MR", "numeric": "NUMERICAL"}


@dataclass(frozen=True)
class Answer:
    text: str
    share: Fraction
    feedback: str = ""
    tolerance: str = ""

    @property
    def percent(self) -> str:
        return f"{100 * float(self.share):.5f}".rstrip("0").rstrip(".")


@dataclass(frozen=True)
class MoodleQuestion:
    type: str
    name: str
    text: str
    solution: str = ""
    points: float = 0
    answers: list[Answer] = field(default_factory=list)
    single: bool = True
    for_markers: str = ""


class Translator:
    def __init__(self, content: MoodleContent, notes: Notes) -> None:
        self._content = content
        self._scoring = content.settings.scoring
        self._notes = notes

    def question(self, item: Item, name: str) -> MoodleQuestion:
        content, part = self._content, item.parts[0]
        penalty = self._penalty(item)
        common = MoodleQuestion("cloze", name, "", content.solution(item), round(float(item.points), 7))
        if part.type == "open":
            return replace(
                common, type="essay", text=content.stem(item), for_markers=content.model_answers(item)
            )
        answers = [self._answers(item.question, each, penalty) for each in item.parts]
        if len(answers) > 1 or any(abs(float(answer.share)) not in _SHARES for answer in answers[0]):
            return replace(common, text=content.stem(item, self._gaps(item, answers), penalty=bool(penalty)))
        common = replace(common, text=content.stem(item, penalty=bool(penalty)), answers=answers[0])
        if part.type == "numeric":
            return replace(common, type="numerical")
        if not penalty and [option.text for option in part.options] == ["True", "False"]:
            return replace(common, type="truefalse" if part.type == "true-false" else "multichoice")
        return replace(common, type="multichoice", single=part.type != "multi")

    def _penalty(self, item: Item) -> Fraction:
        floor, question = self._scoring.floor, item.question
        if not self._scoring.penalty or all(part.type not in ("choice", "true-false") for part in item.parts):
            return Fraction()
        if floor == "question" and len(question.parts) == 1:
            return Fraction()
        if floor == "question":
            self._notes.add("a question in parts can count less than zero, unlike on paper.", question.id)
        else:
            self._notes.add("a quiz shows a total below zero, which its gradebook raises to zero.")
        return exact(self._scoring.penalty)

    def _answers(self, question: Question, part: Part, penalty: Fraction) -> list[Answer]:
        if part.type == "numeric":
            return self._numbers(question, part)
        right, wrong = Fraction(1), -penalty
        if part.type == "multi":
            right = Fraction(1, len(part.key))
            wrong = -right if self._scoring.partial_credit else Fraction(-1)
            if right < 1 and not self._scoring.partial_credit:
                self._notes.add(
                    "ticking only some of the right options, and no wrong one, earns their share, "
                    "where a paper gets none. The question says so. "
                    "With `partial_credit: true` both mark alike.",
                    question.id,
                )
        content = self._content
        return [
            Answer(
                content.option(each.text), right if each.correct else wrong, content.feedback(question, each)
            )
            for each in part.options
        ]

    def _numbers(self, question: Question, part: Part) -> list[Answer]:
        """The key comes first, as Moodle takes the first answer that fits."""
        key, tolerance = key_and_tolerance(question, part, "Moodle")
        if 0 < abs(key) < _SMALLEST_KEY:
            raise ExamgenError(
                f"{question.id}: Moodle cannot mark an answer below {_SMALLEST_KEY:e}",
                "Ask for it in smaller units, or for its logarithm.",
            )
        wrong = [
            Answer(
                written(as_decimal(each.value)),
                Fraction(),
                self._content.option(explain(question, (each.mistake,))),
                written(tolerance),
            )
            for each in part.wrong_answers
        ]
        return [Answer(written(key), Fraction(1), "", written(tolerance)), *wrong]

    def _gaps(self, item: Item, answers: list[list[Answer]]) -> dict[int, str]:
        # Moodle prints a gap whose weight is no whole number as text, key and all.
        scale = lcm(*(exact(part.points).denominator for part in item.parts))
        if scale > 1:
            self._notes.add(
                "the points of parts are scaled to whole numbers in the same ratio.", item.question.id
            )
        return {
            index: self._gap(part, int(exact(part.points) * scale), each)
            for index, part, each in zip(item.asked, item.parts, answers, strict=True)
        }

    def _gap(self, part: Part, weight: int, answers: list[Answer]) -> str:
        before = ""
        if any("<img" in answer.text for answer in answers):
            # Moodle serves no image from inside a gap.
            before = f'<ol type="A"><li>{"</li><li>".join(answer.text for answer in answers)}</li></ol>'
            answers = [replace(a, text=o.label) for a, o in zip(answers, part.options, strict=True)]
        elif part.options:
            texts = self._content.lettered_options(part)
            answers = [replace(answer, text=text) for answer, text in zip(answers, texts, strict=True)]
        if part.type != "multi" and any(answer.share < 0 for answer in answers):
            # A gap's radio buttons cannot be cleared, and a blank must cost nothing.
            answers = [
                *answers,
                Answer(self._content.text(self._content.wording.word("no_answer")), Fraction()),
            ]
        alternatives = "~".join(_alternative(answer) for answer in answers)
        return f"{before}<div>{{{weight}:{_GAP_TYPES[part.type]}:{alternatives}}}</div><p></p>"


def _alternative(answer: Answer) -> str:
    mark = "=" if answer.share == 1 else f"%{answer.percent}%" if answer.share else ""
    text = f"{answer.text}:{answer.tolerance}" if answer.tolerance else in_gap(answer.text)
    feedback = f"#{in_gap(answer.feedback)}" if answer.feedback and "<img" not in answer.feedback else ""
    return mark + text + feedback
