"""Dendrograms, as plots of their brackets."""

from examgen.record.figures import Axis, Dendrogram, Plot, Series
from examgen.render.figures.plots import draw_plot
from examgen.render.figures.svg import Canvas
from examgen.render.shared.captions import Captions


def draw_dendrogram(figure: Dendrogram, captions: Captions) -> Canvas:
    count, floor = len(figure.leaves), figure.axis.low
    tops = [(float(leaf), floor) for leaf in range(count)]
    xs: list[float] = []
    ys: list[float | None] = []
    for merge in figure.merges:
        (left, left_top), (right, right_top) = (tops[part] for part in merge.parts)
        xs += [left, left, right, right, right]
        ys += [left_top, merge.height, merge.height, right_top, None]
        tops.append(((left + right) / 2, merge.height))
    series = [Series(style="line", x=tuple(xs), y=tuple(ys))]
    if figure.cut is not None:
        series.append(Series(style="guide", x=(-0.6, count - 0.4), y=(figure.cut, figure.cut)))
    x = Axis(low=-0.6, high=count - 0.4, ticks=tuple(range(count)), names=figure.leaves)
    return draw_plot(Plot(alt="", x=x, y=figure.axis, series=tuple(series)), captions)
