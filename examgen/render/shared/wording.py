"""What a paper says around its questions, in the exam's language. It is the same in every format."""

import re
from collections.abc import Iterator, Sequence
from fractions import Fraction

from examgen.record.exam import Part, Question, Variant, exact
from examgen.record.settings import Section, Settings
from examgen.text import numbers
from examgen.text.words import words

_BLANK = re.compile(r"\{(\w+)\}")

_MOST_SLIPS = 6


class Wording:
    """Methods give plain text, unless they say Markdown."""

    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.words = words(settings.words)

    def word(self, key: str, /, **blanks: object) -> str:
        return _BLANK.sub(lambda blank: str(blanks.get(blank[1], blank[0])), self.words[key])

    def number(self, value: float) -> str:
        return numbers.plain(numbers.shortened(value), comma=self.settings.decimal_comma)

    def amount(self, value: float | Fraction) -> str:
        """Exactly: 2.5, or 1/3."""
        fraction = exact(float(value))
        return str(fraction) if 1000 % fraction.denominator else self.number(float(fraction))

    def points(self, value: float | Fraction) -> str:
        return self.word("points_one" if value == 1 else "points", points=self.amount(value))

    def facts(self, variant: Variant) -> list[str]:
        """The line under the title."""
        count = len(variant.questions)
        questions = self.word("question_count_one" if count == 1 else "question_count", count=count)
        facts = (self.settings.date, self.settings.duration, questions, self.points(variant.points))
        return [fact for fact in facts if fact]

    def instructions(self, variant: Variant) -> list[str]:
        """How to answer this paper's kinds of question. Beside the exam's own, only what marks depend on."""
        types = {part.type for part in variant.parts}
        on_sheet = self.settings.answer_sheet
        applies = {
            "how_sheet": on_sheet and types - {"open", "numeric"},
            "how_choice_sheet" if on_sheet else "how_choice": types & {"choice", "true-false"},
            "how_multi": "multi" in types,
            "how_numeric": "numeric" in types,
            "how_open": "open" in types,
            # Not read off the answers, or it could tell a student something about them.
            "how_digits": any(question.solver or question.values for question in variant.questions)
            or "numeric" in types,
        }
        if self.settings.instructions:
            applies = {key: applies[key] for key in ("how_sheet", "how_numeric", "how_digits")}
        return [self.words[key] for key, wanted in applies.items() if wanted and self.words[key]]

    def scoring_rules(self, variant: Variant) -> list[str]:
        scoring = self.settings.scoring
        types = {part.type for part in variant.parts}
        rules = []
        if scoring.penalty and types & {"choice", "true-false"}:
            share = exact(scoring.penalty)
            rules += [self.word("rule_penalty", share=share if share < 1 else f"{self.amount(100 * share)}%")]
            rules += [self.word(f"rule_floor_{scoring.floor}")]
        elif types & {"choice", "true-false", "numeric"} and not (
            scoring.partial_credit and "multi" in types
        ):
            rules += [self.word("rule_no_penalty")]
        if "multi" in types:
            rules += [self.word("rule_partial_credit" if scoring.partial_credit else "rule_all_or_nothing")]
        if scoring.grades:
            grades = sorted(scoring.grades.items(), key=lambda grade: -grade[1])
            each = (self.word("grade_from", grade=name, percent=self.number(least)) for name, least in grades)
            rules += [self.word("rule_grades", grades="; ".join(each))]
        return [rule for rule in rules if rule]

    def hint(self, part: Part) -> str:
        """Returns what the item says about how to answer it."""
        hints = [self.words["hint_multi"]] if part.type == "multi" else []
        if part.type == "numeric" and part.tolerance is not None:
            hints.append(self._precision(part, part.tolerance))
        if part.working_digits:
            hints.append(self.word("hint_working_digits", digits=part.working_digits))
        return " ".join(filter(None, hints))

    def _precision(self, part: Part, tolerance: float) -> str:
        if not tolerance:
            return self.words["hint_exact"]
        if part.decimals:
            return self.word("hint_decimals", decimals=part.decimals)
        return self.word("hint_digits", digits=numbers.digits_needed(part.answer, tolerance))

    def key(self, part: Part) -> str:
        """Markdown: the right letters, a number with its tolerance, or the model answer."""
        if part.options:
            return ", ".join(part.key) or "–"
        if part.type == "numeric" and part.tolerance:
            return f"{part.answer_text} ± {self.tolerance(part)}"
        return part.answer_text

    def tolerance(self, part: Part) -> str:
        """Markdown. It is never rounded up, so that whatever the printed range holds is right."""
        tolerance = part.tolerance or 0.0
        shown = numbers.rounded(tolerance, numbers.decimals_for(tolerance, 4), cut=True).normalize()
        share = numbers.as_decimal(round(100 * tolerance / abs(part.answer), 9)) if part.answer else None
        if share and len(share.normalize().as_tuple().digits) < 3 <= len(shown.as_tuple().digits):
            return f"{self.number(float(share))}%"
        return numbers.markdown(shown, comma=self.settings.decimal_comma)

    def wrong_answers(self, question: Question, part: Part) -> list[tuple[str, str]]:
        """Markdown: each wrong option's letter, or wrong number, with the mistakes that lead to it."""
        comma = self.settings.decimal_comma
        found = [(option.label, option.mistakes) for option in part.options if not option.correct]
        slips: dict[str, tuple[str, ...]] = {}
        for wrong in sorted(part.wrong_answers, key=lambda each: abs(each.value - (part.answer or 0))):
            slips.setdefault(numbers.markdown(numbers.shortened(wrong.value), comma=comma), (wrong.mistake,))
        found += list(slips.items())[:_MOST_SLIPS]
        return [(answer, explain(question, mistakes)) for answer, mistakes in found if mistakes]

    def numbered(self, variant: Variant) -> Iterator[tuple[Section | None, str, Question]]:
        """Each question with the section that starts at it, if one does, and its label."""
        current = None
        for question in variant.questions:
            starts = question.section if question.section != current else None
            current = question.section
            yield None if starts is None else self.settings.sections[starts], label(question), question


def label(question: Question) -> str:
    """Q3, also where its parts are Q3a and Q3b."""
    return re.sub(r"(?<=\d)[a-z]+$", "", question.parts[0].label)


def explain(question: Question, mistakes: Sequence[str]) -> str:
    """Markdown: what went wrong when these mistakes were made together."""
    return " ".join(question.mistakes.get(name, name).strip() for name in mistakes)
