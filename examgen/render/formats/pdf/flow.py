"""How the blocks of a text share the page: which stand side by side, and which stay with the next."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Literal, NamedTuple

_GUTTER = 2.0
_LEAST_CAPTION_WIDTH = 16.0


class Piece(NamedTuple):
    """One block of a text, as Typst markup."""

    kind: Literal["paragraph", "formula", "table", "picture", "empty-axes", "other"]
    source: str
    width: float | None = None
    """In em, for a picture or a short table, which may stand beside each other."""
    unfolded: str = ""
    """A table as it is set beside a picture."""


def side_by_side(pieces: Sequence[Piece], room: float) -> list[Piece]:
    """Returns the pieces, with each narrow table beside the picture next to it."""
    arranged, index = [], 0
    while index < len(pieces):
        count, piece = _paired(pieces[index : index + 3], room) or (1, pieces[index])
        arranged.append(piece)
        index += count
    return arranged


def _paired(pieces: Sequence[Piece], room: float) -> tuple[int, Piece] | None:
    """Returns how many of the first pieces make a pair, and the pair. A paragraph may lead to the picture."""
    match [piece.kind for piece in pieces]:
        case ["table", "picture", *_] | ["picture", "table", *_]:
            count, least = 2, 0.0
        case ["table", "paragraph", "picture"]:
            count, least = 3, _LEAST_CAPTION_WIDTH
        case _:
            return None
    first, last = pieces[0], pieces[count - 1]
    if first.width is None or last.width is None or first.width + _GUTTER + max(last.width, least) > room:
        return None
    left, *right = (piece.unfolded or piece.source for piece in pieces[:count])
    share = (first.width + _GUTTER) / (first.width + max(last.width, least) + 2 * _GUTTER)
    beside = "\n\n".join(right)
    return count, Piece("other", f"#beside({share:.0%})[{left}][{beside}]")


def stays_with_next(pieces: Sequence[Piece], *, is_continued: bool) -> list[bool]:
    """Returns for each piece whether it leads up to what follows, so that no page may end after it."""
    if not pieces:
        return []
    leads = [piece.kind == "paragraph" and after.kind != "paragraph" for piece, after in pairwise(pieces)]
    is_long_table = pieces[-1].kind == "table" and pieces[-1].width is None
    return [*leads, is_continued and not is_long_table]
