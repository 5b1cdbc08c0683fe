"""Telling whether a scan has kept its light greys, or may have turned light pencil into white paper."""

from collections.abc import Sequence

import cv2
import numpy as np
from numpy.typing import NDArray

from examgen.grading.scan.ink import PER_MM, REACH, FlatSheet, Patch
from examgen.grading.scan.pages import Grey

_PRINTED_OUTLINE = 0.25
"""In millimetres."""


def loses_light_ink(grey: Grey, flat: FlatSheet, empty_circles: Sequence[Patch]) -> bool:
    """Returns whether the page is black and white, or grey at high contrast.

    Saving as JPEG, resizing and straightening add grey levels to such a page, but its histogram stays
    piled up at both ends. No paper is as white, and no toner as black, as the ends of the scale.
    """
    histogram = np.bincount(grey[::4, ::4].ravel(), minlength=256)
    if np.count_nonzero(histogram) <= 2:
        return True
    if histogram[252:].sum() < 0.5 * histogram[128:].sum():
        return False
    is_black_clipped = histogram[:8].sum() > 0.05 * histogram[:224].sum()
    if not empty_circles:
        return bool(is_black_clipped)
    widths = _outline_widths(empty_circles[:12])
    width = float(np.median(widths))
    if not is_black_clipped:
        # A scanner that whitens the background takes the light edges off the printed lines too.
        return width < 0.8 * _PRINTED_OUTLINE
    # A page that was marked on a screen is pure black and white too, but it has perfect lines.
    is_perfect = np.median(widths.std(axis=1)) < 0.03 * width and abs(width / _PRINTED_OUTLINE - 1) < 0.1
    return not (flat.fills_picture and is_perfect)


def _outline_widths(circles: Sequence[Patch]) -> NDArray[np.float32]:
    """Returns the width of each circle's outline in millimetres, at 48 places around it."""
    step = 0.5
    angles = np.linspace(0, 2 * np.pi, 48, endpoint=False)
    radii = PER_MM * circles[0].size / 2 + np.arange(-5, 5.1, step)
    xs, ys = ((REACH + np.outer(each(angles), radii)).astype(np.float32) for each in (np.cos, np.sin))
    rays = [cv2.remap(circle.ink, xs, ys, cv2.INTER_LINEAR) for circle in circles]
    return np.asarray(np.sum(rays, axis=2) * step / PER_MM, np.float32)
