"""The worked solutions of the unsupervised solvers and of knn, for each form of their inputs."""

import re

import numpy as np
import pytest
import yaml

import examgen
from examgen.solvers.registry import find_solver

RANDOM = np.random.default_rng(0)
MANY, LABELS = RANDOM.normal(size=(100, 7)).round(2).tolist(), RANDOM.integers(0, 3, 100).tolist()
PLANE = [[1, 2], [2, 5], [4, 1], [8, 7], [9, 11]]
TABLE = {"distances": [[2], [6, 5], [10, 9, 4.5], [9.5, 8, 5.5, 3]], "names": [*"ABCDE"]}
ALIKE = {"similarities": [[0.9], [0.2, 0.3], [0.1, 0.4, 0.7]]}
BINS = {"X": [1, 2.2, 4, 7], "query": 3.1}

FORMS = {
    "hierarchical-clustering": [
        TABLE | {"linkage": "average", "cut_height": 4},
        ALIKE | {"clusters": 2},
        {"X": PLANE, "linkage": "ward", "initial_assignments": [1, 1, 2, 3, 3]},
        {"X": MANY, "norm": 3, "clusters": 4},
    ],
    "dbscan": [TABLE | {"eps": 1, "min_points": 2}, {"X": MANY, "eps": 2, "min_points": 4}],
    "silhouette": [
        TABLE | {"assignments": [1, 1, 2, 2, 3], "row": "C"},
        {"X": [1, 2, 4, 8, 11], "assignments": [*"AAABB"], "row": 2},
        {"X": MANY, "assignments": LABELS, "norm": "cosine"},
    ],
    "outlier-density": [
        TABLE | {"k": 2},
        {"X": PLANE, "k": 1, "query": [0, 0]},
        {"X": MANY, "k": 20, "row": 0},
    ],
    "similarity": [
        {"x": [1, -2], "z": [3, 0.5], "p": 3, "covariance": [[2, 1], [1, 2]]},
        {"x": "the cat saw the dog", "z": "a dog", "vocabulary_size": 20},
        {"x": ["red", "big"], "z": ["red", "small"]},
        {"x": [0, 0], "z": [0, 0]},
        {"counts": [[21, 28], [39, 112]]},
    ],
    "cluster-agreement": [
        {"counts": [[5, 1], [0, 4]], "base": 2, "nmi_mean": "max"},
        {"counts": [[3]]},
        {"labels": LABELS, "assignments": [*range(50)] * 2},
    ],
    "neighbourhood-size": [
        {"width": 0.9, "dimensions": 50, "neighbours": 5},
        {"neighbours": 10, "examples": 1000, "dimensions": 3, "shape": "ball"},
        {"fraction": 0.5, "dimensions": 1000, "shape": "ball"},
    ],
    "kernel-density": [
        BINS | {"kernel": "histogram", "bandwidth": 2.5},
        BINS | {"kernel": "knn", "k": 2},
        BINS | {"kernel": "box", "bandwidth": 0.1, "y": [1, 2, 3, 4], "leave_one_out": True},
        {"X": PLANE, "variance": 4, "labels": [*"aaabb"], "query": [5, 5], "X_test": [[0, 0]]},
        {"X": MANY, "bandwidth": 1, "leave_one_out": True},
    ],
    "mixture-em": [
        {"X": PLANE, "means": [[2, 2], [8, 8]], "covariances": [[9, 1], [1, 9]], "covariance_type": "tied"},
        {"X": [1, 10, 20], "given_responsibilities": [1, 0.4, 0]},
        {"given_densities": [0.2, 0.1], "weights": [0.25, 0.75]},
        {
            "X": [*"aab"],
            "family": "categorical",
            "categories": [*"ab"],
            "probabilities": [[0.8, 0.2], [0.3, 0.7]],
        },
        {
            "X": [1, 2, 7],
            "family": "exponential",
            "rates": [1, 0.2],
            "iterations": 2,
            "keep_fixed": "weights",
        },
        {"X": [1, 4], "family": "binomial", "trials": 5, "probabilities": [0.3, 0.6], "hard": True},
        {"means": [0, 4], "sds": [1, 2]},
        {"components": 3, "dimensions": 4},
        {"X": MANY, "means": MANY[:5], "variances": 1},
    ],
    "association-rules": [
        {"counts": [[150, 50], [650, 150]], "items": ["tea", "coffee"]},
        {"given_frequent": [[1, 2], [1, 3], [2, 3], [2, 4]]},
        {"transactions": ["a, b", "c"], "antecedent": ["a", "b"]},
        {"X": (np.array(MANY) > 0).astype(int).tolist(), "min_support": 0.05},
    ],
    "matrix-spectrum": [
        {"known_eigenvalues": [4, 4], "given_trace": 2},
        {"matrix": [[0, -1], [1, 0]]},
        {"matrix": [[5, 4], [-1, 1]]},
        {"matrix": [[0, 0], [0, 0]], "keep": 1},
        {"matrix": PLANE, "keep": 1},
        {"matrix": MANY[:7]},
    ],
    "kmeans": [
        {"X": PLANE, "initial_assignments": [1, 2, 1, 2, 2], "point_weights": [1, 2, 1, 1, 3]},
        {"X": PLANE, "initial_centers": PLANE[:2], "method": "medoids", "norm": "l1"},
        {"X": PLANE, "cluster_count": 2},
        {"X": PLANE, "chosen_centers": PLANE[:1]},
    ],
    "knn": [
        {
            "X": PLANE,
            "y": [1.5, 2, 3, 4, 5],
            "query": [3, 3],
            "k": 2,
            "task": "regression",
            "weighting": "inverse",
        },
        {
            "distance_matrix": TABLE["distances"],
            "y": [*"aabba"],
            "k": 2,
            "leave_one_out": True,
            "query_row": 1,
        },
        {"query_distances": [3, 2, 1], "y": [*"abb"], "k": 3, "weighting": "inverse-square"},
        {"X": MANY, "y": LABELS, "leave_one_out": True, "norm": "mahalanobis"},
    ],
    "pca": [
        {"singular_values": [4, 3, 1], "variance_target": 0.9, "sample_size": 11},
        {"singular_values": [4, 3], "given_components": [[0.6, 0.8], [-0.8, 0.6]], "given_scores": 2},
        {"given_eigenvalues": [1, 3]},
        {"given_components": [0.6, 0.8], "query": [1, 2], "sample_sd": [2, 4]},
        {"X": PLANE, "standardise": True, "kept_components": 1},
        {"X": PLANE, "given_components": [1, 0]},
    ],
}
CASES = [(name, given) for name, forms in FORMS.items() for given in (find_solver(name).example, *forms)]


@pytest.mark.parametrize(("solver", "given"), CASES, ids=[name for name, _ in CASES])
def test_each_form_has_an_answer_and_a_short_solution(write, solver, given):
    solution = examgen.solve(write(yaml.safe_dump({"solver": solver, "given": given})))
    assert solution.answer is not None or "no prediction" in solution.question.solution
    assert 40 < len(solution.question.solution) < 6000
    assert not re.search(r"\|\n[^|\n]", solution.question.solution), "Text follows a table without a gap."


@pytest.mark.parametrize(
    ("solver", "given"),
    [
        ("knn", {"y": [0, 0, 1, 1, 1], "query": [3, 2]}),
        ("kmeans", {"initial_centers": PLANE[:2]}),
        ("dbscan", {"eps": 1, "min_points": 2}),
        ("hierarchical-clustering", {"clusters": 2}),
        ("outlier-density", {"k": 2, "row": 0, "break_ties": True}),
        ("silhouette", {"assignments": [*"AAABB"]}),
    ],
)
def test_a_mahalanobis_distance_shows_its_covariance(write, solver, given):
    def shown(**more):
        question = {"solver": solver, "given": {"X": PLANE, "norm": "mahalanobis", **given, **more}}
        solution = examgen.solve(write(yaml.safe_dump(question))).question.solution
        entries = re.search(r"\\Sigma = \\begin\{bmatrix\}(.*?)\\end", solution)[1]
        return [float(entry) for entry in re.findall(r"[\d.]+", entries)]

    assert shown() == pytest.approx(np.cov(np.transpose(PLANE)).ravel())
    if solver != "kmeans":
        assert shown(**{"norm_covariance" if solver == "knn" else "covariance": [[3, 1], [1, 2]]}) == [
            3,
            1,
            1,
            2,
        ]
