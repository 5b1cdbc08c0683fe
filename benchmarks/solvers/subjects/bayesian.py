"""Large problems for priors, posteriors and decisions."""

import numpy as np
from problems import large
from samples import points, shares


@large("bayes-decision")
def many_classes_and_values(rng):
    return {"class_priors": shares(rng, 30), "class_likelihoods": shares(rng, 30, 40), "reject_cost": 0.8}


@large("bayes-decision")
def many_values(rng):
    return {"p_y1": 0.3, "p_x_given_y0": shares(rng, 40), "p_x_given_y1": shares(rng, 40)}


@large("bayes-decision", "boundary", "risk")
def most_densities(rng):
    return {"class_densities": [f"exp(-(x - ({mean}))^2/2)/sqrt(2*pi)" for mean in points(rng, 10)]}


@large("beta-binomial", "mean", "log_marginal_likelihood")
def many_batches(rng):
    return {"prior_a": 2, "prior_b": 3, "successes": rng.integers(200, size=30), "trials": 200}


@large("dirichlet-multinomial")
def many_categories(rng):
    return {"counts": dict(enumerate(rng.integers(200, size=60))), "query": rng.integers(60, size=30)}


@large("gamma-exponential")
def many_waits(rng):
    return {"prior_shape": 3, "prior_rate": 2, "times": rng.exponential(size=60).round(2)}


@large("gamma-poisson")
def many_counts(rng):
    return {"prior_shape": 3, "prior_rate": 2, "counts": rng.poisson(40, 60)}


@large("map-estimate")
def many_dimensions(rng):
    return {"data": points(rng, 60, 20), "noise_variance": 9, "prior": "laplace", "prior_scale": 0.5}


@large("pareto-uniform", "mean", "log_evidence")
def many_observations(rng):
    return {"data": rng.integers(1000, size=50), "prior_shape": 3, "prior_scale": 400}


@large("poisson-discrete-prior")
def many_rates(rng):
    return {"rates": np.arange(25, 55), "counts": rng.poisson(40, 40)}
