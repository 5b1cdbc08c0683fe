"""A scan that turns light greys into white must not lose pencil in silence."""

import io

import numpy as np
import pytest
from PIL import Image
from support.scanning.scans import Scanner, disc, saved


def _black_and_white(picture):
    return picture.point(lambda level: 255 * (level > 150))


def _stretched(black, white):
    return lambda picture: picture.point(
        lambda level: min(max((level - black) * 255 // (white - black), 0), 255)
    )


SETTINGS = {
    "black and white": _black_and_white,
    "resized": lambda picture: _black_and_white(picture).resize((1275, 1650), Image.Resampling.LANCZOS),
    "straightened": lambda picture: _black_and_white(picture).rotate(
        -1, Image.Resampling.BICUBIC, fillcolor=255
    ),
    "high contrast": _stretched(90, 170),
    "whitened": _stretched(0, 170),
}


def scanned(page, setting):
    grey = Image.open(io.BytesIO(Scanner(dpi=200, skew=1).scan(page.grey, np.random.default_rng(3))))
    return saved(np.asarray(SETTINGS[setting](grey) if setting else grey), "JPEG", quality=70)


@pytest.mark.parametrize("setting", SETTINGS)
def test_a_blank_is_in_doubt_wherever_light_pencil_would_be_lost(printed, setting):
    page, fields = printed.page(0)
    page.draw(fields[0].bubbles[1], disc(), 0, darkness=0.2)
    for field in fields[2:]:
        page.draw(field.bubbles[1], disc(), 0)
    found = printed.read(scanned(page, setting))
    assert found.black_and_white
    assert [found.cells[field.label] for field in fields] == ["?", "?"] + ["B"] * 22


def test_a_blank_in_grey_is_a_blank(printed):
    page, fields = printed.page(0)
    page.draw(fields[0].bubbles[1], disc(), 0)
    for content in (scanned(page, None), saved(page.grey)):
        assert [printed.read(content).cells[name] for name in ("Q1", "Q2")] == ["B", ""]


@pytest.mark.parametrize("setting", ["black and white", "resized", "straightened", "high contrast"])
@pytest.mark.parametrize("broken", [1, 6])
def test_signs_of_pencil_put_in_doubt_what_a_lost_mark_could_change(printed, setting, broken):
    page, fields = printed.page(0)
    rng = np.random.default_rng(3)
    for index, field in enumerate(fields):
        page.draw(
            field.bubbles[1], disc(), 0, 0.38 if index < broken else 0.9, 0.4 * (index < broken), rng=rng
        )
    page.draw(fields[23].bubbles[3], disc(), 0, darkness=0.2)
    cells = printed.read(scanned(page, setting)).cells
    assert (cells["Q1"][:1], cells["Q10"], cells["Q24"]) == ("?", "B" if broken == 1 else "?B", "?B")
