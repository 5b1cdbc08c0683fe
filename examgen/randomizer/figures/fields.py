"""Plots of what varies over the plane: a classifier's decision, and a function's contours."""

from collections.abc import Callable, Mapping
from typing import Any

import numpy as np

from examgen.randomizer.figures import arguments as check
from examgen.randomizer.figures import cannot_draw
from examgen.randomizer.figures.arguments import Array
from examgen.randomizer.figures.axes import fit_axis
from examgen.randomizer.figures.outlines import borders, grid_over
from examgen.randomizer.figures.plots import finished_plot, pairs_of, scatter_plot
from examgen.record.figures import Axis, Plot, Series
from examgen.solvers.mathematics.formula_values import values_of
from examgen.solvers.mathematics.labels import sorted_classes
from examgen.text.values import is_formula

Scores = Callable[[Array], Mapping[Any, Array]]
"""Gives each class's score at each row of points. The highest wins."""
_CELLS = 48
_LEVELS = 7


def boundary_plot(points: Any, classes: Any, rule: Any, *, alt: str = "", **options: Any) -> Plot:
    """Returns a scatter plot with the borders between a classifier's regions, and each region's class."""
    rows = pairs_of(points, "points")
    check.at_most(len(rows), 200, "points")
    for name in options.keys() & {"line", "margins"}:
        raise cannot_draw(f"`{name}` belongs to `scatter_plot`")
    scatter = scatter_plot(rows, classes, **options)
    marked = np.array([place for each in scatter.series for place in zip(each.x, each.y, strict=True)])
    around = _surroundings(marked, 0.1 if len(marked) > 4 else 0.3)
    x = fit_axis(around[:, 0], "x", scatter.x.label, options.get("x_range"), ticks=9)
    y = fit_axis(around[:, 1], "y", scatter.y.label, options.get("y_range"), ticks=9)
    equal = _is_squarish(x, y) if options.get("equal") is None else options["equal"]
    scores = rule if _is_python(rule) else _scores_of(rule, classes)

    def regions(at: Array) -> Any:
        table = np.array(list(scores(at).values()), dtype=float)
        return np.where(np.isnan(table).any(axis=0), -1, table.argmax(axis=0))

    grid = grid_over(x, y, _CELLS)
    with np.errstate(all="ignore"):
        found = regions(grid.reshape(-1, 2)).reshape(grid.shape[:2])
        xs, ys = borders(regions, grid, found)
        names = [check.label(name) for name in scores(rows[:1])]
    series = [*scatter.series, *([Series(style="line", x=xs, y=ys)] if xs else [])]
    series += _region_names(grid, found, names, marked)
    return finished_plot("alt_boundary", x, y, series, alt, grid=True, equal=equal)


def _is_squarish(x: Axis, y: Axis) -> bool:
    return 1 / 3 <= (x.high - x.low) / (y.high - y.low) <= 3


def _scores_of(rule: Any, classes: Any) -> Scores:
    """Returns the scores of a formula, of [w1, w2, b], or of a row of these for each class."""
    given = {0, 1} if classes is None else set(check.items(classes, "classes"))
    labels = sorted_classes(given)
    if is_formula(rule):
        function = _function_of(rule, None)[0]
        _require_classes(2, labels)
        return lambda at: {labels[0]: np.zeros(len(at)), labels[1]: function(at)}
    has_rows = any(hasattr(each, "__len__") for each in check.items(rule, "rule"))
    weights = check.numbers(rule if has_rows else [np.zeros(len(rule)), rule], "rule", 2)
    if weights.shape[1] != 3:
        raise cannot_draw("`rule` must be [w1, w2, b], a row of these for each class, or a formula")
    _require_classes(len(weights), labels)
    return lambda at: dict(zip(labels, weights[:, :2] @ at.T + weights[:, 2:], strict=True))


def _require_classes(count: int, labels: list[Any]) -> None:
    if len(labels) != count:
        raise cannot_draw(f"`rule` tells {count} classes apart, but `classes` has {len(labels)}")


def _region_names(grid: Array, found: Any, names: list[str], marked: Array) -> list[Series]:
    """Returns each class's name where its region has the most room."""
    size = np.ptp(grid, axis=(0, 1))
    places, regions = grid[::3, ::3].reshape(-1, 2), found[::3, ::3].ravel()
    spots, obstacles = (places / size) @ [1, 1j], (marked / size) @ [1, 1j]
    to_frame = np.minimum(places - places.min(axis=0), places.max(axis=0) - places) / size
    room = np.minimum((to_frame * [0.8, 2]).min(axis=1), abs(spots[:, None] - obstacles).min(axis=1))
    room = np.minimum(room, np.where(regions[:, None] != regions, abs(spots[:, None] - spots), 1).min(axis=1))
    best = {name: np.where(regions == number, room, 0) for number, name in enumerate(names)}
    shown = {
        f"ŷ = {name}": places[each.argmax()].tolist() for name, each in best.items() if each.max() > 0.06
    }
    return [_words(shown)] if shown else []


def _words(places: Mapping[str, Any]) -> Series:
    xs, ys = zip(*places.values(), strict=True)
    return Series(style="words", x=xs, y=ys, names=tuple(places))


def _function_of(formula: Any, variables: Any) -> tuple[Callable[[Array], Array], list[str]]:
    """Returns a formula as a function of rows of points, and the names of its two variables."""
    if not is_formula(formula):
        raise cannot_draw("the function must be a formula", 'For example: formula("x^2 + 5*y^2")')
    symbols = set(map(str, formula.free_symbols))
    if variables is None:
        variables = ["x1", "x2"] if symbols <= {"x1", "x2"} else sorted(symbols)
    names = [str(each) for each in check.items(variables, "variables")]
    if len(names) != 2 or symbols - set(names):
        raise cannot_draw(f"the formula needs two variables, and has {', '.join(sorted(symbols))}")
    return lambda at: values_of(formula, dict(zip(names, at.T, strict=True)), "function"), names


def contour_plot(
    function: Any,
    path: Any = None,
    *,
    variables: Any = None,
    levels: Any = None,
    first: int = 0,
    x_label: Any = None,
    y_label: Any = None,
    x_range: Any = None,
    y_range: Any = None,
    alt: str = "",
) -> Plot:
    """Returns the contours of a function of two variables, and a path whose points count from `first`."""
    height, names = (function, ["x_1", "x_2"]) if _is_python(function) else _function_of(function, variables)
    if path is None and (x_range is None or y_range is None):
        raise cannot_draw("without a `path` it needs `x_range` and `y_range`")
    points = np.empty((0, 2)) if path is None else pairs_of(path, "path")
    around = _surroundings(points, 0.35) if len(points) else points
    x = fit_axis(around[:, 0], "x", names[0] if x_label is None else x_label, x_range, ticks=9)
    y = fit_axis(around[:, 1], "y", names[1] if y_label is None else y_label, y_range, ticks=9)
    with np.errstate(all="ignore"):
        series = _contours(height, x, y, levels)
    if len(points):
        series += _path(points, x, y, int(check.number(first, "first")))
    return finished_plot("alt_contour_plot", x, y, series, alt, equal=_is_squarish(x, y))


def _is_python(function: Any) -> bool:
    return callable(function) and not is_formula(function)


def _surroundings(points: Array, share: float) -> Array:
    """Returns two corners of a box that holds the points, with this share of its size to spare."""
    extent = np.ptp(points, axis=0)
    # Coordinates of much the same size get the same room, so that the picture need not be stretched.
    room = share * np.where((extent > 0) & (extent < extent.max() / 10), extent, extent.max() or 3)
    return np.array([points.min(axis=0) - room, points.max(axis=0) + room])


def _contours(height: Callable[[Array], Array], x: Axis, y: Axis, levels: Any) -> list[Series]:
    grid = grid_over(x, y, _CELLS)
    values = height(grid.reshape(-1, 2)).reshape(grid.shape[:2])
    known = values[abs(values) < 1e100]
    if not known.size:
        raise cannot_draw("the function has no finite value within the axes")
    if levels is None:
        levels = _round_levels(np.quantile(known, np.linspace(0.15, 0.95, _LEVELS) ** 2))
    check.at_most(len(levels := check.numbers(levels, "levels")), 20, "levels")
    lines = []
    for level in levels.tolist():

        def sides(values: Array, level: float = level) -> Any:
            return np.where(np.isnan(values), -1, values > level)

        xs, ys = borders(lambda at: sides(height(at)), grid, sides(values))
        if xs:
            lines.append(Series(style="contour", x=xs, y=ys, label=check.label(level)))
    return lines


def _round_levels(levels: Array) -> list[float]:
    """Returns the levels with no more digits than tell each from its neighbours."""
    gaps = np.gradient(levels)
    rounded = (
        round(v, -int(np.floor(np.log10(gap / 2)))) for v, gap in zip(levels, gaps, strict=True) if gap
    )
    return sorted({float(each) + 0.0 for each in rounded}) or [float(levels[0])]


def _path(points: Array, x: Axis, y: Axis, first: int) -> list[Series]:
    """Returns the line, with numbers on the points that are far enough apart to carry one."""
    spots = (points / [x.high - x.low, y.high - y.low]) @ [1, 1j]
    numbered = [0]
    for at in [len(points) - 1, *range(1, min(len(points), 10))]:
        if abs(spots[numbered] - spots[at]).min() > 0.06:
            numbered.append(at)
    names = tuple(f"θ_{{{first + at}}}" if at in numbered else "" for at in range(len(points)))
    xs, ys = map(tuple, points.T.tolist())
    return [Series(style="line", x=xs, y=ys, names=names, marked=len(points) <= 40)]
