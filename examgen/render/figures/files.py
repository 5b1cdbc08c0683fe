"""The figures that some documents show, as files."""

from collections.abc import Callable

from examgen.record.exam import Exam
from examgen.render.figures import Drawing, draw
from examgen.render.shared.render_options import RenderOptions


class FigureFiles:
    """The files of the figures that were used, so that a solution's figure never goes out with a paper."""

    def __init__(
        self, exam: Exam, options: RenderOptions, convert: Callable[[Drawing], Drawing] | None = None
    ) -> None:
        self._exam = exam
        self._templates = options.templates
        self._convert = convert
        self._known: dict[str, tuple[str, float]] = {}
        self.content: dict[str, bytes] = {}
        """By file name."""

    def use(self, name: str, folder: str) -> tuple[str, float]:
        """Draws the figure if it is new, and returns its address in `folder` and its width in points."""
        if name not in self._known:
            drawing = draw(self._exam.figures[name], self._exam.settings, self._templates)
            converted = self._convert(drawing) if self._convert else drawing
            file = f"{name}.{converted.extension}"
            self.content[file] = converted.content
            self._known[name] = (file, drawing.width)
        file, width = self._known[name]
        return folder + file, width
