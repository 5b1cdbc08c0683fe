"""Files that are joined from several PDFs."""

import os
import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING

import typst

from examgen.files.replacing import replacing
from examgen.record.exam import Exam

if TYPE_CHECKING:
    from pypdfium2 import PdfDocument

_TITLED_PAGE = b"#set document(title: sys.inputs.title, date: none)"
_FILE_ID = re.compile(rb"/ID\s*\[.*>\]", re.DOTALL)
_TRAILER_BYTES = 400


def write_print_file(exam: Exam, papers: Iterator[bytes], path: Path) -> None:
    """Writes one job for a printer that prints on both sides. An answer sheet follows its paper's padding."""
    if len(exam.variants) == 1:
        write_joined(list(papers), path, exam.settings.title)
        return
    # Workers can be forked only before this process runs Typst, which a new PDF does.
    first = next(papers)
    with _new_pdf(path, exam.settings.title) as joined:
        spans = []
        for paper in chain([first], papers):
            start = len(joined)
            _append(joined, paper)
            _insert_blank_pages(joined, len(joined), len(joined) % 2)
            spans.append(range(start, len(joined)))
        if exam.settings.equal_length:
            longest = max(map(len, spans))
            # From the back, so that the spans still to come stay where they are.
            for span, variant in zip(reversed(spans), reversed(exam.variants), strict=True):
                sheet_pages = 2 * len(exam.sheets[variant.sheet].pages) if variant.sheet else 0
                _insert_blank_pages(joined, span.stop - sheet_pages, longest - len(span))


def write_joined(pdfs: Sequence[bytes], path: Path, title: str) -> None:
    if len(pdfs) == 1:
        with replacing(path) as draft:
            draft.write_bytes(pdfs[0])
        return
    with _new_pdf(path, title) as joined:
        for pdf in pdfs:
            _append(joined, pdf)


@contextmanager
def _new_pdf(path: Path, title: str) -> Iterator["PdfDocument"]:
    """Yields a document without pages, and then saves it."""
    from pypdfium2 import PdfDocument

    # PDFium cannot set a title, and it puts the time into a document that it starts itself.
    titled = typst.compile(
        _TITLED_PAGE, sys_inputs={"title": title}, ignore_system_fonts=True, pdf_tags=False
    )
    with PdfDocument(titled) as document:
        document.del_page(0)
        yield document
        with replacing(path) as draft:
            document.save(draft)
            _remove_file_id(draft)


def _remove_file_id(path: Path) -> None:
    """Removes the random ID that PDFium writes into the trailer, so that the bytes follow from the seed."""
    with path.open("r+b") as file:
        start = file.seek(-_TRAILER_BYTES, os.SEEK_END)
        trailer = _FILE_ID.sub(b"", file.read())
        file.seek(start)
        file.write(trailer)
        file.truncate()


def _append(document: "PdfDocument", pdf: bytes) -> None:
    from pypdfium2 import PdfDocument

    with PdfDocument(pdf) as source:
        document.import_pages(source)


def _insert_blank_pages(document: "PdfDocument", index: int, count: int) -> None:
    """Inserts pages of the same size as the one before them."""
    for _ in range(count):
        document.new_page(*document.get_page_size(index - 1), index=index).close()
