"""Each student's feedback: their answers and marks beside the worked solutions."""

from collections.abc import Mapping
from dataclasses import replace
from decimal import Decimal
from fractions import Fraction
from itertools import groupby
from pathlib import Path

from examgen.progress import Progress
from examgen.record.blanks import Line, Options
from examgen.record.blanks.base import Margin
from examgen.record.exam import Exam, Question
from examgen.record.parts.base import Part, in_one_line
from examgen.record.results import Correction, Mark, Result, accepted, in_decimals
from examgen.render.formats.pdf.typesetter import Job, Typesetter
from examgen.render.shared.render_options import RenderOptions
from examgen.render.shared.wording import Wording
from examgen.text.numbers import MINUS, plain

_LARGEST_FRACTION_SHOWN = 60


def write_feedback(
    exam: Exam, results: Mapping[Path, Result], options: RenderOptions, progress: Progress
) -> None:
    said = _FeedbackWording(exam.settings)
    jobs = {}
    for path, result in results.items():
        if result.paper:
            # The marks hold the questions as corrected, and the sheet says who really wrote the paper.
            by_question = groupby(result.marks, key=lambda mark: id(mark.question))
            questions = tuple(_as_asked(list(marks)) for _, marks in by_question)
            variant = replace(result.paper, student=result.student, questions=questions)
            marks = {mark.part.label: mark for mark in result.marks}
            jobs[path] = Job(
                "feedback.typ", {"variant": variant, "result": result, "marks": marks, "said": said}
            )
    with Typesetter(exam, options) as typesetter:
        typesetter.write_all(jobs, "Feedback", progress)


def _as_asked(marks: list[Mark]) -> Question:
    """Returns the marks' question with just their parts, as a platform may have drawn the others apart."""
    question, parts = marks[0].question, tuple(mark.part for mark in marks)
    context = [part.text for part in question.parts[: question.parts.index(parts[0])]]
    return replace(question, text="\n\n".join([question.text, *context]), parts=parts)


class _FeedbackWording(Wording):
    def exactly(self, points: Fraction) -> str:
        """Returns 2.5, or 4 1/3. Rounded marks would not add up to the total."""
        if 1000 % points.denominator == 0 or points.denominator > _LARGEST_FRACTION_SHOWN:
            return plain(in_decimals(points, 4), comma=self.settings.decimal_comma)
        whole, rest = divmod(abs(points), 1)
        return MINUS * (points < 0) + (f"{whole}\u00a0{rest}" if whole else str(rest))

    def score(self, scored: Mark | Result) -> str:
        points, most = (self.exactly(each or Fraction()) for each in (scored.points, scored.max_points))
        return self.word("score", points=points, most=most)

    def total(self, result: Result) -> str:
        if result.percent is None:
            return self.score(result)
        percent = plain(result.percent.normalize(), comma=self.settings.decimal_comma)
        return f"{self.score(result)} ({self.percent(percent)})"

    def is_floored(self, result: Result) -> bool:
        """Returns whether the marks add up to less than the total, because of a floor at zero."""
        earned = [mark.points or 0 for mark in result.marks] + [each.points for each in result.adjustments]
        return sum(earned) != result.points

    def verdict(self, mark: Mark) -> str:
        if mark.verdict == "right" and mark.follows:
            return self.word("verdict_followed")
        if (
            mark.verdict == "right"
            and (mark.corrections or mark.mistakes)
            and (mark.mistakes or any(blank.key not in ("", letters) for blank, letters in mark.choices))
        ):
            return self.word("verdict_accepted")
        return self.word("verdict_" + mark.verdict.replace(" ", "_"))

    def answer(self, mark: Mark) -> str:
        """Returns the student's answer, or nothing if only a marker has read it, or nobody could."""
        if mark.part.is_marked_by_hand or any(answer.startswith("?") for answer in mark.answers):
            return ""
        if isinstance(mark.part.blanks[0], Line):
            return mark.answer
        letters = {option.label for option in mark.part.printed_options}
        return in_one_line(
            [
                ", ".join(each) if letters.issuperset(each) else each.replace("-", MINUS)
                for each in mark.answers
            ]
        )

    def key_in_a_line(self, part: Part) -> str:
        """Returns Markdown. A grid's key is listed like the student's answer, so that it can wrap."""
        return part.short_key if part.grid_width else self.key(part)

    def went_wrong(self, mark: Mark) -> str:
        """Returns, as Markdown, why a wrong answer is wrong."""
        if mark.verdict not in ("wrong", "partly right"):
            return ""
        mistakes = tuple(dict.fromkeys(mark.mistakes))
        credit = mark.part.with_own_credits(accepted(mark.corrections)).credit(mistakes)
        reasons = [
            tag + option.why
            for (tag, blank), letters in zip(mark.part.tagged_blanks, mark.answers, strict=True)
            if isinstance(blank, Options)
            for option in blank.misjudged(letters)
            if option.why
        ]
        return " ".join(filter(None, [self.why_wrong(mark.question, mistakes, credit, mark.part), *reasons]))

    def correction(self, correction: Correction) -> str:
        sign = "+" if correction.kind != "points" and correction.points > 0 else ""
        kind = correction.kind.replace("-", "_") if correction.credit == 1 else "credit"
        what = self.word(
            f"corrected_{kind}",
            points=sign + self.exactly(correction.points),
            share=self.share(correction.credit),
            tolerance=self._margin(correction.margin) if correction.margin else "",
            grades=self.boundaries(correction.grades),
        )
        return f"{what} {correction.reason}"

    def _margin(self, margin: Margin) -> str:
        amount = Decimal(f"{margin.amount * (100 if margin.is_relative else 1):.12g}")
        text = plain(amount, comma=self.settings.decimal_comma)
        return self.percent(text) if margin.is_relative else text
