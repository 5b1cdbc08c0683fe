"""ZIP files, such as a Word document or what a learning platform imports."""

from collections.abc import Mapping
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile, ZipInfo

from examgen.files.replacing import replacing

_LEVEL = 3  # Twice as fast as zlib's usual level, for files a third larger.
_ALREADY_COMPRESSED = (".png", ".jpg", ".jpeg")


def write_archive(path: Path, files: Mapping[str, str | bytes]) -> None:
    """Writes files by name, without today's date, so that the same record gives the same bytes."""
    with replacing(path) as draft, ZipFile(draft, "w") as archive:
        for name, content in files.items():
            entry = ZipInfo(name)
            entry.external_attr = 0o644 << 16
            method = ZIP_STORED if name.endswith(_ALREADY_COMPRESSED) else ZIP_DEFLATED
            archive.writestr(entry, content, method, _LEVEL)
