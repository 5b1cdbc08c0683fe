"""Heat maps and grid worlds."""

from examgen.record.figures import Cell, CellGrid
from examgen.render.figures.svg import LABEL, SMALL, Box, Canvas, Pen, Point, label_box
from examgen.render.shared.captions import Captions

_BORDER, _WALL = Pen(3, 0.6), Pen(0, 0, fill="#555")
_DIRECTIONS = {"up": -1j, "down": 1j, "left": -1, "right": 1}
_DARKEST = 140
"""The grey of the darkest cell, from 0 to 255. Black digits can still be read on it."""


def draw_cells(figure: CellGrid, captions: Captions) -> Canvas:
    canvas, cells = Canvas(), [cell for row in figure.cells for cell in row]
    has_marks = any(cell.moves or cell.name or cell.is_exit for cell in cells)
    widest = max(label_box(captions.label(text), SMALL).width for c in cells for text in (c.text, c.name))
    side = max(widest + (20 if has_marks else 6), 42 if has_marks else 26)
    for row, line in enumerate(figure.cells):
        for column, cell in enumerate(line):
            _draw_cell(canvas, cell, Box(Point(column + 0.5, row + 0.5) * side, side, side), captions)
    rows, columns = ([captions.label(each) for each in heads] for heads in (figure.rows, figure.columns))
    left, top = (max(label_box(each, SMALL).width for each in heads) for heads in (rows, columns))
    for at, head in enumerate(rows):
        canvas.text(head, Point(-5, (at + 0.5) * side), SMALL, "end")
    is_upright = top > side
    for at, head in enumerate(columns):
        if is_upright:
            canvas.text(head, Point((at + 0.5) * side, -5), SMALL, "start", direction=-1j)
        else:
            canvas.text(head, Point((at + 0.5) * side, -8), SMALL)
    above = top + 14 if is_upright else 22
    canvas.text(captions.label(figure.x_label), Point(len(columns) * side / 2, -above), LABEL)
    canvas.text(captions.label(figure.y_label), Point(-left - 14, len(rows) * side / 2), direction=-1j)
    return canvas


def _draw_cell(canvas: Canvas, cell: Cell, box: Box, captions: Captions) -> None:
    canvas.rectangle(_BORDER, box)
    if cell.is_wall:
        canvas.rectangle(_WALL, box)
    elif cell.shade:
        grey = round(255 - cell.shade * (255 - _DARKEST))
        canvas.rectangle(Pen(0, 0, fill="#" + f"{grey:02x}" * 3), box)
    if cell.is_exit:
        canvas.rectangle(_BORDER, Box(box.centre, box.width - 5, box.height - 5))
    canvas.text(captions.label(cell.text), box.centre, SMALL)
    canvas.text(
        captions.label(cell.name),
        box.centre - (box.width / 2 - 4.5) - (box.height / 2 - 9) * 1j,
        7.5,
        "start",
    )
    for move in cell.moves:
        if move == "stay":
            canvas.oval(Pen(3, 0.9), Box(box.centre + (box.width / 2 - 7) * (1 + 1j), 6, 6))
        else:
            canvas.arrowhead(box.centre + _DIRECTIONS[move] * (box.width / 2 - 1.5), _DIRECTIONS[move], 8)
