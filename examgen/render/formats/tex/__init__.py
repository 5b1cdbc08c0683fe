"""Papers and solutions as LaTeX on the `exam` class, for pdfLaTeX in a stock TeX Live."""

from pathlib import Path

from examgen.progress import Progress
from examgen.record.exam import Exam, Variant
from examgen.render.figures import Drawing, as_pdf
from examgen.render.figures.files import FigureFiles
from examgen.render.formats.tex.characters import printable
from examgen.render.formats.tex.writer import TexWriter
from examgen.render.shared.environment import Source, environment, escape_latex, render_template
from examgen.render.shared.papers import FIGURES, Document, template_names, write_papers
from examgen.render.shared.render_options import RenderOptions
from examgen.render.shared.wording import Wording


def write(exam: Exam, folder: Path, options: RenderOptions, progress: Progress) -> list[str]:
    def start(solved: bool) -> tuple[Document, FigureFiles]:
        figures = FigureFiles(exam, options, _includable)
        writer = TexWriter(figures)
        env = environment("tex", options.templates)
        env.filters |= {"prose": writer.prose, "line": writer.line, "option": writer.option}
        env.globals |= template_names(exam)
        env.globals["figure_file"] = lambda name: figures.use(name, FIGURES)[0]
        env.globals["page_of_pages"] = _page_of_pages(exam)

        def document(variant: Variant) -> str:
            return printable(render_template(env, "tex/paper.tex", variant=variant, solved=solved))

        return document, figures

    return write_papers(exam, folder, "tex", progress, start)


def _page_of_pages(exam: Exam) -> Source:
    text = escape_latex(Wording(exam.settings).word("page"))
    return Source(text.replace(r"\{page\}", r"\thepage{}").replace(r"\{pages\}", r"\numpages{}"))


def _includable(drawing: Drawing) -> Drawing:
    return drawing if drawing.extension in ("png", "jpg") else as_pdf(drawing)
