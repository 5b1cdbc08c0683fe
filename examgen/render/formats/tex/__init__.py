"""Papers and solutions as LaTeX on the `exam` class, for pdfLaTeX in a stock TeX Live."""

from pathlib import Path

from examgen.progress import Progress
from examgen.record.exam import Exam, Variant
from examgen.render.figures import Drawing
from examgen.render.figures.files import FigureFiles
from examgen.render.formats.tex.characters import printable
from examgen.render.formats.tex.writer import TexWriter
from examgen.render.shared.environment import Source, environment, escape_latex, render_template
from examgen.render.shared.papers import FIGURES, remembering, template_names, write_papers
from examgen.render.shared.render_options import RenderOptions
from examgen.render.shared.wording import Wording


def write(exam: Exam, folder: Path, options: RenderOptions, progress: Progress) -> list[str]:
    return write_papers(_Documents, "tex", exam, folder, options, progress)


class _Documents:
    def __init__(self, exam: Exam, options: RenderOptions) -> None:
        self._figures = FigureFiles(exam, options, FIGURES, svg_as="pdf")
        writer = TexWriter(self._figures)
        self._env = environment("tex", options.templates)
        self._env.filters |= remembering(prose=writer.prose, line=writer.line, option=writer.option)
        self._env.globals |= template_names(exam)
        self._env.globals["figure_file"] = lambda name: self._figures.use(name)[0]
        self._env.globals["page_of_pages"] = _page_of_pages(exam)

    def document(self, variant: Variant, *, solved: bool) -> tuple[str, dict[str, Drawing]]:
        text = printable(render_template(self._env, "tex/paper.tex", variant=variant, solved=solved))
        return text, self._figures.shown_in(text)


def _page_of_pages(exam: Exam) -> Source:
    text = escape_latex(Wording(exam.settings).word("page"))
    return Source(text.replace(r"\{page\}", r"\thepage{}").replace(r"\{pages\}", r"\numpages{}"))
