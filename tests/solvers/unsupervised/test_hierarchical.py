import numpy as np
import pytest
from numpy.testing import assert_allclose
from scipy.cluster import hierarchy
from scipy.spatial.distance import pdist, squareform
from sklearn.metrics import rand_score

import examgen
from examgen.solvers.base import Refusal
from examgen.solvers.unsupervised.hierarchical import HierarchicalClustering

LINKAGES = ["single", "complete", "average", "weighted", "centroid", "median", "ward"]


@pytest.mark.parametrize("linkage", LINKAGES)
@pytest.mark.parametrize("seed", range(3))
def test_agrees_with_scipy_from_points_and_from_distances(linkage, seed):
    X = np.random.default_rng(seed).normal(size=(20, 3))
    tree = hierarchy.linkage(X, linkage)
    correlation, cophenetic = hierarchy.cophenet(tree, pdist(X))
    for given in ({"X": X}, {"distances": squareform(pdist(X))}):
        solver = HierarchicalClustering(**given, linkage=linkage)
        assert_allclose(solver.heights, tree[:, 2])
        assert_allclose(solver.cophenetic, squareform(cophenetic))
        assert_allclose(solver.cophenetic_correlation, correlation)


@pytest.mark.parametrize(
    ("cut", "value", "criterion"), [("clusters", 4, "maxclust"), ("cut_height", 1.7, "distance")]
)
def test_cuts_agree_with_scipy(cut, value, criterion):
    X = np.random.default_rng(0).normal(size=(25, 2))
    expected = hierarchy.fcluster(hierarchy.linkage(X, "average", "cityblock"), value, criterion)
    solver = HierarchicalClustering(X=X, linkage="average", norm="l1", **{cut: value})
    assert rand_score(expected, solver.assignments) == 1


def test_a_merge_at_the_height_of_the_cut_is_made():
    assert HierarchicalClustering(X=[0.1, 0.4, 2], cut_height=0.3).assignments == [0, 0, 1]


def test_similarities_merge_from_the_largest_down():
    table = [[0.1], [0.41, 0.64], [0.55, 0.47, 0.44], [0.35, 0.98, 0.85, 0.76]]
    solver = HierarchicalClustering(similarities=table, linkage="max", names=[*"ABCDE"], cut_height=0.6)
    assert_allclose(solver.heights, [0.98, 0.64, 0.55, 0.1])
    assert solver.members == [["A"], ["B", "C", "E"], ["D"]]
    assert solver.merges[1] == [["B", "E"], ["C"]]


def test_starts_from_given_clusters():
    solver = HierarchicalClustering(
        X=[0, 2, 5, 9, 20], initial_assignments=[1, 1, 2, 2, 3], linkage="average"
    )
    assert_allclose(solver.cluster_distances, [[0, 6, 19], [6, 0, 13], [19, 13, 0]])
    assert_allclose(solver.heights, [6, 16])


def test_wards_increases_add_up_to_the_total_sum_of_squares():
    X = np.random.default_rng(0).normal(size=(9, 2))
    assert_allclose(HierarchicalClustering(X=X, linkage="ward").sse_increases.sum(), X.var(axis=0).sum() * 9)


@pytest.mark.parametrize(("linkage", "decides"), [("single", False), ("complete", True)])
def test_a_tie_is_reported_only_if_it_changes_the_answer(write, linkage, decides):
    file = write(f"solver: hierarchical-clustering\ngiven: {{X: [0, 1, 2, 3.5], linkage: {linkage}}}")
    assert bool(examgen.solve(file).tie) == decides


@pytest.mark.parametrize(
    ("mistake", "linkage", "last"),
    [
        ("nearest-pair-used", "complete", 10 - 3),
        ("farthest-pair-used", "single", 10 - 0),
        ("all-pairs-averaged", "single", (10 + 9 + 7) / 3),
        ("sizes-ignored", "average", (9.5 + 7) / 2),
        ("distances-not-updated", "single", 10 - 0),
    ],
)
def test_mistakes(mistake, linkage, last):
    solver = HierarchicalClustering(X=[0, 1, 3, 10], linkage=linkage)
    assert solver.with_mistakes([mistake]).heights[-1] == pytest.approx(last)


@pytest.mark.parametrize(
    ("given", "words"),
    [
        ({"X": [1]}, "nothing to merge"),
        ({"X": [1, 2], "distances": [[1]]}, "not both"),
        ({"X": [1, 2], "clusters": 3}, "at most 2"),
        ({"X": [1, 2], "linkage": "ward", "norm": "l1"}, "Euclidean"),
        ({"X": [1, 2], "names": ["a"]}, "there are 2 points"),
        ({"X": np.arange(501)}, "limit is 500"),
    ],
)
def test_refusals(given, words):
    with pytest.raises(Refusal, match=words):
        HierarchicalClustering(**given)
