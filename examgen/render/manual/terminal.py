"""A page of the manual in the terminal."""

from collections.abc import Iterator
from typing import ClassVar

from markdown_it.token import Token
from rich.console import Console, ConsoleOptions, RenderResult
from rich.markdown import CodeBlock, Markdown, TableElement
from rich.table import Table
from rich.text import Text

from examgen.render.manual.pages import ManualPage, pages
from examgen.render.terminal.layout import show
from examgen.text.math.unicode import to_unicode


class _Listing(CodeBlock):
    """Has no background or frame, so that it can be copied."""

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        for line in self.text.plain.splitlines():
            yield Text(f"    {line}", "cyan")


class _Table(TableElement):
    """Breaks a long name, where rich would cut it off."""

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        for table in super().__rich_console__(console, options):
            assert isinstance(table, Table)
            table.show_edge = False
            for column in table.columns:
                column.overflow = "fold"
            yield table


class _Page(Markdown):
    elements: ClassVar = {**Markdown.elements, "fence": _Listing, "table_open": _Table}

    def __init__(self, page: ManualPage) -> None:
        super().__init__("")
        self.parsed = [token for token in page.tokens() if token.type != "html_block"]
        for token in self.parsed:
            if token.type == "math_block":
                token.type, token.content = "fence", to_unicode(token.content)
            token.children = list(_as_text(token.children or [], page))


def show_page(console: Console, page: ManualPage) -> None:
    show(console, _Page(page))


def _as_text(tokens: list[Token], page: ManualPage) -> Iterator[Token]:
    """Yields a line's tokens with formulas and pictures as text, and each link followed by where it leads."""
    destination = ""
    for token in tokens:
        match token.type:
            case "link_open":
                destination = _destination(str(token.attrs["href"]), page)
            case "link_close":
                yield Token("text", "", 0, content=destination and f" (→ {destination})")
            case "math_inline":
                yield Token("text", "", 0, content=to_unicode(token.content))
            case "image":
                yield Token("text", "", 0, content=f"[Picture: {token.content}]")
            case _:
                yield token


def _destination(address: str, page: ManualPage) -> str:
    """Returns a web address, the name of another page, or nothing."""
    if (path := page.linked_file(address)) is None:
        return address
    return pages()[path].name if path in pages() and path != page.path else ""
