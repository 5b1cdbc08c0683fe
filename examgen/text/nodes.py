"""The tree that Markdown is parsed into, and that every format is written from."""

from dataclasses import dataclass
from typing import Literal

Align = Literal["left", "center", "right"]


@dataclass(frozen=True, slots=True)
class Text:
    text: str


@dataclass(frozen=True, slots=True)
class Emphasis:
    children: "Inlines"


@dataclass(frozen=True, slots=True)
class Strong:
    children: "Inlines"


@dataclass(frozen=True, slots=True)
class Code:
    text: str


@dataclass(frozen=True, slots=True)
class Link:
    """Leads to a web page or an e-mail address, never to a script or a file."""

    url: str
    children: "Inlines"


@dataclass(frozen=True, slots=True)
class LineBreak:
    pass


@dataclass(frozen=True, slots=True)
class Math:
    latex: str


@dataclass(frozen=True, slots=True)
class Picture:
    """Shows `Exam.figures[name]`. It is a block, except in a table cell or in `parse_inline`."""

    name: str
    alt: str


@dataclass(frozen=True, slots=True)
class Paragraph:
    children: "Inlines"


@dataclass(frozen=True, slots=True)
class Heading:
    level: int
    children: "Inlines"


@dataclass(frozen=True, slots=True)
class DisplayMath:
    latex: str


@dataclass(frozen=True, slots=True)
class Listing:
    text: str
    language: str = ""


@dataclass(frozen=True, slots=True)
class Quote:
    children: "Blocks"


@dataclass(frozen=True, slots=True)
class ItemList:
    items: tuple["Blocks", ...]
    start: int | None = None
    """The first number, or None for bullets."""


@dataclass(frozen=True, slots=True)
class Rule:
    pass


@dataclass(frozen=True, slots=True)
class Cell:
    children: "Inlines"
    pad: str | None = None
    """For a plain number, what to add unseen after it (".00") so that right-aligned decimals line up."""


@dataclass(frozen=True, slots=True)
class Column:
    align: Align
    """As the author wrote it; otherwise right for numbers and left for the rest."""
    widest: str = ""
    """A number as wide as the widest one here with its pad, or "" if the column has no numbers."""


@dataclass(frozen=True, slots=True)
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
