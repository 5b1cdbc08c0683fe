"""How well a clustering agrees with the true classes, or with another clustering."""

from typing import Any, Literal

import numpy as np

from examgen.solvers.base import Refusal, Solver, mistake, step
from examgen.solvers.forms import require_one_form
from examgen.solvers.inputs import Array, Label, Labels, Matrix, require_same_length
from examgen.solvers.mathematics.labels import class_indices, require_one_spelling, sorted_classes
from examgen.solvers.mathematics.logarithms import Base, log_to
from examgen.solvers.mathematics.matrices import denoised_difference

MOST_CELLS = 1_000_000


def _share(part: float, whole: float) -> float | None:
    return part / whole if whole else None


class ClusterAgreement(Solver, name="cluster-agreement", result="rand"):
    """Compares a clustering with the true classes, or with another clustering.

    Pairs are unordered, and a point forms no pair with itself. In B-cubed, each point counts itself.
    Logarithms are natural unless `base` is given.

    Also called: external cluster validity, Rand index, adjusted Rand index, ARI, Jaccard index, purity,
    cluster entropy, normalised mutual information, NMI, B-cubed, BCubed, Fowlkes-Mallows, F-measure,
    homogeneity, completeness, contingency table
    """

    labels: Labels | None = None
    """Each point's true class."""
    assignments: Labels | None = None
    """Each point's cluster."""
    counts: Matrix | None = None
    """In place of the two lists: the number of points in each cluster (row) and class (column)."""
    rows: Literal["clusters", "classes"] = "clusters"
    """What the rows of `counts` stand for."""
    base: Base = "e"
    """The base of the logarithms; 2 gives bits."""
    nmi_mean: Literal["arithmetic", "geometric", "min", "max"] = "arithmetic"
    """Which mean of the two entropies divides the mutual information."""

    example = {"labels": ["a", "a", "a", "b", "b", "c"], "assignments": [1, 1, 2, 2, 2, 2]}

    def check(self) -> None:
        require_one_form(self, "labels", "counts")
        require_one_form(self, "assignments", "counts")
        require_same_length(labels=self.labels, assignments=self.assignments)
        require_one_spelling(labels=self.labels)
        require_one_spelling(assignments=self.assignments)
        if self.counts is not None and ((self.counts % 1).any() or self.counts.min() < 0):
            raise Refusal("'counts' should hold whole numbers from 0 up", input="counts")
        if len(self.clusters) * len(self.classes) > MOST_CELLS:
            raise Refusal(f"the table of clusters and classes would have more than {MOST_CELLS:,} cells")
        if self.size < 2:
            raise Refusal("a comparison needs at least two points")

    def _numbers_of(self, kind: str) -> list[Label]:
        """Returns the numbers, from 1, of the rows or columns of `counts` that hold any points."""
        totals = np.array(self.counts).sum(axis=1 if self.rows == kind else 0)
        return [int(place) + 1 for place in np.flatnonzero(totals)]

    @step
    def clusters(self) -> list[Label]:
        """The clusters' labels, in order."""
        return sorted_classes(self.assignments) if self.assignments else self._numbers_of("clusters")

    @step
    def classes(self) -> list[Label]:
        """The class labels, in order."""
        return sorted_classes(self.labels) if self.labels else self._numbers_of("classes")

    @step
    def contingency(self) -> Array:
        """The number of points in each cluster (row) and class (column)."""
        if self.labels and self.assignments:
            table = np.zeros((len(self.clusters), len(self.classes)))
            cells = class_indices(self.assignments, self.clusters), class_indices(self.labels, self.classes)
            np.add.at(table, cells, 1)
            return table
        table = np.array(self.counts) if self.rows == "clusters" else np.array(self.counts).T
        return table[table.any(axis=1)][:, table.any(axis=0)]

    @step
    def cluster_sizes(self) -> Array:
        """The number of points in each cluster."""
        return self.contingency.sum(axis=1)

    @step
    def class_sizes(self) -> Array:
        """The number of points in each class."""
        return self.contingency.sum(axis=0)

    @step
    def size(self) -> int:
        """The number of points."""
        return int(self.contingency.sum())

    def pairs_in(self, sizes: Any) -> int:
        return sum(int(n) * (int(n) - 1) // 2 for n in np.extract(sizes > 1, sizes))

    @step
    def pairs(self) -> int:
        """The number of pairs of points."""
        return self.pairs_in(self.size)

    @step
    def same_pairs(self) -> int:
        """The pairs that share both their cluster and their class."""
        return self.pairs_in(self.contingency)

    @step
    def cluster_pairs(self) -> int:
        """The pairs that share their cluster."""
        return self.pairs_in(self.cluster_sizes)

    @step
    def class_pairs(self) -> int:
        """The pairs that share their class."""
        return self.pairs_in(self.class_sizes)

    @step
    def different_pairs(self) -> int:
        """The pairs that share neither."""
        return self.pairs - self.cluster_pairs - self.class_pairs + self.same_pairs

    @step
    def rand(self) -> float:
        """The share of the pairs on which the clusters and the classes agree."""
        return (self.same_pairs + self.different_pairs) / self.pairs

    @step
    def jaccard(self) -> float | None:
        """The share of `same_pairs` among the pairs that share a cluster or a class."""
        return _share(self.same_pairs, self.pairs - self.different_pairs)

    @step
    def expected_pairs(self) -> float:
        """The number of `same_pairs` that random clusters of these sizes have on average."""
        return self.cluster_pairs * self.class_pairs / self.pairs

    @step
    def adjusted_rand(self) -> float | None:
        """The Rand index, rescaled so that chance gives 0 and full agreement 1."""
        most = (self.cluster_pairs + self.class_pairs) / 2
        return _share(self.same_pairs - self.expected_pairs, most - self.expected_pairs)

    @step
    def pair_precision(self) -> float | None:
        """Of the pairs that share a cluster, the share that also share a class."""
        return _share(self.same_pairs, self.cluster_pairs)

    @step
    def pair_recall(self) -> float | None:
        """Of the pairs that share a class, the share that also share a cluster."""
        return _share(self.same_pairs, self.class_pairs)

    @step
    def pair_f1(self) -> float | None:
        """The harmonic mean of these two."""
        return _share(2 * self.same_pairs, self.cluster_pairs + self.class_pairs)

    @step
    def fowlkes_mallows(self) -> float | None:
        """Their geometric mean."""
        return _share(self.same_pairs, (self.cluster_pairs * self.class_pairs) ** 0.5)

    @step
    def majorities(self) -> Array:
        """The size of the largest class in each cluster."""
        return self.contingency.max(axis=1)

    @step
    def cluster_purities(self) -> Array:
        """The share of the largest class in each cluster."""
        return self.majorities / self.cluster_sizes

    @step
    def purity(self) -> float:
        """The share of the points that belong to the largest class of their cluster."""
        return float(self.majorities.sum() / self.size)

    @step
    def class_f_scores(self) -> Array:
        """For each class, the best $F_1$ score that one cluster reaches for it."""
        return (2 * self.contingency / (self.cluster_sizes[:, None] + self.class_sizes)).max(axis=0)

    @step
    def f_measure(self) -> float:
        """The mean of `class_f_scores`, weighted by the classes' sizes."""
        return float(self.class_sizes @ self.class_f_scores / self.size)

    @step
    def bcubed_precision(self) -> float:
        """The mean over the points of the share of their cluster that has their class."""
        return float((self.contingency**2 / self.cluster_sizes[:, None]).sum() / self.size)

    @step
    def bcubed_recall(self) -> float:
        """The mean over the points of the share of their class that is in their cluster."""
        return float((self.contingency**2 / self.class_sizes).sum() / self.size)

    def _entropy_of(self, counts: Array) -> float:
        shares = counts[counts > 0] / counts.sum()
        return float(shares @ log_to(self.base, 1 / shares))

    @step
    def cluster_entropies(self) -> Array:
        """The entropy of the classes within each cluster."""
        return np.array([self._entropy_of(row) for row in self.contingency])

    @step
    def entropy(self) -> float:
        """The mean of `cluster_entropies`, weighted by the clusters' sizes."""
        return float(self.cluster_sizes @ self.cluster_entropies / self.size)

    @step
    def label_entropy(self) -> float:
        """The entropy of the classes' sizes."""
        return self._entropy_of(self.class_sizes)

    @step
    def assignment_entropy(self) -> float:
        """The entropy of the clusters' sizes."""
        return self._entropy_of(self.cluster_sizes)

    @step
    def mutual_information(self) -> float:
        """`label_entropy` minus `entropy`: what a point's cluster tells about its class."""
        return float(denoised_difference(self.label_entropy, self.entropy))

    @step
    def nmi(self) -> float | None:
        """The mutual information over the mean of `label_entropy` and `assignment_entropy`."""
        a, b = self.label_entropy, self.assignment_entropy
        means = {"arithmetic": (a + b) / 2, "geometric": (a * b) ** 0.5, "min": min(a, b), "max": max(a, b)}
        return _share(self.mutual_information, means[self.nmi_mean])

    @step
    def homogeneity(self) -> float | None:
        """The mutual information over `label_entropy`."""
        return _share(self.mutual_information, self.label_entropy)

    @step
    def completeness(self) -> float | None:
        """The mutual information over `assignment_entropy`."""
        return _share(self.mutual_information, self.assignment_entropy)

    @mistake(replaces=rand)
    def separated_pairs_left_out(self) -> float:
        """Only pairs that are together in both were counted; pairs that are apart in both agree too."""
        return self.same_pairs / self.pairs

    @mistake(replaces=jaccard)
    def rand_for_jaccard(self) -> float:
        """Pairs that are apart in both were counted; that gives the Rand index, not the Jaccard index."""
        return self.rand

    @mistake(replaces=pairs_in)
    def squared_for_pairs(self, sizes: Any) -> int:
        """A group of $n$ points was given $n^2$ pairs; it has $n(n - 1)/2$."""
        return int(np.square(sizes).sum())

    @mistake(replaces=majorities)
    def numbers_matched(self) -> Array:
        """The first cluster was matched with the first class, and so on; each takes its own largest class."""
        return (self.contingency * np.eye(*self.contingency.shape)).sum(axis=1)

    @mistake(replaces=purity)
    def clusters_not_weighted(self) -> float:
        """The clusters' values were averaged equally; each counts by its number of points."""
        return float(self.cluster_purities.mean())

    @mistake(replaces=entropy, part_of=clusters_not_weighted)
    def entropies_not_weighted(self) -> float:
        return float(self.cluster_entropies.mean())

    @mistake(replaces=bcubed_precision)
    def precision_and_recall_swapped(self) -> float:
        """Precision and recall were swapped; precision divides by the size of the cluster."""
        return self.right("bcubed_recall")

    @mistake(replaces=bcubed_recall, part_of=precision_and_recall_swapped)
    def recall_as_precision(self) -> float:
        return self.right("bcubed_precision")
