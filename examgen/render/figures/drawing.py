"""A figure as the bytes of an image file."""

from base64 import b64decode
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from jinja2 import Environment

from examgen.record.figures import CellGrid, Dendrogram, Figure, Graph, Image, Network, Plot, Sketch, Tree
from examgen.record.settings import Settings
from examgen.render.figures.cells import draw_cells
from examgen.render.figures.dendrograms import draw_dendrogram
from examgen.render.figures.graphs import draw_graph
from examgen.render.figures.networks import draw_network
from examgen.render.figures.plots import draw_plot
from examgen.render.figures.svg import Canvas
from examgen.render.figures.trees import draw_tree
from examgen.render.shared.captions import Captions
from examgen.render.shared.environment import render_template
from examgen.text.jinja_files import SYNTAX, CompiledTemplates, cached_by_folder, template_loader

_EXTENSIONS = {"image/svg+xml": "svg", "image/png": "png", "image/jpeg": "jpg", "application/pdf": "pdf"}


@dataclass(frozen=True)
class Drawing:
    content: bytes
    media_type: str
    width: float
    height: float
    """The natural size, in points."""

    @property
    def extension(self) -> str:
        return _EXTENSIONS[self.media_type]


def draw(figure: Figure, settings: Settings | None = None, templates: Path | None = None) -> Drawing:
    """Returns the figure as SVG, or an author's image as it is. `templates` is the user's folder."""
    return _draw(figure, Captions.of(settings or Settings()), templates)


@cached_by_folder
@lru_cache(maxsize=512)
def _draw(figure: Figure, captions: Captions, templates: Path | None) -> Drawing:
    if isinstance(figure, Image):
        return Drawing(b64decode(figure.data), figure.media_type, figure.width, figure.height)
    canvas = sketch(figure, captions)
    frame = canvas.frame()
    svg = render_template(
        _environment(templates),
        "figures/figure.svg",
        alt=figure.alt,
        paths=canvas.paths(),
        texts=canvas.texts,
        **frame,
    )
    return Drawing(svg.encode("utf-8"), "image/svg+xml", frame["width"], frame["height"])


def sketch(figure: Sketch, captions: Captions) -> Canvas:
    match figure:
        case Plot():
            return draw_plot(figure, captions)
        case Graph():
            return draw_graph(figure, captions)
        case Network():
            return draw_network(figure, captions)
        case Tree():
            return draw_tree(figure, captions)
        case Dendrogram():
            return draw_dendrogram(figure, captions)
        case CellGrid():
            return draw_cells(figure, captions)


@cached_by_folder
@lru_cache(maxsize=4)
def _environment(templates: Path | None) -> Environment:
    """Returns Jinja for SVG. It escapes only on request, as doing so everywhere doubles the time."""
    return Environment(
        loader=template_loader(templates),
        bytecode_cache=CompiledTemplates(__file__),
        keep_trailing_newline=True,
        **SYNTAX,
    )
