"""Looking inside a PDF, past what its pages show."""

import re
import zlib
from contextlib import suppress
from ctypes import create_string_buffer

from pypdfium2 import PdfDocument, raw


def unpacked(path):
    """Returns the file with each compressed stream, except those of images, replaced by its content."""

    def content(stream):
        with suppress(zlib.error):
            if b"/Width" not in re.sub(rb"/Widths", b"", stream[1]):
                return stream[1] + zlib.decompressobj().decompress(stream[2])
        return stream[1] if b"/Filter" in stream[1] else stream[0]

    stream = rb"(\bobj\b(?:(?!endobj).)*?)stream\r?\n(.*?)endstream"
    return re.sub(stream, content, path.read_bytes(), flags=re.DOTALL)


def images(path):
    """Returns the size in pixels of each image, page by page."""
    with PdfDocument(path) as pdf:
        return [[each.get_px_size() for each in page.get_objects([raw.FPDF_PAGEOBJ_IMAGE])] for page in pdf]


def tags(path):
    """Returns the type and the alt text of every element in the structure tree."""

    def text(getter, element):
        buffer = create_string_buffer(getter(element, None, 0))
        getter(element, buffer, len(buffer))
        return buffer.raw.decode("utf-16-le").rstrip("\0")

    def walk(element):
        if element:
            yield (
                text(raw.FPDF_StructElement_GetType, element),
                text(raw.FPDF_StructElement_GetAltText, element),
            )
            for index in range(raw.FPDF_StructElement_CountChildren(element)):
                yield from walk(raw.FPDF_StructElement_GetChildAtIndex(element, index))

    found = set()
    with PdfDocument(path) as pdf:
        for page in pdf:
            tree = raw.FPDF_StructTree_GetForPage(page)
            for index in range(raw.FPDF_StructTree_CountChildren(tree)):
                found.update(walk(raw.FPDF_StructTree_GetChildAtIndex(tree, index)))
            raw.FPDF_StructTree_Close(tree)
    return found
