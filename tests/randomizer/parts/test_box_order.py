import pytest
from support.commands import problems_of
from support.questions import parts_of

DATA = """type: numeric
tolerance: 0
given: {x: [4, 1, 4, 7, 2], y: [0, 1, 0, 1, 1], A: [[2, 0], [0, 5]]}
require: len(x) + len(y) + len(A) > 0
"""
CLUSTERS = """type: numeric
tolerance: 0
solver: hierarchical-clustering
given: {X: [0, 1, 10, 11, 12], linkage: single, clusters: 2}
"""
NEAREST = "type: numeric\nsolver: knn\ngiven: {X: [0, 4, 9, 6], y: [a, b, a, b], k: 2, query: [5.5]}\n"
SPECTRUM = "type: numeric\nsolver: matrix-spectrum\ngiven: {matrix: [[2, 1], [0, 5]]}\n"


def asking(answer, steps="", data=DATA):
    return f"{data}steps:\n  {steps}\n  wanted: {answer!r}\nanswer: wanted\n"


SETS = [
    (asking("unique(x)"), [1, 2, 4, 7]),
    (asking("np.unique(x).tolist()"), [1, 2, 4, 7]),
    (asking("eigenvalues(A)"), [5, 2]),
    (asking("[i + 1 for i in range(5) if x[i] > 3]"), [1, 3, 4]),
    (asking("list(filter(lambda v: v < 3, x))"), [1, 2]),
    (asking("np.flatnonzero(y) + 1"), [2, 4, 5]),
    (asking("x[y == 1]"), [1, 7, 2]),
    (asking("x[kept]", "kept: (x > 1) & (y == 1)"), [7, 2]),
    (asking("x[flatnonzero(y)]"), [1, 7, 2]),
    (asking("order[:2] + 1", "order: argsort(x, break_ties=True)"), [2, 5]),
    (asking("sorted(x)[:2]"), [1, 2]),
    (asking("above(3)", "above: 'lambda t: [v for v in x if v > t]'"), [4, 4, 7]),
    (asking("[2 * x for x in unique(x)]"), [2, 4, 8, 14]),
    (asking("members[1]", data=CLUSTERS), [2, 3, 4]),
    (asking("[i + 1 for i in members[1]]", data=CLUSTERS), [3, 4, 5]),
    (asking("X[members[1]].flatten()", data=CLUSTERS), [10, 11, 12]),
    (asking("[row + 1 for row in neighbours]", data=NEAREST), [4, 2]),
    (asking("eigenvalues", data=SPECTRUM), [5, 2]),
    (asking("[values[1], values[0]]", "values: eigenvalues(A)"), [2, 5]),
]


@pytest.mark.parametrize(("question", "entries"), SETS)
def test_a_set_goes_into_boxes_only_in_a_stated_order(write, question, entries):
    ((_, problem),) = problems_of(parts_of, write, question, 1)
    assert "is a set or a selection" in problem
    assert "sorted(...)" in problem
    assert parts_of(write, question + "ordered: true\n", 1)[0].answer == entries
    ascending = question.replace("answer: wanted", "answer: sorted(wanted)")
    assert parts_of(write, ascending, 1)[0].answer == sorted(entries)


@pytest.mark.parametrize(
    ("answer", "entries"),
    [
        ("[2, 3, 5]", [2, 3, 5]),
        ("x[:2]", [4, 1]),
        ("[x[1], x[0]]", [1, 4]),
        ("[min(eigenvalues(A)), max(eigenvalues(A))]", [2, 5]),
        ("A @ unique(y)", [0, 5]),
        ("[count(y, c) for c in unique(y)]", [2, 3]),
        ("[sum(x[y == c]) for c in unique(y)]", [8, 10]),
        ("[len(unique(x)), max(x[y == 0])]", [4, 4]),
        ("argsort(x, break_ties=True)", [1, 4, 0, 2, 3]),
        ("sorted(unique(x))[:2]", [1, 2]),
        ("A[unique(y)[1]]", [0, 5]),
        ("unique(x)[1]", 2),
    ],
)
def test_a_vector_needs_no_word_on_its_order(write, answer, entries):
    assert parts_of(write, asking(answer), 1)[0].answer == entries


def test_a_declared_set_is_told_how_to_get_an_order(write):
    ((_, problem),) = problems_of(parts_of, write, asking("[2, 3, 5]") + "ordered: false\n", 1)
    assert "Ask for ascending order" in problem
