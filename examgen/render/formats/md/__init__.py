"""Papers and solutions as Markdown that renders alike on GitHub and in Jupyter."""

from pathlib import Path

from examgen.progress import Progress
from examgen.record.exam import Exam
from examgen.render.figures.files import FigureFiles
from examgen.render.formats.md.writer import MarkdownWriter, escape
from examgen.render.shared.environment import environment, render_template
from examgen.render.shared.papers import Document, template_names, write_papers
from examgen.render.shared.render_options import RenderOptions
from examgen.text.nodes import Picture


def write(exam: Exam, folder: Path, options: RenderOptions, progress: Progress) -> list[str]:
    def start(solved: bool) -> tuple[Document, FigureFiles]:
        figures = FigureFiles(exam, options)
        writer = MarkdownWriter(figures)
        env = environment("text", options.templates)
        env.filters |= {"text": escape, "prose": writer.prose, "line": writer.line, "item": writer.item}
        env.globals |= template_names(exam)
        env.globals["figure"] = lambda name: writer.block(Picture(name, ""))
        return lambda variant: render_template(env, "md/paper.md", variant=variant, solved=solved), figures

    return write_papers(exam, folder, "md", progress, start)
