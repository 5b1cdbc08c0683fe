"""A seeded simulator of students who mark answer sheets, and of the machines that scan them.

Bubbles are found in the PDF's drawing, not in the record. The `tuning` hand draws the marks that the reader's
thresholds were set on; the `unseen` hand draws other shapes, and is for measuring.
"""

import io
from dataclasses import dataclass, field
from fractions import Fraction

import cv2
import numpy as np
import pypdfium2
from PIL import Image

PER_MM = 300 / 25.4
ORDINARY = ("fill", "cross", "tick")


class Printed:
    """A printed page at 300 dpi, to draw on. Lengths are in millimetres."""

    def __init__(self, pdf, index):
        with pypdfium2.PdfDocument(pdf) as document:
            page = document[index % len(document)]
            self.grey = page.render(scale=300 / 72, grayscale=True).to_numpy().copy()
            bounds = np.array(
                [each.get_bounds() for each in page.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_PATH])]
            )
            self._centres = (bounds[:, :2] + bounds[:, 2:]) / 2 * [1, -1] + [0, page.get_height()]
        self._centres *= 25.4 / 72

    def find(self, bubble):
        """Returns the centre of the printed shape nearest to where the record has this bubble."""
        return self._centres[np.linalg.norm(self._centres - (bubble.x, bubble.y), axis=1).argmin()]

    def draw(self, bubble, strokes, width=0.45, darkness=0.9, grain=0.0, blur=0.04, rng=None, at=(0, 0)):
        """Draws runs of points around the bubble's centre, moved by `at`. With no width they are filled."""
        x, y = (self.find(bubble) + at) * PER_MM - 0.5
        left, top, size = int(x) - 110, int(y) - 110, 220
        layer = np.zeros((2 * size, 2 * size), np.uint8)
        lines = [
            np.rint(2 * (np.array(each) * PER_MM + (x - left, y - top))).astype(np.int32) for each in strokes
        ]
        if width:
            cv2.polylines(layer, lines, False, 255, max(1, round(2 * width * PER_MM) - 1))
        else:
            cv2.fillPoly(layer, lines, 255)
        ink = cv2.resize(layer, (size, size), interpolation=cv2.INTER_AREA).astype(np.float32) / 255
        ink = darkness * cv2.GaussianBlur(ink, (0, 0), blur * PER_MM)
        if grain:
            ink *= 1 + 2.5 * grain * cv2.GaussianBlur(rng.standard_normal(ink.shape, np.float32), (0, 0), 0.8)
        area = self.grey[top : top + size, left : left + size]
        area[:] = area * (1 - ink.clip(0, 1))


def disc(radius=2.3):
    turn = np.linspace(0, 2 * np.pi, 40)
    return [radius * np.column_stack([np.cos(turn), np.sin(turn)])]


def cross(arm=2.0):
    return [[(-arm, -arm), (arm, arm)], [(arm, -arm), (-arm, arm)]]


def tick(size=1.0):
    return [size * np.array([(-1.6, -0.1), (-0.4, 1.4), (2.2, -2.2)])]


class Hand:
    """One student's pen and habits."""

    def __init__(self, rng, family, shape=None, darkness=None):
        self._rng, self._unseen = rng, family == "unseen"
        self.shape = shape or rng.choice(ORDINARY)
        pencil = rng.random() < 0.35
        self._pen = {
            "darkness": rng.uniform(0.62, 0.8) if pencil else rng.uniform(0.75, 0.97),
            "grain": 0.15 if pencil else 0.04,
        }
        if darkness:
            self._pen = {"darkness": darkness, "grain": 0.2}
        self._width = rng.uniform(0.45, 0.8) if pencil else rng.uniform(0.3, 0.7)

    def mark(self, page, bubble, **pen):
        strokes, width = self._unseen_shape() if self._unseen else self._tuning_shape()
        angle = self._rng.normal(0, 0.15)
        turn = np.array([[np.cos(angle), np.sin(angle)], [-np.sin(angle), np.cos(angle)]])
        shift = self._rng.normal(0, 0.25, 2).clip(-0.6, 0.6)
        strokes = [np.array(each) @ turn + shift for each in strokes]
        page.draw(bubble, strokes, width, **{**self._pen, **pen}, rng=self._rng)

    def write(self, page, bubble, strokes, at=(0, 0)):
        page.draw(bubble, strokes, min(self._width, 0.6), **self._pen, rng=self._rng, at=at)

    def faint(self, page, bubble):
        self.mark(page, bubble, darkness=self._rng.uniform(0.22, 0.45), grain=0.3)

    def erased(self, page, bubble):
        self.mark(
            page, bubble, darkness=self._rng.uniform(0.04, 0.36), grain=0.4, blur=self._rng.uniform(0.1, 0.4)
        )

    def _tuning_shape(self):
        uniform = self._rng.uniform
        if self.shape == "cross":
            return cross(uniform(1.4, 2.6)), self._width
        if self.shape == "tick":
            return tick(uniform(0.8, 1.35)), self._width
        if uniform() < 0.5:
            return disc(uniform(1.6, 2.7)), 0
        heights = np.arange(-1.9, 2, uniform(0.25, 0.5))
        return [[((-1) ** i * np.sqrt(4.6 - y * y), y) for i, y in enumerate(heights)]], self._width

    def _unseen_shape(self):
        uniform, normal = self._rng.uniform, self._rng.normal
        if self.shape == "cross":
            ends = np.array(cross(uniform(1.5, 2.5))) + normal(0, 0.3, (2, 2, 2))
            arms = [self._bent(*arm) for arm in ends]
            # Some do not lift the pen between the two strokes.
            return [np.vstack([arms[0], arms[1][::-1]])] if uniform() < 0.25 else arms, self._width
        if self.shape == "tick":
            foot = (uniform(-0.7, 0.2), uniform(0.7, 1.6))
            start, end = (
                np.add(foot, (-uniform(0.7, 1.5), -uniform(0.8, 1.7))),
                (uniform(1.6, 3.2), -uniform(1.6, 3.4)),
            )
            return [
                np.vstack([self._bent(start, foot), self._bent(foot, end)])
                * (self._rng.choice([1, 1, 1, -1]), 1)
            ], self._width
        turn = np.linspace(0, 2 * np.pi, 160)[:, None]
        if uniform() < 0.5:
            rounds = uniform(4, 7) * turn
            return [
                np.hstack([np.cos(rounds), np.sin(rounds)]) * turn / (2 * np.pi) * uniform(1.9, 2.5)
            ], self._width
        radius = uniform(1.8, 2.5) + sum(
            normal(0, 0.12) * np.cos(k * turn + uniform(0, 6)) for k in (2, 3, 5)
        )
        return [np.hstack([np.cos(turn), np.sin(turn)]) * radius], 0

    def _bent(self, start, end):
        share = np.linspace(0, 1, 12)[:, None]
        return start + share * np.subtract(end, start) + 4 * share * (1 - share) * self._rng.normal(0, 0.2, 2)


@dataclass
class Truth:
    cells: dict = field(default_factory=dict)
    """By column, what the writer means. Two marks where one is wanted mean `?`."""
    kinds: dict = field(default_factory=dict)
    """By column: `ordinary`, `taken back`, `blank`, `faint`, `erased` or `doubled`."""


def fill_in(page, fields, rng, family="tuning", student="", unusual=0.2):
    hand, marker, truth = Hand(rng, family), Hand(rng, family), Truth()
    digits = [each for each in fields if each.kind == "digit"]
    for column, digit in zip(digits, student, strict=False):
        hand.mark(page, column.bubbles[int(digit)])
        truth.cells["student"], truth.kinds["student"] = student, "ordinary"
    for each in fields[len(digits) :]:
        first, other, *rest = rng.permutation(len(each.bubbles))
        if each.kind == "points":
            marker.mark(page, each.bubbles[first])
            truth.cells[each.column], truth.kinds[each.column] = (
                Fraction(each.bubbles[first].value),
                "ordinary",
            )
            continue
        kind = (
            rng.choice(["taken back", "blank", "faint", "erased", "doubled"])
            if rng.random() < unusual
            else "ordinary"
        )
        chosen = [first, *rest[: rng.integers(3) * (each.kind == "many")]]
        if kind == "blank" or (kind in ("erased", "taken back") and rng.random() < 0.25):
            chosen = []
        chosen += [other] * (kind == "doubled")
        for index in chosen:
            (hand.faint if kind == "faint" else hand.mark)(page, each.bubbles[index])
        if kind == "erased":
            hand.erased(page, each.bubbles[other])
        if kind == "taken back":
            hand.mark(page, each.bubbles[other])
            hand.mark(page, each.take_back[other])
        letters = "".join(each.bubbles[index].value for index in sorted(chosen))
        truth.cells[each.column] = "?" if len(chosen) > 1 and each.kind == "one" else letters
        truth.kinds[each.column] = str(kind)
    return truth


@dataclass(frozen=True)
class Scanner:
    dpi: int = 300
    skew: float = 0
    quarter_turns: int = 0
    shrink: float = 1
    perspective: float = 0
    """How far the corners move, as a share of the page. Above 0 this is a photo of bent paper on a desk."""
    shade: float = 0
    streaks: int = 0
    torn: int | None = None
    noise: float = 2
    threshold: int | None = None
    """For black and white."""
    quality: int = 85

    @classmethod
    def random(cls, rng):
        photo = rng.random() < 0.15
        black_and_white = not photo and rng.random() < 0.3
        return cls(
            dpi=int(rng.choice([200, 300] if photo else [150, 200, 300])),
            skew=rng.uniform(-5, 5),
            quarter_turns=int(rng.choice([0, 0, 1, 2, 3])),
            shrink=rng.uniform(0.7, 0.85) if photo else rng.choice([1, rng.uniform(0.85, 0.97)]),
            perspective=0.06 * photo,
            shade=rng.uniform(0.2, 0.55)
            if photo
            else rng.choice([0, rng.uniform(0, 0.15 if black_and_white else 0.35)]),
            streaks=0 if photo else int(rng.choice([0, 0, 1, 3])),
            torn=int(rng.integers(4)) if rng.random() < 0.15 else None,
            noise=rng.uniform(1, 7),
            threshold=int(rng.uniform(135, 185)) if black_and_white else None,
            quality=int(rng.uniform(30, 90)),
        )

    def scan(self, grey, rng):
        """Returns a JPEG, or for black and white a TIFF."""
        desk = int(rng.uniform(30, 140)) if self.perspective else int(rng.choice([255, 255, 20]))
        paper = cv2.convertScaleAbs(grey, alpha=rng.uniform(0.82, 0.92), beta=rng.uniform(10, 20))
        if self.torn is not None:
            self._tear(paper, desk, rng)
        picture = self._placed(paper, desk, rng)
        picture = cv2.GaussianBlur(
            picture, (0, 0), rng.uniform(0.4, 1.1 if self.perspective else 0.8)
        ).astype(np.float32)
        height, width = picture.shape
        light = 1 - self.shade * rng.random((3, 3), np.float32)
        picture *= cv2.resize(light, (width, height), interpolation=cv2.INTER_CUBIC)
        for _ in range(self.streaks):
            left, thickness = rng.integers(width), max(1, round(rng.uniform(0.1, 0.6) * self.dpi / 25.4))
            streak = picture[:, left : left + thickness]
            streak[:] = 250 if rng.random() < 0.25 else streak * rng.uniform(0.1, 0.8)
        picture += self.noise * rng.standard_normal(picture.shape, np.float32)
        picture, file = picture.clip(0, 255).astype(np.uint8), io.BytesIO()
        if self.threshold:
            Image.fromarray(picture > self.threshold).save(file, "TIFF", compression="group4")
        else:
            Image.fromarray(picture).save(file, "JPEG", quality=self.quality)
        return file.getvalue()

    def _tear(self, paper, desk, rng):
        share = np.linspace(0, 1, 12)[:, None]
        edge = np.hstack([share, 1 - share]) * rng.uniform(25, 60, 2) + rng.normal(0, 1, (12, 2))
        points = np.vstack([(-5, -5), edge]) * PER_MM
        points = np.where([self.torn % 2, self.torn // 2], np.array(paper.shape[::-1]) - points, points)
        cv2.fillPoly(paper, [points.astype(np.int32)], desk)

    def _placed(self, paper, desk, rng):
        scale = self.dpi / 300 * self.shrink
        size = np.array(paper.shape[::-1]) * self.dpi / 300
        paper = cv2.resize(paper, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)
        height, width = paper.shape
        if self.perspective:
            ys, xs = np.indices(paper.shape, np.float32)
            bend = cv2.resize(
                rng.normal(0, width / 400, (3, 3, 2)).astype(np.float32),
                (width, height),
                interpolation=cv2.INTER_CUBIC,
            )
            paper = cv2.remap(paper, xs + bend[..., 0], ys + bend[..., 1], cv2.INTER_LINEAR, borderValue=desk)
        corners = np.array([(0, 0), (width, 0), (width, height), (0, height)], np.float32)
        cos, sin = np.cos(np.radians(self.skew)), np.sin(np.radians(self.skew))
        moved = (corners - corners[2] / 2) @ np.array([[cos, sin], [-sin, cos]]) + size / 2
        moved += size * (rng.uniform(-0.01, 0.01, 2) + self.perspective * rng.uniform(-1, 1, (4, 2)))
        homography = cv2.getPerspectiveTransform(corners, moved.astype(np.float32))
        picture = cv2.warpPerspective(paper, homography, tuple(size.astype(int).tolist()), borderValue=desk)
        return np.ascontiguousarray(np.rot90(picture, self.quarter_turns))


def saved(grey, format="TIFF", mode="L", **options):
    """Returns the bytes of a picture file."""
    file = io.BytesIO()
    Image.fromarray(grey).convert(mode, dither=Image.Dither.NONE).save(file, format, **options)
    return file.getvalue()


def outcome(meant, cell):
    """Returns `right`, `review` or `misread`."""
    if cell.startswith("?"):
        return "review"
    if isinstance(meant, Fraction):
        return "right" if cell and abs(Fraction(cell) - meant) < 1e-6 else "misread"
    return "right" if cell == meant else "misread"
