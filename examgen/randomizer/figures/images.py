"""Reading and checking authors' image files."""

import re
import warnings
from base64 import b64encode
from functools import lru_cache
from io import BytesIO
from typing import Any
from xml.etree import ElementTree

from examgen import limits
from examgen.errors import ExamgenError
from examgen.randomizer.figures import arguments as check
from examgen.record.figures import Image

MOST_PIXELS = 40_000_000
_POINTS_IN = {"": 0.75, "px": 0.75, "pt": 1, "pc": 12, "in": 72, "cm": 72 / 2.54, "mm": 72 / 25.4}
_WIDEST_CM, _TALLEST_CM, _USUAL_CM = 16, 20, 12
_ORIENTATION = 0x0112

_SVG = "{http://www.w3.org/2000/svg}"
_DRAWING = re.compile(
    "svg|g|defs|symbol|use|switch|style|path|rect|circle|ellipse|line|polyline|polygon|text|tspan|textPath"
    "|image|marker|clipPath|mask|pattern|linearGradient|radialGradient|stop|filter|fe[A-Z][A-Za-z]+|a|view"
)
_NOTES = ("metadata", "title", "desc")
_OWN_ADDRESS = re.compile(r"#|data:image/(png|jpeg|gif);base64,")
# A backslash could spell any of the others as an escape.
_OUTSIDE_IN_CSS = re.compile(r"""url\((?!\s*["']?\s*#)|@import|image-set|\b(image|src)\(|\\""", re.IGNORECASE)


def image_figure(content: bytes, name: str, alt: str, width: Any = None) -> Image:
    """Returns a PNG, JPEG or SVG file as a figure, `width` centimetres wide."""
    if not (text := check.description(alt, "")):
        raise ExamgenError(f"the image {name} has no description", 'Say what it shows with alt="...".')
    if len(content) > limits.IMAGE_BYTES:
        raise ExamgenError(
            f"the image {name} is larger than {limits.IMAGE_BYTES // 10**6} MB", "Scale it down."
        )
    media_type, data, across, down = _read(content, name)
    centimetre = _POINTS_IN["cm"]
    if width is None:
        scale = min(1, _USUAL_CM * centimetre / max(across, down))
    elif isinstance(width, (int, float)) and 0.2 <= width <= _WIDEST_CM:
        scale = min(width * centimetre / across, _TALLEST_CM * centimetre / down)
    else:
        raise ExamgenError(f"the width of {name} must be a number of centimetres, from 0.2 to {_WIDEST_CM}")
    size = [max(round(side * scale, 2), 0.01) for side in (across, down)]
    return Image(alt=text, media_type=media_type, data=data, width=size[0], height=size[1])


@lru_cache(maxsize=32)
def _read(content: bytes, name: str) -> tuple[str, str, float, float]:
    reader = _read_svg if name.lower().endswith(".svg") else _read_pixels
    media_type, content, width, height = reader(content, name)
    return media_type, b64encode(content).decode("ascii"), width, height


def _read_pixels(content: bytes, name: str) -> tuple[str, bytes, float, float]:
    from PIL import Image as Pillow
    from PIL import ImageOps

    try:
        with warnings.catch_warnings(action="ignore"):
            picture = Pillow.open(BytesIO(content), formats=["PNG", "JPEG"])
        if picture.width * picture.height > MOST_PIXELS:
            raise Pillow.DecompressionBombError
        picture.load()
        kind = "png" if picture.format == "PNG" else "jpeg"
        if picture.getexif().get(_ORIENTATION, 1) != 1:
            # Not every format's viewer turns a photo as the camera asked.
            ImageOps.exif_transpose(picture, in_place=True)
            picture.save(upright := BytesIO(), kind, quality=92)
            content = upright.getvalue()
    except Pillow.DecompressionBombError:
        raise ExamgenError(
            f"the image {name} has over {MOST_PIXELS // 10**6} megapixels", "Scale it down."
        ) from None
    except (OSError, SyntaxError, ValueError):
        raise ExamgenError(
            f"{name} is not a whole PNG, JPEG or SVG image", "Save it as one of these."
        ) from None
    return f"image/{kind}", content, picture.width * _POINTS_IN["px"], picture.height * _POINTS_IN["px"]


def _read_svg(content: bytes, name: str) -> tuple[str, bytes, float, float]:
    """Returns the media type, content and size of an SVG, rewritten from its checked elements alone."""
    try:
        root = ElementTree.fromstring(content)
        if root.tag != f"{_SVG}svg":
            raise ElementTree.ParseError(f'it must start with <svg xmlns="{_SVG[1:-1]}">')
        _keep_drawing(root, name)
        width, height = _svg_size(root, name)
        root.set("xmlns", _SVG[1:-1])
        return "image/svg+xml", ElementTree.tostring(root, encoding="utf-8"), width, height
    except (ElementTree.ParseError, LookupError, ValueError, RecursionError) as error:
        raise ExamgenError(f"{name} is not a valid SVG image: {error}") from None


def _keep_drawing(element: ElementTree.Element, name: str) -> None:
    def refuse(what: str) -> ExamgenError:
        return ExamgenError(
            f"{name} holds {what}, and an image may only draw", "Remove that, or export the picture as PNG."
        )

    element.tag = element.tag.removeprefix(_SVG)
    if not _DRAWING.fullmatch(element.tag):
        raise refuse(f"a <{element.tag}> element")
    for key, value in list(element.items()):
        local = key.rpartition("}")[2].lower()
        if local.startswith("on"):
            raise refuse(f"a script ({local})")
        if local == "href":
            if not _OWN_ADDRESS.match(value):
                raise refuse("a link to another file or address")
            del element.attrib[key]
            element.set("href", value)
        elif key.startswith("{") and local != "space":
            del element.attrib[key]
        elif _OUTSIDE_IN_CSS.search(value):
            raise refuse("a style that refers to another file or address")
    if element.tag == "style" and (len(element) or _OUTSIDE_IN_CSS.search(element.text or "")):
        raise refuse("a style that refers to another file or address")
    for child in list(element):
        if child.tag.startswith(_SVG) and child.tag.removeprefix(_SVG) not in _NOTES:
            _keep_drawing(child, name)
        else:
            element.remove(child)


def _svg_size(root: ElementTree.Element, name: str) -> tuple[float, float]:
    lengths = [
        re.fullmatch(r"([\d.]+) *(p[xtc]|in|[cm]m|)", root.get(side, "")) for side in ("width", "height")
    ]
    size = [float(length[1]) * _POINTS_IN[length[2]] for length in lengths if length]
    if len(size) < 2:
        size = [float(n) * _POINTS_IN["px"] for n in root.get("viewBox", "").replace(",", " ").split()[2:]]
    if len(size) != 2 or not all(0 < side < 1e9 for side in size):
        raise ExamgenError(f"{name} has no size", "Give its <svg> a width and a height, or a viewBox.")
    if "viewBox" not in root.attrib:
        root.set("viewBox", f"0 0 {size[0] / _POINTS_IN['px']:g} {size[1] / _POINTS_IN['px']:g}")
    return size[0], size[1]
