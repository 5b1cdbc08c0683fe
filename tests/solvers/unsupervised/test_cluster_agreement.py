import numpy as np
import pytest
from scipy.stats import entropy
from sklearn import metrics

from examgen.solvers.unsupervised.cluster_agreement import ClusterAgreement


@pytest.mark.parametrize("mean", ["arithmetic", "geometric", "min", "max"])
def test_agrees_with_scikit_learn_from_lists_and_from_a_table(mean):
    random = np.random.default_rng(len(mean))
    labels, clusters = random.integers(0, 3, 30).tolist(), random.integers(0, 4, 30).tolist()
    table = metrics.cluster.contingency_matrix(labels, clusters)
    expected = {
        "rand": metrics.rand_score(labels, clusters),
        "adjusted_rand": metrics.adjusted_rand_score(labels, clusters),
        "fowlkes_mallows": metrics.fowlkes_mallows_score(labels, clusters),
        "mutual_information": metrics.mutual_info_score(labels, clusters) / np.log(2),
        "nmi": metrics.normalized_mutual_info_score(labels, clusters, average_method=mean),
        "homogeneity": metrics.homogeneity_score(labels, clusters),
        "completeness": metrics.completeness_score(labels, clusters),
        "entropy": entropy(table, base=2) @ table.sum(axis=0) / 30,
    }
    with_empty_cluster = np.vstack([table.T, [0, 0, 0]])
    for given in (
        {"labels": labels, "assignments": clusters},
        {"counts": with_empty_cluster},
        {"counts": table, "rows": "classes"},
    ):
        solver = ClusterAgreement(**given, base=2, nmi_mean=mean)
        assert {name: getattr(solver, name) for name in expected} == pytest.approx(expected)


@pytest.mark.parametrize(
    ("mistake", "step", "value"),
    [
        (None, "f_measure", (2 * (2 / 3) + 3 * (6 / 7)) / 5),
        ("separated-pairs-left-out", "rand", 3 / 10),
        ("rand-for-jaccard", "jaccard", (3 + 3) / 10),
        ("squared-for-pairs", "same_pairs", 1 + 9 + 1),
        ("numbers-matched", "purity", 1 / 5),
        ("clusters-not-weighted", "purity", (3 / 4 + 1) / 2),
        ("precision-and-recall-swapped", "bcubed_precision", (1 / 2 + 1 / 2 + 3) / 5),
    ],
)
def test_values_by_hand_and_mistakes(mistake, step, value):
    solver = ClusterAgreement(counts=[[1, 3], [1, 0]])
    assert getattr(solver.with_mistakes(filter(None, [mistake])), step) == pytest.approx(value)
