"""The HTML of an item's fields, with formulas left to the platform's MathJax."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from html import escape

from examgen.record.blanks import Accepted, AnyOf, Number, Option
from examgen.record.blanks.written import plain_spelling
from examgen.record.exam import Exam, Question
from examgen.record.parts import Part
from examgen.render.formats.lms.groups import Item
from examgen.render.shared.environment import fit_for_xml
from examgen.render.shared.html_writer import HtmlWriter
from examgen.render.shared.papers import part_letter
from examgen.render.shared.portable_latex import for_mathjax
from examgen.render.shared.wording import Wording
from examgen.text import nodes as n
from examgen.text.option_references import cites_option, may_name_options

_PIXELS_A_POINT = 1.6  # Screens set text larger than papers do.
_STARTS_MATH = re.compile(r"[\\$]")

BY_HAND = "such an answer cannot be marked there, so it is an essay question, with the key for the marker."
SHARES_OF_BLANKS = (
    "each right entry of an answer earns its share, where a paper gets all or nothing. "
    "The question says so. With `partial_credit: true` both mark alike."
)


def has_english_sides(part: Part) -> bool:
    """Returns whether a platform's own true-false question, whose words are fixed, can stand for the part."""
    return [option.text for option in part.options] == ["True", "False"]


def typed_forms(spellings: Sequence[str]) -> list[str]:
    """Returns the spellings, and those in plain signs where they differ. A platform ignores only case."""
    return [*spellings, *(plain_spelling(each) for each in spellings if plain_spelling(each) != each.lower())]


class Content(HtmlWriter):
    # A platform's theme gives a bare table neither lines nor padding.
    table_start = '<table style="border-collapse:collapse;margin:0.5em 0 1em">'
    cell_style = "border:1px solid #bbb;padding:0.2em 0.7em;"

    def __init__(self, exam: Exam, image: Callable[[str], tuple[str, float]]) -> None:
        """`image` gives a figure's address and its width in points."""
        super().__init__(right_to_left=exam.settings.right_to_left)
        self.settings = exam.settings
        self.wording = Wording(exam.settings)
        self._image = image

    def text(self, text: str) -> str:
        text = fit_for_xml(text)  # Both platforms' templates take this HTML as it is.
        # MathJax finds no delimiter that a tag splits.
        return _STARTS_MATH.sub(r"<span>\g<0></span>", escape(text, quote=False))

    def math(self, latex: str, *, display: bool) -> str:
        formula = escape(for_mathjax(latex), quote=False)
        return self.displayed(formula) if display else rf"\({formula}\)"

    def displayed(self, formula: str) -> str:
        return rf"<p>\[{formula}\]</p>"

    def picture(self, picture: n.Picture) -> str:
        address, width = self._image(picture.name)
        size = f'width="{width * _PIXELS_A_POINT:.0f}" style="max-width:100%;height:auto"'
        return f'<img src="{address}" alt="{self.attribute(picture.alt)}" {size}>'

    def attribute(self, text: str) -> str:
        return escape(text)

    def introduction(self) -> str:
        """Returns what the exam file says to all students."""
        sheet = self.settings.formula_sheet
        heading = f"<h4>{self._word('formula_sheet')}</h4>" if sheet else ""
        return self._directed(f"{self.prose(self.settings.instructions)}{heading}{self.prose(sheet)}")

    def _directed(self, html: str) -> str:
        """Returns a field's HTML in the exam's direction, which the platform's own need not be."""
        return f'<div dir="rtl">{html}</div>' if html and self.right_to_left else html

    def stem(
        self, item: Item, fields: Mapping[int, list[str]] | None = None, *, penalty: bool = False
    ) -> str:
        """Returns all that is needed to answer the item. `fields` has each part's gaps, by its index.

        A part whose list of gaps is empty has its blanks shown by the platform.
        """
        question = item.question
        section = "" if question.section is None else self.settings.sections[question.section].text
        # The platforms' reports drop comments and attributes, but keep hidden text.
        marker = f'<span style="display:none">{item.marker}</span>'
        written: list[str] = [marker, self.prose(section), self.prose(question.text)]
        for index, part in enumerate(question.parts[: item.asked[-1] + 1]):
            text = self.lettered(part, self.prose(part.text))
            if index in item.asked:
                gaps = (fields or {}).get(index)
                written += [
                    text,
                    self._hint(part, penalty=penalty, has_gaps=gaps is not None),
                    "" if gaps == [] else self._blanks(part, gaps or []),
                ]
            elif part.text:
                # It may bring in a value or a symbol that the later parts use.
                context = f"<p><em>{self._word('context')}</em></p>{text}"
                written += [f'<blockquote style="color:#555">{context}</blockquote>']
        return self._directed("".join(written))

    def lettered_options(self, part: Part) -> list[str]:
        """Returns the options for a list that the platform does not letter, lettered if a text cites one."""
        texts = [option.text for option in part.printed_options]
        if not (may_name_options(texts) or cites_option(part.text)):
            return [self.option(text) for text in texts]
        return [f"{option.label}. {self.option(option.text)}" for option in part.printed_options]

    def option_list(self, part: Part) -> str:
        items = "".join(f"<li>{self.option(option.text)}</li>" for option in part.printed_options)
        return f'<ol type="A">{items}</ol>' if items else ""

    def _blanks(self, part: Part, fields: list[str]) -> str:
        """Returns a part's blanks in their layout. Without fields, an essay can cite their numbers."""
        if len(part.blanks) == 1:
            return "".join(fields)
        places = iter(fields or [tag if part.grid_width else "" for tag, _ in part.tagged_blanks])
        rows = (
            "".join(f"<td>{self.option(caption)}</td><td>{next(places)}</td>" for caption, _ in row)
            for row in part.rows
        )
        table = '<table dir="ltr">' if self.right_to_left and part.grid_width else "<table>"
        return f"{self.option_list(part)}{table}<tr>{'</tr><tr>'.join(rows)}</tr></table>"

    def multi_rule(self) -> str:
        """Returns the fixed word that says how the platform marks check boxes."""
        return "rule_partial_credit"

    def feedback(self, question: Question, option: Option, accepted: Accepted) -> str:
        """Returns why an option is right or wrong. `accepted` has the credits that the platform gives."""
        credit, mistakes = option.diagnosis(accepted)
        return self.option(f"{option.why} {self.wording.why_wrong(question, mistakes, credit)}")

    def wrong_answers(self, question: Question, part: Part, *, with_credit: bool) -> str:
        """Returns the list of the answers that mistakes lead to."""
        listed = self.wording.wrong_answers(question, part if with_credit else replace(part, credits={}))
        rows = "".join(f"<li>{self.line(answer)}: {self.option(why)}</li>" for answer, why in listed)
        return f"<p>{self._word('wrong_answers')}</p><ul>{rows}</ul>" if rows else ""

    def solution(self, item: Item, *, by_hand: bool = False) -> str:
        """Returns the worked solution. If a person marks the item there, it also says what mistakes earn."""
        question = item.question
        written: list[str] = [self.prose(question.solution)]
        for part in item.parts:
            text = self._part_solution(part)
            if by_hand or len(part.blanks) > 1:
                text += self.wrong_answers(question, part, with_credit=by_hand)
            written += [self.lettered(part, text) if len(item.asked) > 1 else text]
        if question.see:
            written += [f"<p>{self._word('see')}: {self.line(question.see)}</p>"]
        # A wide table or formula would otherwise run out of the box in which the platform shows this.
        return self._directed(f'<div style="overflow-x:auto">{"".join(written)}</div>')

    def model_answers(self, item: Item) -> str:
        """Returns what a marker needs for the parts that are marked by hand."""
        return "".join(
            self.lettered(
                part, self._part_solution(part) + self.wrong_answers(item.question, part, with_credit=True)
            )
            for part in item.parts
        )

    def _part_solution(self, part: Part) -> str:
        options = [
            (f"{self.option(blank.label)} → " if blank.label else "", option)
            for blank in part.option_blanks
            for option in blank.options
        ]
        keys = [f"{left}{self.option(option.text)}" for left, option in options if option.correct]
        write = self.prose if part.is_marked_by_hand else self.option
        answer = "<br>".join(keys) or write(self.wording.key(part))
        rows = [
            f"{left}{self.option(option.text)}<br><em>{self.option(option.why)}</em>"
            for left, option in options
            if option.why
        ]
        rows += [
            f"{self.text(self.wording.points(criterion.points))}: {self.option(criterion.text)}"
            for criterion in part.rubric
        ]
        return (
            f"{self.prose(part.solution)}"
            + (f"<div><strong>{self._word('right_answer')}:</strong> {answer}</div>" if answer else "")
            + (f"<ul><li>{'</li><li>'.join(rows)}</li></ul>" if rows else "")
        )

    def _hint(self, part: Part, *, penalty: bool, has_gaps: bool) -> str:
        words = self.wording.words
        hints = [self.wording.hint(part)]
        if any(isinstance(blank, Number) for blank in part.blanks):
            hints += [words["hint_typed"], "" if part.working_digits else words["how_digits"]]
        if any(isinstance(blank, AnyOf) for blank in part.blanks):
            # Also where one option is right and the rules agree, or the sentence would give that away.
            hints += [words[self.multi_rule()]]
        if len(part.blanks) > 1:
            has_shares = has_gaps or self.settings.scoring.partial_credit
            hints += [words["rule_share_of_blanks" if has_shares else "rule_all_blanks"]]
        if penalty and part.single_choice:
            hints += [self.wording.penalty_rule()]
        hint = " ".join(filter(None, hints))
        return f"<p><em>{self.text(hint)}</em></p>" if hint else ""

    def lettered(self, part: Part, html: str) -> str:
        if not (letter := part_letter(part)):
            return html
        label = f"<strong>({letter})</strong>"
        return f"<p>{label} {html[3:]}" if html.startswith("<p>") else f"<p>{label}</p>{html}"

    def _word(self, key: str) -> str:
        return self._text(self.wording.words[key])
