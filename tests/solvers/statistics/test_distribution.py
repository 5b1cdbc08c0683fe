import numpy as np
import pytest
from scipy import stats
from support.solving.posed import assert_mistake, assert_refuses, assert_solves

SOLVER = "distribution"

LAWS = [
    ("normal", {"mean": -1, "sd": 2}, stats.norm(-1, 2)),
    ("log-normal", {"mu": 1, "sigma": 0.5}, stats.lognorm(0.5, scale=np.e)),
    ("uniform", {"low": -1, "high": 4}, stats.uniform(-1, 5)),
    ("exponential", {"mean": 4}, stats.expon(scale=4)),
    ("gamma", {"shape": 0.4, "scale": 3}, stats.gamma(0.4, scale=3)),
    ("chi-square", {"df": 700}, stats.chi2(700)),
    ("beta", {"a": 0.5, "b": 30}, stats.beta(0.5, 30)),
    ("laplace", {"scale": 2}, stats.laplace(0, 2)),
    ("student-t", {"df": 3}, stats.t(3)),
    ("pareto", {"shape": 3, "minimum": 2}, stats.pareto(3, scale=2)),
    ("bernoulli", {"p": 0.3}, stats.bernoulli(0.3)),
    ("binomial", {"n": 100_000, "p": 0.3}, stats.binom(100_000, 0.3)),
    ("poisson", {"mean": 4.5}, stats.poisson(4.5)),
    ("geometric", {"p": 0.2}, stats.geom(0.2)),
    ("negative-binomial", {"r": 3, "p": 0.4}, stats.nbinom(3, 0.4)),
    ("hypergeometric", {"population": 20, "successes": 15, "draws": 8}, stats.hypergeom(20, 15, 8)),
    ("discrete-uniform", {"low": -2, "high": 4}, stats.randint(-2, 5)),
    ("categorical", {"probabilities": [0.25, 0.5, 0.25]}, stats.binom(2, 0.5)),
]
VECTORS = [
    (
        "multivariate-normal",
        {"mean": [1, 0], "covariance": [[2, 1], [1, 3]]},
        stats.multivariate_normal([1, 0], [[2, 1], [1, 3]]),
        [0, 2],
    ),
    (
        "multinomial",
        {"n": 4, "probabilities": [0.2, 0.3, 0.5]},
        stats.multinomial(4, [0.2, 0.3, 0.5]),
        [1, 0, 3],
    ),
    ("dirichlet", {"alpha": [1, 2, 3]}, stats.dirichlet([1, 2, 3]), [0.2, 0.3, 0.5]),
]
COIN = {"family": "binomial", "parameters": {"n": 2, "p": 0.5}, "at": 1, "data": [0, 1]}


def log_density(law, x):
    return law.logpmf(x) if hasattr(law, "logpmf") else law.logpdf(x)


@pytest.mark.parametrize("level", [1e-4, 0.6, 0.999])
@pytest.mark.parametrize(("family", "parameters", "law"), LAWS)
def test_agrees_with_scipy(write, family, parameters, law, level):
    x, data = law.ppf(level), law.rvs(5, random_state=0)
    assert_solves(
        write,
        SOLVER,
        {"family": family, "parameters": parameters, "at": x, "level": level, "data": data},
        quantile=x,
        cumulative=law.cdf(x),
        above=law.sf(x),
        density=np.exp(log_density(law, x)),
        log_likelihood=log_density(law, data).sum(),
        mean=law.mean(),
        sd=law.std(),
    )


@pytest.mark.parametrize(("family", "parameters", "law", "x"), VECTORS)
def test_vectors_agree_with_scipy(write, family, parameters, law, x):
    assert_solves(
        write,
        SOLVER,
        {"family": family, "parameters": parameters, "at": x},
        log_density=log_density(law, x),
        variance=law.cov() if callable(law.cov) else law.cov,
    )


@pytest.mark.parametrize(
    ("given", "expected"),
    [
        (
            COIN | {"between": [1, 2], "level": 0.75},
            {"interval_probability": 0.75, "quantile": 1, "below": 0.25},
        ),
        (COIN | {"at": 0.5, "data": [3]}, {"density": 0, "likelihood": 0}),
        ({"family": "Gaussian", "at": 50, "level": 0.5}, {"density": None, "quantile": 0}),
        ({"family": "t", "parameters": {"df": 1}, "level": 0.75}, {"mean": None, "quantile": 1}),
    ],
)
def test_problems_worked_by_hand(write, given, expected):
    assert_solves(write, SOLVER, given, **expected)


@pytest.mark.parametrize(
    ("mistake", "given", "expected"),
    [
        (
            "variance-and-sd-confused",
            {"family": "normal", "parameters": {"variance": 4}, "at": 2},
            {"z_score": 0.5},
        ),
        ("rate-and-scale-confused", {"family": "exponential", "parameters": {"rate": 4}}, {"mean": 4}),
        ("end-left-out", COIN, {"at_least": 0.25}),
        ("other-tail", COIN, {"cumulative": 0.25}),
        ("densities-added", COIN, {"likelihood": 0.75}),
    ],
)
def test_mistakes(mistake, given, expected):
    assert_mistake(SOLVER, mistake, given, **expected)


@pytest.mark.parametrize(
    ("given", "message"),
    [
        ({"family": "normal", "parameters": {"sigma": 2}}, "variance or sd"),
        ({"family": "bernoulli", "parameters": {"p": 2}}, "parameter 'p'"),
        ({"family": "uniform", "parameters": {"low": 2, "high": 2}}, "below"),
    ],
)
def test_refusals(write, given, message):
    assert_refuses(write, SOLVER, given, message)
