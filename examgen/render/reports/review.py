"""The page on which the lecturer settles what scanning left in doubt. It needs no connection."""

import secrets
from base64 import b64encode
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

from examgen.record.exam import Exam, Variant
from examgen.record.scans import Finding, ScannedPage
from examgen.record.sheets import Field
from examgen.render.shared.environment import environment, render_template
from examgen.text.command_lines import command_line

_PICTURE_MARGIN = 2
"""In mm. The picture of a doubt ends with its row, and has this much around it."""
_WRITING_MARGIN = 14
"""More on each side, where the picture shows writing beside the row."""
_ADVICE = {
    "one": "Type the letter that the student meant, or empty the cell for no answer.",
    "many": "Type the letters that the student meant, or empty the cell for no answer.",
    "points": "Type the points, or 0 for none. An empty cell means that the item is not marked yet.",
    "digit": "Type the student's id.",
}


def review_page(
    exam: Exam,
    folder: Path,
    responses: Path,
    pages: Sequence[ScannedPage],
    repeats: Sequence[ScannedPage],
    findings: Sequence[Finding],
    missing: Sequence[Variant],
    templates: Path | None,
    jpeg: Callable[[str], bytes],
) -> Iterator[bytes]:
    """Yields the page in pieces, with one picture in memory at a time."""
    sheets = {variant.code: exam.sheets[variant.sheet] for variant in exam.variants if variant.sheet}
    row_pictures = {doubt.picture for page in pages for doubt in page.doubts}

    def fields_of(finding: Finding) -> list[Field]:
        if finding.code not in sheets:
            return []
        columns = finding.column.split(", ")
        return [
            field for page in sheets[finding.code].pages for field in page.fields if field.column in columns
        ]

    def row_shape(finding: Finding, picture: str) -> float | None:
        """Returns the picture's width over the height of the row in doubt, if it is a picture of one."""
        if picture not in row_pictures or len(fields := fields_of(finding)) != 1:
            return None
        box = fields[0].box
        side = _PICTURE_MARGIN + (_WRITING_MARGIN if "writing beside the row" in finding.reason else 0)
        return (box.right - box.left + 2 * side) / (box.bottom - box.top + 1.5 * _PICTURE_MARGIN)

    fence = secrets.token_hex(8)
    env = environment("html", templates)
    env.filters["jpeg"] = lambda name: f"data:image/jpeg;base64,{fence}{name}{fence}"
    html = render_template(
        env,
        "report/review.html",
        settings=exam.settings,
        responses=responses.name,
        next_command=command_line("examgen", "grade", folder, responses),
        advice=lambda finding: dict.fromkeys(_ADVICE[field.kind] for field in fields_of(finding)),
        row_shape=row_shape,
        pages=pages,
        repeats=repeats,
        findings=findings,
        missing=missing,
    )
    for index, piece in enumerate(html.split(fence)):
        yield b64encode(jpeg(piece)) if index % 2 else piece.encode("utf-8")
