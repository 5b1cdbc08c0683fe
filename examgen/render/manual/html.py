"""The manual as one folder of web pages, with their pictures and the files that they link to."""

from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path
from urllib.parse import urlsplit

from markdown_it import MarkdownIt
from markdown_it.token import Token
from markupsafe import Markup

from examgen.files.shipped import shipped_folder
from examgen.render.manual.pages import FRONT_PAGE, ManualPage, pages
from examgen.render.shared.environment import environment
from examgen.text.math.mathml import to_mathml

MANUAL_MARK = b'<meta name="generator" content="examgen manual">'
_ROOT = shipped_folder("docs").resolve().parent
_SHOWN_FOLDERS = ("docs", "examples", "question_bank", "templates")
_PICTURES = (".png", ".svg", ".jpg", ".gif")


def file_name(path: Path) -> str:
    """Returns the name that a page, picture or other shipped file has in the folder."""
    if page := pages().get(path):
        return "index.html" if page.name == FRONT_PAGE else f"{page.name.replace('/', '-')}.html"
    return "-".join(path.relative_to(_ROOT).parts) + ("" if path.suffix in _PICTURES else ".html")


def manual_files() -> Iterator[tuple[str, bytes]]:
    """Yields the name and contents of every file."""
    template, markdown = environment("html").get_template("manual/page.html"), MarkdownIt()
    linked: set[Path] = set()
    for page in pages().values():
        tokens = page.tokens()
        for token in tokens:
            _adapt(token, page, linked)
        sections = {
            heading.attrs["id"]: "".join(each.content for each in line.children or ())
            for heading, line in pairwise(tokens)
            if heading.type == "heading_open" and heading.tag == "h2"
        }
        body = Markup(markdown.renderer.render(tokens, markdown.options, {}))
        yield file_name(page.path), template.render(title=page.title, body=body, sections=sections).encode()
    for path in sorted(linked - pages().keys()):
        if path.suffix in _PICTURES:
            yield file_name(path), path.read_bytes()
        else:  # A browser would download a YAML file, and not show it.
            title = path.relative_to(_ROOT).as_posix()
            yield file_name(path), template.render(title=title, listing=_listing(path)).encode()


def _listing(path: Path) -> str:
    if path.is_file():
        return path.read_text(encoding="utf-8")
    return "\n".join(sorted(each.name for each in path.iterdir() if not each.name.startswith("__")))


def _adapt(token: Token, page: ManualPage, linked: set[Path]) -> None:
    """Turns formulas into MathML, points links into the folder, and adds what they name to `linked`."""
    for child in token.children or ():
        _adapt(child, page, linked)
    if token.type in ("math_inline", "math_block"):
        token.type, token.content = "html_inline", to_mathml(token.content, display=token.block)
    key = "src" if token.type == "image" else "href"
    address = str(token.attrs.get(key, ""))
    if not (address and (path := page.linked_file(address))):
        return
    if path.exists() and any(path.is_relative_to(_ROOT / name) for name in _SHOWN_FOLDERS):
        linked.add(path)
        token.attrs[key] = urlsplit(address)._replace(path=file_name(path)).geturl()
    else:  # Only the repository has that file.
        del token.attrs[key]
