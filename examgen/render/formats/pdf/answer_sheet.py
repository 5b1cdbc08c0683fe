"""What `answer-sheet.typ` needs beyond the sheet's geometry."""

import re
from fractions import Fraction
from typing import TYPE_CHECKING

from examgen.record.exam import Variant
from examgen.render.shared.wording import Wording

if TYPE_CHECKING:
    from examgen.record.sheets import Field


def qr_svg(variant: Variant, page: int, place: int) -> str:
    import segno

    from examgen.record.sheets import Stamp

    # Choosing the best mask takes most of the time, and each page has a second code to fall back on.
    code = segno.make_qr(str(Stamp(variant.code, variant.sheet or "", page, place)), error="q", mask=2)
    size = len(code.matrix)
    rows = ("".join(map(str, row)) for row in code.matrix)
    path = "".join(
        f"M{run.start()} {y}h{len(run[0])}v1h-{len(run[0])}z"
        for y, row in enumerate(rows)
        for run in re.finditer("1+", row)
    )
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {size} {size}"><path d="{path}"/></svg>'


def captions(field: "Field", wording: Wording) -> list[tuple[float, float, str]]:
    """The letters or points to print, each with the centre of the bubble below it."""
    shown = (*field.bubbles, *field.take_back) if field.headed else ()
    if field.kind == "points":
        return [(each.x, each.y, wording.amount(Fraction(each.value))) for each in shown]
    return [(each.x, each.y, each.value) for each in shown]
