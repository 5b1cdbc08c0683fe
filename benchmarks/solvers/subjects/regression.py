"""Large problems for the regressions."""

from problems import large
from samples import classes, line, points


@large("linear-regression", "coefficients", "r2")
def many_rows_and_features(rng):
    return line(rng, 60, 20)


@large("linear-regression")
def high_degree(rng):
    return {"X": rng.uniform(-5, 5, 60).round(1), "y": points(rng, 60), "feature_degree": 20}


@large("ridge-regression")
@large("lasso")
@large("kernel-ridge")
def with_penalty(rng):
    return line(rng, 60, 20) | {"penalty": 50}


@large("lasso")
def many_sweeps(rng):
    return line(rng, 60, 20) | {"penalty": 50, "sweeps": 20}


@large("soft-threshold")
def many_weights(rng):
    return {"weights": points(rng, 50), "penalty": 2}


@large("gaussian-process", "prediction", "variance", "log_marginal_likelihood")
def many_observations(rng):
    return line(rng, 40, 1) | {"kernel": "rbf", "bandwidth": 1, "noise_variance": 0.1, "query": 0.5}


@large("gaussian-process", "prediction", "variance")
def little_noise(rng):
    return line(rng, 30, 1) | {"kernel": "rbf", "bandwidth": 1, "noise_variance": 1e-8, "query": 0.5}


@large("gradient-step")
def many_examples(rng):
    return line(rng, 40, 20) | {"weights": points(rng, 21), "learning_rate": 0.01}


@large("logistic", "probabilities", "log_loss", "gradient")
def many_classes(rng):
    return classes(rng, 60, 20, 30) | {"weights": points(rng, 30, 20)}


@large("lwlr")
def many_neighbours(rng):
    data = line(rng, 60, 10)
    return {"x": data["X"], "y": data["y"], "query": points(rng, 10), "tau": 3}


@large("regression-loss", "objective", "gradient")
def many_residuals(rng):
    return line(rng, 60, 20) | {"weights": points(rng, 20), "loss": "huber", "penalty": 0.1}
