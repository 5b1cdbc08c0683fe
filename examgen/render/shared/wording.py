"""What a paper says around its questions, in the exam's language. It is the same in every format."""

import math
import re
from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction
from typing import TYPE_CHECKING, assert_never

from examgen.record.blanks import AnyOf, Blank, Line, Number, OneOf, Writing
from examgen.record.exam import Question, Variant
from examgen.record.parts import Part
from examgen.record.phrases import Phrases
from examgen.record.points import exact
from examgen.record.settings import Section
from examgen.text.values import escape

if TYPE_CHECKING:
    from examgen.record.following import Followed

_MOST_POINTS_ABREAST = 10


class Wording(Phrases):
    """Its methods return plain text, unless they say Markdown."""

    def facts(self, variant: Variant, *, seated: bool = True) -> list[str]:
        """Returns the line under the title."""
        count = len(variant.questions)
        questions = self.word("question_count_one" if count == 1 else "question_count", count=count)
        facts = (self.settings.date, self.settings.duration, questions, self.points(variant.points))
        return [fact for fact in facts if fact] + (self.seating(variant) if seated else [])

    def seating(self, variant: Variant) -> list[str]:
        """Returns the student's room and seat, as far as the roster has them."""
        given = {"room": variant.room, "seat": variant.seat}
        return [f"{self.word(key)}: {value}" for key, value in given.items() if value]

    def points_tables(self, variant: Variant) -> list[list[tuple[str, str]]]:
        """Returns the marker's table in runs that fit a page. A column has a heading and the most points."""
        columns = [
            (self.label(label(question)), self.amount(question.points)) for question in variant.questions
        ]
        columns += [(self.word("total"), self.amount(variant.points))]
        columns += [(self.word("grade"), "")] if self.settings.scoring.grades else []
        size = math.ceil(len(columns) / math.ceil(len(columns) / _MOST_POINTS_ABREAST))
        return [columns[start : start + size] for start in range(0, len(columns), size)]

    def cover(self, variant: Variant) -> str:
        """Returns Markdown: the cover's text, and the marker's table."""
        blocks = [self.settings.cover]
        for columns in self.points_tables(variant):
            rows = (
                [escape(self.word("question")), *(escape(heading) for heading, _ in columns)],
                [":--", *[":-:"] * len(columns)],
                [escape(self.word("points_heading")), *(most for _, most in columns)],
                [escape(self.word("points_earned")), *[""] * len(columns)],
            )
            blocks.append("\n".join(f"| {' | '.join(row)} |" for row in rows))
        return "\n\n".join(blocks)

    def instructions(self, variant: Variant) -> list[str]:
        """Returns how to answer this paper. Beside the exam's own instructions, only what marks depend on."""
        on_sheet = self.settings.answer_sheet
        asked = {_how_to_answer(blank) for part in variant.parts for blank in part.blanks}
        applies = {
            "how_sheet": on_sheet and any(part.is_bubbled for part in variant.parts),
            "how_choice_sheet" if on_sheet else "how_choice": "how_choice" in asked,
            **{how: how in asked for how in ("how_multi", "how_numeric", "how_line", "how_open")},
            # Not read off the answers, or it could tell a student something about them.
            "how_digits": any(question.solver or question.values for question in variant.questions)
            or "how_numeric" in asked,
        }
        if self.settings.instructions:
            applies = {key: applies[key] for key in ("how_sheet", "how_numeric", "how_digits")}
        return [self.words[key] for key, wanted in applies.items() if wanted and self.words[key]]

    def boundaries(self, grades: Iterable[tuple[str, float]]) -> str:
        """Returns the grades with their least percentages, the best first."""
        best_first = sorted(grades, key=lambda grade: -grade[1])
        return "; ".join(
            self.word("grade_from", grade=name, percent=self.number(least)) for name, least in best_first
        )

    def scoring_rules(self, variant: Variant) -> list[str]:
        scoring = self.settings.scoring
        blanks = [blank for part in variant.parts for blank in part.blanks]
        has_ticks = any(isinstance(blank, AnyOf) for blank in blanks)
        rules = []
        if scoring.penalty and any(part.single_choice for part in variant.parts):
            rules += [self.penalty_rule(), self.word(f"rule_floor_{scoring.floor}")]
        elif any(not isinstance(blank, (AnyOf, Writing)) for blank in blanks) and not (
            scoring.partial_credit and has_ticks
        ):
            rules += [self.word("rule_no_penalty")]
        if has_ticks:
            rules += [self.word("rule_partial_credit" if scoring.partial_credit else "rule_all_or_nothing")]
        if len(blanks) > len(variant.parts):
            rules += [self.word("rule_share_of_blanks" if scoring.partial_credit else "rule_all_blanks")]
        if any(part.credits for part in variant.parts):
            rules += [self.word("rule_credit")]
        if any(question.source for question in variant.questions):
            rules += [self.word("rule_follow_through")]
        if scoring.grades:
            rules += [self.word("rule_grades", grades=self.boundaries(scoring.grades.items()))]
        return [rule for rule in rules if rule]

    def penalty_rule(self) -> str:
        share = exact(self.settings.scoring.penalty)
        return self.word("rule_penalty", share=share if share < 1 else self.percent(self.amount(100 * share)))

    def following(self, followed: "Followed") -> str:
        """Returns Markdown: the result that a student's own earlier answers lead to."""
        before, _, after = self.words["followed"].partition("{value}")
        sources = ", ".join(map(self.label, followed.sources))
        value = followed.value.join(escape(each.replace("{parts}", sources)) for each in (before, after))
        return f"{value} {escape(self.word('followed_trivially'))}" if followed.is_trivial else value

    def hint(self, part: Part) -> str:
        """Returns what the item says about how to answer it."""
        working = self.word("hint_working_digits", digits=part.working_digits) if part.working_digits else ""
        return " ".join(filter(None, (part.instruction(self), working)))

    def key(self, part: Part) -> str:
        """Returns Markdown: the right letters, a number with its tolerance, or the model answer."""
        return part.key_text(self)

    def wrong_answers(self, question: Question, part: Part) -> list[tuple[str, str]]:
        """Returns Markdown: each wrong answer that mistakes lead to, with their explanation."""
        return [
            (answer, self.why_wrong(question, mistakes, credit, part))
            for answer, credit, mistakes in part.listed_answers(self)
        ]

    def why_wrong(
        self, question: Question, mistakes: Sequence[str], credit: Fraction, part: Part | None = None
    ) -> str:
        """Returns Markdown: what went wrong, and the credit for it if there is any."""
        if not credit:
            return explain(question, mistakes).strip()
        is_per_box = part and len(part.blanks) > 1 and self.settings.scoring.partial_credit
        earns = self.word("credit_per_box" if is_per_box else "credit_given", share=self.share(credit))
        return f"{explain(question, mistakes)} {earns}".strip()

    def share(self, share: Fraction) -> str:
        """Returns 50%, or 1/3."""
        return str(share) if 1000 % share.denominator else self.percent(self.amount(100 * share))

    def numbered(self, variant: Variant) -> Iterator[tuple[Section | None, str, Question]]:
        """Yields each question with the section that starts at it, if one does, and its label."""
        current = None
        for question in variant.questions:
            starts = question.section if question.section != current else None
            current = question.section
            yield (
                None if starts is None else self.settings.sections[starts],
                self.label(label(question)),
                question,
            )


def _how_to_answer(blank: Blank) -> str:
    match blank:
        case OneOf():
            return "how_choice"
        case AnyOf():
            return "how_multi"
        case Number():
            return "how_numeric"
        case Line():
            return "how_line"
        case Writing():
            return "how_open"
    assert_never(blank)


def label(question: Question) -> str:
    """Returns Q3, also where its parts are Q3a and Q3b."""
    return re.sub(r"(?<=\d)[a-z]+$", "", question.parts[0].label)


def explain(question: Question, mistakes: Sequence[str]) -> str:
    """Returns Markdown: what went wrong when these mistakes were made together."""
    return " ".join(question.mistakes.get(name, name).strip() for name in mistakes)
