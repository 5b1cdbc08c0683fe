"""Large problems for statistics and distributions."""

import numpy as np
from problems import large
from samples import covariance, points, shares


@large("distribution", "cumulative", "quantile", "log_likelihood")
def many_trials(rng):
    law = {"family": "binomial", "parameters": {"n": 1000, "p": 0.3}}
    return law | {"at": 280, "level": 0.99, "data": rng.binomial(1000, 0.3, 60)}


@large("distribution")
def many_dimensions(rng):
    parameters = {"mean": points(rng, 20), "covariance": covariance(rng, 20)}
    return {"family": "multivariate-normal", "parameters": parameters, "at": points(rng, 20)}


@large("divergence", "kl", "jensen_shannon")
def many_outcomes(rng):
    return {"p": shares(rng, 50), "q": shares(rng, 50)}


@large("divergence")
def two_normals(rng):
    return {name: [points(rng, 20), covariance(rng, 20)] for name in ("normal_p", "normal_q")}


@large("estimator-bias")
def many_predictions(rng):
    return {"predictions": points(rng, 50, 30), "target": points(rng, 30)}


@large("estimator-bias")
def median_of_many_draws(rng):
    return {"estimator": "median", "sample_size": 30, "outcomes": np.arange(1, 7), "target": 3.5}


@large("moments", "covariance", "correlation")
def many_variables(rng):
    return {"outcomes": points(rng, 60, 20), "probabilities": shares(rng, 60)}


@large("moments")
def large_joint_table(rng):
    return {"joint": shares(rng, 900).reshape(30, 30)}


@large("summary-statistics", "sd", "correlation", "outliers")
def many_rows_and_columns(rng):
    return {"X": points(rng, 100, 20)}
