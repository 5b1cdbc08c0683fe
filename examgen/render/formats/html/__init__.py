"""Papers, solutions and practice as single HTML files that need no network."""

import re
from base64 import b64encode
from html import escape
from pathlib import Path

from examgen.progress import Progress
from examgen.record.blanks.algebra import Algebra
from examgen.record.exam import Exam, Variant
from examgen.render.figures import Drawing, draw
from examgen.render.formats.html.formulas import display_formula, inline_formula
from examgen.render.shared.environment import Source, environment, render_template
from examgen.render.shared.html_writer import HtmlWriter
from examgen.render.shared.papers import template_names, write_papers
from examgen.render.shared.render_options import RenderOptions
from examgen.text import nodes as n
from examgen.text.algebra.for_page import grammar_data

PRACTICE_MARK = b'<meta name="generator" content="examgen practice">'
_DEFAULTS = RenderOptions()
_BEFORE_PUNCTUATION = re.compile(r'(?:<span class="long"[^>]*>)?<math>(?>.*?</math>)(?:</span>)?[.,;:?!)]+')


def write(exam: Exam, folder: Path, options: RenderOptions, progress: Progress) -> list[str]:
    return write_papers(Pages, "html", exam, folder, options, progress)


def question_page(
    exam: Exam, options: RenderOptions = _DEFAULTS, *, toolbar: str = "", as_paper: bool = False
) -> str:
    """Returns the first variant's questions with their keys and solutions, below the HTML `toolbar`."""
    context = {"variant": exam.variants[0], "toolbar": Source(toolbar), "as_paper": as_paper}
    return Pages(exam, options).fill("question", **context)


def practice_page(exam: Exam, options: RenderOptions = _DEFAULTS) -> str:
    """Returns a page that asks all variants' questions and marks them. It holds keys, but no seed or code."""
    questions = [question for variant in exam.variants for question in variant.questions]
    blanks = (blank for question in questions for part in question.parts for blank in part.blanks)
    grammar = grammar_data() if any(isinstance(blank, Algebra) for blank in blanks) else None
    return Pages(exam, options).fill("practice", questions=questions, grammar=grammar)


class Pages(HtmlWriter):
    """Fills in the templates under `templates/html/`."""

    table_start = '<div class="wide"><table>'
    table_end = "</table></div>"

    def __init__(self, exam: Exam, options: RenderOptions) -> None:
        super().__init__(right_to_left=exam.settings.right_to_left)
        self.figures = exam.figures
        self._settings = exam.settings
        self._options = options
        self._env = environment("html", options.templates)
        self._env.filters |= {"prose": self.prose, "line": self.line, "option": self.option}
        self._env.globals |= template_names(exam)
        self._env.globals["figure"] = lambda name: Source(self.picture(n.Picture(name, "")))

    def document(self, variant: Variant, *, solved: bool) -> tuple[str, dict[str, Drawing]]:
        """Returns a paper or its solution. It holds its figures, and so needs no files."""
        return self.fill("paper", variant=variant, solved=solved), {}

    def fill(self, template: str, **context: object) -> str:
        """Returns a template filled in, with no line break between a formula and its punctuation."""
        page = self.frame(template, **context)
        # In right-to-left text, the punctuation would become part of the formula's own direction.
        if self.right_to_left:
            return page
        return _BEFORE_PUNCTUATION.sub(r'<span class="joined">\g<0></span>', page)

    def frame(self, template: str, **context: object) -> str:
        """Returns a template filled in as it is, for a page around pieces that `fill` has written."""
        return render_template(self._env, f"html/{template}.html", **context)

    def math(self, latex: str, *, display: bool) -> str:
        return display_formula(latex) if display else inline_formula(latex)

    def picture(self, picture: n.Picture) -> str:
        drawing = draw(self.figures[picture.name], self._settings, self._options.templates)
        address = f"data:{drawing.media_type};base64,{b64encode(drawing.content).decode()}"
        return f'<img src="{address}" alt="{escape(picture.alt)}" style="width:{drawing.width / 10.5:.1f}em">'

    def cell(self, cell: n.Cell) -> str:
        pad = f'<span class="pad" data-pad="{escape(cell.pad)}"></span>' if cell.pad else ""
        # The padding follows the number's last digit in either direction.
        return (
            f'<span dir="ltr">{super().cell(cell)}{pad}</span>'
            if pad and self.right_to_left
            else super().cell(cell) + pad
        )
