"""Changes to parsed HTML for what Markdown has no syntax for."""

import re
from collections.abc import Iterator

from bs4 import BeautifulSoup, Tag

from examgen import limits
from examgen.importing.items import NoEquivalent

OWN_MARKER = re.compile(r"\[examgen \w+ [\w.]+\]")
_HIDDEN = re.compile(r"display\s*:\s*none")
_MEDIA = ("applet", "audio", "canvas", "embed", "iframe", "object", "video")
_ROMAN = "i ii iii iv v vi vii viii ix x xi xii xiii xiv xv xvi xvii xviii xix xx".split()  # noqa: SIM905
_LETTERS = "abcdefghijklmnopqrstuvwxyz"
_LABELS = {"a": _LETTERS, "A": _LETTERS.upper(), "i": _ROMAN, "I": [each.upper() for each in _ROMAN]}
_LIST_STYLES = {"lower-alpha": "a", "upper-alpha": "A", "lower-roman": "i", "upper-roman": "I"}
_WIDEST_SPAN = 50


def tidy(soup: BeautifulSoup) -> Iterator[str]:
    """Changes the document, and yields a note for each thing that is lost."""
    cells = 0
    for element in _elements_in(soup):
        yield from _losses(element)
        if _is_hidden(element) or element.name in ("head", *_MEDIA):
            element.extract().clear()
        elif element.name == "table":
            cells += _fill_grid(element, soup, room=limits.HTML_TAGS - cells)
        elif element.name == "ol":
            _spell_out_labels(element)


def _elements_in(parent: Tag, depth: int = 1) -> Iterator[Tag]:
    """Yields each element, and then those that it holds by then."""
    for element in [each for each in parent.contents if isinstance(each, Tag)]:
        if depth > limits.HTML_DEPTH:
            raise NoEquivalent(f"its HTML is nested more than {limits.HTML_DEPTH} deep")
        yield element
        yield from _elements_in(element, depth + 1)


def _is_hidden(element: Tag) -> bool:
    return (
        element.has_attr("hidden") or _is_for_screen_readers(element) or bool(_HIDDEN.search(_style(element)))
    )


def _is_for_screen_readers(element: Tag) -> bool:
    """Canvas repeats each formula in such an element."""
    return "hidden-readable" in element.get_attribute_list("class")


def _style(element: Tag) -> str:
    return str(element.get("style", "")).lower()


def _losses(element: Tag) -> Iterator[str]:
    name = element.name
    if name in _MEDIA or (name == "script" and "math/tex" not in str(element.get("type"))):
        yield f"its <{name}> cannot be printed, and is left out"
    elif _is_hidden(element):
        if not (_is_for_screen_readers(element) or OWN_MARKER.fullmatch(element.get_text())):
            yield "its hidden text is left out"
    elif name in ("s", "del", "strike") or "line-through" in _style(element):
        yield "text that was struck through prints as plain text"
    elif name == "table" and element.find_parent("table"):
        yield "a table within a table prints as plain text"
    elif "multilang" in element.get_attribute_list("class"):
        yield "it has text in several languages, and all are printed"


def _fill_grid(table: Tag, soup: BeautifulSoup, room: int) -> int:
    """Gives every row equally many cells, and returns their number. Empty ones fill what a cell spanned."""
    rows = [row for row in table.find_all("tr") if row.find_parent("table") is table]
    covered: set[tuple[int, int]] = set()
    grid: list[list[Tag]] = []
    width = 0
    for down, row in enumerate(rows):
        cells: list[Tag] = []
        grid.append(cells)
        for cell in row.find_all(["td", "th"], recursive=False):
            while (down, len(cells)) in covered:
                cells.append(soup.new_tag(cell.name))
            high, wide = min(_span(cell, "rowspan"), len(rows) - down), _span(cell, "colspan")
            covered |= {(down + y, len(cells) + x) for y in range(high) for x in range(wide)}
            cells.append(cell.extract())
            width = max(width, len(cells))
            if max(len(rows) * width, len(covered)) > room:
                raise NoEquivalent(f"its tables have more than {limits.HTML_TAGS:,} cells")
    for row, cells in zip(rows, grid, strict=True):
        row.extend(
            cells + [soup.new_tag(cells[-1].name if cells else "td") for _ in range(width - len(cells))]
        )
    return len(rows) * width


def _span(cell: Tag, name: str) -> int:
    value = str(cell.attrs.pop(name, ""))
    return min(int(value), _WIDEST_SPAN) if re.fullmatch("[1-9][0-9]{0,3}", value) else 1


def _spell_out_labels(items: Tag) -> None:
    """Turns a list with letters or Roman numbers into labelled paragraphs, as its text may cite them."""
    style = _style(items).replace("latin", "alpha")
    kind = next((kind for name, kind in _LIST_STYLES.items() if name in style), str(items.get("type")))
    start = str(items.get("start"))
    labels = _LABELS.get(kind, [])[int(start) - 1 if re.fullmatch("[1-9][0-9]?", start) else 0 :]
    rows = items.find_all("li", recursive=False)
    if len(rows) <= len(labels):
        items.name = "div"
        for row, label in zip(rows, labels, strict=False):
            row.name = "div"
            first = next((each for each in row.children if str(each).strip()), None)
            (first if isinstance(first, Tag) and first.name == "p" else row).insert(0, f"({label}) ")
