"""Finding pages of the manual, and writing it for a browser."""

import shutil
from pathlib import Path
from zlib import crc32

from examgen.errors import ExamgenError, Place, suggest
from examgen.files.cache import cache_folder
from examgen.files.names import contents_of
from examgen.files.replacing import replacing_all
from examgen.files.shipped import shipped_folder
from examgen.render.manual.pages import FRONT_PAGE, ManualPage, pages
from examgen.render.manual.search import Section, best_sections
from examgen.workflows.arguments import Source
from examgen.workflows.own_files import refuse_other_file


def manual_pages() -> list[ManualPage]:
    return list(pages().values())


def find_page(name: str) -> ManualPage | None:
    """Returns the page with this name, file name or title, such as `exam-day` or `docs/tasks/grading.md`."""
    wanted = _plain(name)
    for is_meant in (
        lambda page: page.name == wanted,
        lambda page: _plain(page.path.as_posix()).endswith(f"/{wanted}"),
        lambda page: page.name == wanted.removeprefix("docs/"),
        lambda page: _plain(page.title) == wanted,
    ):
        if found := next(filter(is_meant, manual_pages()), None):
            return found
    return None


def _plain(name: str) -> str:
    return "-".join(name.casefold().replace("\\", "/").removesuffix(".md").split())


def manual_page(name: str = FRONT_PAGE) -> ManualPage:
    """Returns the page of this name. Its `markdown` is the text."""
    if page := find_page(name):
        return page
    fix = suggest(name, (page.name for page in manual_pages()), "`examgen manual` shows the contents.")
    raise ExamgenError(f"the manual has no page '{name}'", fix)


def search_manual(words: str) -> list[ManualPage]:
    """Returns the pages that match the words, best first."""
    return [section.page for section in search_sections(words)]


def search_sections(words: str) -> list[Section]:
    """Returns the best section of each page that matches the words, best first."""
    return best_sections(words, manual_pages())


def write_manual(folder: Source | None = None, *, page: str = FRONT_PAGE) -> Path:
    """Writes the whole manual as web pages that work offline, and returns the file of one page.

    The folder must be new, empty or hold an earlier copy. By default it is in the cache, and is written once.
    """
    from examgen.render.manual.html import MANUAL_MARK, file_name, manual_files

    name, front = (file_name(manual_page(each).path) for each in (page, FRONT_PAGE))
    if folder is None:
        folder = cache_folder() / f"manual-{_edition():08x}"
        if (folder / name).is_file():
            return folder / name
        for earlier in cache_folder().glob("manual-*"):
            shutil.rmtree(earlier, ignore_errors=True)
    elif (folder := Path(folder)).exists() and contents_of(folder):
        if not (folder / front).exists():
            raise ExamgenError("this folder holds other files", "Choose a new one.", Place(folder))
        refuse_other_file(folder / front, MANUAL_MARK, "the manual")
    with replacing_all(folder) as draft:
        for file, content in manual_files():
            (draft / file).write_bytes(content)
    return folder / name


def _edition() -> int:
    """Returns a number that changes when the manual is installed or edited."""
    files = sorted(path for path in shipped_folder("docs").rglob("*.*") if path.suffix != ".pyc")
    return crc32(repr([(path, path.stat().st_mtime_ns) for path in files]).encode())
