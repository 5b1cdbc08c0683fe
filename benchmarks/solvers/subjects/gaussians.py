"""Large problems for the solvers of Gaussian distributions."""

from problems import large
from samples import covariance, points


@large("gaussian-mle")
@large("gaussian-bic")
@large("sequential-covariance")
def many_rows_and_features(rng):
    return {"X": points(rng, 60, 20)}


@large("gaussian-conditional", "mean", "covariance")
def many_variables(rng):
    observed = {f"x{i}": points(rng, 1)[0] for i in range(1, 16)}
    return {"joint_mean": points(rng, 30), "joint_covariance": covariance(rng, 30), "observed": observed}


@large("gaussian-mean-posterior", "mean", "predictive_covariance")
def many_observations(rng):
    prior = {"prior_mean": points(rng, 20), "prior_covariance": covariance(rng, 20)}
    return {"X": points(rng, 60, 20), "noise_covariance": covariance(rng, 20), **prior}


@large("linear-gaussian", "y_covariance", "posterior_mean")
def many_dimensions(rng):
    prior = {"x_mean": points(rng, 20), "x_precision": covariance(rng, 20)}
    return {"A": points(rng, 20, 20), "noise_precision": covariance(rng, 20), "y": points(rng, 20), **prior}
