"""A straightened sheet, and the ink in its bubbles: 0 is paper, 1 is as dark as the printed squares."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

import cv2
import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from examgen.grading.scan.locating import Points, projected
from examgen.grading.scan.pages import Grey
from examgen.record.sheets import AnswerSheet, Box, Field, SheetPage

Ink = NDArray[np.float32]
Mask = NDArray[np.bool_]
Pixels = NDArray[np.intp]

PER_MM = 6
REACH = 22
"""Pixels from the centre of a patch to its edge."""
_STREAK_REACH = 24
_SEARCH, _NEIGHBOURHOOD, _OUTLINE_POINTS = 3 * PER_MM, 14 * PER_MM, 32
_Y, _X = np.mgrid[-REACH : REACH + 1, -REACH : REACH + 1]
RADIUS = np.hypot(_X, _Y) / PER_MM
# Where a streak through a bubble must show too. These fall between neighbouring bubbles as well as on them.
_ALONG = PER_MM * np.array(
    [sign * mm for mm in (3.4, 4.2, 5.2, 7.5, 11, 12.6, 16, 19, _STREAK_REACH) for sign in (1, -1)]
)
_STREAK_ANGLES = np.radians([turn + tilt for turn in (0, 90) for tilt in np.arange(-8, 8.1, 0.5)])
_OFFSETS = np.arange(-REACH, REACH + 1, 2)


class Patch(NamedTuple):
    """The ink around one bubble or square."""

    ink: Ink
    x: int
    y: int
    size: float
    has_outline: bool
    """Whether most of its printed outline is where it should be."""


class FlatSheet:
    def __init__(self, even: Grey, homography: Points, sheet: AnswerSheet, page: SheetPage) -> None:
        self._sheet = sheet
        corners = np.array([(0, 0), (1, 1), (1, 0)])
        misses = projected(homography, corners * (sheet.width, sheet.height)) / even.shape[::-1] - corners
        self.fills_picture = bool(abs(misses).max() < 0.001)
        """Whether the page's corners are exactly the picture's, which no paper in a scanner achieves."""
        height = min(sheet.height, max(field.box.bottom for field in page.fields) + _STREAK_REACH)
        self._grey = cv2.warpPerspective(
            even,
            homography @ np.diag([1 / PER_MM, 1 / PER_MM, 1]),
            (round(sheet.width * PER_MM), round(height * PER_MM)),
            flags=cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP,
            borderValue=(255,),
        )
        smooth = cv2.GaussianBlur(self._grey, (3, 3), 0.7)
        xs, ys = np.rint(projected(homography, np.array(sheet.marks))).astype(np.intp).T
        black = float(np.median(even[ys.clip(0, even.shape[0] - 1), xs.clip(0, even.shape[1] - 1)]))
        paper = float(np.median(smooth[::16, ::16]))
        # Whole pages stay bytes, which is several times faster.
        self._ink = cv2.convertScaleAbs(
            cv2.subtract(np.full_like(smooth, round(paper)), smooth), alpha=255 / max(paper - black, 60)
        )
        self._strides = np.array([1, self._ink.shape[1]])
        self._thick = cv2.dilate(self._ink, np.ones((3, 3), np.uint8))

    def patches(self, fields: Sequence[Field]) -> list[Patch]:
        """Returns each field's circles and then its squares, found anew as feeders slip and paper bends."""
        shapes = [
            (each.x, each.y, size, square)
            for field in fields
            for group, size, square in (
                (field.bubbles, self._sheet.bubble_size, False),
                (field.take_back, self._sheet.square_size, True),
            )
            for each in group
        ]
        centres = _pixels(np.array([shape[:2] for shape in shapes]))
        outlines = np.array([_outline(size, square=square) for *_, size, square in shapes])
        centres += self._shifts(centres, centres[:, None] + outlines[:, ::2])
        along = self._thick_at((centres[:, None] + outlines) @ self._strides)
        shares = (along > max(0.1, 0.3 * float(np.median(along)))).mean(axis=1)
        inks = _windows(self._ink, centres, REACH) * np.float32(1 / 255)
        return [
            Patch(ink, x, y, shape[2], share >= 0.7)
            for ink, (x, y), shape, share in zip(inks, centres.tolist(), shapes, shares.tolist(), strict=True)
        ]

    def streaks(self, patch: Patch) -> Ink:
        """Returns the ink of the scanner's streaks in a patch: lines that run far beyond it both ways."""
        found = np.zeros_like(patch.ink)
        lines, centre = _streak_lines(self._ink.shape[1]), self._strides @ (patch.x, patch.y)
        hopeful = np.flatnonzero(self._thick_at(lines[:4] + centre).min(axis=0) > 0.05)
        if not len(hopeful):
            return found
        samples = np.sort(self._thick_at(lines[:, hopeful] + centre), axis=0)
        is_streak = samples[1] > np.maximum(0.05, 0.3 * samples[len(samples) // 3])
        for line, level in zip(hopeful[is_streak], samples[len(samples) // 3, is_streak], strict=True):
            found = np.maximum(found, level * _band(int(line)))
        return found

    def is_run_through(self, patch: Patch, angle: float) -> bool:
        """Returns whether a straight line at about this angle goes on past the bubble on both sides."""
        angles = angle + np.radians(np.arange(-12, 13, 2))[:, None, None]
        along, across = PER_MM * np.array([-5, -4.3, -3.6, 3.6, 4.3, 5]), _OFFSETS[5:-5, None]
        points = np.rint(_on_lines(angles, across, along)).astype(np.intp) + np.array([patch.x, patch.y])
        return bool(self._thick_at(points @ self._strides).min(axis=-1).max() > 0.15)

    def darker_than(self, darkness: float) -> Mask:
        """Returns a new mask of the sheet's pixels that are darker than this."""
        return np.asarray(self._ink > round(255 * darkness))

    def crop(self, box: Box, margin: float = 2) -> Grey:
        left, top, right, bottom = _pixels(np.add(box, [-margin, -margin, margin, margin])).clip(0)
        return np.asarray(self._grey[top:bottom, left:right])

    def _shifts(self, centres: Pixels, outlines: Pixels) -> Pixels:
        """Returns for each shape the shift that puts the most ink on its outline and its neighbours'."""
        # With a cap, a dark mark pulls no harder than the outline.
        capped = cv2.threshold(self._ink, 150, 0, cv2.THRESH_TRUNC)[1]
        scores = _windows(capped, outlines, _SEARCH).sum(axis=1, dtype=np.uint16).reshape(len(centres), -1)
        xs, ys = (abs(each[:, None] - each) <= _NEIGHBOURHOOD for each in centres.T)
        best = [scores[near].sum(axis=0, dtype=np.uint32).argmax() for near in xs & ys]
        return np.asarray(np.column_stack(np.divmod(best, 2 * _SEARCH + 1)[::-1]) - _SEARCH)

    def _thick_at(self, places: Pixels) -> Ink:
        return np.multiply(self._thick.take(places, mode="clip"), 1 / 255, dtype=np.float32)


def _windows(picture: cv2.typing.MatLike, centres: Pixels, reach: int) -> Grey:
    windows = sliding_window_view(np.asarray(picture, np.uint8), (2 * reach + 1, 2 * reach + 1))
    return np.asarray(windows[centres[..., 1] - reach, centres[..., 0] - reach])


def _pixels(millimetres: Points) -> Pixels:
    return np.rint(millimetres * PER_MM).astype(np.intp)


@cache
def _outline(size: float, *, square: bool) -> Pixels:
    angles = (np.arange(_OUTLINE_POINTS) + 0.5) * 2 * np.pi / _OUTLINE_POINTS
    points = np.column_stack([np.cos(angles), np.sin(angles)])
    return _pixels(size / 2 * (points / abs(points).max(axis=1, keepdims=True) if square else points))


def _on_lines(angle: Points, across: Pixels, along: Points) -> Points:
    cos, sin = np.cos(angle), np.sin(angle)
    return np.stack([along * cos - across * sin, along * sin + across * cos], axis=-1)


@cache
def _streak_lines(width: int) -> Pixels:
    """Returns the samples of each possible streak (a column), as offsets from a patch's centre pixel."""
    points = np.rint(_on_lines(_STREAK_ANGLES[:, None, None], _OFFSETS[:, None], _ALONG)).astype(np.intp)
    return np.ascontiguousarray((points @ [1, width]).reshape(-1, len(_ALONG)).T)


@cache
def _band(line: int) -> Mask:
    angle, across = _STREAK_ANGLES[line // len(_OFFSETS)], _OFFSETS[line % len(_OFFSETS)]
    return np.asarray(abs(_Y * np.cos(angle) - _X * np.sin(angle) - across) <= 1.6)
