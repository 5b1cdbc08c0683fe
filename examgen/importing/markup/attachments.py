"""The images and other files that a question's HTML refers to. None is ever fetched."""

import re
import warnings
from base64 import b64decode
from collections.abc import Mapping
from hashlib import sha256
from html import unescape
from io import BytesIO
from pathlib import PurePosixPath
from urllib.parse import unquote, unquote_to_bytes

from examgen.importing.names import slug

_FILE_BASE = re.compile(r"^(?:@@PLUGINFILE@@|\$IMS[-_]CC[-_]FILEBASE\$)/")
_ADDRESS = re.compile(r"""(?:src|href)\s*+=\s*+(?:"([^"]*+)"|'([^']*+)'|([^\s<>"']++))""", re.IGNORECASE)
_MOST_CONVERTED_PIXELS = 40_000_000


def find_file(address: str, files: Mapping[str, bytes]) -> tuple[str, bytes] | None:
    """Returns the name and content of the file at an address, if the export holds it."""
    if address.startswith("data:"):
        kind, _, data = address.partition(",")
        try:
            return "image", b64decode(unquote(data)) if kind.endswith(";base64") else unquote_to_bytes(data)
        except ValueError:
            return None
    path = _path_of(address, files)
    return None if path is None else (PurePosixPath(path).name, files[path])


def files_named_in(html: str, files: Mapping[str, bytes]) -> dict[str, bytes]:
    """Returns those files that the HTML shows or links to, so that a question need not carry all."""
    addresses = (unescape("".join(found)).strip() for found in _ADDRESS.findall(html))
    return {path: files[path] for each in addresses if (path := _path_of(each, files)) is not None}


def _path_of(address: str, files: Mapping[str, bytes]) -> str | None:
    path = _FILE_BASE.sub("", unquote(address.partition("?")[0]))
    return next((each for each in (path, f"web_resources/{path}") if each in files), None)


def stored_name(name: str, content: bytes, suffix: str = "") -> str:
    """Returns where a file goes, from its question's folder. Files of one name but other content differ."""
    path = PurePosixPath(name)
    ending = suffix or slug(path.suffix, "bin")
    if ending in ("yaml", "yml"):
        ending += ".txt"  # It would be taken for a question.
    return f"files/{slug(path.stem, 'file')}-{sha256(content).hexdigest()[:8]}.{ending}"


def printable(content: bytes) -> tuple[bytes, str] | None:
    """Returns an image as PNG, JPEG or SVG, with its suffix, or None if it is no still image."""
    from PIL import Image

    if content.startswith(b"\x89PNG"):
        return content, "png"
    if content.startswith(b"\xff\xd8"):
        return content, "jpg"
    if b"<svg" in content[:4096]:
        return content, "svg"
    try:
        with warnings.catch_warnings(action="ignore"):
            picture = Image.open(BytesIO(content), formats=["GIF", "BMP", "WEBP", "TIFF"])
        if picture.width * picture.height > _MOST_CONVERTED_PIXELS or getattr(picture, "is_animated", False):
            return None
        picture.convert("RGBA").save(converted := BytesIO(), "png")
    except (OSError, ValueError, Image.DecompressionBombError):
        return None
    return converted.getvalue(), "png"
