"""Labels as spans of SVG text, and how wide they are in Computer Modern."""

from functools import lru_cache
from typing import NamedTuple

from examgen.text.font_widths import font_width
from examgen.text.labels import label_runs

_SCRIPT_SIZE = 0.72
_SHIFTS = {0: 0.0, 1: -0.4, -1: 0.22}


class Span(NamedTuple):
    text: str
    dx: float
    dy: float
    size: float
    italic: bool
    plain: bool


class Lettering(NamedTuple):
    spans: tuple[Span, ...]
    width: float
    height: float


@lru_cache(maxsize=4096)
def lettering(label: str, size: float) -> Lettering:
    spans: list[Span] = []
    level, start, position, width, slanted = 0, 0.0, 0.0, 0.0, False
    runs = label_runs(label)
    for run in runs:
        own_size = size * (_SCRIPT_SIZE if run.level else 1)
        dx = (0.06 if run.level >= level else 0.03) * size if slanted else 0
        if run.level and not level:
            start = position
        elif run.level == -level != 0:
            dx = start - position + 0.06 * size
        elif level and not run.level:
            dx = width - position
        position += dx + own_size * font_width(run.text)
        width = max(width, position)
        dy = size * (_SHIFTS[run.level] - _SHIFTS[level])
        plain = not (dx or dy or run.italic or run.level)
        spans.append(Span(run.text, round(dx, 2), round(dy, 2), round(own_size, 2), run.italic, plain))
        level, slanted = run.level, run.italic
    return Lettering(tuple(spans), width, size * (1.2 if any(run.level for run in runs) else 0.95))
