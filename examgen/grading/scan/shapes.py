"""The form of the ink in one bubble, however dark it is. Lengths are in millimetres, and y runs down."""

from enum import Enum, auto
from functools import cache
from typing import NamedTuple

import cv2
import numpy as np

from examgen.grading.scan.ink import PER_MM, RADIUS, REACH, Ink, Mask, Pixels
from examgen.grading.scan.locating import Points

WIDEST_PEN = 1.3
_CLOSE_TO_A_LINE = 0.4
# All the straight lines through a bubble, each by its normal and its distance from the centre.
_TURNS, _STEPS = np.radians(np.arange(0, 180, 7.5)), np.arange(-1.8, 1.9, 0.2, dtype=np.float32)
_ANGLES, _OFFSETS = (each.ravel() for each in np.meshgrid(_TURNS, _STEPS))
_NORMALS = np.column_stack([np.cos(_ANGLES), np.sin(_ANGLES)])
_DIRECTIONS = _NORMALS[:, ::-1] * (-1, 1)
_BEYOND_OUTLINE = np.array([2.85, 3.1, 3.35, 3.6, 4.1, 4.6])
_NEIGHBOURS = np.ones((3, 3), np.uint8)


class Form(Enum):
    FILL = auto()
    """A blot, or a scribble that leaves no large gap."""
    LINES = auto()
    """A cross, a tick or a slash."""
    SCRAWL = auto()
    """Any other strokes: a loose scribble, a ring or a letter."""


def stroke_width(ink: Ink, inside: Mask) -> float:
    """Returns the ink's area over half its edge. For a fill, that is far more than any pen's width."""
    edges = max(float(np.hypot(*np.gradient(ink))[inside].sum()), 1)
    return 2 * float(ink[inside].sum()) / edges / PER_MM


def form_of(ink: Ink, inside: Mask, darkest: float, width: float) -> Form:
    """Returns the form of a mark whose strokes have this width."""
    inked = ink > 0.5 * darkest
    is_broad = width > 1.1 * WIDEST_PEN
    # Even a felt pen's cross leaves four wedges of paper.
    if is_broad and _count_gaps(inside & ~inked) != 4:
        return Form.FILL
    if _distances(~(inked & inside))[inside].max() < 0.55:
        return Form.FILL
    # A, B and D have loops, but so has a cross that is drawn without lifting the pen.
    has_loop = any(_has_hole(inside & (ink > share * darkest)) for share in (0.5, 0.65, 0.8))
    if _is_cross_or_tick(ink, darkest, inside, long_cross_only=is_broad or has_loop):
        return Form.LINES
    return Form.FILL if is_broad else Form.SCRAWL


def is_speckled(ink: Ink, inside: Mask) -> bool:
    """Returns whether the ink's edges run every way, as in a scribble or in grey turned black and white."""
    cos, sin, energy = _edge_directions(ink, inside, blur=2.5)
    return bool(np.hypot(cos, sin).sum() < 0.46 * energy.sum())


def likeness(inks: list[Ink], inside: Mask) -> Points:
    """Returns the correlation of each pair of marks, where they lie best on one another."""
    blurred = np.array([cv2.GaussianBlur(ink * inside, (0, 0), 0.25 * PER_MM) for ink in inks])
    shifts = [(down, right) for down in (0, -3, 3) for right in (0, -3, 3)]
    views: Ink = np.array([np.roll(blurred, shift, axis=(1, 2))[:, inside] for shift in shifts])
    views -= views.mean(axis=2, keepdims=True)
    views /= np.linalg.norm(views, axis=2, keepdims=True) + 1e-6
    return np.asarray((views @ views[0].T).max(axis=0), np.float64)


def overshoots(ink: Ink, darkest: float) -> tuple[float, float]:
    """Returns how far from the centre a stroke shows on one side of a circle, and on both sides."""
    thin = _thin(ink) * (RADIUS > 2.8)
    # The grain of a broad spill is thin too, but only a stroke has paper on both sides.
    strokes = thin * ((thin > 0.5 * ink) | (RADIUS < 3.2))
    least = max(0.1, 0.22 * darkest)
    # A large fill hides the start of a stroke, so a long stroke may begin a little further out.
    long = _reaches((strokes > least) | ((ink > least) & (RADIUS < 3)))
    both = np.maximum(_reaches(strokes > least), long * (long >= 3.6))
    return float(_reaches(thin > least).max()), float(both.min(axis=0).max())


def _reaches(inked: Mask) -> Points:
    """Returns how far the ink runs on from the outline, for each end (a row) of each line (a column)."""
    ends = np.append(cv2.dilate(inked.astype(np.uint8), _NEIGHBOURS), np.uint8(0)).take(_line_ends())
    return np.asarray(np.append(0, _BEYOND_OUTLINE)[np.cumprod(ends, axis=0).sum(axis=0)])


def line_contrast(ink: Ink, inside: Mask) -> float:
    """Returns how clearly a straight line stands out over a fill.

    It is darker than its sides. It also runs out of the circle both ways, or is darker than the whole fill.
    """
    thin = cv2.dilate(_thin(ink), np.ones((2, 2), np.uint8))
    across, beyond = thin.take(_chords()), thin.take(_line_ends()[1])
    through = np.minimum(np.partition(across, 1, axis=0)[1], beyond.min(axis=0)).max()
    tones = np.sort(ink[inside])
    lighter, darker = tones[len(tones) // 5], tones[len(tones) * 3 // 5]
    if lighter < 0.55 * darker:  # In a scribble or a partial fill, every stroke is darker than the rest.
        return float(through)
    above_the_rest = cv2.dilate(ink, np.ones((2, 2), np.uint8)).take(_chords()) - darker
    return float(max(through, np.partition(np.minimum(across, above_the_rest), 1, axis=0)[1].max()))


def stroke_through(ink: Ink, darkest: float) -> float:
    """Returns how clearly one thin stroke crosses the circle and sticks out at both ends, from 0 to about 1.

    The slips of an untidy fill stick out too, but no line joins them. In black ink none could show.
    """
    thick = cv2.dilate(ink, np.ones((2, 2), np.uint8))
    (chord, *beside_chord), (ends, *beside_ends) = _strokes_and_their_sides()
    outside = (thick.take(ends) - ink.take(beside_ends).max(axis=0)).min(axis=0)
    within = np.where(thick.take(chord) > 0.85, 1, thick.take(chord) - ink.take(beside_chord).mean(axis=0))
    return float(np.minimum(outside, 1.5 * np.partition(within, 3, axis=0)[3]).max()) / darkest


def _thin(ink: Ink) -> Ink:
    """Returns the ink without whatever is wider than a pen."""
    disc = cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (7, 7))
    return np.asarray(cv2.morphologyEx(ink, cv2.MORPH_TOPHAT, disc), np.float32)


def _count_gaps(paper: Mask) -> int:
    areas = cv2.connectedComponentsWithStats(paper.astype(np.uint8))[2][1:, cv2.CC_STAT_AREA]
    return int(np.count_nonzero(areas > 0.4 * PER_MM**2))


def _has_hole(inked: Mask) -> bool:
    outlines, tree = cv2.findContours(inked.astype(np.uint8), cv2.RETR_CCOMP, cv2.CHAIN_APPROX_SIMPLE)
    return any(tree[0, index, 3] >= 0 and cv2.contourArea(each) > 2 for index, each in enumerate(outlines))


def _is_cross_or_tick(ink: Ink, darkest: float, inside: Mask, *, long_cross_only: bool) -> bool:
    """Returns whether two straight lines hold most of the strokes, and cross or meet at the bottom."""
    # The printed outline is no arm of a cross.
    inked = (ink > 0.5 * darkest) & (RADIUS[inside].max() + 0.25 > RADIUS)
    depth = _distances(inked)
    middles = inked & inside & (depth >= cv2.dilate(depth, _NEIGHBOURS) - 0.4 / PER_MM)
    if not middles.any():
        return False
    points = (np.argwhere(middles)[:, ::-1] - REACH) / PER_MM
    on_line = _on_lines(points, *(each[middles] for each in _edge_directions(ink, RADIUS >= 0, blur=1.5)))
    counts = on_line.sum(axis=1)
    if counts.max() >= 0.9 * len(points) and not long_cross_only:
        return True
    if not is_open_at_the_top(ink, inside, darkest):
        return False
    best = np.argsort(-counts, kind="stable")[:16]
    shares = (counts[best, None] + counts - on_line[best] @ on_line.T) / len(points)
    pairs = _pairs()
    meets_at_bottom = pairs.may_be_tick[best] & (pairs.meeting[best, :, 1] > points[:, 1].max() - 0.4)
    if not long_cross_only and (shares[meets_at_bottom] >= 0.8).any():
        return True
    rank, second = np.nonzero((shares >= 0.65) & pairs.may_be_cross[best])
    closest = np.argsort(-shares[rank, second])[:60]
    lines = np.array([best[rank[closest]], second[closest]])
    # A clean cross may lie off centre, where little of one arm is inside the circle.
    is_clean = shares[rank, second][closest] >= 0.92
    length = np.where(is_clean & (not long_cross_only), 0.75, 1.5 if long_cross_only else 1.2)
    steps = np.multiply.outer([-1, -0.75, -0.5, 0.5, 0.75, 1], _DIRECTIONS[lines] * length[:, None])
    arms = pairs.meeting[lines[0], lines[1]] + steps
    return bool(inked.take(_places(arms)).all(axis=(0, 1)).any())


def is_open_at_the_top(ink: Ink, inside: Mask, darkest: float) -> bool:
    """Returns whether the strokes form a cup or rise out of the circle. An A or an E does neither."""
    inked = ink > 0.5 * darkest
    if (inked & (abs(RADIUS - 2.95) < 0.15))[:REACH].any():
        return True
    strokes, onwards = inked & inside, np.logical_or.accumulate
    to_the_left, to_the_right = onwards(strokes, axis=1), onwards(strokes[:, ::-1], axis=1)[:, ::-1]
    above, below = onwards(strokes), onwards(strokes[::-1])[::-1]
    return bool((to_the_left & to_the_right & below & ~above).any())


class _Pairs(NamedTuple):
    """Facts about each pair of lines."""

    meeting: Points
    may_be_cross: Mask
    may_be_tick: Mask


@cache
def _pairs() -> _Pairs:
    sine = _DIRECTIONS @ _NORMALS.T
    is_open = abs(sine) > 0.45
    along = (_OFFSETS - _OFFSETS[:, None] * (_NORMALS @ _NORMALS.T)) / np.where(is_open, sine, 1)
    meeting = (_NORMALS * _OFFSETS[:, None])[:, None] + along[..., None] * _DIRECTIONS[:, None]
    rises = abs(_DIRECTIONS[:, 1]) > 0.3
    return _Pairs(
        meeting, is_open & (np.linalg.norm(meeting, axis=2) < 1.3), is_open & np.outer(rises, rises)
    )


def _on_lines(points: Points, cos: Ink, sin: Ink, energy: Ink) -> Ink:
    """Returns for each line and point 1 if the point is on the line and its stroke runs along it."""
    strength = np.hypot(cos, sin)
    along = np.outer(np.cos(2 * _TURNS), cos) + np.outer(np.sin(2 * _TURNS), sin) > 0.7 * strength
    is_junction = strength < 0.5 * energy
    across = np.where(along | is_junction, _NORMALS[: len(_TURNS)] @ points.T, np.inf).astype(np.float32)
    close = abs(across - _STEPS[:, None, None]) <= _CLOSE_TO_A_LINE
    return np.asarray(close.reshape(len(_OFFSETS), -1), np.float32)


def _edge_directions(ink: Ink, where: Mask, blur: float) -> list[Ink]:
    """Returns the structure tensor: the cosine and sine of twice the edges' angle, and their energy."""
    dx, dy = (cv2.Sobel(ink, -1, *order) * where for order in ((1, 0), (0, 1)))
    products = dx * dx - dy * dy, 2 * dx * dy, dx * dx + dy * dy
    return [np.asarray(cv2.GaussianBlur(each, (0, 0), blur), np.float32) for each in products]


def _distances(mask: Mask) -> Ink:
    """Returns how far each pixel of the mask is from the nearest pixel outside it."""
    return np.asarray(cv2.distanceTransform(mask.astype(np.uint8), cv2.DIST_L2, 5) / PER_MM, np.float32)


def _places(points: Points) -> Pixels:
    """Returns the index of each point in a flattened patch, or -1 if it lies outside."""
    pixels = np.rint(points * PER_MM).astype(np.intp)
    x, y = pixels[..., 0], pixels[..., 1]
    return np.where(np.maximum(abs(x), abs(y)) <= REACH, (y + REACH) * (2 * REACH + 1) + x + REACH, -1)


def _on_central_lines(radii: Points, shares: Points, aside: float = 0) -> Pixels:
    """Returns places on the lines near the centre, at these shares of the way to these radii."""
    central = abs(_OFFSETS) < 1.1
    along = shares[:, None] * np.sqrt(radii[:, None, None] ** 2 - _OFFSETS[central] ** 2)
    across = _NORMALS[central] * (_OFFSETS[central, None] + aside)
    return _places(across + along[..., None] * _DIRECTIONS[central])


@cache
def _line_ends() -> Pixels:
    return _on_central_lines(_BEYOND_OUTLINE, np.array([-1.0, 1.0]))


@cache
def _strokes_and_their_sides() -> list[list[Pixels]]:
    """Returns places inside the outline and just beyond it: on each line, and on either side of it."""
    stretches = ([1.6], np.linspace(-1, 1, 13)), ([2.9, 3.1, 3.3], np.array([-1.0, 1.0]))
    return [
        [np.concatenate(_on_central_lines(np.array(radii), shares, aside)) for aside in (0, -0.65, 0.65)]
        for radii, shares in stretches
    ]


@cache
def _chords() -> Pixels:
    return np.asarray(_on_central_lines(np.array([1.6]), np.linspace(-1, 1, 13))[0])
