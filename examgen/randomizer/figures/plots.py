"""Figures with axes."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any, get_args

import numpy as np

from examgen.errors import suggest
from examgen.randomizer.figures import arguments as check
from examgen.randomizer.figures import cannot_draw
from examgen.randomizer.figures.axes import coordinates, fit_axis, fit_series, has_points, line_across
from examgen.randomizer.figures.descriptions import describe_plot, word
from examgen.record.figures import Axis, Plot, Series, Style

MOST_SERIES = 6
_STYLES = (*(each for each in get_args(Style) if each not in ("contour", "words")), "steps")
_STEP_COUNTS = (5, 4, 10, 3, 6, 7, 8, 9)
"""Into how many steps an axis from 0 to 1 may be divided, the usual number first."""
_SERIES_KEYS = ("x", "y", "label", "style", "names", "marked", "filled")
# The last curve, usually the posterior, is the solid one.
_DENSITY_STYLES = {1: ["line"], 2: ["dashed", "line"], 3: ["dashed", "dotted", "line"], 4: ["line"] * 4}


def plot(
    x: Any,
    y: Any = None,
    *,
    style: str = "line",
    marked: bool = False,
    filled: bool = False,
    x_label: Any = "",
    y_label: Any = "",
    x_range: Any = None,
    y_range: Any = None,
    grid: bool = False,
    equal: bool = False,
    alt: str = "",
) -> Plot:
    """Returns a plot, from `plot(x, y)`, `plot(x, {label: y})` or `plot([{"x": x, "y": y, ...}])`."""
    shared = {"style": style, "marked": marked, "filled": filled}
    categories: tuple[str, ...] = ()
    if y is None:
        entries = [_series_entry(each) for each in check.items(x, "x")]
    else:
        if any(isinstance(each, str) for each in check.items(x, "x")):
            categories = check.labels(x, "x")
            check.at_most(len(categories), 12, "categories")
            x = range(len(categories))
        entries = [{"x": x, "y": values, "label": name} for name, values in _named(y).items()]
    check.at_most(len(entries), MOST_SERIES, "series")
    series = [_series(**{**shared, **entry}) for entry in entries]
    if not series:
        raise cannot_draw("there is nothing to plot")
    xs, ys = coordinates(series)
    margin = 0.04 if has_points(series) else 0
    upright = any(each.style in ("bars", "stems") for each in series)
    if upright or any(each.filled for each in series):
        ys = np.append(ys, 0)
    across = fit_axis(xs, "x", x_label, x_range, ticks=10, margin=margin)
    if categories:
        ticks = tuple(map(float, range(len(categories))))
        across = replace(across, low=-0.6, high=ticks[-1] + 0.6, ticks=ticks, names=categories)
    elif upright and x_range is None:
        room = 0.7 * float(min(np.diff(np.unique(xs)), default=1))
        across = fit_axis(xs, "x", x_label, [xs.min() - room, xs.max() + room], ticks=13)
    elif x_range is None and not margin and xs.min() < xs.max():
        across = fit_axis(xs, "x", x_label, [xs.min(), xs.max()], ticks=10)
    up = fit_axis(ys, "y", y_label, y_range, margin=margin)
    return finished_plot("alt_plot", across, up, series, alt, grid=grid, equal=equal)


def roc_plot(
    fpr: Any, tpr: Any, *, names: Any = None, filled: bool = False, chance: bool = True, alt: str = ""
) -> Plot:
    series = _rate_curves(fpr, tpr, names, filled)
    if chance:
        series.insert(0, _series([0, 1], [0, 1], style="guide"))
    x, y = _unit_axis("false_positive_rate", series, 0), _unit_axis("true_positive_rate", series, 1)
    return finished_plot("alt_roc", x, y, series, alt, grid=True, equal=True)


def pr_plot(recall: Any, precision: Any, *, names: Any = None, filled: bool = False, alt: str = "") -> Plot:
    series = _rate_curves(recall, precision, names, filled)
    x, y = _unit_axis("recall", series, 0), _unit_axis("precision", series, 1)
    return finished_plot("alt_precision_recall", x, y, series, alt, grid=True, equal=True)


def empty_axes(
    x_range: Any = (0, 1), y_range: Any = (0, 1), *, x_label: Any = "", y_label: Any = "", alt: str = ""
) -> Plot:
    x = fit_axis(np.empty(0), "x", x_label, check.items(x_range, "x_range"), ticks=12)
    y = fit_axis(np.empty(0), "y", y_label, check.items(y_range, "y_range"), ticks=12)
    square = x.high - x.low == y.high - y.low
    return finished_plot("alt_empty_axes", x, y, [], alt, grid=True, equal=square)


def density_plot(
    x: Any,
    densities: Any,
    *,
    marks: Any = None,
    rescale: Any = (),
    x_label: Any = "θ",
    y_label: Any = ...,
    y_range: Any = None,
    alt: str = "",
) -> Plot:
    """Returns curves over one grid. Those in `rescale`, such as a likelihood, are scaled to area 1."""
    xs, named = check.numbers(x, "x"), _named(densities)
    check.at_most(len(named), 4, "curves")
    rescale = [rescale] if isinstance(rescale, str) else check.items(rescale, "rescale")
    for name in rescale:
        if not isinstance(name, str) or name not in named:
            raise cannot_draw(f"`rescale` names '{name}', which is not a curve", suggest(name, named))
    series = []
    for style, (name, values) in zip(_DENSITY_STYLES[len(named)], named.items(), strict=True):
        curve = _series(xs, values, label=name, style=style)
        ys = coordinates([curve])[1]
        if (ys < 0).any():
            raise cannot_draw("a density is negative")
        if name in rescale and (area := abs(float(np.trapezoid(np.nan_to_num(ys), xs)))):
            curve = replace(curve, y=tuple((ys / area).tolist()))
        series.append(curve)
    across = fit_axis(xs, "x", x_label, [xs.min(), xs.max()], ticks=9)
    y_label = word("density") if y_label is ... else y_label
    up = fit_axis(np.append(coordinates(series)[1] * 1.02, 0), "y", y_label, y_range, ticks=6)
    if marks is not None:
        check.at_most(len(check.mapping(marks, "marks", '{"mean": 1.5}')), 4, "marks")
        for name, value in marks.items():
            at = check.number(value, "marks")
            series.append(_series([at, at], [up.low, up.high], style="guide", label=name))
    return finished_plot("alt_densities" if len(named) > 1 else "density", across, up, series, alt)


def scatter_plot(
    points: Any,
    classes: Any = None,
    *,
    names: Any = None,
    query: Any = None,
    centres: Any = None,
    line: Any = None,
    margins: bool = False,
    x_label: Any = "x_1",
    y_label: Any = "x_2",
    x_range: Any = None,
    y_range: Any = None,
    equal: bool | None = None,
    alt: str = "",
) -> Plot:
    """Returns points with a marker for each class, and any `centres`, `query` and separating `line`."""
    rows = pairs_of(points, "points")
    groups = np.array([""] * len(rows) if classes is None else check.labels(classes, "classes", len(rows)))
    beside = None if names is None else np.array(check.labels(names, "names", len(rows)))
    check.at_most(len(set(groups)), MOST_SERIES, "classes")
    series = []
    for group in sorted(set(groups.tolist())):
        chosen = groups == group
        own_names = None if beside is None else beside[chosen]
        series.append(_series(rows[chosen, 0], rows[chosen, 1], label=group, style="points", names=own_names))
    for style, extra in (("centres", centres), ("query", query)):
        if extra is not None:
            first = check.items(extra, style)[:1]
            at = pairs_of(extra if first and hasattr(first[0], "__len__") else [extra], style)
            series.append(_series(at[:, 0], at[:, 1], label=word(style), style=style))
    xs, ys = coordinates(series)
    x = fit_axis(xs, "x", x_label, x_range, ticks=13, margin=0.04)
    y = fit_axis(ys, "y", y_label, y_range, ticks=13, margin=0.04)
    if line is not None:
        coefficients = check.numbers(line, "line")
        series.append(_series(*line_across(coefficients, x, y, "line")))
        for side in (-1, 1) if margins else ():
            shifted = coefficients + np.array([0, 0, side])
            series.append(_series(*line_across(shifted, x, y, "margins"), style="guide"))
    if equal is None:
        equal = 1 / 4 <= (x.high - x.low) / (y.high - y.low) <= 4
    return finished_plot("alt_scatter", x, y, series, alt, grid=True, equal=equal)


def finished_plot(
    title: str, x: Axis, y: Axis, series: list[Series], alt: str, *, grid: bool = False, equal: bool = False
) -> Plot:
    """Returns the series on these axes, with a description. `title` is the key of a fixed word."""
    if equal and not 1 / 8 <= (x.high - x.low) / (y.high - y.low) <= 8:
        raise cannot_draw("with `equal`, one axis would be over 8 times as long as the other")
    drawn = tuple(fit_series(each, x, y) for each in series)
    figure = Plot(alt="", x=x, y=y, series=drawn, grid=bool(grid), equal=bool(equal))
    return replace(figure, alt=check.description(alt, describe_plot(word(title), figure)))


def _named(values: Any) -> Mapping[Any, Any]:
    return values if isinstance(values, Mapping) and values else {"": values}


def pairs_of(value: Any, name: str) -> check.Array:
    rows = check.numbers(value, name, 2)
    if rows.shape[1] != 2:
        raise cannot_draw(f"each point of `{name}` needs 2 coordinates, not {rows.shape[1]}")
    return rows


def _series_entry(entry: Any) -> Mapping[str, Any]:
    if not isinstance(entry, Mapping) or "x" not in entry or "y" not in entry:
        raise cannot_draw("`plot` needs x and y", 'Write plot(x, y) or plot([{"x": x, "y": y}]).')
    for key in entry:
        if key not in _SERIES_KEYS:
            raise cannot_draw(f"a series has no key '{key}'", suggest(key, _SERIES_KEYS))
    return entry


def _series(
    x: Any,
    y: Any,
    *,
    label: Any = "",
    style: Any = "line",
    names: Any = None,
    marked: bool = False,
    filled: bool = False,
) -> Series:
    if not isinstance(style, str) or style not in _STYLES:
        raise cannot_draw(f"there is no style '{style}'", suggest(style, _STYLES))
    xs, ys = check.numbers(x, "x"), check.numbers(y, "y", gaps=style in ("line", "dashed", "dotted", "steps"))
    if len(xs) != len(ys):
        raise cannot_draw(f"there are {len(xs)} values of x and {len(ys)} of y")
    beside = () if names is None else check.labels(names, "names", len(xs))
    check.at_most(sum(map(bool, beside)), 30, "named points")
    drawn: Any = style
    if style == "steps":
        xs, ys, drawn = xs.repeat(2)[1:], ys.repeat(2)[:-1], "line"
        beside = tuple(each for name in beside for each in (name, ""))[:-1]
    return Series(
        style=drawn,
        x=tuple(xs.tolist()),
        y=tuple(ys.tolist()),
        label=check.label(label),
        names=beside,
        marked=bool(marked) or len(xs) == 1,
        filled=bool(filled),
    )


def _rate_curves(x: Any, y: Any, names: Any, filled: bool) -> list[Series]:
    """Returns the curves of an ROC or precision-recall plot, whose values must lie from 0 to 1."""
    curves = _named(y)
    check.at_most(len(curves), 4, "curves")
    series = []
    for name, values in curves.items():
        curve = _series(x.get(name) if isinstance(x, Mapping) else x, values, label=name, names=names)
        series.append(replace(curve, marked=len(curve.x) <= 25, filled=bool(filled)))
    if any(((values < -1e-9) | (values > 1 + 1e-9)).any() for values in coordinates(series)):
        raise cannot_draw("a rate lies outside 0 to 1")
    return series


def _unit_axis(key: str, series: list[Series], direction: int) -> Axis:
    """Returns an axis from 0 to 1, with ticks on the points if possible, so that they can be read off."""
    values = coordinates(series)[direction]
    multiples = np.outer(_STEP_COUNTS, values[np.isfinite(values)])
    fits = (abs(multiples - np.rint(multiples)) < 1e-6).all(axis=1)
    steps = _STEP_COUNTS[fits.argmax()]
    ticks = tuple(round(n / steps, 4) for n in range(steps + 1))
    fractions = ("0", *(f"{n}/{steps}" for n in range(1, steps)), "1") if 20 % steps else ()
    return Axis(label=word(key), low=0.0, high=1.0, ticks=ticks, names=fractions)
