"""Each expected value is worked out from the explanation that the student reads."""

import numpy as np
import sympy as sp
from support.solving.mistakes import assert_mistakes
from support.solving.symbolic import over, solved

x, t, eta, K, M = sp.symbols("x t eta1 K M")
DATA = np.array([1, 2, 4])
RAYLEIGH = "x / t * exp(-x^2 / (2 * t))"


def test_rules_of_differentiation():
    def derivative(function, expected):
        assert_mistakes(solved("gradient", function=function), "derivative", expected)

    derivative(
        "(1 - 3*x)^4",
        {
            "inner-derivative-forgotten": 4 * (1 - 3 * x) ** 3,
            "inner-sign-lost": 12 * (1 - 3 * x) ** 3,
            "inner-factor-lost": -4 * (1 - 3 * x) ** 3,
            "exponent-not-brought-down": -3 * (1 - 3 * x) ** 3,
            "exponent-not-lowered": -12 * (1 - 3 * x) ** 4,
        },
    )
    derivative(
        "x^2 * sin(x)",
        {"derivatives-multiplied": 2 * x * sp.cos(x), "half-of-product-rule": x**2 * sp.cos(x)},
    )
    derivative("exp(3*x)", {"power-rule-for-exponential": 3 * x * 3 * sp.exp(3 * x)})
    derivative("sin(3*x)", {"outer-function-kept": 3 * sp.sin(3 * x), "outer-function-dropped": 3})
    sigmoid = 1 / (1 + sp.exp(-x))
    derivative("sigmoid(x)", {"sigmoid-slope-with-plus": sigmoid * (1 + sigmoid)})


def test_maximum_likelihood():
    def estimate(density, expected, **given):
        assert_mistakes(solved("mle", density=density, data=DATA.tolist(), **given), "estimate", expected)

    # The log likelihood is -3 ln t - 21 / (2 t).
    estimate(
        RAYLEIGH,
        {
            "factor-in-exponent-lost": 21 / 3,
            "normaliser-counted-once": 21 / 2,
            "function-of-sum": 49 / 6,
            "plain-sum": 7 / 6,
            "one-observation-fewer": 21 / 4,
            "upside-down": 6 / 21,
            "sample-mean": 7 / 3,
            "factor-lost-in-derivative": 21 / 3,
        },
    )
    estimate(RAYLEIGH, {"bounds-ignored": 21 / 6}, bounds=[0, 2])
    estimate("t^2 * x * exp(-t * x)", {"power-of-normaliser-lost": 3 / 7})
    # The score is 6 / t - 14 t.
    estimate("t^2 * exp(-t^2 * x)", {"root-not-taken": 3 / 7, "exponent-not-lowered": (3 / 7) ** (1 / 3)})
    estimate("indicator(0 <= x <= t) / t", {"wrong-end": 1})
    assert_mistakes(
        solved("mle", density="t * (1 - t)^x"),
        lambda solver: over(solver.score[0], DATA.tolist()),
        {"inner-sign-lost": 3 / t + 7 / (1 - t)},
    )


def test_conjugate_posterior():
    # The prior is Gamma(5, 4), and the posterior Gamma(5 + 6, 4 + 21 / 2).
    model = solved(
        "conjugate-posterior",
        density="t^2 * x^3 * exp(-t * x^2 / 2) / 2",
        prior="t^4 * exp(-4 * t)",
        data=DATA.tolist(),
    )
    assert_mistakes(
        model,
        "mean",
        {
            "factor-in-exponent-lost": 11 / 25,
            "power-of-normaliser-lost": 8 / 14.5,
            "normaliser-counted-once": 7 / 14.5,
            "function-of-sum": 11 / (4 + 49 / 2),
            "plain-sum": 11 / (4 + 7 / 2),
            "prior-dropped": 7 / 10.5,
            "average-for-sum": 11 / (4 + 7 / 2),
            "count-and-sum-swapped": (5 + 2 * 21) / (4 + 3 / 2),
            "exponent-for-shape": 10 / 14.5,
            "mode-for-mean": 10 / 14.5,
            "hyperparameters-swapped": 14.5 / 11,
        },
    )
    assert_mistakes(
        solved("conjugate-posterior", density="t * (1 - t)^x", prior="t * (1 - t)", data=DATA.tolist()),
        "mean",
        {"plain-ratio": 5 / 9},
    )


def test_exponential_family():
    assert_mistakes(
        solved("exponential-family", density="t^x * (1 - t)^(1 - x)"),
        "eta",
        {
            "term-of-exponent-missed": sp.log(t),
            "terms-of-exponent-added": sp.log(t * (1 - t)),
            "logarithm-forgotten": t / (1 - t),
            "given-parameter-for-natural": t,
        },
    )
    assert_mistakes(
        solved("exponential-family", density=RAYLEIGH),
        "eta",
        {"factor-in-exponent-lost": -1 / t, "sign-of-eta-lost": 1 / (2 * t)},
    )
    assert_mistakes(
        solved("exponential-family", density="exp(-x / t) / t"), "eta", {"divisor-for-factor": -t}
    )
    assert_mistakes(
        solved("exponential-family", density="t^2 * x * exp(-t * x)"),
        "g",
        {"power-of-normaliser-lost": -eta, "h-counted-in-g": x * eta**2},
    )
    assert_mistakes(
        solved("exponential-family", density="t^x * exp(-t) / factorial(x)"),
        "log_partition",
        {
            "not-inverted": sp.log(eta),
            "sign-lost-in-inverse": sp.exp(-eta),
            "sign-of-log-partition": -sp.exp(eta),
            "partition-without-logarithm": sp.exp(sp.exp(eta)),
        },
    )


def test_parameter_count():
    layers = {"cause": {"size": "M", "states": 3}, "effect": {"size": 4, "states": "K", "parents": ["cause"]}}
    assert_mistakes(
        solved("parameter-count", layers=layers),
        "parameters",
        {
            "all-entries-counted": 3 * M + 4 * K * 3**M,
            "parent-states-added": 2 * M + 4 * (K - 1) * 3 * M,
            "one-row-for-each-parent": 2 * M + 4 * (K - 1) * M,
            "one-subtracted-for-each-table": 2 * M + 4 * (K * 3**M - 1),
            "roots-forgotten": 4 * (K - 1) * 3**M,
            "tables-shared": 2 + (K - 1) * 3**M,
            "full-joint-reported": 3**M * K**4 - 1,
        },
    )


def test_signal_amplitude():
    def fit(signal):
        return DATA @ signal / (signal @ signal)

    n = np.arange(3)
    signal = 0.5**n * np.cos(n)
    assert_mistakes(
        solved("signal-amplitude", signal="(1/2)^n * cos(n)", samples=DATA.tolist()),
        "amplitude",
        {
            "index-shifted": fit(0.5 ** (n + 1) * np.cos(n + 1)),
            "damping-ignored": fit(np.cos(n)),
            "sine-and-cosine-swapped": fit(0.5**n * np.sin(n)),
            "samples-not-weighted": 7 / (signal @ signal),
            "denominator-not-squared": DATA @ signal / signal.sum(),
            "divided-by-count": DATA @ signal / 3,
            "energy-of-samples": DATA @ signal / 21,
            "divided-by-norm": DATA @ signal / np.sqrt(signal @ signal),
            "half-left-over": fit(signal) / 2,
        },
    )
