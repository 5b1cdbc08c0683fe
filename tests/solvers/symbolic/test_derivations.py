"""Every entry of the reference: through a solver if one derives it, and otherwise numerically."""

from pathlib import Path

import numpy as np
import pytest
import sympy as sp
import yaml
from numpy.testing import assert_allclose
from scipy import integrate, optimize, stats
from support.solving.symbolic import assert_equal, expected, over, solved

REFERENCE = Path(__file__).parents[2] / "reference" / "derivations.yaml"
CASES = {case["id"]: case for case in yaml.safe_load(REFERENCE.read_text(encoding="utf-8"))}
BERNOULLI = "t^x * (1 - t)^(1 - x)"
CHECKS = {}


def checks(*ids):
    return lambda check: CHECKS.update(dict.fromkeys(ids, check))


@pytest.mark.parametrize("name", CASES)
def test_reference_derivation(name):
    CHECKS[name](CASES[name]["given"], CASES[name]["expect"])


def with_sum(formula, name):
    return formula.xreplace(dict.fromkeys(formula.atoms(sp.Sum), sp.Symbol(name)))


def number(text, **values):
    return float(expected(text).subs({sp.Symbol(name): value for name, value in values.items()}))


@checks("D1-chain-symbolic")
def chain(given, expect):
    nodes = {
        f"x{i}": {"offset": b, "variance": given["v"][i], "parents": {}} for i, b in enumerate(given["b"])
    }
    for parent, child, weight in given["edges_parent_child_weight"]:
        nodes[f"x{child}"]["parents"][f"x{parent}"] = weight
    solver = solved("gaussian-network-symbolic", nodes=nodes)
    assert sp.Matrix(solver.mean) == sp.Matrix(expect["mean"])
    assert sp.Matrix(solver.covariance) == sp.Matrix(expect["cov"]).expand()


@checks("D4-D9-symbolic")
def gamma_posterior(given, expect):
    for density, more in (("t * exp(-t * x)", {}), ("c * t * exp(-c * t * x)", {"covariate": "c"})):
        solver = solved("conjugate-posterior", density=density, prior="t^(a - 1) * exp(-b * t)", **more)
        assert_equal(with_sum(solver.kernel, "s"), given["unnormalised_posterior"])
        assert_equal(with_sum(solver.mean, "s"), expect["mean"])


@checks("D5-symbolic")
def bernoulli_estimator(given, expect):
    solver = solved("mle", density="theta^x * (1 - theta)^(1 - x)")
    assert_equal(with_sum(solver.log_likelihood, "k"), given["loglik"])
    assert_equal(with_sum(solver.estimator, "k"), expect["estimator"])


@checks("D7-symbolic")
def parameter_counts(given, expect):
    roots = {"roots": {"size": "M"}}
    pairs = {"size": "M / 2", "parents": {"roots": 2}}
    networks = {
        "chain": {"first": {}, "later": {"size": "M - 1", "parents": {"later": 1}}},
        "one_parent_M_children": {"root": {}, "children": {"size": "M", "parents": ["root"]}},
        "M_parents_one_child": roots | {"child": {"parents": ["roots"]}},
        "fully_connected": {"all": {"size": "M", "parents": {"all": "i - 1"}}},
        "pairs_into_one": roots | {"pairs": pairs, "sink": {"parents": ["pairs"]}},
    }
    for name in given["structures"]:
        assert_equal(solved("parameter-count", layers=networks[name]).parameters, expect[name])


@checks(*(name for name, case in CASES.items() if "family" in case["given"]))
def exponential_form(given, expect):
    counts = {"variable": ["m1", "m2"], "parameter": ["mu1", "mu2"], "minimal": "minimal" in given["family"]}
    solver = solved(
        "exponential-family", density=given["density"], **counts if "m1" in given["density"] else {}
    )
    found = [*solver.eta, *solver.u, solver.h, solver.g]
    for formula, wanted in zip(found, [*expect["eta"], *expect["u"], expect["h"], expect["g"]], strict=True):
        assert_equal(formula, wanted, eta2=-0.4)


@checks("K2i-convex-combination")
def beta_posterior(given, expect):
    mean = solved("conjugate-posterior", density=BERNOULLI, prior="t^(a - 1) * (1 - t)^(b - 1)").mean
    mean = with_sum(mean, "m").subs("n", expected("m + l"))
    weight = expect["weight_on_prior"]
    assert_equal(mean, expect["mean"])
    assert_equal(mean, f"({weight}) * a / (a + b) + (1 - ({weight})) * m / (m + l)")


@checks("K4i-laplace-symbolic")
def laplace_rule(given, expect):
    solver = solved("conjugate-posterior", density=BERNOULLI, prior=1)
    assert_equal(with_sum(solver.kernel, "k"), given["unnormalised_posterior"])
    assert_equal(with_sum(solver.mean, "k"), expect["mean"])


@checks("K4iv-predictive-symbolic")
def predictive_of_words(given, expect):
    for bits in np.ndindex(2, 2):
        words = [
            stats.beta(k + 1, 7 - k + 1).expect(lambda t, x=x: t if x else 1 - t)
            for k, x in zip((2, 6), bits, strict=True)
        ]
        assert number(expect["likelihood"], k1=2, k2=6, n=7, x1=bits[0], x2=bits[1]) == pytest.approx(
            np.prod(words)
        )


@checks("K3-symbolic")
def bayes_decision(given, expect):
    costs = {"c_fp": 2, "c_fn": 5}
    t = number(expect["threshold"], **costs)
    assert number(given["risk_if_predict_1"], t=t, **costs) == pytest.approx(
        number(given["risk_if_predict_0"], t=t, **costs)
    )

    pi0, false_positive_rate, false_negative_rate = 0.7, 0.2, 0.35
    risk = number(expect["balanced_c_fp"], pi0=pi0) * pi0 * false_positive_rate
    risk += number(expect["balanced_c_fn"], pi0=pi0) * (1 - pi0) * false_negative_rate
    assert risk == pytest.approx(false_positive_rate + false_negative_rate)

    p, q = 0.8, 0.3
    joint = np.array([[1 - q, 1 - p], [q, p]]) / 2
    assert list(joint.argmax(axis=1)) == [number(expect["bernoulli_classifier"], x=x) for x in (0, 1)]
    assert joint.min(axis=1).sum() == pytest.approx(number(expect["bernoulli_risk"], p=p, q=q))


@checks("K5-symbolic")
def taxicab(given, expect):
    m = 100
    solver = solved("conjugate-posterior", density="1 / t", support=[0, "t"], prior="1 / t", data=[m])
    assert_equal(solver.posterior, expect["posterior"], m=m)
    assert solver.mean is None and expected(expect["mean"]) == sp.oo

    def above(low, function):
        return integrate.quad(function, low, np.inf, epsabs=0)[0]

    posterior = sp.lambdify("t", solver.posterior)
    assert above(number(expect["median"], m=m), posterior) == pytest.approx(0.5)
    for x, name in ((50, "predictive_x_le_m"), (150, "predictive_x_gt_m")):
        assert above(max(m, x), lambda t: posterior(t) / t) == pytest.approx(number(expect[name], m=m, x=x))
    for b in (60, 200):
        evidence = above(max(m, b), lambda t, b=b: 2 * b**2 / t**3 / t**3)
        assert evidence == pytest.approx(number(expect["evidence"], K=2, b=b, n=3, m=m), rel=1e-9, abs=0)


@checks("K7-symbolic")
def bic(given, expect):
    n, d = 20, 3
    data = np.random.default_rng(0).normal(size=(n, d)) @ np.triu(np.ones((d, d)))
    full = np.cov(data.T, ddof=0)
    values = {
        "n": n,
        "d": d,
        "logdet": np.linalg.slogdet(full)[1],
        "sumlogvar": np.log(full.diagonal()).sum(),
    }
    for name, covariance in (("full", full), ("diag", np.diag(full.diagonal()))):
        count = d + np.count_nonzero(np.triu(covariance))
        fit = stats.multivariate_normal(data.mean(axis=0), covariance).logpdf(data).sum()
        assert number(expect[f"n_params_{name}"], d=d) == count
        wanted = fit + n * d / 2 * np.log(2 * np.pi) - count / 2 * np.log(n)
        assert number(expect[f"bic_{name}"], **values) == pytest.approx(wanted)


@checks("T2-symbolic")
def amplitude(given, expect):
    estimator = solved("signal-amplitude", signal="exp(-n) * sin(theta * n)").estimator
    named = {sp.Function("x")(i): sp.Symbol(f"x{i}") for i in range(4)}
    four = estimator.subs(sp.Symbol("N"), 4).doit().subs(named)
    assert_equal(four, expect["estimator"])
    assert_equal(four, expected(expect["estimator_general"]).subs("n", 4).doit().subs(named))


@checks("L12-symbolic", "L14-symbolic", "L16-symbolic")
def derivative(given, expect):
    solver = solved("gradient", function=given["function"], variable=given["variable"])
    assert_equal(solver.derivative, expect["derivative"])


@checks("S4a-symbolic")
def sequential_variance(given, expect):
    slope = solved("gradient", function=given["log_density"], variable="s2").derivative
    assert_equal(slope, expect["gradient"])
    assert_equal(expected("s2") + expected(expect["coefficient"]) * slope, expect["update"])
    variance = solved(
        "mle", density="exp(-(x - mu)^2 / (2 * s2)) / sqrt(2 * pi * s2)", parameter="s2"
    ).estimator
    before = {"s2": over(variance, [3, 7]), "x": 4, "n": 3}
    assert_equal(expected(expect["update"]).subs(before), over(variance, [3, 7, 4]))


def matrices(given, expect, size=5, **values):
    """The expected results for these matrices, vectors flattened."""
    symbols = {name: sp.MatrixSymbol(name, *shape) for name, shape in given["matrix_symbols"].items()}
    arrays = [np.reshape(values[name], symbol.shape) for name, symbol in symbols.items()]
    return {
        name: np.squeeze(sp.lambdify([*symbols.values()], expected(text, **symbols).subs("n", size))(*arrays))
        for name, text in expect.items()
    }


def covariance(size, seed):
    factor = np.random.default_rng(seed).normal(size=(size, size))
    return factor @ factor.T + np.eye(size)


def assert_gaussian(log_density, mean, cov, normalised=True):
    points = mean + np.random.default_rng(9).normal(size=(12, len(mean)))
    gaps = np.array([log_density(point) for point in points]) - stats.multivariate_normal(mean, cov).logpdf(
        points
    )
    assert_allclose(gaps, 0 if normalised else gaps[0], atol=1e-9)


@checks("S1b-symbolic")
def conditional(given, expect):
    mean, whole, x_b = np.arange(7.0), covariance(7, 0), np.array([1.0, -2.0, 0.5])
    a, b = slice(0, 2), slice(2, 5)
    blocks = {"S_aa": whole[a, a], "S_ab": whole[a, b], "S_bb": whole[b, b]}
    result = matrices(given, expect, mu_a=mean[a], mu_b=mean[b], x_b=x_b, **blocks)
    both, seen = (
        stats.multivariate_normal(mean[:5], whole[:5, :5]),
        stats.multivariate_normal(mean[b], whole[b, b]),
    )
    assert_gaussian(lambda x_a: both.logpdf([*x_a, *x_b]) - seen.logpdf(x_b), result["mean"], result["cov"])


@checks("S2-symbolic")
def linear_gaussian(given, expect):
    rng = np.random.default_rng(1)
    mu, A, b, x = rng.normal(size=2), rng.normal(size=(3, 2)), rng.normal(size=3), rng.normal(size=2)
    Lam, L = covariance(2, 1), covariance(3, 2)
    result = matrices(given, expect, mu=mu, Lam=Lam, A=A, b=b, L=L, x=x)
    precision = np.block([[Lam + A.T @ L @ A, -A.T @ L], [-L @ A, L]])
    joint = stats.multivariate_normal([*mu, *(A @ mu + b)], np.linalg.inv(precision))
    marginal = stats.multivariate_normal(result["x_mean"], result["x_cov"]).logpdf(x)
    assert_gaussian(
        lambda y: joint.logpdf([*x, *y]) - marginal, result["y_given_x_mean"], result["y_given_x_cov"]
    )


@checks("S3-S4b-symbolic")
def covariance_estimates(given, expect):
    data = np.random.default_rng(2).normal(size=(5, 2))
    earlier, e, centred = data[:4], data[4], data - data.mean(axis=0)
    C = earlier.T @ earlier / 4

    def log_density(entries):
        matrix = entries.reshape(2, 2)
        return -np.log(np.linalg.det(matrix)) / 2 - e @ np.linalg.solve(matrix, e) / 2

    slope = optimize.approx_fprime(C.ravel(), log_density).reshape(2, 2)
    running = {"Cr": np.cov(earlier.T, ddof=0), "er": e - earlier.mean(axis=0)}
    result = matrices(given, expect, R=centred, C=C, e=e, Grad=slope, **running)
    assert_allclose(result["gradient"], slope, rtol=1e-4)
    assert_allclose(result["update_known_mean"], data.T @ data / 5)
    assert_allclose(result["robbins_monro_step"], data.T @ data / 5, rtol=1e-4)
    assert_allclose(result["update_running_mean"], np.cov(data.T, ddof=0))

    def cost(entries):
        root = np.array([[entries[0], 0], entries[1:]])
        return -stats.multivariate_normal([0, 0], root @ root.T).logpdf(centred).sum()

    a, b, c = optimize.minimize(cost, [1, 0, 1], bounds=[(0.1, 9), (-9, 9), (0.1, 9)]).x
    assert_allclose(result["cov_mle"], [[a * a, a * b], [a * b, b * b + c * c]], rtol=1e-3)


@checks("S5-symbolic")
def posterior_of_a_mean(given, expect):
    data, C, C0, mu0 = (
        np.random.default_rng(3).normal(size=(5, 2)),
        covariance(2, 3),
        covariance(2, 4),
        [1, -2],
    )
    result = matrices(given, expect, C=C, C0=C0, mu0=mu0, xbar=data.mean(axis=0))

    def log_posterior(mu):
        return (
            stats.multivariate_normal(mu0, C0).logpdf(mu)
            + stats.multivariate_normal(mu, C).logpdf(data).sum()
        )

    assert_gaussian(log_posterior, result["mean"], result["cov"], normalised=False)
