"""The pages of PDF, TIFF, PNG and JPEG files as grey pixels, one at a time."""

import io
import threading
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from functools import partial
from pathlib import Path
from typing import NamedTuple

import numpy as np
import pypdfium2 as pdfium
from numpy.typing import NDArray
from PIL import Image

from examgen import limits
from examgen.errors import ExamgenError
from examgen.files.sizes import refuse_larger

Grey = NDArray[np.uint8]

_LONG_SIDE = 1600
"""The least that a page is reduced to: about 140 dpi. More detail is slower and no surer."""
_FORMATS = ("JPEG", "PNG", "TIFF", "BMP", "WEBP")
_PAGES_PER_OPENING = 20
_PDFIUM = threading.Lock()  # PDFium is not thread-safe.
FAULTS = (OSError, ValueError, EOFError, SyntaxError, TypeError, pdfium.PdfiumError, ExamgenError)
"""What the libraries raise for a damaged file, and what we raise for one past a limit."""


class Page(NamedTuple):
    source: str
    load: Callable[[int], Grey]
    """Returns the pixels, at this multiple of the usual detail if the file has it. Any thread may call it."""


def count_pages(path: Path) -> int:
    refuse_larger(path.stat().st_size, limits.SCAN_BYTES, "Split it.", path, "it")
    if _is_pdf(path):
        with _PDFIUM, pdfium.PdfDocument(path) as document:
            count = len(document)
    else:
        with _opened(path) as image:
            # The further frames of a phone's JPEG are previews.
            count = int(getattr(image, "n_frames", 1)) if image.format == "TIFF" else 1
    if count > limits.SCAN_PAGES:
        raise ExamgenError(f"it has more than {limits.SCAN_PAGES:,} pages", "Split it.")
    return count


def pages_of(path: Path, count: int) -> Iterator[Page]:
    loaders = _pdf_pages(path, count) if _is_pdf(path) else _frames(path, count)
    for number, load in enumerate(loaders, start=1):
        yield Page(f"{path.name}, page {number}" if count > 1 else path.name, load)


def _is_pdf(path: Path) -> bool:
    with path.open("rb") as file:
        return b"%PDF-" in file.read(1024)


@contextmanager
def _opened(source: Path | bytes) -> Iterator[Image.Image]:
    try:
        with Image.open(
            io.BytesIO(source) if isinstance(source, bytes) else source, formats=_FORMATS
        ) as image:
            yield image
    except Image.DecompressionBombError:  # Pillow's own limit lies just above ours.
        raise _too_many_pixels() from None


def _check_pixels(width: int, height: int) -> None:
    if width * height > limits.SCAN_PIXELS:
        raise _too_many_pixels()


def _too_many_pixels() -> ExamgenError:
    return ExamgenError(f"it has more than {limits.SCAN_PIXELS / 1e6:g} megapixels", "Scan it at 300 dpi.")


def _frames(path: Path, count: int) -> Iterator[Callable[[int], Grey]]:
    if count == 1:
        yield partial(_decoded, path)
        return
    with _opened(path) as image:
        for index in range(count):
            try:
                image.seek(index)
                _check_pixels(*image.size)
                yield partial(_reduced, image.copy())
            except FAULTS as fault:
                yield partial(_raise, fault)


def _pdf_pages(path: Path, count: int) -> Iterator[Callable[[int], Grey]]:
    # An open document keeps every image that it has read.
    for start in range(0, count, _PAGES_PER_OPENING):
        with _PDFIUM, pdfium.PdfDocument(path) as document:
            indices = range(start, min(start + _PAGES_PER_OPENING, count))
            jpegs = {index: _only_jpeg(document, index) for index in indices}
        for index, jpeg in jpegs.items():
            yield partial(_decoded, jpeg) if jpeg else partial(_rendered, path, index)


def _only_jpeg(document: pdfium.PdfDocument, index: int) -> bytes | None:
    """Returns the JPEG that is the whole page, if one is. It decodes far faster than the page renders."""
    try:
        with closing(document[index]) as page:
            if pdfium.raw.FPDFPage_CountObjects(page) != 1 or pdfium.raw.FPDFPage_GetAnnotCount(page):
                return None
            image = next(page.get_objects())
            if not isinstance(image, pdfium.PdfImage) or image.get_filters(skip_simple=True) != ["DCTDecode"]:
                return None
            (width, height), (a, b, c, d, *_) = image.get_px_size(), image.get_matrix().get()
            is_undistorted = (
                abs(np.hypot(a, b) * height - np.hypot(c, d) * width) < 0.02 * np.hypot(a, b) * height
            )
            return bytes(image.get_data(decode_simple=True)) if is_undistorted and a * d > b * c else None
    except pdfium.PdfiumError:
        return None


def _rendered(path: Path, index: int, detail: int) -> Grey:
    with _PDFIUM, pdfium.PdfDocument(path) as document, closing(document[index]) as page:
        for image in page.get_objects([pdfium.raw.FPDF_PAGEOBJ_IMAGE]):
            _check_pixels(*image.get_px_size())
        scale = 1.1 * _LONG_SIDE * detail / max(page.get_size())
        with closing(page.render(scale=scale, grayscale=True)) as bitmap:
            return np.array(bitmap.to_numpy(), np.uint8)


def _decoded(source: Path | bytes, detail: int) -> Grey:
    with _opened(source) as image:
        _check_pixels(*image.size)
        factor = _factor(image, detail)
        image.draft("L", (image.width // factor or 1, image.height // factor or 1))
        return _reduced(image, detail)


def _factor(image: Image.Image, detail: int) -> int:
    return max(1, max(image.size) // (_LONG_SIDE * detail))


def _reduced(image: Image.Image, detail: int) -> Grey:
    if image.mode.startswith("I;16"):
        image = Image.fromarray((np.asarray(image) >> 8).astype(np.uint8))
    elif image.has_transparency_data:
        image = Image.alpha_composite(Image.new("RGBA", image.size, "white"), image.convert("RGBA"))
    return np.asarray(image.convert("L").reduce(_factor(image, detail)))


def _raise(fault: Exception, detail: int) -> Grey:
    raise fault
