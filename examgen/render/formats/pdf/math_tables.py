"""MathML tables (matrices, cases, aligned lines) as Typst math."""

from collections.abc import Callable
from xml.etree.ElementTree import Element

_Writer = Callable[[Element], str]


def matrix(table: Element, write: _Writer, *, alone: bool) -> str:
    """Returns a table as Typst math. If it is `alone` in a display, it may continue on the next page."""
    rows = [[cell for cell in row if not _is_margin(cell)] for row in table]
    rules = _rules(table, rows)
    if len(rows) > 1 and not any(len(cell) for cell in rows[-1]):
        rows.pop()
    if rules:
        return _ruled(rows, rules, write)
    if table.get("displaystyle") == "true":
        lines = [_line(row, write) for row in rows]
        if alone:
            return " \\ ".join(lines)
        return f"display(mat(delim:#none,row-gap:#0.5em,{';'.join(f'display({line})' for line in lines)}))"
    cells = ";".join(",".join(_aligned(cell, write) for cell in row) or '""' for row in rows) or '""'
    # Typst sets cells one size below the matrix, whereas LaTeX fixes their size.
    if table.get("scriptlevel") == "1":
        return f"inline(mat(delim:#none,row-gap:#0.1em,column-gap:#0.3em,{cells}))"
    return f"display(mat(delim:#none,{cells}))"


def _is_margin(cell: Element) -> bool:
    return cell.get("style", "").startswith("width:") and not len(cell)


def _line(row: list[Element], write: _Writer) -> str:
    line = ""
    for index, cell in enumerate(row):
        style = cell.get("style", "")
        if style.startswith("width:"):
            line += "/**/&/**/wide/**/" if index % 2 == 0 else "/**/wide/**/"
        elif index:
            line += "/**/&/**/" if index % 2 else "/**/&/**/wide/**/"
        # As in LaTeX, a line that goes on with + or − after the & is spaced as a sum.
        if index % 2 and len(cell) and cell[0].text in ("+", "−"):
            cell[0].attrib = {"lspace": "0.2222em", "rspace": "0.2222em"}
            line += '""/**/'
        line += write(cell)
    return line or '""'


def _aligned(cell: Element, write: _Writer) -> str:
    return {"left": "&/**/{}", "right": "{}/**/&", "center": "{}"}[_align(cell)].format(write(cell))


def _rules(table: Element, rows: list[list[Element]]) -> str:
    """Returns the rules of an `array`, as the lines of a Typst grid."""
    lines = set()
    for y, row in enumerate(rows):
        for x, cell in enumerate(row):
            style = cell.get("style", "")
            if "border-top" in style:
                lines.add(f"grid.hline(y:{y},stroke:0.4pt),")
            if "border-right" in style:
                lines.add(f"grid.vline(x:{x + 1},stroke:0.4pt),")
    for side, line in (("top", "hline(y"), ("left", "vline(x")):
        if f"border-{side}" in table.get("style", ""):
            lines.add(f"grid.{line}:0,stroke:0.4pt),")
    return "".join(sorted(lines))


def _ruled(rows: list[list[Element]], rules: str, write: _Writer) -> str:
    aligns = "".join(f"{_align(cell)}," for cell in max(rows, key=len))
    cells = "".join("(" + "".join(f"${write(cell)}$," for cell in row) + ")," for row in rows)
    return f"#ruled-array(({aligns}),({rules}),{cells})/**/"


def _align(cell: Element) -> str:
    return next(
        (side for side in ("left", "right") if f"text-align: {side}" in cell.get("style", "")), "center"
    )
