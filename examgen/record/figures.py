"""Figures as data, which each format draws in its own way. Labels are as `examgen.text.labels` reads them."""

from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import Discriminator

Style = Literal[
    "line", "dashed", "dotted", "guide", "points", "centres", "query", "stems", "bars", "contour", "words"
]
"""A `contour` carries its label on the line. `words` are names without a marker."""
Move = Literal["up", "down", "left", "right", "stay"]
LINE_STYLES = ("line", "dashed", "dotted", "guide", "contour")


@dataclass(frozen=True, kw_only=True)
class Image:
    """An author's own picture."""

    kind: Literal["image"] = "image"
    alt: str
    media_type: str
    data: str
    """Base64."""
    width: float = 200
    height: float = 150
    """On the page, in points."""


@dataclass(frozen=True, kw_only=True)
class Axis:
    label: str = ""
    low: float
    high: float
    ticks: tuple[float, ...] = ()
    names: tuple[str, ...] = ()
    """Printed at the ticks in place of their numbers."""

    def share(self, value: float) -> float:
        """Returns how far along the axis a value lies, from 0 to 1."""
        return (value - self.low) / (self.high - self.low)


@dataclass(frozen=True, kw_only=True)
class Series:
    style: Style
    x: tuple[float, ...]
    y: tuple[float | None, ...]
    """None leaves a gap."""
    label: str = ""
    names: tuple[str, ...] = ()
    """Printed beside the points."""
    marked: bool = False
    """A line with a dot at each point."""
    filled: bool = False
    """A line with the area below it shaded."""


@dataclass(frozen=True, kw_only=True)
class Plot:
    kind: Literal["plot"] = "plot"
    alt: str
    x: Axis
    y: Axis
    series: tuple[Series, ...] = ()
    grid: bool = False
    equal: bool = False
    """A unit is as long on both axes."""


@dataclass(frozen=True, kw_only=True)
class Edge:
    source: int
    target: int
    label: str = ""


@dataclass(frozen=True, kw_only=True)
class Graph:
    """A graphical model. Nodes are referred to by their index."""

    kind: Literal["graph"] = "graph"
    alt: str
    nodes: tuple[str, ...]
    edges: tuple[Edge, ...]
    observed: tuple[int, ...] = ()
    directed: bool = True
    across: bool = False
    """Arrows run from left to right, not downwards."""
    rows: tuple[tuple[int | None, ...], ...] = ()
    """The author's own arrangement, with None for an empty place."""


@dataclass(frozen=True, kw_only=True)
class Layer:
    size: int
    units: tuple[str, ...] = ()
    """Their labels, unless there are too many to draw."""
    title: str = ""
    weights: tuple[tuple[float | str, ...], ...] = ()
    """A row for each unit, with a number or a label for each unit of the layer before."""
    biases: tuple[float | str, ...] = ()


@dataclass(frozen=True, kw_only=True)
class Network:
    """Fully connected layers, from the input to the output."""

    kind: Literal["network"] = "network"
    alt: str
    layers: tuple[Layer, ...]


@dataclass(frozen=True, kw_only=True)
class TreeNode:
    label: str
    branch: str = ""
    """The label of the edge that leads here."""
    children: tuple["TreeNode", ...] = ()


@dataclass(frozen=True, kw_only=True)
class Tree:
    kind: Literal["tree"] = "tree"
    alt: str
    root: TreeNode


@dataclass(frozen=True, kw_only=True)
class Merge:
    parts: tuple[int, ...]
    """The two clusters. The leaves are numbered first, and then the merges."""
    height: float


@dataclass(frozen=True, kw_only=True)
class Dendrogram:
    kind: Literal["dendrogram"] = "dendrogram"
    alt: str
    leaves: tuple[str, ...]
    """From left to right."""
    merges: tuple[Merge, ...]
    axis: Axis
    """Its `low` end is at the leaves, also for similarities, which fall from there."""
    cut: float | None = None


@dataclass(frozen=True, kw_only=True)
class Cell:
    text: str = ""
    name: str = ""
    shade: float = 0
    """From 0 for white to 1 for the darkest."""
    moves: tuple[Move, ...] = ()
    is_wall: bool = False
    is_exit: bool = False


@dataclass(frozen=True, kw_only=True)
class CellGrid:
    """A heat map or a grid world."""

    kind: Literal["cells"] = "cells"
    alt: str
    cells: tuple[tuple[Cell, ...], ...]
    rows: tuple[str, ...]
    columns: tuple[str, ...]
    x_label: str = ""
    y_label: str = ""


Sketch = Plot | Graph | Network | Tree | Dendrogram | CellGrid
"""A figure that is drawn from its data."""
Figure = Annotated[Image | Sketch, Discriminator("kind")]
