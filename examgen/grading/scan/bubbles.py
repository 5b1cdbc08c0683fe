"""Measuring the ink in each bubble. Darkness runs from 0 for paper to 1 for the printed squares."""

from collections.abc import Sequence
from enum import Enum
from functools import cache
from itertools import compress
from typing import NamedTuple, Self

import cv2
import numpy as np

from examgen.grading.scan import shapes
from examgen.grading.scan.ink import PER_MM, RADIUS, FlatSheet, Ink, Mask, Patch
from examgen.grading.scan.shapes import Form

DARK_STROKE = 0.38
_DARK_FILL, _DARK_THIN_STROKE, _SMUDGE = 0.47, 0.22, 0.13
_CLEAR_OF_OUTLINE = 0.6
_RIM_INK = 0.04
_SQUARE_MM = PER_MM**2


class Seen(Enum):
    """What is in a bubble. The value of a doubtful kind is the reason that the lecturer reads."""

    EMPTY = "empty"
    MARK = "mark"
    NEAR = "ink near a bubble"
    """Such as the end of a neighbour's tick. It matters only where nothing is marked."""
    PAINTED_OVER = "a circle is painted over"
    """With correction fluid or tape. It too matters only where nothing is marked."""
    TRACE = "a trace of a mark"
    """It does not rival a clear mark where there is only one answer."""
    FAINT = "a faint or half-erased mark"
    STRAY = "a dot or a stray line"
    CIRCLED = "ink around a bubble, not in it"
    CROSSED_OUT = "a mark that may be crossed out"
    UNUSUAL = "a letter, or a mark unlike the others"
    HIDDEN = "torn, folded or hidden by a streak"


class Look(NamedTuple):
    """The measurements of one bubble. A `MARK` here has yet to be compared with the writer's others."""

    seen: Seen
    ink: Ink
    darkness: float = 0
    """Of its darkest part."""
    amount: float = 0
    """The mean darkness inside the outline."""
    form: Form | None = None
    is_dark: bool = False
    """Dark enough to be a mark in anyone's hand."""
    is_solid: bool = False
    """Dark over more than half of the bubble."""
    is_ragged: bool = False
    """In several pieces, or with holes."""
    is_speckled: bool = False
    sharpness: float = 0
    """As a share of the printed outline's."""
    width: float = 0
    """Of its strokes, in millimetres."""


class _Empty(NamedTuple):
    """What an empty bubble looks like on this page."""

    floor: float
    """Lighter ink than this is noise."""
    rim: float
    sharpness: float
    """Of its printed outline, which has suffered the same blur as any pen stroke."""

    @classmethod
    def of(cls, patches: Ink, size: float, noise: float) -> Self:
        darkest = _darkest(patches[:, inside_of(size)])
        empty = patches[darkest <= np.median(darkest)]
        outlines = np.array([_ridges(patch)[abs(RADIUS - size / 2) < 0.3] for patch in empty[:9]])
        rim = np.median(empty[:, _rim(size)].mean(axis=1))
        return cls(0.04 + 1.5 * noise, float(rim), float(np.quantile(outlines, 0.8)))


def look_at(flat: FlatSheet, patches: Sequence[Patch]) -> list[Look]:
    """Returns the measurements of each patch."""
    looks = [Look(Seen.EMPTY if patch.has_outline else Seen.HIDDEN, patch.ink) for patch in patches]
    sizes = {patch.size for patch in patches}
    # Over circles and squares together, since all the circles of a page may be marked.
    darkest = _darkest(np.array([patch.ink for patch in patches])[:, inside_of(min(sizes))])
    noise = min(float(np.quantile(darkest, 0.35)), 0.12)
    for size in sizes:
        alike = [index for index, patch in enumerate(patches) if patch.size == size]
        inks = np.array([patches[index].ink for index in alike])
        empty = _Empty.of(inks, size, noise)
        is_inked = (_darkest(inks[:, inside_of(size)]) >= empty.floor) | (
            inks[:, _rim(size)].mean(axis=1) > empty.rim + _RIM_INK
        )
        for index in compress(alike, is_inked):
            if patches[index].has_outline:
                looks[index] = _look(flat, patches[index], empty)
    return looks


@cache
def inside_of(size: float) -> Mask:
    """Returns the pixels of a patch that are well inside the outline of a bubble of this size."""
    return np.asarray(size / 2 - _CLEAR_OF_OUTLINE >= RADIUS)


def _look(flat: FlatSheet, patch: Patch, empty: _Empty) -> Look:
    inside, rim = inside_of(patch.size), _rim(patch.size)
    streaks = flat.streaks(patch)
    visible = inside & (streaks < 0.3)
    if visible.sum() < 0.4 * inside.sum():
        return Look(Seen.HIDDEN, patch.ink)
    ink = np.where(streaks < 0.3, np.maximum(patch.ink - streaks, 0) / (1 - np.minimum(streaks, 0.3)), 0)
    darkest = float(_darkest(ink[inside]))
    if darkest < _SMUDGE + empty.floor / 2 and (around := ink[rim].mean() - empty.rim) > _RIM_INK:
        seen = Seen.CIRCLED if around > 0.11 else Seen.NEAR if darkest < empty.floor else Seen.TRACE
        return Look(seen, ink)
    if darkest < empty.floor:
        return Look(Seen.EMPTY, ink)
    look = _measured(ink, visible, darkest, empty)
    if not look.is_solid:
        look = _as_strokes(look, flat, patch, visible, empty)
    if look.seen is not Seen.MARK:
        return look
    if streaks[inside].max() >= 0.3:
        # The form needs whole strokes, so the gap that a streak leaves is bridged from its sides.
        hidden = (streaks >= 0.3).astype(np.uint8)
        bridged = cv2.inpaint(cv2.convertScaleAbs(ink, alpha=255), hidden, 2, cv2.INPAINT_NS)
        ink = bridged.astype(np.float32) / np.float32(255)
    return look._replace(ink=ink, form=shapes.form_of(ink, inside, darkest, look.width))


def _measured(ink: Ink, visible: Mask, darkest: float, empty: _Empty) -> Look:
    shown = ink[visible]
    amount = float(shown.mean())
    cores = (visible & (ink > max((amount + darkest) / 2 - 0.1, 0.72 * darkest))).astype(np.uint8)
    is_ragged = len(cv2.findContours(cores, cv2.RETR_LIST, cv2.CHAIN_APPROX_NONE)[0]) >= 3
    is_speckled = is_ragged and amount < 0.72 and shown.std() > 0.11 and shapes.is_speckled(ink, visible)
    is_solid = bool(2 * np.count_nonzero(shown >= _DARK_FILL) >= len(shown))
    return Look(
        Seen.MARK,
        ink,
        darkest,
        amount,
        is_dark=is_solid and (darkest >= 0.7 or not is_speckled),
        is_solid=is_solid,
        is_ragged=is_ragged,
        is_speckled=bool(is_speckled),
        sharpness=0 if is_solid else float(_darkest(_ridges(ink)[visible])) / max(empty.sharpness, 0.01),
        width=shapes.stroke_width(ink, visible),
    )


def _as_strokes(look: Look, flat: FlatSheet, patch: Patch, visible: Mask, empty: _Empty) -> Look:
    """Judges ink that is not solid. A mark has some length, and a dark one is sharp and of one piece."""
    inked = visible & (look.ink >= max(empty.floor, 0.5 * look.darkness))
    _, pieces, sizes, _ = cv2.connectedComponentsWithStats(inked.astype(np.uint8))
    areas = sizes[1:, cv2.CC_STAT_AREA] / _SQUARE_MM
    points = np.argwhere(np.append(False, areas >= 0.35 * areas.max())[np.asarray(pieces, np.intp)])[:, ::-1]
    spreads, axes = np.linalg.eigh(np.cov(points.T, bias=True) + np.eye(2) / 12)
    width, length = np.sqrt(12 * spreads) / PER_MM
    is_at_the_edge = RADIUS[inked].min() > 1.2
    if areas.sum() < 1 and (is_at_the_edge or look.darkness < _DARK_THIN_STROKE):
        return look._replace(seen=Seen.NEAR)
    if look.darkness < _SMUDGE + empty.floor / 2 or (areas.sum() < 1 and length < 1.5):
        return look._replace(seen=Seen.TRACE)
    is_broken = areas.max() < 0.45 * areas.sum() and look.darkness < 0.6
    is_dark = look.darkness >= _least_darkness(look, visible) and not is_broken
    is_stray = (is_at_the_edge and areas.sum() < 4) or (length < 2 and areas.sum() < 2.2)
    if not is_stray and width < 0.27 * length:
        angle = float(np.arctan2(axes[1, 1], axes[0, 1]))
        is_stray = abs(np.sin(2 * angle)) < 0.35 or flat.is_run_through(patch, angle)
    if is_stray:
        return look._replace(seen=Seen.STRAY if is_dark else Seen.FAINT)
    return look._replace(is_dark=is_dark)


def _least_darkness(look: Look, visible: Mask) -> float:
    """Returns how dark these strokes must be to count in anyone's hand. An erasure is broad and blurred."""
    is_sharp = look.sharpness >= 0.5
    if np.mean(look.ink[visible] > 0.3 * look.darkness) > 0.7:
        return 0.8 if not is_sharp else 0.7 if look.is_speckled else 0.56
    return 0.7 if look.is_speckled else _DARK_THIN_STROKE if is_sharp else DARK_STROKE


@cache
def _rim(size: float) -> Mask:
    return np.asarray((size / 2 + 1.15 >= RADIUS) & ~inside_of(size))


def _ridges(ink: Ink) -> Ink:
    return np.asarray(ink - cv2.GaussianBlur(ink, (0, 0), 1.5), np.float32)


def _darkest(inside: Ink) -> Ink:
    """Returns the darkness that the darkest half of a square millimetre reaches."""
    rank = inside.shape[-1] - _SQUARE_MM // 2
    return np.partition(inside, rank, axis=-1)[..., rank]
