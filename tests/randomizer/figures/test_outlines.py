import numpy as np
import pytest
import sympy as sp
from scipy.spatial import KDTree

from examgen.randomizer.figures import FIGURES

X1, X2 = sp.symbols("x1 x2")
AXES = {"x_range": [-6, 6], "y_range": [-6, 6]}


def lines_of(figure, style="line"):
    lines = [[]]
    for series in (each for each in figure.series if each.style == style):
        for x, y in zip(series.x, series.y, strict=True):
            lines.append([]) if y is None else lines[-1].append((x, y))
    return lines[:-1]


def boundary(rule, count=2):
    return lines_of(FIGURES["boundary_plot"]([[k, k] for k in range(count)], range(count), rule, **AXES))


def is_closed(line):
    return line[0] == line[-1]


@pytest.mark.parametrize("slope", [0.3, 0.5, 0.77, 1.4, -2.1])
def test_two_straight_lines_that_cross_sharply_make_no_loop(slope):
    lines = boundary((X2 - slope * X1) * (X2 - 1.15 * slope * X1))
    assert not any(map(is_closed, lines))
    x, y = np.concatenate(lines).T
    assert np.minimum(abs(y - slope * x), abs(y - 1.15 * slope * x)).max() < 0.05


def test_a_narrow_ellipse_is_one_loop_of_its_full_length():
    (line,) = boundary(X1**2 / 9 + 400 * (X2 - 0.3 * X1) ** 2 - 1)
    assert is_closed(line)
    assert [min(line)[0], max(line)[0]] == pytest.approx([-3, 3], abs=0.1)


def test_a_narrow_wedge_between_two_classes_has_straight_sides():
    # Class 0 wins where both other scores are negative: left of (0, -0.2), between slopes 0.4 and 0.48.
    x, y = np.concatenate(boundary([[0, 0, 0], [-2, 5, 1], [2.4, -5, -1]], 3)).T
    off = np.where(
        x > 0, abs(y + 0.2 - 0.44 * x), np.minimum(abs(y + 0.2 - 0.4 * x), abs(y + 0.2 - 0.48 * x))
    )
    assert off.max() < 0.03


def test_the_valley_of_rosenbrocks_function_is_one_contour():
    function = (1 - X1) ** 2 + 100 * (X2 - X1**2) ** 2
    figure = FIGURES["contour_plot"](function, x_range=[-2, 3], y_range=[-1, 5], levels=[1])
    (line,) = lines_of(figure, "contour")
    assert [min(line)[0], max(line)[0]] == pytest.approx([0, 2], abs=0.05)


def test_a_small_round_region_is_kept():
    (line,) = boundary(X1**2 + X2**2 - 0.01)
    assert np.hypot(*np.transpose(line)) == pytest.approx(0.1, abs=0.01)


@pytest.mark.parametrize("seed", range(20))
def test_every_loop_of_the_nearest_neighbour_rule_surrounds_a_training_point(seed):
    random = np.random.default_rng(seed)
    points, classes = random.uniform(-5, 5, (12, 2)), np.arange(12) % 2
    tree = KDTree(points)

    def rule(at):
        return {each: classes[tree.query(at)[1]] == each for each in (0, 1)}

    for line in filter(is_closed, lines_of(FIGURES["boundary_plot"](points, classes, rule, **AXES))):
        assert ((points > np.min(line, axis=0)) & (points < np.max(line, axis=0))).all(axis=1).any()
