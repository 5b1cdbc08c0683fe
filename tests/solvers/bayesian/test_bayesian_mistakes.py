"""Each expected value is worked out from the explanation that the student reads."""

import numpy as np
import pytest
from scipy.special import beta
from scipy.stats import poisson
from support.solving.mistakes import assert_mistakes, shares
from support.solving.symbolic import solved


def test_decisions():
    zero, one = np.array([0.4, 0.25, 0.15, 0.12, 0.08]), np.array([0.04, 0.13, 0.18, 0.25, 0.4])
    model = solved(
        "bayes-decision",
        p_y1=0.3,
        p_x_given_y0=zero,
        p_x_given_y1=one,
        cost_false_positive=2,
        cost_false_negative=5,
    )
    posterior = 0.3 * one / (0.3 * one + 0.7 * zero)
    assert_mistakes(
        model, "threshold", {"threshold-one-half": 0.5, "costs-swapped": 5 / 7, "odds-for-threshold": 2 / 5}
    )
    assert_mistakes(
        model,
        "posterior",
        {
            "priors-ignored": one / (one + zero),
            "one-prior-forgotten": 0.3 * one / (0.3 * one + zero),
            "not-normalised": 0.3 * one,
        },
    )
    # The rule decides 1 at the last three values.
    alarms, misses = 0.35, 0.17
    assert_mistakes(
        model,
        "risk",
        {
            "feature-ignored": min(2 * 0.7, 5 * 0.3),
            "hits-for-misses": 2 * 0.7 * alarms + 5 * 0.3 * (1 - misses),
            "rates-not-weighted": 2 * alarms + 5 * misses,
            "priors-swapped": 2 * 0.3 * alarms + 5 * 0.7 * misses,
            "rates-averaged": (2 * alarms + 5 * misses) / 2,
            "false-positives-forgotten": 5 * 0.3 * misses,
            "false-negatives-forgotten": 2 * 0.7 * alarms,
            "values-weighted-equally": np.minimum(2 * (1 - posterior), 5 * posterior).mean(),
            "error-rate-for-risk": 0.7 * alarms + 0.3 * misses,
            "errors-priced-crosswise": 5 * 0.7 * alarms + 2 * 0.3 * misses,
        },
    )
    losses = np.array([[0, 2], [5, 0]])
    assert_mistakes(
        solved("bayes-decision", class_priors=[0.7, 0.3], class_likelihoods=[0.2, 0.5], loss_matrix=losses),
        "conditional_risks",
        {
            "class-priors-ignored": shares([0.2, 0.5]) @ losses,
            "joint-for-posterior": [0.14, 0.15] @ losses,
            "losses-transposed": losses @ shares([0.14, 0.15]),
        },
    )


def test_beta_binomial():
    model = solved("beta-binomial", prior_a=2, prior_b=5, successes=[3, 6], trials=[4, 8])
    assert_mistakes(
        model,
        lambda solver: [solver.a, solver.b],
        {
            "a-and-b-swapped": [5 + 9, 2 + 3],
            "uniform-prior": [1 + 9, 1 + 3],
            "prior-in-every-batch": [4 + 9, 10 + 3],
            "last-batch-only": [2 + 6, 5 + 2],
            "failures-counted": [2 + 3, 5 + 9],
            "trials-for-failures": [2 + 9, 5 + 12],
            "first-prior-count-lost": [9, 5 + 3],
            "second-prior-count-lost": [2 + 9, 3],
        },
    )
    assert_mistakes(
        model,
        "mean",
        {
            "weights-swapped": (12 * 2 / 7 + 7 * 9 / 12) / 19,
            "mode-for-mean": 10 / 17,
            "mle-for-mean": 9 / 12,
            "prior-mean-reported": 2 / 7,
            "halfway": (2 / 7 + 9 / 12) / 2,
        },
    )
    assert_mistakes(model, "mode", {"mean-for-mode": 11 / 19, "mle-for-mode": 9 / 12})
    assert_mistakes(model, "marginal_likelihood", {"prior-not-normalised": beta(11, 8)})


def test_dirichlet_multinomial():
    def chain(added, total, steps=(0, 1, 2)):
        return np.prod((np.array([5, 2, 6]) + added) / (total + np.array(steps)))

    assert_mistakes(
        solved("dirichlet-multinomial", counts={"a": 5, "b": 2, "c": 1, "d": 2}, alpha=3, query=list("aba")),
        "probability",
        {
            "raw-frequency": chain(0, 10),
            "mode-for-mean": chain(2, 18),
            "one-for-alpha": chain(1, 14),
            "alpha-shared-out": chain(3 / 4, 13),
            "alpha-added-once": chain(3, 13),
            "denominator-not-smoothed": chain(3, 10),
            "categories-for-prior-total": chain(3, 14),
            "numerator-not-smoothed": chain(0, 22),
            "counts-not-updated": 8 * 5 * 8 / 22**3,
            "total-not-updated": chain(3, 22, steps=(0, 0, 0)),
            "any-order": 3 * chain(3, 22),
        },
    )


def shape_and_rate(solver):
    return [solver.shape, solver.rate]


@pytest.mark.parametrize(
    ("name", "data", "events", "exposure"),
    [
        ("gamma-exponential", {"times": [1, 2, 4], "multipliers": [2, 1, 4]}, 3, 20),
        ("gamma-poisson", {"counts": [1, 6, 4], "exposures": [2, 1, 4]}, 11, 7),
    ],
)
def test_gamma_posteriors(name, data, events, exposure):
    model, shape, rate = solved(name, prior_shape=5, prior_rate=2, **data), 5 + events, 2 + exposure
    assert_mistakes(
        model,
        "mean",
        {
            "mode-for-mean": (shape - 1) / rate,
            "estimates-averaged": (5 / 2 + events / exposure) / 2,
            "mean-inverted": rate / shape,
        },
    )
    assert_mistakes(model, "mode", {"mean-for-mode": shape / rate})
    assert_mistakes(
        model, "sd", {"rate-not-squared": (shape / rate) ** 0.5, "variance-for-sd": shape / rate**2}
    )
    assert_mistakes(
        model,
        shape_and_rate,
        {
            "rate-and-scale-swapped": [shape, 1 / 2 + exposure],
            "parameters-swapped": [2 + events, 5 + exposure],
            "prior-ignored": [events, exposure],
            "data-ignored": [5, 2],
            "shape-not-updated": [5, rate],
            "shape-one-too-large": [shape + 1, rate],
            "rate-not-updated": [shape, 2],
            "prior-rate-dropped": [shape, exposure],
        },
    )


def test_exponential_waits():
    model = solved("gamma-exponential", prior_shape=5, prior_rate=2, times=[1, 2, 4], multipliers=[2, 1, 4])
    assert_mistakes(
        model,
        shape_and_rate,
        {
            "poisson-update": [5 + 20, 2 + 3],
            "one-event": [6, 22],
            "multipliers-in-shape": [5 + 7, 22],
            "average-for-total": [8, 2 + 20 / 3],
            "multipliers-ignored": [8, 2 + 7],
            "divided-by-multipliers": [8, 2 + 3.5],
            "average-multiplier": [8, 2 + 7 * 7 / 3],
        },
    )
    assert_mistakes(model, "mean_wait", {"reciprocal-of-mean": 22 / 8, "rate-for-wait": 8 / 22})


def test_poisson_counts():
    assert_mistakes(
        solved("gamma-poisson", prior_shape=5, prior_rate=2, counts=[1, 6, 4], exposures=[2, 1, 4]),
        shape_and_rate,
        {
            "exponential-update": [5 + 7, 2 + 11],
            "average-for-total": [5 + 11 / 3, 9],
            "observations-for-events": [5 + 3, 9],
            "counts-per-exposure": [5 + 7.5, 9],
            "exposures-ignored": [16, 2 + 3],
            "one-exposure": [16, 2 + 7 / 3],
        },
    )


def test_pareto_posterior():
    model = solved("pareto-uniform", prior_scale=2, prior_shape=2, data=[1, 8, 6], query=[4, 10])
    assert_mistakes(
        model, "scale", {"scale-not-updated": 2, "average-for-maximum": 5, "latest-for-maximum": 6}
    )
    assert_mistakes(
        solved("pareto-uniform", prior_scale=9, prior_shape=2, data=[1, 8]),
        "scale",
        {"prior-scale-ignored": 8},
    )
    assert_mistakes(
        model,
        "shape",
        {"exponent-for-shape": 6, "shape-one-too-small": 4, "shape-not-updated": 2, "prior-shape-lost": 3},
    )
    assert_mistakes(
        model,
        "mean",
        {
            "mode-for-mean": 8,
            "twice-the-maximum": 16,
            "mean-ratio-inverted": 8 * 4 / 5,
            "median-for-mean": 8 * 2**0.2,
        },
    )
    assert_mistakes(solved("pareto-uniform", data=[1, 8, 3]), "mean", {"twice-the-average": 8})
    assert_mistakes(
        model, "median", {"mode-for-median": 8, "mean-for-median": 10, "half-for-two": 8 * 0.5**0.2}
    )
    height = 5 / (6 * 8)
    assert_mistakes(
        model,
        "predictive_density",
        {
            "nothing-above-maximum": [height, 0],
            "tail-exponent-too-small": [height, height * 0.8**5],
            "tail-ignored": [height, height],
        },
    )


def test_discrete_prior_on_a_rate():
    rates, priors, counts = np.array([1.0, 3]), np.array([0.7, 0.3]), np.array([1, 5, 3])
    given = {"rates": rates, "prior_weights": priors, "counts": counts.tolist(), "next_count": 2}
    model, each = solved("poisson-discrete-prior", **given), poisson.pmf(counts[:, None], rates)
    likelihood = each.prod(axis=0)
    posterior = shares(priors * likelihood)
    assert_mistakes(
        model,
        "posterior",
        {
            "prior-dropped": shares(likelihood),
            "priors-swapped": shares(priors[::-1] * likelihood),
            "prior-for-each-count": shares(priors**3 * likelihood),
            "data-ignored": priors,
            "one-exponential": shares(priors * rates**9 * np.exp(-rates)),
            "number-for-total": shares(priors * rates**3 * np.exp(-3 * rates)),
            "first-count-only": shares(priors * each[0]),
            "last-count-only": shares(priors * each[-1]),
            "likelihoods-added": shares(priors * each.sum(axis=0)),
            "average-as-one-count": shares(priors * poisson.pmf(3, rates)),
            "not-normalised": priors * likelihood,
            "odds-for-probability": posterior / (1 - posterior),
        },
    )
    assert_mistakes(
        solved("poisson-discrete-prior", **given, exposures=[1, 2, 2]),
        "posterior",
        {"exposures-ignored": posterior},
    )
    assert_mistakes(model, "mean", {"mode-for-mean": 3, "sample-mean": counts.mean()})
    assert_mistakes(
        model,
        "predictive",
        {"mean-plugged-in": poisson.pmf(2, posterior @ rates), "mode-plugged-in": poisson.pmf(2, 3)},
    )
