"""No paper gets a key that hangs on a tie or an underflow."""

import math

import pytest
from support.commands import problems_of, run

import examgen

HMM = "states: [H, C], symbols: [u], start: [0.5, 0.5], transition: [[0.6, 0.4], [0.4, 0.6]], "
HMM += "emission: [[1], [1]]"
NEURON = "weights: [[[1, -1]]], x: [2, 2], activations: relu, target: 1"
SPLITS = (
    "X_train: [0, 2, 9], y_train: [b, a, a], X_validation: [0], y_validation: [b], y_test: [a], norms: [l1]"
)
# The solver, its inputs, the answer, how the tie is named, and the key under the documented rule.
TIES = [
    ("knn", "X: [0, 2], y: [b, a], query: 1", "predicted", "points 1 and 2", "b"),
    ("knn", "X: [0.1, 0.3], y: [b, a], query: 0.2", "predicted", "points 1 and 2", "b"),
    ("knn", "X: [9000000.1, 9000000.3], y: [b, a], query: 9000000.2", "predicted", "points 1 and 2", "b"),
    ("knn", "X: [0, 3], y: [b, a], query: 1, k: 2", "predicted", "classes a and b", "a"),
    # Only both of the last two points together outvote the first two.
    ("knn", "X: [0, 1, 1, 1, 1], y: [a, a, a, b, b], query: 0, k: 3", "predicted", "equally near", "a"),
    ("knn-selection", f"{SPLITS}, X_test: [1], ks: [1]", "test_accuracy", "classes b and a", 0),
    ("knn-selection", f"{SPLITS}, X_test: [8], ks: [3, 2]", "best_k", "tie", 3),
    ("decision-tree", "features: [f, g], X: [[a, a], [b, b]], y: [p, n]", "root", "f and g", "f"),
    ("decision-tree", "X: [[a], [a]], y: [p, n], query: [a]", "predicted", "n and p", "n"),
    ("split-gain", "splits: {f: [[1, 2], [3, 1]], g: [[3, 1], [1, 2]]}", "best_by_gini", "f and g", "f"),
    ("kmeans", "X: [0.1, 0.2, 0.3], initial_centers: [0.1, 0.3]", "centers[1][0]", "point 2", 0.3),
    ("hmm", f"{HMM}, observations: [u, u]", "viterbi_path[0]", "H and C", "H"),
    ("logistic", "weights: [1, 1], bias: -0.3, X: [0.1, 0.2]", "predicted[0]", "example 1", 1),
    ("bayes-decision", "p_y1: 0.5, p_x_given_y0: [1], p_x_given_y1: [1]", "decision[0]", "value 1 of x", 0),
    ("backprop", NEURON, "gradients[0][0][0]", "ReLU", 0),
    ("svm", "X: [0, 2], y: [-1, 1], C: 0.1", "b", "biases", -0.2),
]


def question(write, solver, given, answer):
    return write(f"solver: {solver}\ngiven: {{{given}}}\ntype: open\ntext: What is it?\nanswer: {answer}\n")


def key_of(file):
    return examgen.generate([file], seed=1).variants[0].parts[0].answer


@pytest.mark.parametrize(("solver", "given", "answer", "named", "key"), TIES)
def test_a_tie_is_refused_unless_the_author_chose_the_rule(write, solver, given, answer, named, key):
    file = question(write, solver, given, answer)
    ((_, message),) = problems_of(key_of, file)
    assert "depends on a tie" in message and named in message
    solution = examgen.solve(file)
    assert named in solution.tie and solution.answer == pytest.approx(key)
    file = question(write, solver, f"{given}, break_ties: true", answer)
    assert key_of(file) == pytest.approx(key) and examgen.solve(file).tie is None


@pytest.mark.parametrize(
    ("solver", "given", "answer"),
    [
        ("pca", "sample_covariance: [[5, 0, 0], [0, 2, 0], [0, 0, 2]]", "components[1]"),
        ("svm", "X: [[0, 0], [0, 1], [2, 0], [2, 1]], y: [-1, -1, 1, 1]", "multipliers[0]"),
        ("gda", "class_means: {a: 1000.1, b: 1000.3}, covariance: 0.001, query: 1000.2", "predicted"),
    ],
)
def test_a_tie_without_a_rule_is_refused(write, solver, given, answer):
    ((_, message),) = problems_of(key_of, question(write, solver, given, answer))
    assert "tie" in message


@pytest.mark.parametrize(
    ("solver", "given", "answer", "key"),
    [
        ("knn", "X: [0, 2, 9], y: [a, a, b], query: 1", "predicted", "a"),
        ("knn", "X: [0, 2], y: [b, a], query: 1", "radius", 1),
        ("decision-tree", "X: [[a, a], [b, b]], y: [p, n]", "leaves", 2),
        ("hmm", f"{HMM}, observations: [u, u]", "viterbi_probability", 0.3),
        ("svm", "X: [[0, 0], [0, 1], [2, 0], [2, 1]], y: [-1, -1, 1, 1]", "margin_width", 2),
    ],
)
def test_a_tie_that_changes_no_key_is_allowed(write, solver, given, answer, key):
    assert key_of(question(write, solver, given, answer)) == pytest.approx(key)


def test_a_random_question_is_drawn_again(write):
    file = write("""
        solver: knn
        given: {y: [a, b, c]}
        draw: {X: "integer(0, 4, size=3)", query: "integer(0, 4)"}
        text: The points << X >> have the classes << y >>. Which is nearest to << query >>?
    """)
    for variant in examgen.generate([file], n=40, seed=1).variants:
        given = variant.questions[0].given
        nearest, second, _ = sorted(abs(x - given["query"]) for x in given["X"])
        assert nearest < second


def test_solve_names_the_tie(write):
    done = run("solve", question(write, *TIES[0][:3]))
    assert done.returncode == 0 and "points 1 and 2 are equally near" in done.stderr


@pytest.mark.parametrize(
    ("answer", "key"),
    [
        ("argmax(x{})", 1),
        ("argmin(-x{})", 1),
        ("index(x, max(x){})", 1),
        ("argsort(x{})[1]", 1),
        ("max([0, 1, 2], key=lambda i: x[i]{})", 1),
        ("sorted([0, 1, 2], key=lambda i: x[i], reverse=True{})[0]", 1),
    ],
)
def test_ties_in_expressions(write, answer, key):
    source = "steps:\n  x: array([0.1, 0.3, 0.1 + 0.2])\ntype: numeric\ntext: Which?\nanswer: '{}'\n".format
    ((_, message),) = problems_of(key_of, write(source(answer.format(""))))
    assert "tie" in message and "2 and 3" in message
    assert key_of(write(source(answer.format(", break_ties=True")))) == key


@pytest.mark.parametrize(
    "answer",
    [
        "exp(-800)",
        "0.01 ** 200",
        "1e-200 * 1e-200",
        "normal_pdf(50)",
        "normal_cdf(-50)",
        "1 + exp(709) / exp(710)",
        "exp(-800) > exp(-900)",
        "1 / exp(800)",
    ],
)
def test_an_underflow_is_no_key(write, answer):
    ((_, message),) = problems_of(examgen.solve, write(f"answer: {answer}\n"))
    assert "too small" in message


def test_a_correlation_does_not_depend_on_the_scale(write):
    solution = examgen.solve(write("answer: corr([1e-170, 2e-170, 4e-170], [1, 2, 3])"))
    assert solution.question.parts[0].answer == pytest.approx(3 / (2 * 14 / 3) ** 0.5)


def test_a_likelihood_that_underflows_is_no_key_but_its_logarithm_is(write):
    given = HMM.replace("[u]", "[u, v]").replace("[1]", "[0.1, 0.9]") + f", observations: {['u'] * 400}"
    assert "too small" in problems_of(key_of, question(write, "hmm", given, "likelihood"))[0][1]
    assert key_of(question(write, "hmm", given, "log_likelihood")) == pytest.approx(400 * math.log(0.1))


@pytest.mark.parametrize(("answer", "key"), [("1e-20 * 1e-20", 1e-40), ("1 + exp(-800)", 1), ("0.5 * 0", 0)])
def test_tiny_and_zero_keys_stay(write, answer, key):
    assert examgen.solve(write(f"answer: {answer}\n")).answer == pytest.approx(key, abs=0, rel=1e-9)
