"""Each expected value is worked out from the explanation that the student reads."""

import numpy as np
from numpy.linalg import det, inv
from scipy.stats import norm
from support.solving.mistakes import assert_mistakes, shares
from support.solving.symbolic import solved

PRIORS = np.array([0.4, 0.6])
LABELS = list("aabbb")
X = np.array([[1.0, 2], [3, 3], [4, 1], [5, 4], [7, 5]])
QUERY = np.array([3.5, 2.5])
MEANS = np.array([X[:2].mean(axis=0), X[2:].mean(axis=0)])
DEVIATIONS, GAPS = X - MEANS[[0, 0, 1, 1, 1]], QUERY - MEANS


def bayes_slips(likelihood):
    return {
        "priors-dropped": shares(likelihood),
        "prior-for-posterior": PRIORS,
        "not-normalised": PRIORS * likelihood,
        "likelihood-for-posterior": likelihood,
    }


def naive(factors, priors=PRIORS):
    return shares(priors * np.prod(factors, axis=1))


def naive_slips(factors):
    return bayes_slips(factors.prod(axis=1)) | {
        "factors-added": shares(PRIORS * factors.sum(axis=1)),
        "last-factor-lost": naive(factors[:, :-1]),
        "prior-in-every-factor": naive(factors * PRIORS[:, None], priors=1),
    }


def test_gaussian_discriminant_analysis():
    def squares(precision):
        return (GAPS @ precision * GAPS).sum(axis=1)

    def posterior(distances, priors=PRIORS):
        return shares(priors * np.exp(-distances / 2))

    covariance = DEVIATIONS.T @ DEVIATIONS / 5
    right = squares(inv(covariance))
    likelihood = np.exp(-right / 2) / (2 * np.pi * det(covariance) ** 0.5)
    assert_mistakes(
        solved("gda", X=X, y=LABELS, query=QUERY),
        "posterior",
        bayes_slips(likelihood)
        | {
            "priors-swapped": posterior(right, PRIORS[::-1]),
            "overall-mean": posterior(squares(inv(np.cov(X.T, ddof=0)))),
            "other-divisor": posterior(right * 3 / 5),
            "scatter-not-divided": posterior(right / 5),
            "covariance-ignored": posterior(squares(np.eye(2))),
            "covariance-not-inverted": posterior(squares(covariance)),
            "correlation-ignored": posterior(squares(np.diag(1 / covariance.diagonal()))),
            "signs-not-flipped": posterior(squares(abs(inv(covariance)))),
            "distance-not-squared": posterior(right**0.5),
            "squares-averaged": posterior(right / 2),
            "half-dropped": posterior(2 * right),
            "minus-dropped": posterior(-right),
            "prior-in-exponent": shares(np.exp(PRIORS - right / 2)),
            "odds-for-probability": PRIORS * likelihood / (PRIORS * likelihood)[::-1],
        },
    )
    assert_mistakes(
        solved("gda", X=X, y=LABELS, query=QUERY, covariance=4, class_priors={"a": 0.9, "b": 0.1}),
        "posterior",
        {
            "frequencies-for-priors": posterior(squares(np.eye(2) / 4)),
            "sd-for-variance": posterior(squares(np.eye(2) / 2), [0.9, 0.1]),
        },
    )
    assert_mistakes(
        solved("gda", X=X, y=LABELS, query=QUERY, covariance="identity"),
        "posterior",
        {"differences-not-squared": posterior(abs(GAPS).sum(axis=1))},
    )
    assert_mistakes(
        solved("gda", X=X[:, 0], y=LABELS, query=3.5, covariance="per-class"),
        "posterior",
        {
            "other-class-divisor": shares(PRIORS * norm.pdf(GAPS[:, 0], scale=np.sqrt([2, 7 / 3]))),
            "determinants-dropped": posterior(GAPS[:, 0] ** 2 / [1, 14 / 9]),
        },
    )
    assert_mistakes(
        solved("gda", X=X[:, 0], y=LABELS), "boundary", {"priors-left-out-of-boundary": MEANS[:, 0].mean()}
    )


def test_gaussian_naive_bayes():
    def densities(variances):
        return norm.pdf(GAPS, scale=np.sqrt(variances))

    variances, sizes = np.array([X[:2].var(axis=0), X[2:].var(axis=0)]), np.array([[2], [3]])
    heights, bells = (2 * np.pi * variances) ** -0.5, np.exp(-(GAPS**2) / (2 * variances))
    assert_mistakes(
        solved("gaussian-naive-bayes", X=X, y=LABELS, query=QUERY),
        "posterior",
        naive_slips(heights * bells)
        | {
            "other-divisor": naive(densities(variances * sizes / (sizes - 1))),
            "scatter-not-divided": naive(densities(variances * sizes)),
            "variances-pooled": naive(densities((DEVIATIONS**2).mean(axis=0))),
            "sd-for-variance": naive(densities(variances**0.5)),
            "half-dropped": naive(heights * bells**2),
            "distance-not-squared": naive(heights * np.exp(-abs(GAPS) / (2 * variances))),
            "normaliser-dropped": naive(bells),
            "root-forgotten": naive(heights**2 * bells),
        },
    )


def smoothing_slips(counts, totals, outcomes):
    """Returns the factors of the likelihood under each slip in add-one smoothing."""
    return {
        "not-smoothed": counts / totals,
        "only-zeros-smoothed": np.maximum(counts, 1) / (totals + outcomes),
        "denominator-not-smoothed": (counts + 1) / totals,
        "pseudocount-added-once": (counts + 1) / (totals + 1),
        "classes-pooled-in-denominator": (counts + 1) / (totals.sum() + outcomes),
    }


def test_categorical_naive_bayes():
    given = {"X": [list(row) for row in ("pu", "qu", "pv", "pu", "rv")], "y": LABELS, "query": ["p", "v"]}
    counts, sizes, levels = np.array([[1, 0], [2, 2]]), np.array([[2], [3]]), np.array([3, 2])
    model, factors = solved("categorical-naive-bayes", **given), (counts + 1) / (sizes + levels)
    assert_mistakes(
        model,
        "posterior",
        naive_slips(factors) | {"prior-smoothed-otherwise": naive(factors, np.array([3, 4]))},
    )
    assert_mistakes(
        model,
        "factors",
        smoothing_slips(counts, sizes, levels) | {"classes-for-levels": (counts + 1) / (sizes + 2)},
    )
    assert_mistakes(
        solved("categorical-naive-bayes", **given, pseudocount=0),
        "factors",
        {"smoothed-unasked": factors, "conditional-reversed": counts / counts.sum(axis=0)},
    )


def test_bernoulli_naive_bayes():
    rows = [[1, 0, 1], [1, 0, 0], [0, 1, 1], [1, 1, 1], [0, 0, 1]]
    model = solved("bernoulli-naive-bayes", X=rows, y=LABELS, query=[1, 1, 0])
    counts, sizes = np.array([[2, 0, 1], [1, 2, 3]]), np.array([[2], [3]])
    theta = (counts + 1) / (sizes + 2)
    assert_mistakes(
        model,
        "theta",
        smoothing_slips(counts, sizes, 2) | {"features-for-outcomes": (counts + 1) / (sizes + 3)},
    )
    assert_mistakes(
        model,
        "posterior",
        naive_slips(np.where([1, 1, 0], theta, 1 - theta))
        | {"absent-features-skipped": naive(theta[:, :2]), "absent-taken-as-present": naive(theta)},
    )


def test_multinomial_naive_bayes():
    given = {"documents": ["p p q", "p q q p", "q r", "r r", "p"], "y": LABELS, "query": "p p r"}
    model = solved("multinomial-naive-bayes", **given)
    counts, lengths = np.array([[4, 3, 0], [1, 1, 3]]), np.array([[7], [5]])
    theta = (counts + 1) / (lengths + 3)
    assert_mistakes(
        model,
        "theta",
        smoothing_slips(counts, lengths, 3)
        | {
            "documents-counted": (np.array([[2, 2, 0], [1, 1, 2]]) + 1) / (lengths + 3),
            "divided-by-documents": (counts + 1) / (np.array([[2], [3]]) + 3),
        },
    )
    factors = theta[:, [0, 0, 2]]
    assert_mistakes(
        model,
        "posterior",
        naive_slips(factors)
        | {
            "repeats-counted-once": naive(factors[:, 1:]),
            "priors-from-lengths": naive(factors, np.array([7, 5])),
        },
    )
    assert_mistakes(
        solved("multinomial-naive-bayes", **given, binarise=True),
        "posterior",
        {"not-binarised": naive(factors)},
    )
