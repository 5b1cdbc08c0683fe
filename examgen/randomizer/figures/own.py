"""Figures that the author's own Python draws."""

import sys
from collections.abc import Callable
from copy import deepcopy
from inspect import getdoc
from io import BytesIO
from typing import Any

from examgen.errors import ExamgenError
from examgen.questions.values import to_runtime
from examgen.randomizer.figures.images import image_figure
from examgen.record.figures import Image
from examgen.solvers.own_code import own_failure


def own_figure(
    draw: Callable[..., Any], /, *arguments: Any, alt: str = "", width: Any = None, **options: Any
) -> Image:
    """Returns what the author's function draws. Its docstring describes it, unless `alt` does."""
    # Copies, so that a function which sorts or scales its data in place leaves the key alone.
    given = [deepcopy(to_runtime(each)) for each in arguments]
    try:
        svg = _as_svg(draw(*given, **deepcopy(to_runtime(options))), draw.__name__)
    except ExamgenError:
        raise
    except Exception as error:
        raise own_failure(error) or error from None
    description = alt or " ".join((getdoc(draw) or "").partition("\n\n")[0].split())
    return image_figure(svg, f"{draw.__name__}.svg", description, width)


def _as_svg(drawn: Any, name: str) -> bytes:
    if isinstance(drawn, (str, bytes)):
        return (drawn.encode() if isinstance(drawn, str) else drawn).strip()
    figure = getattr(drawn, "figure", drawn)
    if not hasattr(figure, "savefig"):
        fix = "Return a matplotlib figure, or the text of an SVG."
        raise ExamgenError(f"{name}() returns {type(drawn).__name__}, which is no figure", fix)
    # Without a salt the ids are random, and the same seed would not give the same exam.
    with sys.modules["matplotlib"].rc_context({"svg.hashsalt": "examgen", "svg.fonttype": "path"}):
        figure.savefig(svg := BytesIO(), format="svg", bbox_inches="tight", metadata={"Date": None})
    if pyplot := sys.modules.get("matplotlib.pyplot"):
        pyplot.close(figure)
    return svg.getvalue()
