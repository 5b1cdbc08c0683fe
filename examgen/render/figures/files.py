"""The figures that some documents show, as files."""

import re
from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor
from typing import Literal

from examgen.parallel import cores
from examgen.record.exam import Exam
from examgen.render.figures import Drawing, as_pdf, as_png, draw
from examgen.render.shared.render_options import RenderOptions

_FILE_NAME = re.compile(r"[\w-]+\.\w+")


class FigureFiles:
    """Gives figures their addresses in `folder`. An SVG is named for the format that it will get."""

    def __init__(
        self, exam: Exam, options: RenderOptions, folder: str, svg_as: Literal["svg", "png", "pdf"] = "svg"
    ) -> None:
        self._exam, self._templates = exam, options.templates
        self._folder, self._svg_as = folder, svg_as
        self._drawings: dict[str, Drawing] = {}

    def use(self, name: str) -> tuple[str, float]:
        """Returns the figure's address, and its width in points."""
        drawing = draw(self._exam.figures[name], self._exam.settings, self._templates)
        file = f"{name}.{self._svg_as if drawing.extension == 'svg' else drawing.extension}"
        self._drawings[file] = drawing
        return self._folder + file, drawing.width

    def shown_in(self, text: str) -> dict[str, Drawing]:
        """Returns the figures whose addresses the text holds, by file name."""
        if self._folder not in text:
            return {}
        names = (_FILE_NAME.match(rest) for rest in text.split(self._folder)[1:])
        return {name[0]: self._drawings[name[0]] for name in names if name and name[0] in self._drawings}


def file_contents(drawings: Mapping[str, Drawing]) -> dict[str, bytes]:
    """Returns each drawing in the format that its file name ends in. Typst converts them side by side."""

    def content(file: str) -> bytes:
        convert = {"png": as_png, "pdf": as_pdf}.get(file.rpartition(".")[2])
        return (convert(drawings[file]) if convert else drawings[file]).content

    with ThreadPoolExecutor(cores()) as threads:
        return dict(zip(drawings, threads.map(content, drawings), strict=True))
