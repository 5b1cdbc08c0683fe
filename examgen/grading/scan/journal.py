"""Every page that went into a responses file, kept beside it in a ZIP file.

By this a row that the lecturer deleted stays deleted, and open doubts keep their pictures. These go to
the file as they are made, so that a tall stack needs no more memory than a short one.
"""

import threading
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from zipfile import BadZipFile, ZipFile

from pydantic import TypeAdapter, ValidationError
from pydantic_core import to_json

from examgen.errors import ExamgenError, Place
from examgen.record.folder import replacing
from examgen.record.scans import ScannedPage, picture_name

_PAGES = "pages.json"


class Journal:
    def __init__(self, path: Path, draft: ZipFile) -> None:
        self._path, self._draft = path, draft
        self._lock = threading.Lock()

    def keep(self, jpeg: bytes) -> str:
        """Gives the picture's name. Any thread may call it."""
        name = picture_name(jpeg)
        with self._lock:
            with suppress(KeyError):
                return self._draft.getinfo(name).filename
            self._draft.writestr(name, jpeg)
        return name

    def take_over(self) -> dict[str, ScannedPage]:
        """The pages of earlier scans, whose pictures are kept too."""
        if not self._path.exists():
            return {}
        try:
            with ZipFile(self._path) as earlier:
                pages = TypeAdapter(list[ScannedPage]).validate_json(earlier.read(_PAGES))
                for name in (name for page in pages for name in page.all_pictures):
                    self.keep(earlier.read(name))
        except (BadZipFile, KeyError, EOFError, ValidationError):
            fix = "Delete it. The responses stay, but deleted rows return if you scan their pages again."
            raise ExamgenError("this record of earlier scans is damaged", fix, Place(self._path)) from None
        return {page.id: page for page in pages}

    def list_pages(self, pages: Iterable[ScannedPage]) -> None:
        self._draft.writestr(_PAGES, to_json(list(pages)))


@contextmanager
def writing_journal(path: Path) -> Iterator[Journal]:
    with replacing(path) as draft, ZipFile(draft, "w") as archive:
        yield Journal(path, archive)
