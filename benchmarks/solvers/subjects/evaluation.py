"""Large problems for the measures of models."""

import numpy as np
from problems import large
from samples import line, points


@large("confusion-matrix", "f1_macro", "kappa")
def many_classes(rng):
    return {"counts": rng.integers(20, size=(30, 30)) + 200 * np.eye(30)}


@large("cross-validation")
def many_fits(rng):
    return line(rng, 60, 1) | {"degree": list(range(20))}


@large("cross-validation")
def two_levels(rng):
    return {"fold_errors": rng.random((50, 30)).round(3), "inner_errors": rng.random((50, 5, 30)).round(3)}


@large("feature-selection")
def many_subsets(rng):
    subsets = [[i + 1 for i in range(8) if code >> i & 1] for code in range(256)]
    return {"errors": [[each, round(10 - len(each) + rng.random(), 3)] for each in subsets]}


@large("information-criteria")
def many_models(rng):
    fits = np.sort(rng.uniform(-900, -700, 40)).round(1)
    return {"log_likelihoods": fits, "parameters": np.arange(1, 41), "examples": 500}


@large("model-comparison", "interval", "p_value")
def many_folds(rng):
    return {"scores": points(rng, 100), "other_scores": points(rng, 100)}


@large("model-comparison", "interval", "p_value")
def large_test_set(rng):
    return {"agreement": rng.integers(1000, 2000, (2, 2))}


@large("ranking-metrics", "mean_average_precision", "mean_ndcg")
def many_queries(rng):
    return {"relevance": rng.integers(4, size=(30, 100))}


@large("resampling-count")
def large_grid(rng):
    return {"examples": 1000, "outer_folds": 50, "folds": 100, "candidates": rng.integers(2, 50, 20)}


@large("roc", "auc", "average_precision")
def many_scores(rng):
    return {"scores": rng.random(100).round(2), "labels": rng.integers(2, size=100)}


@large("vc-dimension", "growth", "error_bound")
def many_dimensions(rng):
    return {"hypotheses": "halfspaces", "dimensions": 30, "examples": 10_000, "delta": 0.05}


@large("vc-dimension", "dichotomies")
def most_points(rng):
    return {"hypotheses": "halfspaces", "X": points(rng, 10, 3)}


@large("vc-dimension", refused=True)
def many_points(rng):
    return {"hypotheses": "halfspaces", "X": points(rng, 40, 2)}
