"""Dendrograms, heat maps and grid worlds as text."""

from collections.abc import Iterator

from examgen.record.figures import Cell, CellGrid, Dendrogram
from examgen.render.shared.captions import Captions
from examgen.text.labels import label_text

_ARROWS = {"up": "↑", "down": "↓", "left": "←", "right": "→", "stay": "○"}
_SHADES = " ░▒▓█"
_LENGTH = 44
_JOINTS = dict(zip(("lr", "ud", "ld", "lu", "udr", "udlr", "ldr", "lur", "udl"), "─│┐┘├┼┬┴┤", strict=True))


def cell_lines(figure: CellGrid, captions: Captions) -> Iterator[str]:
    texts = [[_cell_text(cell, captions) for cell in row] for row in figure.cells]
    rows, columns = (
        [label_text(captions.label(h)) for h in heads] for heads in (figure.rows, figure.columns)
    )
    widths = [max(map(len, column)) for column in zip(columns, *texts, strict=True)]
    corner = label_text(captions.label(figure.y_label))
    margin = max(map(len, [corner, *rows]))

    def line(head: str, entries: list[str], bar: str) -> str:
        filled = (each * w if each == "█" else each.rjust(w) for each, w in zip(entries, widths, strict=True))
        return f"{head:>{margin}} {bar} " + f" {bar} ".join(filled) + f" {bar}"

    def rule(left: str, middle: str, right: str) -> str:
        return " " * (margin + 1) + left + middle.join("─" * (width + 2) for width in widths) + right

    if figure.x_label:
        yield " " * (margin + 3) + label_text(captions.label(figure.x_label))
    yield line(corner, columns, " ")
    yield rule("┌", "┬", "┐")
    yield from (line(head, entries, "│") for head, entries in zip(rows, texts, strict=True))
    yield rule("└", "┴", "┘")


def _cell_text(cell: Cell, captions: Captions) -> str:
    if cell.is_wall:
        return "█"
    name, text = (label_text(captions.label(each)) for each in (cell.name, cell.text))
    shade = _SHADES[round(cell.shade * 4)] * 2
    parts = (
        shade,
        name and f"{name}:",
        f"[{text}]" if cell.is_exit else text,
        "".join(map(_ARROWS.__getitem__, cell.moves)),
    )
    return " ".join(" ".join(parts).split())


def dendrogram_lines(figure: Dendrogram, captions: Captions) -> Iterator[str]:
    """Yields the tree on its side, with a leaf on every other line and the heights growing to the right."""
    axis = figure.axis
    arms: dict[tuple[int, int], set[str]] = {}

    def join(start: tuple[int, int], end: tuple[int, int]) -> None:
        (row, column), (last_row, last_column) = sorted((start, end))
        down, right = int(last_row > row), int(last_column > column)
        for _ in range(last_row - row + last_column - column):
            arms.setdefault((row, column), set()).add("d" if down else "r")
            row, column = row + down, column + right
            arms.setdefault((row, column), set()).add("u" if down else "l")

    tops = [(2 * leaf, 0) for leaf in range(len(figure.leaves))]
    for merge in figure.merges:
        first, second = (tops[part] for part in merge.parts)
        column = max(round(axis.share(merge.height) * _LENGTH), 1)
        for row, start in (first, second):
            join((row, start), (row, column))
        join((first[0], column), (second[0], column))
        tops.append(((first[0] + second[0]) // 2, column))
    signs = {frozenset(directions): sign for directions, sign in _JOINTS.items()}
    cut = None if figure.cut is None else round(axis.share(figure.cut) * _LENGTH)
    names = [label_text(captions.label(leaf)) for leaf in figure.leaves]
    margin = max(map(len, names))
    for row in range(2 * len(names) - 1):
        drawn = (
            signs.get(frozenset(arms[row, at]), "─") if (row, at) in arms else "┊" if at == cut else " "
            for at in range(_LENGTH + 1)
        )
        yield f"{'' if row % 2 else names[row // 2]:>{margin}} {''.join(drawn)}".rstrip()
    ticks = {
        round(axis.share(t) * _LENGTH): label_text(s)
        for t, s in zip(axis.ticks, captions.ticks(axis), strict=True)
    }
    yield " " * (margin + 1) + "".join("┬" if at in ticks else "─" for at in range(_LENGTH + 1))
    numbers = ""
    for at, text in sorted(ticks.items()):
        numbers = f"{numbers} ".ljust(margin + 1 + at - len(text) // 2) + text
    yield f"{numbers}  {label_text(captions.label(axis.label))}".rstrip()
