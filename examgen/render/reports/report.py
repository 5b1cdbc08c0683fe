"""The report on a graded exam, as one HTML page that needs no connection."""

import math
from base64 import b64encode
from collections import Counter
from collections.abc import Sequence

from examgen.errors import Problem
from examgen.record.analysis import Analysis
from examgen.record.exam import Exam
from examgen.record.figures import Axis, Plot, Series
from examgen.record.phrases import Phrases
from examgen.record.results import Result, in_decimals
from examgen.record.settings import Settings
from examgen.render.figures import draw
from examgen.render.shared.environment import Source, environment, render_template
from examgen.render.shared.html_writer import HtmlWriter
from examgen.render.shared.render_options import RenderOptions
from examgen.text import nodes
from examgen.text.markdown import parse_option, plain_text
from examgen.text.math.mathml import to_mathml
from examgen.text.numbers import plain, rounded

_MOST_LABELS_IN_PLOT = 12


def report_page(
    exam: Exam,
    results: Sequence[Result],
    analysis: Analysis,
    problems: Sequence[Problem],
    options: RenderOptions,
) -> str:
    plots = {"scores": _score_plot(analysis), "items": _item_plot(analysis)}
    env = environment("html", options.templates)
    env.filters |= {
        "figure": figure,
        "share": share,
        "p_value": p_value,
        "pass_rate": pass_rate,
        "points": in_decimals,
        "label": Phrases(exam.settings).label,
        "markdown": _Writer().option,
    }
    return render_template(
        env,
        "report/report.html",
        settings=exam.settings,
        analysis=analysis,
        statuses=Counter(result.status for result in results),
        flags=flags(analysis),
        problems=problems,
        corrections=sorted(
            {(each.place, each.action): each for r in results for _, each in r.corrections}.values(),
            key=lambda each: each.place.line or 0,
        ),
        followed=[
            (result, mark)
            for result in results
            for mark in result.marks
            if mark.followed and (mark.follows or mark.followed.is_trivial)
        ],
        plots={name: _image(plot, options) for name, plot in plots.items() if plot},
    )


def flags(analysis: Analysis) -> list[str]:
    """Returns what the lecturer should check before the grades go out."""
    keys = [
        f"The key of {item.name} ({item.question}) may be wrong: {'; '.join(item.key_doubts)}."
        for item in analysis.items
        if item.key_doubts
    ]
    pools = [
        f"A pool is unequal ({p_value(pool.p_value)}): students earned "
        + ", ".join(f"{share(member.difficulty)} on {member.question}" for member in pool.members)
        + "."
        for pool in analysis.pools
        if pool.unequal
    ]
    draws = [
        f"{each.item} ({each.question}) was harder where {each.condition} ({p_value(each.p_value)}): "
        f"{each.count} students earned {share(each.difficulty)} and the others {share(each.others)}. "
        f"At equal ability the gap is {share(each.gap)} of its points."
        for each in analysis.harder_draws
    ]
    return keys + pools + draws


def pass_rate(analysis: Analysis) -> str:
    passed, count = analysis.reaching(analysis.pass_mark), len(analysis.percents)
    return f"With a pass mark of {analysis.pass_mark:g}%, {passed} of {count} pass ({share(passed / count)})."


def figure(value: float | None, decimals: int = 2) -> str:
    return "–" if value is None else plain(rounded(value, decimals))


def share(value: float) -> str:
    return f"{figure(100 * value, 0)}%"


def p_value(value: float) -> str:
    return "p < 0.001" if value < 0.001 else f"p = {figure(value, 3)}"


def in_words(markdown: str) -> str:
    return " ".join(plain_text(parse_option(markdown)).split())


class _Writer(HtmlWriter):
    def math(self, latex: str, *, display: bool) -> str:
        return to_mathml(latex, display=display)

    def picture(self, picture: nodes.Picture) -> str:
        return self.text(f"[{picture.alt}]")


def _image(plot: Plot, options: RenderOptions) -> dict[str, Source | str]:
    drawing = draw(plot, Settings(), options.templates)
    return {
        "source": f"data:{drawing.media_type};base64,{b64encode(drawing.content).decode()}",
        "alt": plot.alt,
    }


def _score_plot(analysis: Analysis) -> Plot | None:
    if not analysis.percents:
        return None
    counts = analysis.histogram
    step = next(m * 10**power for power in range(9) for m in (1, 2, 5) if m * 10**power * 6 > max(counts))
    top = step * (max(counts) // step + 1)
    return Plot(
        alt=f"Students in each tenth of the scale, from the lowest: {', '.join(map(str, counts))}",
        x=Axis(label="Score (%)", low=0, high=100, ticks=tuple(range(0, 101, 10))),
        y=Axis(label="Students", low=0, high=top, ticks=tuple(range(0, top + 1, step))),
        series=(Series(style="bars", x=tuple(range(5, 100, 10)), y=tuple(counts)),),
    )


def _item_plot(analysis: Analysis) -> Plot | None:
    points = [(item, item.discrimination) for item in analysis.items if item.discrimination is not None]
    if not points:
        return None
    low = min(math.floor(5 * min(r for _, r in points) - 0.25), -1)
    high = max(math.ceil(5 * max(r for _, r in points) + 0.25), 3)
    is_crowded = len(points) > _MOST_LABELS_IN_PLOT
    names = tuple("" if is_crowded and r > 0.1 and not item.key_doubts else item.name for item, r in points)
    return Plot(
        alt="Each item's point-biserial against its difficulty, as in the table of items",
        x=Axis(label="Difficulty (share of points earned)", low=0, high=1, ticks=(0, 0.2, 0.4, 0.6, 0.8, 1)),
        y=Axis(
            label="Point-biserial",
            low=low / 5,
            high=high / 5,
            ticks=tuple(n / 5 for n in range(low, high + 1)),
        ),
        series=(
            Series(style="guide", x=(0, 1), y=(0, 0)),
            Series(
                style="points",
                x=tuple(item.difficulty for item, _ in points),
                y=tuple(r for _, r in points),
                names=names,
            ),
        ),
    )
