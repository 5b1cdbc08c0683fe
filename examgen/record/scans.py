"""What was read from scanned pages. A picture is the name of a JPEG in the ZIP file of the scans."""

import hashlib
from dataclasses import dataclass, field
from typing import Literal

IN_DOUBT = "?"
LOST_PENCIL = "blank, but a black-and-white scan can lose light pencil"
PENCIL_IN_BLACK_AND_WHITE = "pencil on a black-and-white or high-contrast scan, where a mark may be lost"


def picture_name(jpeg: bytes) -> str:
    return f"{hashlib.sha256(jpeg).hexdigest()[:16]}.jpg"


@dataclass(frozen=True, kw_only=True, slots=True)
class Doubt:
    column: str
    reason: str
    picture: str = ""


@dataclass(frozen=True, kw_only=True, slots=True)
class ScannedPage:
    id: str
    """A hash of its pixels."""
    source: str
    """Its file and its place there."""
    kind: Literal["sheet", "no code", "foreign", "other", "blank", "broken"]
    """`no code` is an answer sheet whose QR codes cannot be read, and `foreign` is another exam's."""
    code: str = ""
    number: int = 0
    """Which page of the answer sheet this is, from 1."""
    cells: dict[str, str] = field(default_factory=dict)
    """By column of the responses file. One in doubt starts with a question mark."""
    doubts: tuple[Doubt, ...] = ()
    remark: str = ""
    picture: str = ""
    """The name on a sheet whose id is unknown. Of a page that was not read, the whole page."""
    overview: str = ""
    """All the bubbles of a sheet, small."""
    black_and_white: bool = False
    """Or grey at so high a contrast that light pencil may be lost."""

    @property
    def all_pictures(self) -> list[str]:
        return list(filter(None, (self.picture, self.overview, *(each.picture for each in self.doubts))))


@dataclass(frozen=True, kw_only=True, slots=True)
class Finding:
    """Something for the lecturer to look at."""

    kind: Literal["doubt", "duplicate", "no id", "scanned twice"]
    """The first two keep a student from a score."""
    line: int
    """In the responses file."""
    code: str
    student: str
    name: str = ""
    column: str = ""
    cell: str = ""
    reason: str
    source: str = ""
    pictures: tuple[str, ...] = ()
