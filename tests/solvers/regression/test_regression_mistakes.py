"""Each expected value is worked out from the explanation that the student reads."""

import numpy as np
from numpy.linalg import solve
from scipy.special import expit
from support.solving.mistakes import assert_mistakes
from support.solving.symbolic import solved

x, y = np.array([1.0, 2, 4, 7]), np.array([2.0, 5, 4, 11])
X = np.c_[x, [3, 1, 2, 6]]
dx, dy, centred = x - x.mean(), y - y.mean(), X - X.mean(axis=0)
sxx, sxy, syy = dx @ dx, dx @ dy, dy @ dy


def test_least_squares():
    line, slope = solved("linear-regression", X=x, y=y, query=3), sxy / sxx
    assert_mistakes(
        line,
        "slope",
        {
            "through-the-origin": x @ y / (x @ x),
            "features-not-squared": sxy / abs(dx).sum(),
            "x-regressed-on-y": sxy / syy,
            "slope-inverted": sxx / sxy,
            "divisors-mixed": (sxy / 4) / (sxx / 3),
            "products-not-centred": x @ y / sxx,
            "correlation-for-slope": np.corrcoef(x, y)[0, 1],
            "end-points-only": (11 - 2) / (7 - 1),
        },
    )
    assert_mistakes(
        line, "intercept", {"intercept-sign": y.mean() + slope * x.mean(), "mean-for-intercept": y.mean()}
    )
    assert_mistakes(line, "prediction", {"intercept-left-out": 3 * slope, "slope-for-prediction": slope})
    errors = dy - slope * dx
    sse = errors @ errors
    assert_mistakes(line, "sse", {"residuals-not-squared": abs(errors).sum(), "mean-for-sum": sse / 4})
    assert_mistakes(
        line,
        "r2",
        {
            "targets-not-centred": 1 - sse / (y @ y),
            "unexplained-share": sse / syy,
            "r-not-squared": np.corrcoef(x, y)[0, 1],
        },
    )
    assert_mistakes(
        solved("linear-regression", X=x, y=y, fit_intercept=False), "slope", {"intercept-added": slope}
    )
    assert_mistakes(
        solved("linear-regression", X=X, y=y),
        "coefficients",
        {"features-fitted-apart": dy @ centred / (centred**2).sum(axis=0)},
    )


def test_ridge_regression():
    def fit(added):
        return solve(centred.T @ centred + added, centred.T @ dy)

    penalty = 3 * np.eye(2)
    assert_mistakes(
        solved("ridge-regression", X=X, y=y, penalty=3),
        "coefficients",
        {
            "penalty-ignored": fit(0),
            "penalty-doubled": fit(2 * penalty),
            "penalty-halved": fit(penalty / 2),
            "penalty-times-n": fit(4 * penalty),
            "penalty-subtracted": fit(-penalty),
            "penalty-in-every-entry": fit(3),
            "shrunk-by-one-plus-penalty": fit(0) / 4,
            "through-the-origin": solve(X.T @ X + penalty, X.T @ y),
            "features-fitted-apart": dy @ centred / ((centred**2).sum(axis=0) + 3),
        },
    )
    assert_mistakes(
        solved("ridge-regression", X=x, y=y, penalty=3),
        "slope",
        {
            "features-not-squared": sxy / (abs(dx).sum() + 3),
            "x-regressed-on-y": sxy / (syy + 3),
            "slope-inverted": (sxx + 3) / sxy,
            "products-not-centred": x @ y / (sxx + 3),
            "correlation-for-slope": np.corrcoef(x, y)[0, 1],
            "end-points-only": 9 / 6,
        },
    )


def test_locally_weighted_regression():
    def predict(weights):
        return np.polyval(np.polyfit(x, y, 1, w=np.sqrt(weights)), 3)

    def line(slope, x_mean, y_mean):
        return y_mean + slope * (3 - x_mean)

    squares = (x - 3) ** 2
    w = np.exp(-squares / 4.5)
    x_mean, y_mean = w @ x / w.sum(), w @ y / w.sum()
    u, v = x - x_mean, y - y_mean
    assert_mistakes(
        solved("lwlr", x=x, y=y, query=3, tau=1.5),
        "prediction",
        {
            "unweighted": predict(np.ones(4)),
            "minus-dropped": predict(1 / w),
            "two-dropped": predict(np.exp(-squares / 2.25)),
            "tau-not-squared": predict(np.exp(-squares / 3)),
            "two-squared": predict(np.exp(-squares / 9)),
            "distance-not-squared": predict(np.exp(-abs(x - 3) / 4.5)),
            "kernel-at-origin": predict(np.exp(-(x**2) / 4.5)),
            "centres-unweighted": line(w @ (dx * dy) / (w @ dx**2), x.mean(), y.mean()),
            "squares-unweighted": line(w @ (u * v) / (u @ u), x_mean, y_mean),
            "products-unweighted": line(u @ v / (w @ u**2), x_mean, y_mean),
            "weighted-mean": y_mean,
            "plain-mean": y.mean(),
            "through-the-origin": 3 * w @ (x * y) / (w @ x**2),
            "features-not-squared": line(w @ (u * v) / (w @ abs(u)), x_mean, y_mean),
            "x-regressed-on-y": line(w @ (u * v) / (w @ v**2), x_mean, y_mean),
        },
    )


def test_logistic_model():
    rows, w, labels = np.array([[1, 0], [1, 1], [0, 1]]), np.array([0.8, -0.5]), np.array([1, 0, 1])
    model, z = solved("logistic", X=rows, weights=w.tolist(), bias=0.3, y=labels.tolist()), rows @ w + 0.3
    assert_mistakes(
        model,
        "probabilities",
        {
            "bias-dropped": expit(z - 0.3),
            "bias-subtracted": expit(z - 0.6),
            "features-ignored": [expit(w.sum() + 0.3)] * 3,
            "zeros-as-minus-one": expit(np.where(rows, rows, -1) @ w + 0.3),
            "weight-signs-lost": expit(rows @ abs(w) + 0.3),
            "other-class": 1 / (1 + np.exp(z)),
            "base-ten": 1 / (1 + 10**-z),
            "logit-for-probability": z,
            "odds-for-probability": np.exp(z),
        },
    )
    p = expit(z)
    true = np.where(labels, p, 1 - p)
    assert_mistakes(
        model,
        "log_loss",
        {
            "labels-ignored": -np.log(p).mean(),
            "class-zero-skipped": -(labels * np.log(p)).mean(),
            "errors-for-losses": abs(labels - p).mean(),
            "sum-for-mean": -np.log(true).sum(),
            "bits": -np.log2(true).mean(),
            "common-logarithm": -np.log10(true).mean(),
        },
    )


def test_gradient_step():
    design, w, labels = np.c_[np.ones(4), x], np.array([-0.5, 0.3]), np.array([1, 0, 0, 1])

    def step(errors):
        return w - 0.1 * errors @ design

    z = design @ w
    p, online = expit(z), w
    for row, label in zip(design, labels, strict=True):
        online = online - 0.1 * (expit(row @ online) - label) * row
    errors = p - labels
    assert_mistakes(
        solved("gradient-step", X=x, y=labels, weights=w, loss="sum_log_loss", learning_rate=0.1),
        "next_weights",
        {
            "bias-left-out": step(expit(0.3 * x) - labels),
            "sigmoid-skipped": step(z - labels),
            "hard-predictions": step(p.round() - labels),
            "sigmoid-sign": step(expit(-z) - labels),
            "wrong-sign": step(-errors),
            "error-signs-lost": step(abs(errors)),
            "sigmoid-derivative-kept": step(errors * p * (1 - p)),
            "sum-and-mean-confused": step(errors / 4),
            "feature-dropped": w - 0.1 * errors.sum(),
            "first-example-only": step(errors * [1, 0, 0, 0]),
            "one-example-at-a-time": online,
            "learning-rate-dropped": w - errors @ design,
            "change-for-weight": step(errors) - w,
            "bias-not-updated": [w[0], step(errors)[1]],
        },
    )
    assert_mistakes(
        solved("gradient-step", X=x, y=y, weights=w),
        "gradient",
        {"factor-two": (z - y) @ design / 4, "sum-and-mean-confused": 2 * (z - y) @ design},
    )
    assert_mistakes(
        solved("gradient-step", X=x, y=y, weights=w, loss="half_sum_squared"),
        "gradient",
        {"factor-two": 2 * (z - y) @ design},
    )
