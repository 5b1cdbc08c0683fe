"""Each expected value is worked out from the explanation that the student reads."""

import numpy as np
from numpy.linalg import solve
from support.solving.mistakes import assert_mistakes
from support.solving.symbolic import solved


def test_nearest_neighbours():
    X, y = np.array([[1, 5], [4, 1], [3, 4], [7, 7], [0, 0]]), np.array([1.0, 2, 4, 8, 16])
    given, gaps = {"X": X, "y": y.tolist(), "k": 3, "task": "regression"}, X - [3, 3]
    model, distances = solved("knn", **given, query=[3, 3]), np.hypot(*gaps.T)
    assert_mistakes(
        model,
        "distances",
        {
            "manhattan-distance": abs(gaps).sum(axis=1),
            "largest-difference": abs(gaps).max(axis=1),
            "last-feature-ignored": abs(gaps[:, 0]),
            "query-not-subtracted": np.hypot(*X.T),
        },
    )
    assert_mistakes(
        solved("knn", **given, query=[3, 3], norm="l1"),
        "distances",
        {"euclidean-distance": distances, "absolute-values-forgotten": abs(gaps.sum(axis=1))},
    )
    assert_mistakes(
        model,
        "prediction",
        {
            "nearest-point-only": 4,
            "one-neighbour-too-few": 6 / 2,
            "one-neighbour-too-many": 23 / 4,
            "all-points-used": 31 / 5,
        },
    )
    assert_mistakes(
        solved("knn", **given, query=[3, 3], weighting="inverse"),
        "prediction",
        {"distances-not-weighted": 7 / 3, "weighted-sum-over-k": (y / distances)[:3].mean()},
    )
    assert_mistakes(
        solved("knn", **given | {"k": 1}, leave_one_out=True), "loo_predictions", {"own-row-counted": y}
    )


def test_choice_of_k():
    # Near the stray b at 2, one neighbour says b and three say a. Five always say b.
    model = solved(
        "knn-selection",
        X_train=[0, 1, 2, 10, 11],
        y_train=list("aabbb"),
        ks=[1, 3, 5],
        norms=["l1"],
        X_validation=[0.2, 2.1, 9],
        y_validation=list("aab"),
        X_test=[2.2, 1.9, 0.1, 0.3, 12],
        y_test=list("bbaab"),
    )
    assert_mistakes(
        model, "best_k", {"chosen-on-test-data": 1, "chosen-on-training-data": 1, "accuracy-minimised": 5}
    )
    assert_mistakes(model, "test_accuracy", {"validation-accuracy-reported": 1, "error-rate-reported": 2 / 5})


def test_fishers_discriminant():
    first, second, gap = np.array([[2, 1], [1, 3]]), np.array([[3, 1], [1, 1]]), np.array([3, -1])
    given = {"mean0": [1, 2], "mean1": [4, 1], "covariance0": first, "covariance1": second, "query": [2, 5]}
    within, adjugate = first + second, np.array([[4, -2], [-2, 5]])
    w = solve(within, gap)
    assert_mistakes(
        solved("lda", **given),
        "w",
        {
            "means-in-reverse": -w,
            "covariances-averaged": solve(within / 2, gap),
            "one-covariance-only": solve(first, gap),
            "off-diagonal-ignored": gap / [5, 4],
            "not-inverted": within @ gap,
            "determinant-forgotten": adjugate @ gap,
            "signs-not-flipped": abs(adjugate) @ gap / 16,
            "diagonal-not-swapped": np.array([[5, -2], [-2, 4]]) @ gap / 16,
            "determinant-added": adjugate @ gap / 24,
        },
    )
    assert_mistakes(
        solved("lda", **given),
        "score",
        {
            "midpoint-not-halved": w @ [2 - 5, 5 - 3],
            "half-the-difference": w @ ([2, 5] - gap / 2),
            "threshold-forgotten": w @ [2, 5],
        },
    )
    assert_mistakes(
        solved("lda", **given, ridge=2),
        "w",
        {
            "added-to-every-entry": solve(within + 2, gap),
            "added-for-both-classes": solve(within + 4 * np.eye(2), gap),
            "not-regularised": w,
        },
    )
    assert_mistakes(
        solved("lda", **given, shrinkage=0.3), "w", {"not-shrunk": solve(within + 0.3 * np.eye(2), gap)}
    )


def test_perceptron():
    X, y = np.array([[1, 1], [2, 3], [3, 1], [0, 2], [2, 2]]), [1, -1, 1, 1, -1]

    def train(w=(1, -2, 1), passes=2, change=lambda x, y: 0.5 * y * x, wrong=lambda m: m <= 0, stale=False):
        w = np.array(w, dtype=float)
        for _ in range(passes):
            old = w
            for row, label in zip(np.c_[X, np.ones(5)], y, strict=True):
                if wrong(label * row @ (old if stale else w)):
                    w = w + change(row, label)
        return w

    model = solved(
        "perceptron", X=X, y=y, initial_w=[1, -2], initial_b=1, learning_rate=0.5, epochs=2, query=[3, 2]
    )
    assert_mistakes(
        model,
        lambda solver: [solver.w, solver.b],
        {
            "bias-not-updated": train(change=lambda x, y: 0.5 * y * x * [1, 1, 0]),
            "label-left-out": train(change=lambda x, y: 0.5 * x),
            "rate-left-out-of-bias": train(change=lambda x, y: y * x * [0.5, 0.5, 1]),
            "rate-ignored": train(change=lambda x, y: y * x),
            "error-for-label": train(change=lambda x, y: 0.5 * 2 * y * x),
            "started-from-zero": train(w=(0, 0, 0)),
            "boundary-taken-as-right": train(wrong=lambda m: m < 0),
            "updated-on-every-point": train(wrong=lambda m: True),
            "old-weights-used": train(stale=True),
            "one-pass-too-many": train(passes=3),
            "one-pass-only": train(passes=1),
        },
    )
    assert_mistakes(
        model,
        "score",
        {"bias-left-out-of-score": train() @ [3, 2, 0], "bias-subtracted": train() @ [3, 2, -1]},
    )


def test_polynomial_kernel():
    given = {"x": [1, -2, 3], "z": [2, 1, 1], "degree": 3}
    kernel = solved("polynomial-kernel", **given, offset=2)
    assert_mistakes(
        kernel,
        "value",
        {
            "signs-lost": (7 + 2) ** 3,
            "last-coordinate-left-out": (0 + 2) ** 3,
            "offset-dropped": 3**3,
            "offset-of-one": (3 + 1) ** 3,
            "offset-for-each-coordinate": (3 + 6) ** 3,
            "power-of-each-term": 3**3 + 2**3,
            "multiplied-by-degree": 5 * 3,
        },
    )
    own = 16**3 + 8**3
    assert_mistakes(
        kernel,
        "squared_distance",
        {"cross-term-once": own - 125, "cross-term-added": own + 250, "cross-term-dropped": own},
    )
    # Of the degrees 0 to 3 there are 1, 3, 6 and 10 monomials.
    assert_mistakes(
        kernel,
        "dimension",
        {
            "other-kernel-counted": 10,
            "orders-counted": 4**3,
            "repeated-factors-left-out": 1 + 3 + 3 + 1,
            "pure-powers-left-out": 20 - 3,
            "mixed-terms-left-out": 1 + 3 * 3,
        },
    )
    assert_mistakes(
        solved("polynomial-kernel", **given, offset=0),
        "dimension",
        {
            "other-kernel-counted": 20,
            "orders-counted": 27,
            "repeated-factors-left-out": 1,
            "pure-powers-left-out": 7,
            "mixed-terms-left-out": 3,
        },
    )


def test_support_vector_machine():
    # The margin's edges are x1 + 2 x2 = 3 and 8, so w = (0.4, 0.8) and b = -2.2.
    model = solved("svm", X=[[3, 0], [-1, 2], [2, 3]], y=[-1, -1, 1], query=[5, 1])
    assert_mistakes(model, "score", {"bias-left-out-of-score": 2.8, "bias-subtracted": 2.8 + 2.2})
    assert_mistakes(
        model, "b", {"boundary-through-positive-point": -3.2, "boundary-through-negative-point": -1.2}
    )
    assert_mistakes(model, "w", {"margins-one-apart": [0.2, 0.4]})
    assert_mistakes(
        model,
        "margin_width",
        {
            "root-forgotten": 2 / 0.8,
            "entries-added": 2 / 1.2,
            "bias-in-length": 2 / np.sqrt(0.8 + 2.2**2),
            "measured-along-an-axis": 2 / 0.8,
            "half-the-width": 1 / np.sqrt(0.8),
        },
    )
    assert_mistakes(
        solved("svm", X=[[4, 0], [-1, 2], [2, 3]], y=[-1, -1, 1]),
        "margin_width",
        {"nearest-pair-only": np.hypot(3, 1), "class-means-used": np.hypot(0.5, 2)},
    )
    given = {"X": [1, 4], "y": [-1, 1], "query": 2, "given_multipliers": [0.5, 0.5]}
    assert_mistakes(
        solved("svm", **given, kernel="rbf", bandwidth=2),
        "score",
        {
            "kernel-distance-not-squared": np.exp([-1 / 8, -2 / 8]) @ [-0.5, 0.5],
            "kernel-two-dropped": np.exp([-1 / 4, -4 / 4]) @ [-0.5, 0.5],
            "labels-left-out-of-score": np.exp([-1 / 8, -4 / 8]) @ [0.5, 0.5],
        },
    )
    assert_mistakes(
        solved("svm", **given, kernel="polynomial"), "score", {"kernel-offset-dropped": (8**2 - 2**2) / 2}
    )
