"""Drawings for the formats that cannot show SVG, and pictures at the resolution of print."""

import math
import re
from dataclasses import replace
from functools import cache, lru_cache
from io import BytesIO
from typing import TYPE_CHECKING, Any, Literal

from examgen.errors import ExamgenError
from examgen.render.figures.drawing import Drawing

if TYPE_CHECKING:
    from typst import Fonts

_PIXELS_AN_INCH = 192
_PRINTED_PIXELS_AN_INCH = 300
_SMALL_BYTES = 50_000
_PAGE = b"""#let size = json(bytes(sys.inputs.size)).map(side => side * 1pt)
#set page(width: size.at(0), height: size.at(1), margin: 0pt)
#set document(date: none)
#image("drawing.EXTENSION", width: 100%, height: 100%, fit: "stretch")"""
# Typst's own fonts have Latin, Greek, Cyrillic, Hebrew and math.
_OTHER_SCRIPTS = "[\u0600-\u1cff\u2e80-\ufaff]"
_SVG_START = re.compile(rb"<svg[^>]*>")
_FINAL_TEXTS = re.compile(rb"(?:<text .*</text>\n)+(?=</svg>)")


def as_png(drawing: Drawing) -> Drawing:
    """Returns an SVG as a PNG. Any other drawing stays as it is."""
    return _converted(drawing, "png") if drawing.extension == "svg" else drawing


def as_pdf(drawing: Drawing) -> Drawing:
    return _converted(drawing, "pdf")


def in_layers(sketch: Drawing) -> list[bytes]:
    """Returns an SVG of ours as its shapes and, if it has any, the labels to lay over them.

    Labels take Typst longest to read. They often recur where the shapes differ, and then it reads them once.
    """
    start, labels = _SVG_START.search(sketch.content), _FINAL_TEXTS.search(sketch.content)
    if not (start and labels):
        return [sketch.content]
    return [sketch.content.replace(labels[0], b""), start[0] + labels[0] + b"</svg>"]


def thinned_for_print(drawing: Drawing, width: float) -> Drawing:
    """Returns a large PNG or JPEG with no more pixels than it needs when printed `width` points wide."""
    if drawing.extension not in ("png", "jpg") or len(drawing.content) < _SMALL_BYTES:
        return drawing
    from PIL import Image

    original = Image.open(BytesIO(drawing.content))
    pixels = math.ceil(width / 72 * _PRINTED_PIXELS_AN_INCH)
    if original.width <= pixels or original.mode not in ("RGB", "RGBA", "L", "LA", "P"):
        return drawing
    # Colours from a palette, and a colour that stands for transparent, cannot be blended.
    picture = (
        original.convert("RGBA") if original.mode == "P" or "transparency" in original.info else original
    )
    picture.thumbnail((pixels, original.height), Image.Resampling.LANCZOS)
    picture.save(file := BytesIO(), original.format, quality=90, icc_profile=original.info.get("icc_profile"))
    return replace(drawing, content=min(drawing.content, file.getvalue(), key=len))


@lru_cache(maxsize=64)
def _converted(drawing: Drawing, to: Literal["png", "pdf"]) -> Drawing:
    import typst

    files: Any = {  # The package's types leave out that it takes files by name.
        "main.typ": _PAGE.replace(b"EXTENSION", drawing.extension.encode()),
        f"drawing.{drawing.extension}": drawing.content,
    }
    text = drawing.content.decode("utf-8") if drawing.extension == "svg" else ""
    try:
        content = typst.compile(
            files,
            font_paths=_fonts(bool(re.search(_OTHER_SCRIPTS, text))),
            format=to,
            ppi=_PIXELS_AN_INCH,
            sys_inputs={"size": f"[{drawing.width}, {drawing.height}]"},
        )
    except typst.TypstError as error:
        raise ExamgenError(f"a figure cannot be drawn: {error}") from None
    assert isinstance(content, bytes)
    return replace(drawing, content=content, media_type="image/png" if to == "png" else "application/pdf")


@cache
def _fonts(from_system: bool) -> "Fonts":
    from typst import Fonts

    return Fonts(include_system_fonts=from_system)
