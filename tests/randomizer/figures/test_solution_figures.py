from io import StringIO

import numpy as np
import pytest
import sympy as sp
from pydantic import TypeAdapter
from rich.console import Console
from scipy.cluster.hierarchy import linkage
from sklearn.discriminant_analysis import LinearDiscriminantAnalysis
from sklearn.linear_model import LogisticRegression
from sklearn.naive_bayes import GaussianNB
from sklearn.neighbors import KNeighborsClassifier
from sklearn.svm import SVC

import examgen
from examgen.randomizer.figures import FIGURES, FigureError
from examgen.record.figures import Figure
from examgen.record.settings import Settings
from examgen.render.figures import draw
from examgen.render.terminal.figures import figure_as_text

X = [[1, 1], [2, 3], [4, 1.2], [5, 4], [6, 2], [3, 5.5], [1, 4]]
Y = ["a", "a", "b", "b", "b", "a", "a"]
MIXED = ["a", "b", "a", "a", "b", "b", "a"]


def figure_of(solver, **given):
    """Returns a solution's one figure, having stored it, drawn it and written it for a terminal."""
    (figure,) = examgen.solve(solver=solver, given=given).exam.figures.values()
    stored = TypeAdapter(Figure)
    assert stored.validate_json(stored.dump_json(figure)) == figure
    assert draw(figure).width < 480
    assert as_text(figure).strip()
    return figure


def as_text(figure):
    console = Console(file=StringIO(), width=100)
    console.print(figure_as_text(figure, Settings()))
    return console.file.getvalue()


def points_of(figure, style):
    return np.array(
        [
            (x, y)
            for s in figure.series
            if s.style == style
            for x, y in zip(s.x, s.y, strict=True)
            if y is not None
        ]
    )


LOGISTIC = LogisticRegression().fit(X, Y)


@pytest.mark.parametrize(
    ("solver", "given", "model"),
    [
        ("knn", {"y": MIXED, "k": 3, "query": [3, 2.2]}, KNeighborsClassifier(3)),
        ("gda", {"y": Y}, LinearDiscriminantAnalysis(solver="lsqr")),
        ("gaussian-naive-bayes", {"y": Y, "query": [3, 2], "ddof": 0}, GaussianNB()),
        ("svm", {"y": MIXED, "kernel": "rbf", "gamma": 0.5, "C": 10}, SVC(gamma=0.5, C=10)),
        (
            "logistic",
            {"y": Y, "class_order": ["a", "b"], "weights": LOGISTIC.coef_[0], "bias": LOGISTIC.intercept_[0]},
            LogisticRegression(),
        ),
    ],
)
def test_the_boundary_is_where_an_independent_classifier_changes_its_mind(solver, given, model):
    figure = figure_of(solver, X=X, **given)
    model.fit(X, given["y"])
    angles = np.linspace(0, 2 * np.pi, 24)
    for point in points_of(figure, "line"):
        assert len(set(model.predict(point + 0.12 * np.c_[np.cos(angles), np.sin(angles)]))) == 2
    names = [name for each in figure.series if each.style == "words" for name in each.names]
    assert names == [f"ŷ = {label}" for label in model.predict(points_of(figure, "words"))]


@pytest.mark.parametrize("solver", ["perceptron", "kernel-perceptron", "multiclass-perceptron"])
def test_a_perceptrons_boundary_runs_between_its_classes(solver):
    figure = figure_of(solver, X=[[2, 0], [-2, 0]], y=["a", "b"])
    assert abs(points_of(figure, "line")[:, 0]).max() < 1


def test_an_update_on_a_single_point_has_no_figure():
    given = {"X": [[3, 1]], "y": ["b"], "class_order": ["a", "b"], "initial_weights": [[3, -1], [-3, 2]]}
    assert not examgen.solve(solver="multiclass-perceptron", given=given).exam.figures


def test_a_solution_in_three_dimensions_does_without():
    assert not examgen.solve(solver="perceptron", given={"X": "1 0 0; 0 1 1", "y": "a b"}).exam.figures


def test_contours_lie_at_their_levels_under_the_path():
    figure = figure_of(
        "optimizer-steps", function="x^2 + 5*y^2", start="x:2,y:1", learning_rate=0.05, steps=2
    )
    assert points_of(figure, "line") == pytest.approx(np.array([[2, 1], [1.8, 0.5], [1.62, 0.25]]))
    contours = [each for each in figure.series if each.style == "contour"]
    assert len(contours) >= 5
    for each in contours:
        heights = [x**2 + 5 * y**2 for x, y in zip(each.x, each.y, strict=True) if y is not None]
        assert heights == pytest.approx([float(each.label)] * len(heights), rel=0.01)


def test_a_formula_gives_a_closed_boundary_and_contours_stop_where_it_has_no_value():
    x1, x2 = sp.symbols("x1 x2")
    circle = points_of(
        FIGURES["boundary_plot"]([[0, 0], [3, 3], [-3, -3]], [0, 1, 1], x1**2 + x2**2 - 4), "line"
    )
    assert np.hypot(*circle.T) == pytest.approx(2, abs=0.02)
    assert circle[0] == pytest.approx(circle[-1])
    root = FIGURES["contour_plot"](sp.sqrt(x1) + x2, x_range=[-1, 1], y_range=[0, 1])
    assert points_of(root, "contour")[:, 0].min() >= 0


@pytest.mark.parametrize("method", ["single", "complete", "centroid"])
def test_the_dendrogram_has_scipys_merges_and_no_crossing(method):
    points = np.random.default_rng(3).random((9, 2)).round(3)
    figure = figure_of("hierarchical-clustering", X=points, linkage=method, clusters=3)
    drawn, wanted = [[int(leaf) - 1] for leaf in figure.leaves], [[row] for row in range(9)]
    for merge, (a, b, height, _) in zip(figure.merges, linkage(points, method), strict=True):
        drawn.append([row for part in merge.parts for row in drawn[part]])
        wanted.append(wanted[int(a)] + wanted[int(b)])
        assert (sorted(drawn[-1]), merge.height) == (sorted(wanted[-1]), pytest.approx(height))
    assert drawn[-1] == [int(leaf) - 1 for leaf in figure.leaves]
    assert sum(merge.height > figure.cut for merge in figure.merges) == 2


def test_a_dendrogram_starts_from_given_clusters():
    figure = figure_of(
        "hierarchical-clustering", X="1,2,5,11", names="a b c d", initial_assignments="0 0 1 2"
    )
    assert figure.leaves == ("a, b", "c", "d")
    assert "At 3, a, b joins c" in figure.alt


def test_the_grid_world_has_values_moves_walls_and_exits():
    figure = figure_of("mdp", grid=". . 8; . # -1", discount=0.5)
    assert figure.alt.endswith("r0: 2 right; 4 right; exit 8. r1: 1 up; wall; exit −1.")
    assert "4 →" in as_text(figure)


def test_attention_weights_are_shaded_by_size():
    figure = figure_of("attention", X="1 0; 1 0", causal=True)
    assert [[(cell.text, cell.shade) for cell in row] for row in figure.cells] == [
        [("1.00", 1), ("0.00", 0)],
        [("0.50", 0.5), ("0.50", 0.5)],
    ]


def test_chains_and_decision_processes_have_loops_and_cycles():
    chain = figure_of("markov-chain", transition=".5 .5 0; 0 0 1; 1 0 0", states="a b c")
    assert {(e.source, e.target, e.label) for e in chain.edges} == {
        (0, 0, "0.5"), (0, 1, "0.5"), (1, 2, "1"), (2, 0, "1")
    }  # fmt: skip
    process = figure_of(
        "mdp", transitions="A: {wait: [[A, 1, 0]], go: [[A, .2, 0], [B, .8, 1]]}", discount=0.9
    )
    assert "A to A labelled wait: 1; go: 0.2" in process.alt
    assert (
        draw(FIGURES["graph_diagram"]({"A": ["A"]})).height > draw(FIGURES["graph_diagram"]({"A": []})).height
    )


def test_an_author_can_draw_the_solvers_boundary(write):
    text = f"solver: knn\ngiven: {{X: {X}, y: {Y}, query: [3, 2.2]}}\n"
    text += "text: << boundary_plot(X, y, solver_rule()) >>"
    assert "Decision boundary" in examgen.solve(write(text)).question.text


@pytest.mark.parametrize(
    ("name", "arguments", "message"),
    [
        ("dendrogram", ([["a", "b"]], [1, 2]), "1 merges and 2 heights"),
        ("dendrogram", ([["a", "b"], ["b", "a"]], [1, 2]), "joins a cluster with itself"),
        ("heat_map", (np.ones((13, 2)),), "13 rows"),
        ("grid_world", ([". .", "."],), "differ in length"),
        ("grid_world", ([". 1"], None, [["north", None]]), "no move 'north'"),
        ("boundary_plot", (X, Y, [1, 2]), "`rule` must be"),
        ("boundary_plot", (X, Y, np.eye(3)), "tells 3 classes apart"),
        ("contour_plot", ("x^2", X), "must be a formula"),
        ("state_diagram", ([[1, 0]],), "2 entries where 1"),
    ],
)
def test_unfit_data_is_refused(name, arguments, message):
    with pytest.raises(FigureError, match=message):
        FIGURES[name](*arguments)
