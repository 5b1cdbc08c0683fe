"""The tree that Markdown is parsed into, and that every format is written from.

Trees are cached and shared, so never change a node. The classes are not frozen, as that doubles their cost.
"""

from dataclasses import dataclass
from typing import Literal

Align = Literal["left", "center", "right"]


@dataclass(slots=True)
class Text:
    text: str


@dataclass(slots=True)
class Emphasis:
    children: "Inlines"


@dataclass(slots=True)
class Strong:
    children: "Inlines"


@dataclass(slots=True)
class Code:
    text: str


@dataclass(slots=True)
class Link:
    """Leads to a web page or an e-mail address, never to a script or a file."""

    url: str
    children: "Inlines"


@dataclass(slots=True)
class LineBreak:
    pass


@dataclass(slots=True)
class Math:
    latex: str


@dataclass(slots=True)
class Picture:
    """Shows `Exam.figures[name]`. It is a block, except in a table cell or in `parse_inline`."""

    name: str
    alt: str


@dataclass(slots=True)
class Paragraph:
    children: "Inlines"


@dataclass(slots=True)
class Heading:
    level: int
    children: "Inlines"


@dataclass(slots=True)
class DisplayMath:
    latex: str


@dataclass(slots=True)
class Listing:
    text: str
    language: str = ""


@dataclass(slots=True)
class Quote:
    children: "Blocks"


@dataclass(slots=True)
class ItemList:
    items: tuple["Blocks", ...]
    start: int | None = None
    """The first number, or None for bullets."""


@dataclass(slots=True)
class Rule:
    pass


@dataclass(slots=True)
class Cell:
    children: "Inlines"
    pad: str | None = None
    """For a plain number, what to add unseen after it (".00") so that right-aligned decimals line up."""


@dataclass(slots=True)
class Column:
    align: Align
    """As the author wrote it; otherwise right for numbers and left for the rest."""
    widest: str = ""
    """A number as wide as the widest one here with its pad, or "" if the column has no numbers."""


@dataclass(slots=True)
class Table:
    columns: tuple[Column, ...]
    header: tuple[Cell, ...]
    """Empty if all its cells are blank."""
    rows: tuple[tuple[Cell, ...], ...]


Inline = Text | Emphasis | Strong | Code | Link | LineBreak | Math | Picture
Block = Paragraph | Heading | DisplayMath | Listing | Quote | ItemList | Rule | Table | Picture
Node = Inline | Block
Inlines = tuple[Inline, ...]
Blocks = tuple[Block, ...]


def children(node: Node) -> tuple[Node, ...]:
    match node:
        case Paragraph() | Emphasis() | Strong() | Link() | Heading() | Quote():
            return node.children
        case ItemList(items):
            return tuple(block for item in items for block in item)
        case Table(_, header, rows):
            return tuple(each for row in (header, *rows) for cell in row for each in cell.children)
    return ()


def walk(nodes: tuple[Node, ...]) -> list[Node]:
    """Returns all nodes at any depth, in reading order."""
    return [each for node in nodes for each in (node, *walk(children(node)))]
