"""Layered networks, from left to right."""

from itertools import pairwise

from examgen.record.figures import Layer, Network
from examgen.render.figures.svg import (
    CLEARING,
    EDGE,
    LABEL,
    SMALL,
    Box,
    Canvas,
    Pen,
    Point,
    label_box,
    oval_edge,
)
from examgen.render.shared.captions import Captions

_UNIT, _THIN = Pen(4, 0.9, fill="#fff"), Pen(2, 0.45, "#333")
# Without a frame, the edge that runs up to a weight could be read as its minus sign.
_TAG = Pen(8, 0.4, "#777", fill="#fff")
_ABRIDGED = (0, 1, 2, 4)
"""The rows that a large layer's units are drawn in, with dots in the gap."""


def draw_network(network: Network, captions: Captions) -> Canvas:
    canvas, layers = Canvas(), network.layers
    size = max([24, *(label_box(unit, LABEL).width + 7 for layer in layers for unit in layer.units)])
    height = size if size <= 34 else 26
    fan = max(_fan(before, layer) for before, layer in pairwise(layers))
    pitch = max(
        height + (32 if any(layer.biases for layer in layers) else 9),
        (19 + 1.5 * fan) * (fan + 1) if fan else 0,
    )
    columns, x = [_column(layers[0], 0, pitch, size, height)], 0.0
    for before, layer in pairwise(layers):
        widest = max(
            (label_box(captions.label(w), SMALL).width for row in layer.weights for w in row), default=0
        )
        titles = (label_box(before.title, SMALL).width + label_box(layer.title, SMALL).width) / 2 + 8
        x += max(
            size + 52,
            titles,
            size + (_fan(before, layer) + 1) * (max(widest, 20) + 6 + 6 * _fan(before, layer))
            if widest
            else 0,
        )
        columns.append(_column(layer, x, pitch, size, height))
        _connect(canvas, columns[-2], columns[-1], layer, captions)
    top = min(column[0].centre.imag for column in columns) - height / 2
    for layer, column in zip(layers, columns, strict=True):
        for index, unit in enumerate(column):
            canvas.oval(_UNIT, unit)
            canvas.text(layer.units[index] if layer.units else "", unit.centre)
            if layer.biases:
                _bias(canvas, unit, layer.biases[index], captions)
        if not layer.units:
            for dot in (-5j, 0, 5j):
                canvas.oval(Pen(6, 0, fill="#000"), Box(column[-1].centre - pitch * 1j + dot, 2, 2))
            canvas.text(str(layer.size), column[-1].centre + (height / 2 + 9) * 1j, SMALL)
        clearance = 36 if any(each.biases for each in layers) else 11
        canvas.text(layer.title, Point(column[0].centre.real, top - clearance), SMALL)
    return canvas


def _fan(before: Layer, layer: Layer) -> int:
    return min(before.size, layer.size) if layer.weights else 0


def _column(layer: Layer, x: float, pitch: float, width: float, height: float) -> list[Box]:
    rows = range(layer.size) if layer.units else _ABRIDGED
    return [Box(Point(x, (row - rows[-1] / 2) * pitch), width, height) for row in rows]


def _connect(
    canvas: Canvas, sources: list[Box], targets: list[Box], layer: Layer, captions: Captions
) -> None:
    # At this share of the way the edges are evenly spaced and none has crossed another yet.
    share = 1 / (len(targets) + 1) if len(targets) <= len(sources) else 1 - 1 / (len(sources) + 1)
    is_dense = len(sources) * len(targets) > 16
    for row, target in enumerate(targets):
        for column, source in enumerate(sources):
            start, end = oval_edge(source, target.centre), oval_edge(target, source.centre)
            heading = (end - start) / abs(end - start)
            canvas.line(EDGE if layer.weights else _THIN, [start, end if is_dense else end - 2 * heading])
            if not is_dense:
                canvas.arrowhead(end, heading, 5.5 if layer.weights else 4.5)
            if layer.weights:
                at = source.centre + share * (target.centre - source.centre)
                canvas.text(
                    captions.label(layer.weights[row][column]), at, SMALL, direction=heading, backing=_TAG
                )


def _bias(canvas: Canvas, unit: Box, bias: float | str, captions: Captions) -> None:
    tip = unit.centre - unit.height / 2 * 1j
    canvas.line(EDGE, [tip - 12j, tip - 2j])
    canvas.arrowhead(tip, 1j, 5.5)
    label = captions.label(bias)
    canvas.text(label if isinstance(bias, str) else f"$b$ = {label}", tip - 18j, SMALL, backing=CLEARING)
