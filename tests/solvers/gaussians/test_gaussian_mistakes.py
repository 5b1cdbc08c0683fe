"""Each expected value is worked out from the explanation that the student reads."""

import numpy as np
from numpy.linalg import det, inv
from support.solving.mistakes import assert_mistakes
from support.solving.symbolic import solved

X = np.array([[1.0, 2], [3, 1], [4, 6], [9, 7], [3, 5]])
CENTRED = X - X.mean(axis=0)


def test_conditionals():
    def moments(solver):
        return [solver.mean, solver.covariance]

    assert_mistakes(
        solved(
            "gaussian-conditional", joint_mean=[1, 2], joint_covariance=[[4, 3], [3, 9]], observed={"x2": 7}
        ),
        moments,
        {
            "marginal-reported": [1, 4],
            "own-mean-dropped": [5 / 3, 3],
            "observation-not-centred": [1 + 7 / 3, 3],
            "shift-subtracted": [1 - 5 / 3, 3],
            "covariance-used-once": [1 + 5 / 3, 4 - 1 / 3],
            "gain-squared": [1 + 5 / 3, 4 - 1 / 9],
            "correction-added": [1 + 5 / 3, 5],
            "correction-reported": [1 + 5 / 3, 1],
        }
        | {
            name: [1 + 5 * gain, 4 - 3 * gain]
            for name, gain in {
                "inverse-forgotten": 27,
                "not-divided": 3,
                "divided-by-own-variance": 3 / 4,
                "correlation-for-gain": 3 / 6,
                "divided-by-standard-deviation": 1,
            }.items()
        },
    )
    given = {"joint_mean": [0, 0, 0], "joint_covariance": [[4, 1, 2], [1, 3, 1], [2, 1, 5]], "query": ["x1"]}
    assert_mistakes(
        solved("gaussian-conditional", **given, observed={"x2": 1, "x3": 2}),
        "gain",
        {
            "signs-not-flipped": np.array([1, 2]) @ [[5, 1], [1, 3]] / 14,
            "observations-taken-as-independent": [1 / 3, 2 / 5],
        },
    )
    assert_mistakes(
        solved("gaussian-conditional", **given, observed={"x2": 1}),
        "covariance",
        {"conditioned-on-all-others": 1 / inv(given["joint_covariance"])[0, 0]},
    )


def test_posterior_of_a_mean():
    def posterior(prior=1 / 4, data=3 / 9):
        return [(2 * prior + 6 * data) / (prior + data), 1 / (prior + data)]

    model = solved(
        "gaussian-mean-posterior", X=[4, 5, 9], noise_covariance=9, prior_mean=2, prior_covariance=4
    )
    assert_mistakes(
        model,
        lambda solver: [solver.mean, solver.covariance],
        {
            "sample-size-forgotten": posterior(data=1 / 9),
            "one-observation-too-few": posterior(data=2 / 9),
            "prior-ignored": posterior(prior=0),
            "prior-standard-deviation": posterior(prior=1 / 2),
            "noise-standard-deviation": posterior(data=3 / 3),
            "noise-variance-squared": posterior(data=3 / 81),
            "weights-swapped": posterior(prior=3 / 9, data=1 / 4),
        },
    )
    variance = 12 / 7
    assert_mistakes(model, "mean", {"prior-mean-dropped": variance * 6 / 3, "plain-average": 4})
    assert_mistakes(
        model,
        "covariance",
        {
            "variances-added": 4 + 3,
            "precision-reported": 1 / variance,
            "standard-deviation-reported": variance**0.5,
            "predictive-for-posterior": variance + 9,
        },
    )
    assert_mistakes(
        model,
        "predictive_covariance",
        {"posterior-for-predictive": variance, "uncertainty-of-mean-ignored": 9},
    )


def test_bic():
    covariance, counts, price = np.cov(X.T, ddof=0), np.array([5, 4]), np.log(5) / 2
    determinants = np.array([det(covariance), covariance.diagonal().prod()])

    def fit(log=np.log):
        return -5 / 2 * (2 * np.log(2 * np.pi) + log(determinants) + 2)

    model, penalty = solved("gaussian-bic", X=X), counts * price
    assert_mistakes(
        model,
        "bic",
        {
            "all-entries-counted": fit() - np.array([6, 4]) * price,
            "means-forgotten": fit() - (counts - 2) * price,
            "aic-penalty": fit() - counts,
            "penalty-not-halved": fit() - 2 * penalty,
            "two-pi-dropped": fit() + 5 * np.log(2 * np.pi) - penalty,
            "trace-dropped": fit() + 5 - penalty,
            "logarithm-to-base-ten": fit(np.log10) - penalty,
            "logarithm-to-base-two": fit(np.log2) - penalty,
            "half-forgotten": 2 * fit() - penalty,
            "penalty-added": fit() + penalty,
            "penalty-forgotten": fit(),
        },
    )
    assert_mistakes(model, "chosen", {"lower-preferred": ["full", "diagonal"][np.argmin(fit() - penalty)]})


def test_maximum_likelihood():
    def products(rows):
        return rows.T @ rows / 5

    assert_mistakes(
        solved("gaussian-mle", X=X),
        "covariance",
        {
            "divided-by-n-minus-one": np.cov(X.T),
            "scatter-not-divided": CENTRED.T @ CENTRED,
            "not-centred": products(X),
            "signs-of-deviations-lost": products(abs(CENTRED)),
            "median-for-mean": products(X - [3, 5]),
            "diagonal-only": np.diag(X.var(axis=0)),
            "last-observation-missed": products(CENTRED[:-1]),
            "first-observation-missed": products(CENTRED[1:]),
        },
    )
    assert_mistakes(
        solved("gaussian-mle", X=X), "unbiased_covariance", {"biased-for-unbiased": products(CENTRED)}
    )
    assert_mistakes(
        solved("gaussian-mle", X=X, known_mean=[3, 3]),
        "covariance",
        {"sample-mean-for-known-mean": products(CENTRED)},
    )


def test_linear_gaussian():
    A, precision, noise = np.array([[1, 2], [0, 3]]), np.array([[2, 1], [1, 3]]), np.diag([1 / 4, 1 / 2])
    model = solved(
        "linear-gaussian",
        x_mean=[1, 2],
        x_precision=precision,
        A=A,
        b=[5, 7],
        noise_precision=inv(noise),
        x=[3, 1],
    )
    covariance = inv(precision)
    assert_mistakes(
        model,
        "y_covariance",
        {
            "precision-used-as-covariance": A @ precision @ A.T + noise,
            "only-diagonal-inverted": A @ np.diag([1 / 2, 1 / 3]) @ A.T + noise,
            "determinant-forgotten": A @ (5 * covariance) @ A.T + noise,
            "correlation-of-x-ignored": A @ np.diag(covariance.diagonal()) @ A.T + noise,
            "noise-precision-not-inverted": A @ covariance @ A.T + inv(noise),
            "transpose-misplaced": A.T @ covariance @ A + noise,
            "matrix-applied-once": np.array([[1 * 0.6 + 2 * 0.4 - 4 * 0.2, 1.8], [1.8, 3 * 0.4]]) + noise,
            "noise-left-out": A @ covariance @ A.T,
        },
    )
    assert_mistakes(
        model,
        "conditional_mean",
        {"offset-dropped": A @ [3, 1], "marginal-for-conditional": A @ [1, 2] + [5, 7]},
    )


def test_sequential_variance():
    given = {"X": [7], "previous_count": 4, "previous_covariance": 3}
    known = solved("sequential-covariance", **given, known_mean=2)
    assert_mistakes(
        known,
        "covariance",
        {
            "step-by-old-count": 3 + 22 / 4,
            "step-too-small": 3 + 22 / 6,
            "old-and-new-averaged": (3 + 25) / 2,
            "running-mean-recursion": 3 + (25 * 4 / 5 - 3) / 5,
            "not-centred": 3 + (49 - 3) / 5,
            "old-estimate-not-shrunk": 3 + 25 / 5,
            "half-a-step": 3 + 22 / 10,
        },
    )
    assert_mistakes(known, "coefficient", {"factor-two-lost": 9 / 5, "variance-not-squared": 2 * 3 / 5})
    assert_mistakes(
        solved("sequential-covariance", **given, previous_mean=2),
        "covariance",
        {"known-mean-recursion": 3 + 22 / 5, "deviation-from-new-mean": 3 + (16 * 4 / 5 - 3) / 5},
    )
