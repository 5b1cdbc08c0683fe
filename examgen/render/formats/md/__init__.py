"""Papers and solutions as Markdown that renders alike on GitHub and in Jupyter."""

from pathlib import Path

from examgen.progress import Progress
from examgen.record.exam import Exam, Variant
from examgen.render.figures import Drawing
from examgen.render.figures.files import FigureFiles
from examgen.render.formats.md.writer import MarkdownWriter, escape
from examgen.render.shared.environment import environment, render_template
from examgen.render.shared.papers import FIGURES, remembering, template_names, write_papers
from examgen.render.shared.render_options import RenderOptions
from examgen.text.nodes import Picture


def write(exam: Exam, folder: Path, options: RenderOptions, progress: Progress) -> list[str]:
    return write_papers(_Documents, "md", exam, folder, options, progress)


class _Documents:
    def __init__(self, exam: Exam, options: RenderOptions) -> None:
        self._figures = FigureFiles(exam, options, FIGURES)
        writer = MarkdownWriter(self._figures)
        self._env = environment("text", options.templates)
        self._env.filters |= remembering(prose=writer.prose, line=writer.line, item=writer.item)
        self._env.filters["text"] = escape
        self._env.globals |= template_names(exam)
        self._env.globals["figure"] = lambda name: writer.block(Picture(name, ""))

    def document(self, variant: Variant, *, solved: bool) -> tuple[str, dict[str, Drawing]]:
        text = render_template(self._env, "md/paper.md", variant=variant, solved=solved)
        return text, self._figures.shown_in(text)
