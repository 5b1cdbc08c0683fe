import os
import random
import re
import subprocess
import sys
from io import BytesIO
from itertools import combinations
from pathlib import Path
from xml.etree import ElementTree

import pypdfium2
import pytest
from PIL import Image
from support.figures import SAMPLES

from examgen.randomizer.figures import FIGURES
from examgen.record.settings import Settings
from examgen.render.figures import as_pdf, as_png, draw
from examgen.render.figures.drawing import sketch
from examgen.render.shared.captions import Captions


def texts(figure, settings=None):
    root = ElementTree.fromstring(draw(figure, settings).content)
    return ["".join(text.itertext()) for text in root.findall("{*}text")]


def overlapping(figure):
    labels = sketch(figure, Captions()).texts
    return [(a.spans, b.spans) for a, b in combinations(labels, 2) if a.box.overlaps(b.box)]


@pytest.mark.parametrize("name", SAMPLES)
def test_labels_stay_apart_and_on_the_sheet(name):
    assert not overlapping(SAMPLES[name])
    pixels = Image.open(BytesIO(as_png(draw(SAMPLES[name])).content)).convert("L")
    left, top, right, bottom = pixels.point(lambda grey: grey < 200).getbbox()
    assert left > 0 and top > 0 and right < pixels.width and bottom < pixels.height
    assert draw(SAMPLES[name]).width < 450


def test_labels_of_random_graphs_stay_apart():
    rng = random.Random(1)
    for _ in range(40):
        nodes = "abcdef"
        parents = {n: [p for p in nodes[:at] if rng.random() < 0.35] for at, n in enumerate(nodes)}
        weights = {n: [rng.randint(-9, 9) / 2 for _ in own] for n, own in parents.items()}
        figure = FIGURES["graph_diagram"](parents, edge_labels=weights)
        assert not overlapping(figure), parents
        assert len(texts(figure)) == len(nodes) + sum(map(len, parents.values()))


def test_a_point_is_drawn_at_its_coordinates():
    figure = FIGURES["scatter_plot"]([[3, 7]], x_range=[0, 9], y_range=[0, 9])
    canvas = sketch(figure, Captions())
    threes, sevens = ([t.box.centre for t in canvas.texts if t.spans[0].text == digit] for digit in "37")
    frame, png = canvas.frame(), Image.open(BytesIO(as_png(draw(figure)).content)).convert("L")
    scale = png.width / frame["width"]
    x, y = max(at.real for at in threes), min(at.imag for at in sevens)
    assert png.getpixel(((x + 1 - frame["left"]) * scale, (y + 1 - frame["top"]) * scale)) < 40


def test_each_weight_lies_on_its_own_edge():
    figure = FIGURES["network_diagram"](weights=[[[11, 12, 13], [21, 22, 23]]])
    at = {"".join(s.text for s in t.spans): t.box.centre for t in sketch(figure, Captions()).texts}
    for unit in "12":
        for source in "123":
            start, end = at[f"x{source}"], at[f"y{unit}"]
            along = (at[unit + source] - start) / (end - start)
            assert 0 < along.real < 1 and along.imag == pytest.approx(0, abs=1e-9)


def test_curves_differ_without_colour():
    figure = FIGURES["plot"]([0, 1], {name: [0, n] for n, name in enumerate("abcdef")})
    dashes = [pen.dash for pen, _ in sketch(figure, Captions()).paths() if pen.width > 1]
    assert len(set(dashes)) == 6


def test_a_curve_is_cut_off_at_the_axes():
    tall, level = (FIGURES["plot"]([0, 1, 2], [0, top, 0], y_range=[0, 1]) for top in (1e6, 1))
    assert draw(tall).height == draw(level).height


def test_coinciding_points_are_counted():
    assert "×2" in texts(FIGURES["scatter_plot"]([[1, 1], [1, 1], [2, 3]]))


def test_text_stays_text():
    label = '<b a="1"> & 5% $3'
    assert texts(FIGURES["tree_diagram"](label)) == [label]


def test_the_exams_language_is_used():
    settings = Settings(decimal_comma=True, words={"recall": "Trefferquote"})
    assert {"0,2", "Trefferquote"} <= set(texts(SAMPLES["precision-recall"], settings))
    for name in ("weights", "edge-labels", "roc", "wide-tree"):
        assert not re.search(r"\d\.\d", " ".join(texts(SAMPLES[name], settings)))


def test_a_pdf_has_the_natural_size_and_real_text():
    drawing = draw(SAMPLES["alarm"])
    [page] = pypdfium2.PdfDocument(as_pdf(drawing).content)
    assert page.get_size() == pytest.approx((drawing.width, drawing.height))
    assert "earthquake" in page.get_textpage().get_text_range()


def test_another_process_draws_the_same_bytes():
    script = (
        "import sys; from support.figures import SAMPLES; from examgen.render.figures import draw;"
        "sys.stdout.buffer.writelines(draw(each).content for each in SAMPLES.values())"
    )
    env = os.environ | {"PYTHONHASHSEED": "5"}
    run = subprocess.run(
        [sys.executable, "-c", script], cwd=Path(__file__).parents[2], env=env, capture_output=True
    )
    assert run.stdout == b"".join(draw(each).content for each in SAMPLES.values())
