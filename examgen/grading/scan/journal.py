"""Every page that went into a responses file, kept beside it in a ZIP file.

With it, a row that the lecturer deleted stays deleted, and open doubts keep their pictures. Pictures go to
the file as they are made, so that a tall stack needs no more memory than a short one.
"""

import threading
import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from zipfile import BadZipFile, ZipFile

from pydantic import TypeAdapter, ValidationError
from pydantic_core import to_json

from examgen import limits
from examgen.errors import ExamgenError, Place
from examgen.files.replacing import draft_folder, patiently
from examgen.files.sizes import refuse_larger
from examgen.record.scans import ScannedPage, picture_name

_PAGES = "pages.json"
_DELETE = "Delete it. The responses stay, but deleted rows return if you scan their pages again."


class Journal:
    def __init__(self, path: Path, draft: ZipFile) -> None:
        self._path, self._draft = path, draft
        self._lock = threading.Lock()

    def keep(self, jpeg: bytes) -> str:
        """Stores a picture and returns its name. Any thread may call it."""
        name = picture_name(jpeg)
        with self._lock:
            with suppress(KeyError):
                return self._draft.getinfo(name).filename
            self._draft.writestr(name, jpeg)
        return name

    def take_over(self) -> dict[str, ScannedPage]:
        """Returns the pages of earlier scans by id, and stores their pictures again."""
        if not self._path.exists():
            return {}
        try:
            with ZipFile(self._path) as earlier:
                listing = self._unpacked(earlier, _PAGES, limits.NOTES_BYTES)
                pages = TypeAdapter(list[ScannedPage]).validate_json(listing)
                for name in dict.fromkeys(name for page in pages for name in page.all_pictures):
                    self.keep(self._unpacked(earlier, name, limits.IMAGE_BYTES))
        except (BadZipFile, KeyError, EOFError, ValidationError, zlib.error, RuntimeError):
            raise ExamgenError(
                "this record of earlier scans is damaged", _DELETE, Place(self._path)
            ) from None
        return {page.id: page for page in pages}

    def _unpacked(self, archive: ZipFile, name: str, most: int) -> bytes:
        refuse_larger(archive.getinfo(name).file_size, most, _DELETE, self._path, f"its {name}")
        return archive.read(name)

    def list_pages(self, pages: Iterable[ScannedPage]) -> None:
        listing = to_json(list(pages))
        fix = "Give -o a new file for these scans, and grade both files together."
        refuse_larger(len(listing), limits.NOTES_BYTES, fix, self._path, "the list of scanned pages")
        self._draft.writestr(_PAGES, listing)


@contextmanager
def writing_journal(path: Path) -> Iterator[Journal]:
    # The draft lasts as long as the scan. In a folder, a later run can clear it away if this one is killed.
    with draft_folder(path, shown=path) as folder:
        draft = folder / "journal"
        with ZipFile(draft, "w") as archive:
            yield Journal(path, archive)
        patiently(draft.replace, path)
