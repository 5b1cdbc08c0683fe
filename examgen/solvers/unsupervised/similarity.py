"""The distances and similarities of two vectors, sets or texts."""

import re
from collections import Counter
from collections.abc import Mapping
from typing import Any

import numpy as np

from examgen.solvers.base import Refusal, Solver, mistake, step
from examgen.solvers.dependent_inputs import never_with
from examgen.solvers.forms import require_one_form
from examgen.solvers.inputs import Array, Label, Labels, Matrix, Positive, PositiveCount, require_same_length
from examgen.solvers.mathematics.distances import Metric, correlations, cosines, is_binary, jaccards, lengths
from examgen.solvers.mathematics.labels import require_one_spelling, sorted_classes
from examgen.solvers.mathematics.matrices import (
    Point,
    Square,
    denoised_difference,
    denoised_product,
    ratio,
    require_covariance,
)

MOST_ENTRIES = 1_000_000


class Similarity(Solver, name="similarity", result="l2"):
    """The distances and similarities of two vectors, sets or texts.

    `cosine`, `correlation`, `smc`, `jaccard` and `dice` are similarities; where another solver takes one as
    its `norm`, the distance is 1 minus it. `jaccard` and `dice` need entries of 0 and 1, sets or texts. A
    text becomes the counts of its words, without regard to case. Lists of labels are compared place by place.

    Also called: distance, proximity, dissimilarity, Euclidean, Manhattan, city block, Chebyshev, supremum,
    Minkowski, p-norm, cosine similarity, Jaccard, Tanimoto, Dice, simple matching coefficient, SMC, Hamming,
    Mahalanobis, Pearson correlation, bag of words
    """

    x: Point | Labels | str | None = None
    """The first vector, list of labels or text."""
    z: Point | Labels | str | None = None
    """The second."""
    counts: Matrix | None = None
    """In place of two 0/1 vectors: [[both 1, only `x`], [only `z`, both 0]]."""
    sets: bool = False
    """Whether `x` and `z` are sets: lists of their members, or texts in which each word counts once."""
    vocabulary_size: PositiveCount | None = None
    """For sets and texts, how many members or words there could be; by default those that occur."""
    p: Positive | None = None
    """The order of the Minkowski distance."""
    covariance: Square | None = None
    """The covariance for the Mahalanobis distance."""

    dependent_inputs = (never_with("vocabulary_size", "counts"),)

    example = {"x": [1, 0, 1, 1, 0, 0], "z": [1, 1, 0, 1, 0, 1]}

    @classmethod
    def result_for(cls, given: Mapping[str, Any]) -> str:
        x = given.get("x")
        if given.get("sets") is True or isinstance(x, str):
            return "jaccard" if given.get("sets") else "cosine"
        return "smc" if isinstance(x, list) and any(isinstance(entry, str) for entry in x) else "l2"

    def check(self) -> None:
        require_one_form(self, "x", "counts")
        require_one_form(self, "z", "counts")
        if isinstance(self.x, str) != isinstance(self.z, str):
            fix = "On the command line, a text with a comma needs quotes of its own, as in z='\"yes, sir\"'."
            raise Refusal("'x' and 'z' should both be lists, or both be texts", fix, input="z")
        if self.counts is not None and (
            self.counts.shape != (2, 2) or (self.counts % 1).any() or self.counts.min() < 0
        ):
            raise Refusal("'counts' should be two rows of two whole numbers from 0 up", input="counts")
        size = self.counts.sum() if self.counts is not None else self.vocabulary_size or 1
        if not 0 < size <= MOST_ENTRIES:
            raise Refusal(f"the vectors should have from 1 to {MOST_ENTRIES:,} entries")
        if self.vocabulary is None:
            require_same_length(x=self.x, z=self.z)
        elif not 0 < len(self.vocabulary) <= (self.vocabulary_size or np.inf):
            message = f"'x' and 'z' have {len(self.vocabulary)} different words or members"
            raise Refusal(message, "They need at least one, and at most 'vocabulary_size'.", input="x")
        require_covariance(self._codes.shape[1], covariance=self.covariance)

    @step
    def _bags(self) -> list[Counter[Label]] | None:
        if isinstance(self.x, str):
            members = [re.findall(r"\w+(?:['’]\w+)*", str(text).casefold()) for text in (self.x, self.z)]
        elif self.sets and self.counts is None:
            members = [_as_labels(self.x), _as_labels(self.z)]
            require_one_spelling(x=members[0], z=members[1])
        else:
            return None
        return [Counter(set(each) if self.sets else each) for each in members]

    @step
    def vocabulary(self) -> list[Label] | None:
        """For sets and texts, what the entries of the vectors stand for."""
        return sorted_classes(self._bags[0] + self._bags[1]) if self._bags else None

    @property
    def _is_nominal(self) -> bool:
        return self._bags is None and (isinstance(self.x, list) or isinstance(self.z, list))

    @step
    def _codes(self) -> Array:
        """Two rows of numbers. Labels are numbered, which only shows whether they are equal."""
        if self.counts is not None:
            return np.repeat([[1.0, 1, 0, 0], [1, 0, 1, 0]], self.counts.ravel().astype(int), axis=1)
        if self._bags and self.vocabulary:
            unused = [0] * ((self.vocabulary_size or 0) - len(self.vocabulary))
            return np.array([[bag[word] for word in self.vocabulary] + unused for bag in self._bags], float)
        if not self._is_nominal:
            return np.array([self.x, self.z])
        x, z = _as_labels(self.x), _as_labels(self.z)
        require_one_spelling(x=x, z=z)
        return np.array([[0] * len(x), [a != b for a, b in zip(x, z, strict=True)]], float)

    @step
    def vectors(self) -> Array:
        """`x` and `z` as two rows of numbers."""
        if self._is_nominal:
            raise Refusal(
                "lists of labels have only 'hamming' and 'smc'",
                "If they are sets, add `sets: true`.",
                input="x",
            )
        return self._codes

    @step
    def size(self) -> int:
        """The number of entries in a vector."""
        return self._codes.shape[1]

    @step
    def differences(self) -> Array:
        """`x` minus `z`."""
        return denoised_difference(*self.vectors)

    @step
    def l1(self) -> float:
        """The Manhattan distance."""
        return float(lengths(self.differences, "l1"))

    @step
    def l2(self) -> float:
        """The Euclidean distance."""
        return float(lengths(self.differences, "l2"))

    @step
    def squared(self) -> float:
        """The squared Euclidean distance."""
        return float(Metric("squared").of_differences(self.differences))

    @step
    def linf(self) -> float:
        """The largest difference in one entry."""
        return float(lengths(self.differences, "linf"))

    @step
    def minkowski(self) -> float | None:
        """The Minkowski distance of order `p`."""
        return None if self.p is None else float(lengths(self.differences, self.p))

    @step
    def mahalanobis(self) -> float | None:
        """The Mahalanobis distance, not squared."""
        if self.covariance is None:
            return None
        return float(Metric("mahalanobis", self.covariance).of_differences(self.differences))

    @step
    def dot_product(self) -> float:
        """The sum of the products of the entries."""
        return float(denoised_product(*self.vectors))

    @step
    def norms(self) -> Array:
        """The Euclidean lengths of `x` and `z`."""
        return lengths(self.vectors)

    @step
    def cosine(self) -> float | None:
        """The cosine of the angle between the vectors."""
        return float(cosines(self.vectors[:1], self.vectors[1:])[0, 0]) if self.norms.all() else None

    @step
    def cosine_distance(self) -> float | None:
        """1 minus `cosine`."""
        return None if self.cosine is None else float(denoised_difference(1, self.cosine))

    @step
    def angle(self) -> float | None:
        """The angle between the vectors, in degrees."""
        if self.cosine is None:
            return None
        return float(np.degrees(np.arccos(self.cosine))) if self.cosine_distance else 0.0

    @step
    def correlation(self) -> float | None:
        """Pearson's correlation between the entries of `x` and of `z`."""
        is_defined = np.ptp(self.vectors, axis=1).all()
        return float(correlations(self.vectors[:1], self.vectors[1:])[0, 0]) if is_defined else None

    @step
    def tanimoto(self) -> float | None:
        r"""The extended Jaccard similarity, $x \cdot z / (x \cdot x + z \cdot z - x \cdot z)$."""
        return self.dot_product / (self.squared + self.dot_product) if self.norms.any() else None

    @step
    def _present(self) -> Array | None:
        """The vectors in zeros and ones. A word counts once, however often it occurs."""
        if self._bags:
            return np.sign(self.vectors)
        return self.vectors if not self._is_nominal and is_binary(self.vectors) else None

    @step
    def matches(self) -> Array | None:
        """For 0/1 vectors, sets and texts: [[both 1, only `x`], [only `z`, both 0]]."""
        if self._present is None:
            return None
        x, z = self._present
        return np.array([x, 1 - x]) @ np.array([z, 1 - z]).T

    @step
    def hamming(self) -> int:
        """The number of entries that differ."""
        x, z = self._codes if self._present is None else self._present
        return int(Metric("hamming").of_differences(x - z))

    @step
    def smc(self) -> float:
        """The simple matching coefficient: the share of the entries that are equal."""
        return (self.size - self.hamming) / self.size

    @step
    def jaccard(self) -> float | None:
        """The share of shared ones among the entries where at least one vector has a 1."""
        if self._present is None or not self._present.any():
            return None
        return float(jaccards(self._present[:1], self._present[1:])[0, 0])

    @step
    def jaccard_distance(self) -> float | None:
        """1 minus `jaccard`."""
        return None if self.jaccard is None else 1 - self.jaccard

    @step
    def dice(self) -> float | None:
        """Twice the shared ones, over the ones of both vectors."""
        return None if self.jaccard is None else 2 * self.jaccard / (1 + self.jaccard)

    @mistake(replaces=jaccard)
    def shared_zeros_counted(self) -> float:
        """Entries where both vectors are 0 counted as matches; the Jaccard similarity leaves them out."""
        return self.smc

    @mistake(replaces=cosine)
    def roots_left_out(self) -> float:
        """The dot product was divided by the squared lengths; a length is the root of the sum of squares."""
        return ratio(self.dot_product, float(self.norms.prod() ** 2))

    @mistake(replaces=l2)
    def distance_squared(self) -> float:
        """This is the sum of the squared differences; the Euclidean distance is its square root."""
        return self.squared

    @mistake(replaces=l1)
    def signs_kept(self) -> float:
        """Differences were added with their signs, so that they cancelled; each counts by its size."""
        return abs(float(self.differences.sum()))

    @mistake(replaces=smc)
    def shared_zeros_left_out(self) -> float | None:
        """Only shared ones counted as matches; simple matching counts shared zeros too."""
        return None if self.matches is None else float(self.matches[0, 0] / self.size)

    @mistake(replaces=correlation)
    def means_not_subtracted(self) -> float | None:
        """The vectors were used as they are; a correlation first subtracts each vector's mean."""
        return self.cosine

    @mistake(replaces=mahalanobis)
    def covariance_not_inverted(self) -> float | None:
        """The differences were weighted by the covariance; the Mahalanobis distance uses its inverse."""
        if self.covariance is None:
            return None
        return float(np.sqrt(self.differences @ self.covariance @ self.differences))


def _as_labels(entries: Any) -> list[Any]:
    return [int(each) if isinstance(each, float) and each.is_integer() else each for each in entries]
