"""The manual's pages, and the reader of their Markdown."""

import re
from collections import Counter
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import zip_longest
from pathlib import Path
from typing import TYPE_CHECKING
from urllib.parse import unquote, urlsplit

from examgen.files.shipped import shipped_folder

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.token import Token

FRONT_PAGE = "contents"


@dataclass(frozen=True)
class ManualPage:
    name: str
    """As `examgen manual` takes it."""
    path: Path

    @cached_property
    def markdown(self) -> str:
        return self.path.read_text(encoding="utf-8")

    @cached_property
    def sections(self) -> list[tuple[str, str]]:
        """Each heading, with the text under it. The first is the title."""
        # A listing is matched too, since its comments also start with #.
        matches = re.finditer(r"(?ms)^(`{3,}).*?^\1|^#+ +(?P<heading>[^\n]+)", self.markdown)
        headings = [match for match in matches if match["heading"]]
        return [
            (match["heading"].replace("`", ""), self.markdown[match.end() : following and following.start()])
            for match, following in zip_longest(headings, headings[1:])
        ]

    @property
    def title(self) -> str:
        return self.sections[0][0]

    def tokens(self) -> list["Token"]:
        return _parser().parse(self.markdown)

    def linked_file(self, address: str) -> Path | None:
        """Returns the file that a link on this page names, or None for a web address."""
        url = urlsplit(address)
        if url.scheme:
            return None
        return (self.path.parent / unquote(url.path)).resolve() if url.path else self.path


@cache
def pages() -> dict[Path, ManualPage]:
    """Returns each page by its file. It is named for that file, with the folder where two are alike."""
    folder = shipped_folder("docs").resolve()
    paths = sorted(folder.rglob("*.md"))
    names = {path: f"solvers/{path.stem}" if path.parent.name == "solvers" else path.stem for path in paths}
    names[folder / "README.md"] = FRONT_PAGE
    uses = Counter(names.values())
    return {
        path: ManualPage(name if uses[name] == 1 else f"{path.parent.name}/{name}", path)
        for path, name in names.items()
    }


@cache
def _parser() -> "MarkdownIt":
    from markdown_it import MarkdownIt
    from mdit_py_plugins.anchors import anchors_plugin
    from mdit_py_plugins.dollarmath import dollarmath_plugin

    parser = MarkdownIt("commonmark").enable("table").use(anchors_plugin, max_level=6)
    return parser.use(dollarmath_plugin, allow_space=False, allow_labels=False)
