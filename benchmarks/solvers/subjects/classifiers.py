"""Large problems for the classifiers."""

import numpy as np
from problems import large
from samples import classes, covariance, points


@large("gda")
@large("gaussian-naive-bayes")
@large("knn")
def many_classes(rng):
    return classes(rng, 100, 20, 20) | {"query": points(rng, 20)}


@large("gda", "posterior", "discriminants")
def own_covariances(rng):
    return classes(rng, 100, 20, 3) | {"query": points(rng, 20), "covariance": "per-class"}


@large("gda", "boundary", "bayes_error")
def many_classes_on_a_line(rng):
    return classes(rng, 100, 1, 20, spread=10) | {"covariance": "per-class"}


@large("bernoulli-naive-bayes")
def many_binary_features(rng):
    return {"X": rng.integers(2, size=(100, 40)), "y": np.arange(100) % 20, "query": rng.integers(2, size=40)}


@large("categorical-naive-bayes")
def many_categories(rng):
    rows = rng.choice(["low", "mid", "high"], (141, 40))
    return {"X": rows[1:], "y": np.arange(140) % 20, "query": rows[0]}


@large("mixed-naive-bayes")
def many_mixed_features(rng):
    rows = [[*rng.choice(["yes", "no"], 20), *points(rng, 20)] for _ in range(101)]
    return {"X": rows[1:], "y": np.arange(100) % 10, "query": rows[0]}


@large("multinomial-naive-bayes")
def many_long_documents(rng):
    documents = rng.choice([f"word{i}" for i in range(100)], (61, 50))
    return {"documents": documents[1:], "y": np.arange(60) % 20, "query": documents[0]}


@large("kernel-matrix", "gram", "valid")
def many_points(rng):
    return {"X": points(rng, 40, 20), "kernel": "rbf", "bandwidth": 10}


@large("polynomial-kernel", "value", "dimension", "squared_distance")
def long_vectors(rng):
    return {"x": points(rng, 30), "z": points(rng, 30)}


@large("polynomial-kernel", "value", "x_features")
def high_degree(rng):
    return {"x": points(rng, 2), "z": points(rng, 2), "degree": 20}


@large("knn", "loo_error")
def leave_one_out(rng):
    return classes(rng, 100, 20, 3, spread=0.5) | {"k": 31, "leave_one_out": True}


@large("knn-selection")
def many_settings(rng):
    data, given = classes(rng, 200, 20, 3, spread=0.4), {"ks": list(range(1, 60, 2))}
    for name, rows in {"train": slice(100), "validation": slice(100, 150), "test": slice(150, 200)}.items():
        given |= {f"X_{name}": data["X"][rows], f"y_{name}": data["y"][rows]}
    return given


@large("lda", "w", "score", "criterion")
def many_features(rng):
    means = {"mean0": points(rng, 20), "mean1": points(rng, 20), "query": points(rng, 20)}
    return means | {"covariance0": covariance(rng, 20), "covariance1": covariance(rng, 20)}


@large("linear-classifier", "objective", "gradient")
def many_examples(rng):
    return classes(rng, 60, 20, 30) | {"weights": points(rng, 30, 20), "C": 2}


@large("perceptron", "w", "mistake_bound")
@large("svm", "w", "margin_width", "multipliers")
def separable_classes(rng):
    return classes(rng, 60, 20, spread=0.5)


@large("perceptron")
@large("kernel-perceptron")
def many_passes(rng):
    return classes(rng, 60, 2, spread=0.5) | {"epochs": 20}


@large("perceptron", refused=True)
@large("kernel-perceptron", refused=True)
@large("multiclass-perceptron", refused=True)
def classes_that_overlap(rng):
    return classes(rng, 60, 2, spread=0.5)


@large("multiclass-perceptron")
def many_weight_vectors(rng):
    return classes(rng, 60, 20, 30) | {"epochs": 10}


@large("svm", "score", "objective")
def soft_margin_with_kernel(rng):
    return classes(rng, 80, 2, spread=0.5) | {"C": 10, "kernel": "rbf", "gamma": 0.5, "query": [0, 1]}
