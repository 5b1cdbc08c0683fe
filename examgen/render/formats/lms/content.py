"""The HTML of an item's fields, with formulas left to the platform's MathJax."""

import re
from collections.abc import Callable, Mapping
from dataclasses import replace
from html import escape

from examgen.record.exam import Exam, Option, Part, Question, Variant
from examgen.render.formats.lms.groups import Item
from examgen.render.shared.html_writer import HtmlWriter
from examgen.render.shared.papers import part_letter
from examgen.render.shared.portable_latex import for_mathjax
from examgen.render.shared.wording import Wording, explain
from examgen.text import nodes as n
from examgen.text.option_references import cites_option, may_name_options

_PIXELS_A_POINT = 1.6  # Screens set text larger than papers do.
_STARTS_MATH = re.compile(r"[\\$]")


class Content(HtmlWriter):
    # A platform's theme gives a bare table neither lines nor padding.
    table_start = '<table style="border-collapse:collapse;margin:0.5em 0 1em">'
    cell_style = "border:1px solid #bbb;padding:0.2em 0.7em;"

    def __init__(self, exam: Exam, image: Callable[[str], tuple[str, float]]) -> None:
        """`image` gives a figure's address and its width in points."""
        super().__init__()
        self.settings = exam.settings
        self.wording = Wording(exam.settings)
        self._image = image

    def text(self, text: str) -> str:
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
        """What the exam file says to all students."""
        sheet = self.settings.formula_sheet
        heading = f"<h4>{self._word('formula_sheet')}</h4>" if sheet else ""
        return f"{self.prose(self.settings.instructions)}{heading}{self.prose(sheet)}"

    def stem(self, item: Item, fields: Mapping[int, str] | None = None, *, penalty: bool = False) -> str:
        """All that is needed to answer the item. `fields` go after the parts with those indices."""
        question = item.question
        section = "" if question.section is None else self.settings.sections[question.section].text
        written: list[str] = [self.prose(section), self.prose(question.text)]
        for index, part in enumerate(question.parts[: item.asked[-1] + 1]):
            text = self._lettered(part, self.prose(part.text))
            if index in item.asked:
                written += [text, self._hint(question, part, penalty=penalty), (fields or {}).get(index, "")]
            elif part.text:
                # It may bring in a value or a symbol that the later parts use.
                context = f"<p><em>{self._word('context')}</em></p>{text}"
                written += [f'<blockquote style="color:#555">{context}</blockquote>']
        return "".join(written)

    def lettered_options(self, part: Part) -> list[str]:
        """The options for a list that the platform does not letter, with letters if a text may need them."""
        texts = [option.text for option in part.options]
        if not (may_name_options(texts) or cites_option(part.text)):
            return [self.option(text) for text in texts]
        return [f"{option.label}. {self.option(option.text)}" for option in part.options]

    def multi_rule(self) -> str:
        """The fixed word that says how the platform marks check boxes."""
        return "rule_partial_credit"

    def feedback(self, question: Question, option: Option) -> str:
        mistakes = "" if option.correct else explain(question, option.mistakes)
        return self.option(f"{option.why} {mistakes}")

    def solution(self, item: Item) -> str:
        question = item.question
        written: list[str] = [self.prose(question.solution)]
        for part in item.parts:
            text = self._part_solution(part)
            written += [self._lettered(part, text) if len(item.asked) > 1 else text]
        if question.see:
            written += [f"<p>{self._word('see')}: {self.line(question.see)}</p>"]
        return "".join(written)

    def model_answers(self, item: Item) -> str:
        """What a marker needs for open parts."""
        return "".join(self._lettered(part, self._part_solution(part)) for part in item.parts)

    def _part_solution(self, part: Part) -> str:
        keys = [self.option(option.text) for option in part.options if option.correct]
        write = self.prose if part.type == "open" else self.option
        answer = "<br>".join(keys) if part.options else write(self.wording.key(part))
        rows = [
            f"{self.option(option.text)}<br><em>{self.option(option.why)}</em>"
            for option in part.options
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

    def _hint(self, question: Question, part: Part, *, penalty: bool) -> str:
        words = self.wording.words
        hints = [self.wording.hint(part)]
        if part.type == "numeric":
            hints += [words["hint_typed"], "" if part.working_digits else words["how_digits"]]
        if part.type == "multi":
            # Also where one option is right and the rules agree, or the sentence would give that away.
            hints += [words[self.multi_rule()]]
        if penalty and part.type in ("choice", "true-false"):
            alone = Variant(code="", questions=(replace(question, parts=(part,)),))
            hints += self.wording.scoring_rules(alone)[:1]
        hint = " ".join(filter(None, hints))
        return f"<p><em>{self.text(hint)}</em></p>" if hint else ""

    def _lettered(self, part: Part, html: str) -> str:
        if not (letter := part_letter(part)):
            return html
        label = f"<strong>({letter})</strong>"
        return f"<p>{label} {html[3:]}" if html.startswith("<p>") else f"<p>{label}</p>{html}"

    def _word(self, key: str) -> str:
        return self._text(self.wording.words[key])
