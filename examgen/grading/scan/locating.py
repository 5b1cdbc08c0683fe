"""Finding the QR codes and the black squares, and from them where the sheet lies in a picture."""

from collections.abc import Iterator
from typing import NamedTuple

import cv2
import numpy as np
import zxingcpp
from numpy.typing import NDArray

from examgen.grading.scan.pages import Grey
from examgen.record.sheets import AnswerSheet, Stamp

Points = NDArray[np.float64]

_LEAST_MARKS = 6
_MOST_MISFIT = 3.0
"""In millimetres. Paper in a photo is never quite flat."""


class Sighting(NamedTuple):
    stamp: Stamp
    corners: Points
    """Clockwise from the code's own top left."""


def evenly_lit(grey: Grey) -> Grey:
    """Returns the picture with its paper white, also in shadows. Large dark areas turn white too."""
    small = cv2.resize(grey, None, fx=0.25, fy=0.25, interpolation=cv2.INTER_AREA)
    reach = max(small.shape) // 48 * 2 + 1
    paper = cv2.morphologyEx(cv2.medianBlur(small, 3), cv2.MORPH_CLOSE, np.ones((reach, reach), np.uint8))
    paper = cv2.resize(paper, grey.shape[::-1], interpolation=cv2.INTER_LINEAR)
    return np.asarray(cv2.divide(grey + (grey == 0), np.maximum(paper, 1), scale=255))


def find_stamps(grey: Grey, *, thorough: bool) -> list[Sighting]:
    """Returns the QR codes of answer sheets. If `thorough`, it retouches the picture until one is read."""
    for picture, binarizer in _attempts(grey):
        codes = zxingcpp.read_barcodes(
            picture,
            zxingcpp.BarcodeFormats(zxingcpp.BarcodeFormat.QRCode),
            try_rotate=thorough,
            try_downscale=False,
            binarizer=binarizer,
        )
        sightings = []
        for code in codes:
            if stamp := Stamp.parse(code.text):
                at = code.position
                corners = np.array(
                    [(p.x, p.y) for p in (at.top_left, at.top_right, at.bottom_right, at.bottom_left)]
                )
                sightings.append(Sighting(stamp, corners * len(grey) / len(picture) - 0.5))
        if sightings or not thorough:
            return sightings
    return []


def _attempts(grey: Grey) -> Iterator[tuple[cv2.typing.MatLike, zxingcpp.Binarizer]]:
    local, fixed = zxingcpp.Binarizer.LocalAverage, zxingcpp.Binarizer.FixedThreshold
    yield grey, local
    yield cv2.GaussianBlur(grey, (0, 0), 1), local
    grey = _without_streaks(_without_streaks(grey).T).T.copy()
    yield grey, local
    large = cv2.resize(grey, None, fx=2, fy=2, interpolation=cv2.INTER_CUBIC)
    yield large, local
    yield large, fixed
    # These remove thin slanted streaks, black and then white, and undo thick or thin printing.
    square = np.ones((5, 5), np.uint8)
    for operation in (cv2.MORPH_CLOSE, cv2.MORPH_OPEN):
        yield cv2.morphologyEx(large, operation, square), local
    for operation in (cv2.MORPH_DILATE, cv2.MORPH_ERODE):
        yield cv2.morphologyEx(large, operation, square[:3, :3]), local


def _without_streaks(grey: Grey) -> Grey:
    """Replaces each column of pixels that is all dark, or blank amid ink, by its nearest sound one."""
    inked = (grey < 170).mean(axis=0, dtype=np.float32)
    around = cv2.morphologyEx(inked[None], cv2.MORPH_CLOSE, np.ones((1, 9), np.uint8))[0]
    sound = np.flatnonzero((inked < 0.7) & (inked >= 0.1 * around))
    if not len(sound):
        return grey
    nearest = np.interp(np.arange(len(inked)), sound, np.arange(len(sound)))
    return grey[:, sound[np.rint(nearest).astype(np.intp)]]


def find_squares(even: Grey) -> Points:
    """Returns the centre and the side of each solid black square, or nearly square blot."""
    dark = cv2.threshold(cv2.blur(even, (3, 3)), 140, 1, cv2.THRESH_BINARY_INV)[1]
    unit = max(even.shape) / 297
    thin = int(unit * 0.9) * 2 + 1
    solid = cv2.morphologyEx(dark, cv2.MORPH_CLOSE, np.ones((3, 3), np.uint8))
    solid = cv2.morphologyEx(solid, cv2.MORPH_OPEN, np.ones((thin, thin), np.uint8))
    found = []
    for outline in cv2.findContours(solid, cv2.RETR_LIST, cv2.CHAIN_APPROX_SIMPLE)[0]:
        (x, y), (width, height), _ = cv2.minAreaRect(outline)
        short, long = sorted((width, height))
        fits = short > 2 * unit and long < min(8 * unit, 1.5 * short)
        if fits and cv2.contourArea(outline) > 0.8 * short * long:
            found.append((x, y, np.sqrt(short * long) + 1))
    return np.array(found).reshape(-1, 3)


def looks_like_a_sheet(squares: Points, even: Grey) -> bool:
    """Returns whether several squares of one size are spread over much of the picture."""
    for side in squares[:200, 2]:
        alike = squares[abs(np.log(squares[:, 2] / side)) < 0.2, :2]
        if len(alike) >= 4 and np.ptp(alike, axis=0).min() > 0.25 * min(even.shape):
            return True
    return False


def locate(sheet: AnswerSheet, sightings: list[Sighting], squares: Points) -> Points | None:
    """Returns the homography from millimetres to pixels, or None if too few black squares are found.

    The QR codes give a first fit, and the nearest square that it predicts is added until none is left.
    """
    boxes = [sheet.stamps[each.stamp.place] for each in sightings]
    printed = np.array(
        [[(b.left, b.top), (b.right, b.top), (b.right, b.bottom), (b.left, b.bottom)] for b in boxes]
    )
    known = printed.reshape(-1, 2)
    seen = np.concatenate([each.corners for each in sightings])
    corner_count = len(known)
    waiting = np.array(sheet.marks)
    if len(squares) < _LEAST_MARKS:
        return None
    for _ in sheet.marks:
        homography = _fitted(known, seen)
        gaps = np.linalg.norm(waiting[:, None] - known, axis=2).min(axis=1)
        expected = projected(homography, waiting)
        scales = np.linalg.norm(projected(homography, waiting + 0.5**0.5) - expected, axis=1)
        misses = np.linalg.norm(expected[:, None] - squares[:, :2], axis=2) / scales[:, None]
        misses[abs(np.log(squares[:, 2] / (scales[:, None] * sheet.mark_size))) > 0.35] = np.inf
        within_reach = np.flatnonzero(misses.min(axis=1) < 2 + np.minimum(0.12 * gaps, 10))
        if not len(within_reach):
            break
        nearest = within_reach[gaps[within_reach].argmin()]
        known = np.vstack([known, waiting[nearest]])
        seen = np.vstack([seen, squares[misses[nearest].argmin(), :2]])
        waiting = np.delete(waiting, nearest, axis=0)
    return _fitted_without_misfits(known, seen, corner_count)


def _fitted_without_misfits(known: Points, seen: Points, corner_count: int) -> Points | None:
    """Drops the square that fits worst until all fit. The corners of the QR codes come first, and stay."""
    while len(known) - corner_count >= _LEAST_MARKS:
        homography = _fitted(known, seen)
        on_the_sheet = projected(np.asarray(np.linalg.inv(homography), np.float64), seen)
        misfits = np.linalg.norm(on_the_sheet - known, axis=1)[corner_count:]
        if misfits.max() < _MOST_MISFIT:
            return homography
        known, seen = (np.delete(each, corner_count + misfits.argmax(), axis=0) for each in (known, seen))
    return None


def projected(homography: Points, points: Points) -> Points:
    lifted = points @ homography[:, :2].T + homography[:, 2]
    return np.asarray(lifted[:, :2] / lifted[:, 2:])


def _fitted(known: Points, seen: Points) -> Points:
    """Fits a homography, with a slight pull to no perspective, which points close together cannot show."""
    (x, y), (u, v) = known.T, seen.T
    one, zero = np.ones_like(x), np.zeros_like(x)
    equations = np.vstack(
        [
            np.column_stack([x, y, one, zero, zero, zero, -u * x, -u * y]),
            np.column_stack([zero, zero, zero, x, y, one, -v * x, -v * y]),
            1500 * np.eye(8)[6:],
        ]
    )
    solution = np.linalg.lstsq(equations, np.concatenate([u, v, [0, 0]]))[0]
    return np.append(solution, 1).reshape(3, 3)
