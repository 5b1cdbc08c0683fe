"""Large problems for the symbolic solvers."""

from problems import large


def _names(letter, count):
    return [f"{letter}{k}" for k in range(1, count + 1)]


def _categorical(count):
    """Returns a density in one-hot variables, whose last probability is what the others leave."""
    xs, ps = _names("x", count), _names("p", count)
    last = f"(1 - {' - '.join(ps)})^(1 - {' - '.join(xs)})"
    return {"density": " * ".join([*(f"{p}^{x}" for p, x in zip(ps, xs, strict=True)), last]), "variable": xs}


def _network(rng, size, parents):
    names = _names("x", size)
    return {
        name: {"parents": sorted(rng.choice(names[:k], min(k, parents), replace=False)) if k else []}
        for k, name in enumerate(names)
    }


@large("mle", "estimate")
def many_observations(rng):
    return {"density": "b^a * x^(a - 1) * exp(-b*x) / gamma(a)", "data": rng.gamma(3, 2, 2000)}


@large("mle", "estimator")
def many_outcomes(rng):
    ps = _names("p", 20)
    return {"table": dict(zip(_names("c", 21), [*ps, f"1 - {' - '.join(ps)}"], strict=True))}


@large("mle", "estimator")
def many_variables(rng):
    xs = _names("x", 20)
    return {"density": " * ".join(f"r{k} * exp(-r{k} * {x})" for k, x in enumerate(xs)), "variable": xs}


@large("mle", "estimate", refused=True)
def many_covariates(rng):
    xs = _names("x", 10)
    mean = " + ".join(f"w{k} * {x}" for k, x in enumerate(xs))
    density = f"exp(-(y - ({mean}))^2 / 2) / sqrt(2*pi)"
    return {"density": density, "variable": "y", "covariate": xs, "data": rng.normal(size=(60, 11))}


@large("map-estimate-symbolic", "estimator")
def many_outcomes_and_a_prior(rng):
    ps = _names("p", 10)
    shares = [*ps, f"(1 - {' - '.join(ps)})"]
    table = dict(zip(_names("c", 11), shares, strict=True))
    return {"table": table, "prior": " * ".join(f"{share}^(a - 1)" for share in shares)}


@large("conjugate-posterior", "mean")
def many_counts(rng):
    density = "lam^x * exp(-lam) / factorial(x)"
    return {"density": density, "prior": "lam^2 * exp(-3*lam)", "data": rng.poisson(4, 2000)}


@large("normal-gamma-posterior", "hyperparameters")
def many_measurements(rng):
    return {
        "density": "sqrt(tau / (2*pi)) * exp(-tau * (x - mu)^2 / 2)",
        "prior": "tau^(3/2) * exp(-2*tau - 3*tau*(mu - 1)^2 / 2)",
        "data": rng.normal(1e5, 2, 2000),
    }


@large("exponential-family", "eta", "log_partition")
def many_classes(rng):
    return _categorical(20)


@large("moments-symbolic", "mean", "variance")
def high_power(rng):
    return {"density": "exp(-(x - mu)^2 / (2*sigma^2)) / sqrt(2*pi*sigma^2)", "function": "x^20"}


@large("moments-symbolic", "mean", "variance")
def long_polynomial(rng):
    function = " + ".join(f"c{k} * x^{k}" for k in range(1, 11))
    return {"density": "lam * exp(-lam*x)", "function": function}


@large("divergence-symbolic", "kl")
def two_betas(rng):
    return {
        "density": "x^(a - 1) * (1 - x)^(b - 1) / B(a, b)",
        "other": "x^(c - 1) * (1 - x)^(d - 1) / B(c, d)",
    }


@large("fisher-information", "information", "bound")
def function_of_two_parameters(rng):
    return {"density": "b^a * x^(a - 1) * exp(-b*x) / gamma(a)", "target": "a / b"}


@large("estimator-bias-symbolic", "bias", "variance", "mse")
def many_weights(rng):
    estimator = " + ".join(f"{weight} * x[{k}] / 150" for k, weight in enumerate(rng.integers(1, 9, 30), 1))
    return {"observation_mean": "mu", "observation_variance": "s", "estimator": estimator, "target": "mu"}


@large("estimator-bias-symbolic", "bias", "variance")
def sample_variance(rng):
    return {
        "density": "lam * exp(-lam*x)",
        "estimator": "Sum((x[i] - xbar)^2, (i, 1, 12)) / 12",
        "target": "1 / lam^2",
    }


@large("gradient", "gradient")
def many_weights_in_a_loss(rng):
    p = f"sigmoid({' + '.join(f'w{k} * x{k}' for k in range(20))})"
    return {"function": f"-y * log({p}) - (1 - y) * log(1 - {p})", "variable": [f"w{k}" for k in range(20)]}


@large("gradient", "gradient")
def deep_chain(rng):
    output = "x"
    for weight in _names("w", 10):
        output = f"tanh({weight} * {output} + b)"
    return {"function": f"({output} - y)^2", "variable": _names("w", 10)}


@large("gradient", "value")
def many_examples(rng):
    at = {"x": rng.normal(size=200), "y": rng.normal(size=200), "w": 0.5, "b": 1}
    return {"function": "Sum((y[i] - w*x[i] - b)^2, (i, 1, n))", "variable": ["w", "b"], "at": at}


@large("minimiser", "minimiser")
def many_unknowns(rng):
    xs = _names("x", 20)
    squares = [f"({a} - {b} - {rng.integers(1, 9)})^2" for a, b in zip(xs, ["0", *xs], strict=False)]
    return {"function": " + ".join(squares), "variable": xs, "constraints": f"{' + '.join(xs)} = c"}


@large("minimiser", "minimiser")
def many_features(rng):
    ws = _names("w", 4)
    fit = " - ".join(f"{w} * x{k}[i]" for k, w in enumerate(ws))
    return {"function": f"Sum((y[i] - {fit})^2, (i, 1, n))", "variable": ws}


@large("matrix-gradient", "derivative")
def many_layers(rng):
    output = "x"
    for matrix in _names("W", 10):
        output = f"sigmoid({matrix}*{output})"
    return {"function": f"norm({output} - y)^2", "variable": "W1"}


@large("matrix-gradient", "value", "hessian_value")
def large_matrices(rng):
    at = {"X": rng.normal(size=(100, 30)), "y": rng.normal(size=100), "w": rng.normal(size=30), "lam": 2}
    return {"function": "norm(X*w - y)^2 + lam*w^T*w", "variable": "w", "at": at}


@large("matrix-minimiser", "minimiser")
def many_terms(rng):
    return {"function": " + ".join(f"norm(A{k}*w - b{k})^2" for k in range(15)), "variable": "w"}


@large("matrix-minimiser", "value")
def many_constraints(rng):
    at = {"X": rng.normal(size=(100, 30)), "y": rng.normal(size=100), "C": rng.normal(size=(10, 30))}
    at["d"] = rng.normal(size=10)
    return {"function": "norm(X*w - y)^2", "variable": "w", "constraint": "C*w = d", "at": at}


@large("gaussian-posterior-symbolic", "mean_value", "covariance_value")
def large_design(rng):
    return {
        "variable": "w",
        "observation": "y",
        "observation_mean": "X*w",
        "noise": "sigma^2*I",
        "prior_covariance": "tau^2*I",
        "at": {"X": rng.normal(size=(100, 30)), "y": rng.normal(size=100), "sigma": 2, "tau": 3},
    }


@large("gaussian-network-symbolic", "entry")
def large_tree(rng):
    return {"nodes": _network(rng, 20, 1), "pair": ["x20", "x19"]}


@large("gaussian-network-symbolic", "entry", refused=True)
def dense_network(rng):
    return {"nodes": _network(rng, 20, 5), "pair": ["x20", "x19"]}


@large("parameter-count", "parameters")
def many_layers_of_nodes(rng):
    names = _names("layer", 30)
    layers = {
        name: {"size": f"M{k}", "states": f"K{k}", "parents": names[max(0, k - 2) : k]}
        for k, name in enumerate(names)
    }
    return {"layers": layers}


@large("signal-amplitude", "amplitude")
def many_samples(rng):
    return {"signal": "0.99^n * cos(pi*n/7)", "samples": rng.normal(size=1000)}
