from base64 import b64decode
from io import BytesIO

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image
from support.figures import SAMPLES

from examgen.errors import ExamgenError
from examgen.randomizer.figures import FIGURES
from examgen.randomizer.figures.images import image_figure
from examgen.record.exam import Exam
from examgen.record.folder import load_exam, save_exam
from examgen.render.figures import draw

plot, scatter, graph = FIGURES["plot"], FIGURES["scatter_plot"], FIGURES["graph_diagram"]
network, tree = FIGURES["network_diagram"], FIGURES["tree_diagram"]


def picture(kind, size=(96, 48), **options):
    Image.new("RGB", size).save(content := BytesIO(), kind, **options)
    return content.getvalue()


def svg(body, attributes=""):
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" '
        f'viewBox="0 0 40 20" {attributes}>{body}</svg>'
    ).encode()


def test_every_figure_survives_the_record(tmp_path):
    figures = SAMPLES | {
        "own": image_figure(picture("png"), "a.png", "Black"),
        "gap": plot([0, 1, 2], [np.inf, 1, 2]),
    }
    save_exam(Exam(seed="1", variants=(), figures=figures), tmp_path)
    assert load_exam(tmp_path).figures == figures


def test_whole_coordinates_lie_on_the_grid():
    figure = scatter([[1, 2], [3, 1], [2, 4]])
    assert figure.x.ticks == (0, 1, 2, 3, 4)
    assert figure.y.ticks == (0, 1, 2, 3, 4, 5)
    assert figure.equal


def test_steps_hold_until_the_next_x():
    [series] = plot([0, 1, 3], [5, 6, 7], style="steps").series
    assert list(zip(series.x, series.y, strict=True)) == [(0, 5), (1, 5), (1, 6), (3, 6), (3, 7)]


@pytest.mark.parametrize(
    ("line", "x", "y"),
    [([1, 1, -3], (0, 3), (3, 0)), ([2, 0, -3], (1.5, 1.5), (0, 4)), ([0, 1, -1], (0, 4), (1, 1))],
)
def test_a_separating_line_runs_from_edge_to_edge(line, x, y):
    drawn = scatter([[1, 1]], line=line, x_range=[0, 4], y_range=[0, 4]).series[-1]
    assert (drawn.x, drawn.y) == (x, y)


def test_a_rescaled_likelihood_is_the_beta_density():
    t = np.linspace(0, 1, 201)
    [curve] = FIGURES["density_plot"](t, {"L": t**2 * (1 - t)}, rescale=["L"]).series
    assert curve.y == pytest.approx(12 * t**2 * (1 - t), abs=2e-3)


def test_a_roc_curves_ticks_are_where_its_points_lie():
    assert SAMPLES["roc"].x.names == ("0", "1/3", "2/3", "1")
    assert SAMPLES["roc"].y.ticks == (0, 0.25, 0.5, 0.75, 1)


def test_a_description_tells_no_more_than_the_picture():
    figure = scatter([[7.123456, 2], [1, 9]], ["a", "a"])
    assert "at (1, 9), (7.1, 2)" in figure.alt
    assert figure.alt == scatter([[1, 9], [7.123456, 2]], ["a", "a"]).alt
    assert "50" not in plot([0, 1, 2], [0, 50, 1], y_range=[0, 2]).alt


def test_descriptions_carry_the_data():
    assert (
        "x₁ to y labelled 0.5. Shaded: y."
        in graph({"y": ["x_1"]}, observed="y", edge_labels={"y": [0.5]}).alt
    )
    assert "Into y: 2 from x₁, −3 from x₂, bias 1." in network(weights=[[[2, -3]]], biases=[[1]]).alt
    assert "If length is short and age is new, then read." in SAMPLES["tree"].alt
    assert tree("leaf", alt="My\nwords").alt == "My words"


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda: plot([1, 2], [1]), "2 values of x and 1 of y"),
        (lambda: plot([1], [1], style="dots"), "no style 'dots'"),
        (lambda: plot([{"x": [1], "y": [1], "lable": "a"}]), "Did you mean 'label'"),
        (lambda: plot(range(10**9), [1]), "most that stays legible"),
        (lambda: plot([1, 2], [1, 2], x_range=[2, 1]), "low below high"),
        (lambda: plot([1], [1], x_label="$\\nosuch$"), "bad LaTeX"),
        (lambda: plot([1], [1], x_label="$\theta$"), "control character"),
        (lambda: scatter([[1, np.nan]]), "not a finite number"),
        (lambda: scatter([[1, 2, 3]]), "needs 2 coordinates"),
        (lambda: scatter([[1, 2]], x_range=[2, 3]), "outside the axes"),
        (lambda: scatter([[1, 2]], line=[1, 0, -99]), "outside the axes"),
        (lambda: FIGURES["roc_plot"]([0, 2], [0, 1]), "outside 0 to 1"),
        (lambda: graph({"rain": []}, observed=["rian"]), "Did you mean 'rain'"),
        (lambda: graph({"a": ["b"]}, rows=[["a"]]), "every node once"),
        (lambda: network(weights=[[[1, 2]], [[1, 2]]]), "1 rows of 1"),
        (lambda: network(weights=[np.ones((5, 5))]), "25 weights"),
        (lambda: tree({"a": {1: 1}, "b": {1: 1}}), "exactly one feature"),
    ],
)
def test_what_cannot_be_drawn_is_refused(make, message):
    with pytest.raises(ExamgenError, match=message):
        make()


NUMBERS = st.integers(-3, 9) | st.floats() | st.sampled_from([1e-9, 1e12, 0.5])
VALUES = st.recursive(
    NUMBERS | st.none() | st.sampled_from(["a", "b", "x_1", "", "x", "y"]),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from("abxy"), inner, max_size=2),
    max_leaves=8,
)


@settings(derandomize=True, deadline=None, max_examples=150)
@given(VALUES, VALUES, st.lists(st.tuples(NUMBERS, NUMBERS), min_size=1, max_size=4))
def test_any_argument_gives_a_drawing_or_a_message(first, second, points):
    calls = [
        (f, each) for f in FIGURES.values() for each in ([first], [first, second], zip(*points, strict=True))
    ]
    for function, arguments in [*calls, (scatter, [points])]:
        try:
            figure = function(*arguments)
        except ExamgenError:
            continue
        except TypeError as error:
            assert "positional argument" in str(error)
            continue
        assert 0 < draw(figure).width < 1000


def test_an_image_keeps_its_proportions():
    natural = image_figure(picture("jpeg"), "a.jpg", "Black")
    assert (natural.media_type, natural.width, natural.height) == ("image/jpeg", 72, 36)
    scaled = image_figure(svg(""), "a.SVG", "Nothing", width=5.08)
    assert (scaled.width, scaled.height) == (144, 72)


def test_a_photo_is_turned_upright():
    exif = Image.Exif()
    exif[0x0112] = 6
    figure = image_figure(picture("jpeg", exif=exif), "a.jpg", "Black")
    assert Image.open(BytesIO(b64decode(figure.data))).size == (48, 96)


@pytest.mark.parametrize(
    "content",
    [
        svg("<script>1</script>"),
        svg("", 'onload="1"'),
        svg("<foreignObject/>"),
        svg('<image xlink:href="other.png"/>'),
        svg('<use href="other.svg#a"/>'),
        svg('<a href="javascript:1"/>'),
        svg('<set attributeName="href" to="other.png"/>'),
        svg('<style>@import "other.css";</style>'),
        svg("<style>a{fill:\\75rl(other.svg)}</style>"),
        svg('<rect fill="URL( other.svg#a)"/>'),
        b'<!DOCTYPE svg [<!ENTITY e SYSTEM "other.txt">]>' + svg("<text>&e;</text>"),
        b"<html/>",
    ],
)
def test_an_svg_may_only_draw(content):
    with pytest.raises(ExamgenError, match=r"a\.svg"):
        image_figure(content, "a.svg", "A picture")


def test_an_svg_keeps_its_drawing_and_loses_the_rest():
    content = b'<?xml-stylesheet href="other.css"?>' + svg(
        '<metadata>me</metadata><h:script xmlns:h="http://www.w3.org/1999/xhtml"/>'
        '<use xlink:href="#a" fill="url(#b)"/>'
    )
    kept = b64decode(image_figure(content, "a.svg", "A picture").data).decode()
    assert '<use fill="url(#b)" href="#a"' in kept
    assert not any(word in kept for word in ("other.css", "script", "metadata"))


@pytest.mark.parametrize("content", [b"", picture("gif"), picture("png")[:45]], ids=["empty", "gif", "cut"])
def test_other_files_are_refused(content):
    with pytest.raises(ExamgenError, match="not a whole PNG"):
        image_figure(content, "a.png", "A picture")
