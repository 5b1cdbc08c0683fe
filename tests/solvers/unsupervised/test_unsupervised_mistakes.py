"""Each expected value is worked out from the explanation that the student reads."""

import numpy as np
from support.solving.mistakes import assert_mistakes, shares
from support.solving.symbolic import solved

X = np.array([[0.0, 0], [1, 3], [2, 1], [4, 6], [5, 1], [9, 4], [3, 3]])


def test_coins():
    heads, biases, weights = np.array([[4], [1], [3]]), np.array([0.7, 0.4]), np.array([0.6, 0.4])
    tails = 5 - heads
    likelihoods = biases**heads * (1 - biases) ** tails

    def m_step(portions):
        return (portions * heads).sum(axis=0) / (5 * portions.sum(axis=0))

    def em(likelihoods, weights=weights):
        return m_step(shares(weights * likelihoods))

    right = shares(weights * likelihoods)
    assert_mistakes(
        solved("em-coins", heads=[4, 1, 3], tosses=5, initial_biases=biases, weights=weights),
        "biases",
        {
            "weights-ignored": em(likelihoods, 1),
            "weights-swapped": em(likelihoods, weights[::-1]),
            "each-outcome-once": em(biases * (1 - biases) * np.ones((3, 1))),
            "tosses-for-tails": em(biases**heads * (1 - biases) ** 5),
            "tails-ignored": em(biases**heads),
            "exponents-swapped": em(biases**tails * (1 - biases) ** heads),
            "multiplied-for-power": em(biases * heads + (1 - biases) * tails),
            "hard-assignment": m_step(right.round()),
            "not-normalised": m_step(weights * likelihoods),
            "data-ignored": em(np.ones((3, 2))),
            "divided-by-all-tosses": (right * heads).sum(axis=0) / 15,
            "tosses-split-evenly": (right * heads).sum(axis=0) / 7.5,
            "weights-for-biases": right.mean(axis=0),
            "tails-for-heads": 1 - m_step(right),
        },
    )


def test_k_means():
    start = np.array([[0.5, 2.6], [2.4, 0]])

    def nearest(centres, distance=lambda gaps: (gaps**2).sum(axis=2)):
        return distance(X[:, None] - centres).argmin(axis=1)

    def means(clusters):
        return np.array([X[clusters == k].mean(axis=0) for k in range(2)])

    clusters = nearest(start)
    centres, groups = means(clusters), [X[clusters == k] for k in range(2)]
    model = solved("kmeans", X=X, initial_centers=start, iterations=1)
    assert_mistakes(
        model,
        "centers",
        {
            "first-coordinate-only": means(nearest(start, lambda gaps: abs(gaps[..., 0]))),
            "manhattan-distance": means(nearest(start, lambda gaps: abs(gaps).sum(axis=2))),
            "median-for-mean": [np.median(group, axis=0) for group in groups],
            "old-centre-averaged-in": [np.vstack([groups[k], start[k]]).mean(axis=0) for k in range(2)],
            "moved-halfway": (start + centres) / 2,
            "centres-not-moved": start,
        },
    )
    assert_mistakes(
        solved("kmeans", X=[0, 2, 10], initial_centers=[0, 3]), "centers", {"one-round-only": [0, 6]}
    )
    # The second round moves the point 2 to the first cluster.
    assert_mistakes(
        solved("kmeans", X=[0, 2, 10], initial_centers=[0, 3], iterations=1),
        "centers",
        {"one-round-too-many": [1, 10]},
    )
    gaps = X - centres[clusters]
    assert_mistakes(
        model,
        "inertia",
        {
            "distances-not-squared": np.hypot(*gaps.T).sum(),
            "absolute-differences-added": abs(gaps).sum(),
            "one-cluster-only": (gaps[clusters == 0] ** 2).sum(),
            "mean-for-sum": (gaps**2).sum() / 7,
        },
    )
    assert_mistakes(
        solved("kmeans", X=[0, 1, 5, 20], initial_centers=[0, 20], method="medians", iterations=1),
        "centers",
        {"mean-for-other-centre": [2, 20]},
    )
    assert_mistakes(
        solved("kmeans", X=[0, 1, 5, 8], chosen_centers=[0, 8]),
        "seeding_probabilities",
        {"seeding-not-squared": shares([0, 1, 3, 0]), "last-centre-only": shares([64, 49, 9, 0])},
    )


def test_principal_components():
    assert_mistakes(
        solved("pca", X=X),
        "covariance",
        {
            "other-divisor": np.cov(X.T, ddof=0),
            "scatter-not-divided": 6 * np.cov(X.T),
            "not-centred": X.T @ X / 6,
        },
    )
    # The eigenvalues are 10 and 5, and the first component is (2, 1) / √5.
    model = solved(
        "pca", sample_covariance=[[9, 2], [2, 6]], sample_mean=[1, 1], query=[4, 5], kept_components=1
    )
    assert_mistakes(
        model,
        "eigenvalues",
        {
            "diagonal-for-eigenvalues": [9, 6],
            "off-diagonal-not-squared": np.roots([1, -15, 54 - 2]),
            "factor-four-lost": (15 + np.array([1, -1]) * np.sqrt(9 + 4)) / 2,
            "standard-deviations-used": np.sqrt([10, 5]),
            "eigenvalues-squared": [100, 25],
        },
    )
    assert_mistakes(
        model,
        "first_component",
        {
            "smallest-first": np.array([1, -2]) / 5**0.5,
            "entries-in-reverse": np.array([1, 2]) / 5**0.5,
            "not-of-unit-length": [1, 0.5],
            "scaled-by-sum": [2 / 3, 1 / 3],
        },
    )
    assert_mistakes(model, "reconstruction", {"mean-not-added-back": [4, 2]})
    assert_mistakes(
        solved("pca", singular_values=[3, 1]), "variance_ratio", {"singular-values-not-squared": [0.75, 0.25]}
    )
