"""An item as the Moodle question type that marks it as we do."""

from dataclasses import dataclass, field, replace
from decimal import Decimal
from fractions import Fraction
from math import lcm
from typing import assert_never

from examgen.errors import ExamgenError
from examgen.record.blanks import Accepted, AnyOf, Blank, Line, Number, OneOf, Options, Writing
from examgen.record.exam import Question
from examgen.record.parts import Part
from examgen.record.parts.matching import MatchingPart
from examgen.record.parts.true_false import TrueFalsePart
from examgen.record.points import exact
from examgen.render.formats.lms.content import BY_HAND, SHARES_OF_BLANKS, has_english_sides, typed_forms
from examgen.render.formats.lms.groups import Item, Notes
from examgen.render.formats.lms.matching import Matches, matches, plain_texts
from examgen.render.formats.lms.numeric import key_and_tolerance, written
from examgen.render.formats.moodle.content import MoodleContent, in_gap, typed_in_gap
from examgen.text.numbers import as_decimal

# One share that is not among these stops the whole import. A cloze gap takes any.
_SHARES = {
    *(tenths / 10 for tenths in range(11)),
    *(1 / count for count in (3, 4, 6, 7, 8, 9, 20)),
    *((count - 1) / count for count in (3, 4, 6)),
}
_COLUMN, _ROW = 1, 2  # The layouts of a gap's options.
_FEWEST_MATCHES = 3  # Moodle's form refuses to save a matching question with fewer answers.
_SMALLEST_KEY = Decimal("1e-20")  # Moodle widens every tolerance by 1e-28.


@dataclass(frozen=True)
class Answer:
    text: str
    share: Fraction
    feedback: str = ""
    tolerance: str = ""
    is_typed: bool = False
    """Whether the text is compared with what a student types, and so is no HTML."""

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
    matches: Matches | None = None
    gaps: list["MoodleQuestion"] = field(default_factory=list)
    """The gaps of a cloze question. The text of each is its code, as it stands in the question's text."""
    layout: int = 0

    @property
    def numbered_text(self) -> str:
        """The text with {#1}, {#2} and so on for its gaps, as Moodle stores it."""
        text = self.text
        for number, gap in enumerate(self.gaps, start=1):
            text = text.replace(gap.text, f"{{#{number}}}", 1)
        return text


def is_essay(part: Part) -> bool:
    """Returns whether a person has to mark the part in Moodle."""
    return not all(map(_gap_type, part.blanks))


def _gap_type(blank: Blank, *, only_letters: bool = False) -> str | None:
    """Returns the kind of cloze gap that marks the blank, if there is one."""
    match blank:
        case OneOf():
            return "MCH" if only_letters else "MCV"
        case AnyOf():
            return "MRH" if only_letters else "MR"
        case Number():
            return "NUMERICAL"
        case Line():
            return "SHORTANSWER" if blank.spellings else None
        case Writing():
            return None
    assert_never(blank)


class Translator:
    def __init__(self, content: MoodleContent, notes: Notes) -> None:
        self._content = content
        self._scoring = content.settings.scoring
        self._notes = notes

    def question(self, item: Item, name: str) -> MoodleQuestion:
        content, part = self._content, item.parts[0]
        penalty = self._penalty(item)
        solution = content.solution(item, by_hand=is_essay(part))
        common = MoodleQuestion("cloze", name, "", solution, round(float(item.points), 7))
        if is_essay(part):
            if not all(each.is_marked_by_hand for each in item.parts):
                self._notes.add(BY_HAND, item.question.id)
            return replace(
                common, type="essay", text=content.stem(item), for_markers=content.model_answers(item)
            )
        if found := self._matches(item):
            return replace(
                common, type="matching", text=content.stem(item, {item.asked[0]: []}), matches=found
            )
        first, *others = [blank for each in item.parts for blank in each.blanks]
        answers = [] if others else self._answers(item.question, part, first, penalty)
        if others or any(abs(float(answer.share)) not in _SHARES for answer in answers):
            return self._cloze(item, common, penalty)
        common = replace(common, text=content.stem(item, penalty=bool(penalty)), answers=answers)
        if isinstance(part, TrueFalsePart) and not penalty and has_english_sides(part):
            return replace(common, type="truefalse")
        return replace(common, type=_type_of(first), single=isinstance(first, OneOf))

    def _cloze(self, item: Item, common: MoodleQuestion, penalty: Fraction) -> MoodleQuestion:
        gaps = self._gaps(item, penalty)
        fields = {index: self._fields(item.question.parts[index], own) for index, own in gaps.items()}
        return replace(
            common,
            text=self._content.stem(item, fields, penalty=bool(penalty)),
            gaps=[replace(gap, name=common.name) for own in gaps.values() for gap in own],
        )

    def _fields(self, part: Part, gaps: list[MoodleQuestion]) -> list[str]:
        """Returns the HTML that stands for each gap of a part."""
        if len(gaps) > 1:
            return [gap.text for gap in gaps]
        options = self._content.option_list(part) if self._has_images(part) else ""
        return [f"{options}<div>{gaps[0].text}</div><p></p>"]

    def _has_images(self, part: Part) -> bool:
        """Returns whether an option shows an image, which Moodle does not serve from inside a gap."""
        return any("<img" in self._content.option(option.text) for option in part.printed_options)

    def _matches(self, item: Item) -> Matches | None:
        """Returns the item's sides, if Moodle's matching question can show them and mark as the exam does."""
        part, *others = item.parts
        if others or not (isinstance(part, MatchingPart) and self._scoring.partial_credit):
            return None
        rights = plain_texts([right.text for right in part.rights], self._content)
        if not rights or len(rights) < _FEWEST_MATCHES:
            return None
        return matches(part, [self._content.option(left.text) for left in part.lefts], rights)

    def _penalty(self, item: Item) -> Fraction:
        floor, question = self._scoring.floor, item.question
        if not self._scoring.penalty or not any(part.single_choice for part in item.parts):
            return Fraction()
        if floor == "question" and len(question.parts) == 1:
            return Fraction()
        if floor == "question":
            self._notes.add("a question in parts can count less than zero, unlike on paper.", question.id)
        else:
            self._notes.add("a quiz shows a total below zero, which its gradebook raises to zero.")
        return exact(self._scoring.penalty)

    def _answers(self, question: Question, part: Part, blank: Blank, penalty: Fraction) -> list[Answer]:
        accepted = part.with_own_credits()
        match blank:
            case OneOf():
                return self._options(question, blank, Fraction(1), -penalty, accepted)
            case AnyOf():
                if part.credits.keys() & blank.mistakes:
                    self._notes.add("a mistake earns no `credit` where several options apply.", question.id)
                return self._ticks(question, blank)
            case Number():
                return self._numbers(question, blank, accepted, is_alone=len(part.blanks) == 1)
            case Line():
                return self._spellings(question, blank, accepted)
            case Writing():
                return []
        assert_never(blank)

    def _spellings(self, question: Question, blank: Line, accepted: Accepted) -> list[Answer]:
        """Returns the right texts and then the mistakes'. A * would match anything, so it is escaped."""
        content, answers = self._content, [Answer(text, Fraction(1)) for text in typed_forms(blank.spellings)]
        for each in blank.wrong_texts:
            credit = accepted.credit((each.mistake,))
            why = content.option(content.wording.why_wrong(question, (each.mistake,), credit))
            answers += [Answer(text, credit, why) for text in typed_forms([each.text])]
        answers.sort(key=lambda answer: -answer.share)
        return [replace(each, text=each.text.replace("*", r"\*"), is_typed=True) for each in answers]

    def _ticks(self, question: Question, blank: AnyOf) -> list[Answer]:
        right = Fraction(1, len(blank.key))
        if right < 1 and not self._scoring.partial_credit:
            self._notes.add(
                "ticking only some of the right options, and no wrong one, earns their share, "
                "where a paper gets none. The question says so. "
                "With `partial_credit: true` both mark alike.",
                question.id,
            )
        wrong = -right if self._scoring.partial_credit else Fraction(-1)
        return self._options(question, blank, right, wrong, Accepted())

    def _options(
        self, question: Question, blank: Options, right: Fraction, wrong: Fraction, accepted: Accepted
    ) -> list[Answer]:
        content = self._content
        return [
            Answer(
                content.option(each.text),
                right if each.correct else accepted.best(each.explanations)[0] or wrong,
                content.feedback(question, each, accepted),
            )
            for each in blank.options
        ]

    def _numbers(
        self, question: Question, blank: Number, accepted: Accepted, *, is_alone: bool
    ) -> list[Answer]:
        """Returns the key and then the mistakes by their credit, as Moodle takes the first answer that fits.

        A gap knows nothing of the other boxes of its grid, so it names no mistake.
        """
        key, tolerance = key_and_tolerance(question, blank, "Moodle")
        if 0 < abs(key) < _SMALLEST_KEY:
            raise ExamgenError(
                f"{question.id}: Moodle cannot mark an answer below {_SMALLEST_KEY:e}",
                "Ask for it in smaller units, or for its logarithm.",
            )
        content, wrong = self._content, []
        for each in blank.wrong_answers:
            credit = accepted.credit((each.mistake,))
            why = content.option(content.wording.why_wrong(question, (each.mistake,), credit))
            value, limit = (written(as_decimal(number)) for number in blank.after(each.mistake))
            if is_alone or credit:
                wrong.append(Answer(value, credit, why if is_alone else "", limit))
        wrong.sort(key=lambda answer: -answer.share)
        return [Answer(written(key), Fraction(1), "", written(tolerance)), *wrong]

    def _gaps(self, item: Item, penalty: Fraction) -> dict[int, list[MoodleQuestion]]:
        """Returns, by a part's index, a gap for each of its blanks."""
        weights = [exact(part.points) / len(part.blanks) for part in item.parts]
        # Moodle prints a gap whose weight is no whole number as text, key and all.
        scale = lcm(*(weight.denominator for weight in weights))
        if any(exact(part.points).denominator > 1 for part in item.parts):
            self._notes.add(
                "the points of parts are scaled to whole numbers in the same ratio.", item.question.id
            )
        if not self._scoring.partial_credit and any(len(part.blanks) > 1 for part in item.parts):
            self._notes.add(SHARES_OF_BLANKS, item.question.id)
        if any(part.credits and len(part.blanks) > 1 for part in item.parts):
            self._notes.add(
                "each box earns a mistake's `credit` by itself. On paper the mistake must explain them all.",
                item.question.id,
            )
        return {
            index: [
                self._gap(item.question, part, blank, int(weight * scale), penalty) for blank in part.blanks
            ]
            for index, part, weight in zip(item.asked, item.parts, weights, strict=True)
        }

    def _gap(
        self, question: Question, part: Part, blank: Blank, weight: int, penalty: Fraction
    ) -> MoodleQuestion:
        content, is_alone = self._content, len(part.blanks) == 1
        answers = self._answers(question, part, blank, penalty if part.single_choice else Fraction())
        answers = [replace(each, feedback="") if "<img" in each.feedback else each for each in answers]
        if isinstance(blank, Options):
            letters = [option.label for option in blank.options]
            texts = content.lettered_options(part) if is_alone and not self._has_images(part) else letters
            answers = [replace(answer, text=text) for answer, text in zip(answers, texts, strict=True)]
        if part.single_choice and any(answer.share < 0 for answer in answers):
            # A gap's radio buttons cannot be cleared, and a blank must cost nothing.
            answers.append(Answer(content.text(content.wording.word("no_answer")), Fraction()))
        kind, alternatives = _gap_type(blank, only_letters=not is_alone), "~".join(map(_alternative, answers))
        return MoodleQuestion(
            type=_type_of(blank),
            name="",
            text=f"{{{weight}:{kind}:{alternatives}}}",
            points=weight,
            answers=answers,
            single=isinstance(blank, OneOf),
            layout=_COLUMN if is_alone else _ROW,
        )


def _type_of(blank: Blank) -> str:
    """Returns the Moodle question type that marks the blank."""
    match blank:
        case OneOf() | AnyOf():
            return "multichoice"
        case Number():
            return "numerical"
        case Line():
            return "shortanswer"
        case Writing():
            return "essay"
    assert_never(blank)


def _alternative(answer: Answer) -> str:
    mark = "=" if answer.share == 1 else f"%{answer.percent}%" if answer.share else ""
    encode = typed_in_gap if answer.is_typed else in_gap
    text = f"{answer.text}:{answer.tolerance}" if answer.tolerance else encode(answer.text)
    feedback = f"#{in_gap(answer.feedback)}" if answer.feedback else ""
    return mark + text + feedback
