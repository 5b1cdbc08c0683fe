import numpy as np
import pytest
from numpy.testing import assert_allclose
from scipy.spatial import distance

from examgen.solvers.base import Refusal
from examgen.solvers.unsupervised.similarity import Similarity


@pytest.mark.parametrize("seed", range(4))
def test_agrees_with_scipy(seed):
    random = np.random.default_rng(seed)
    x, z = random.normal(size=(2, 4))
    covariance = np.cov(random.normal(size=(4, 20)))
    solver = Similarity(x=x, z=z, p=3, covariance=covariance)
    assert_allclose(solver.minkowski, distance.minkowski(x, z, 3))
    assert_allclose(solver.mahalanobis, distance.mahalanobis(x, z, np.linalg.inv(covariance)))
    assert_allclose(solver.cosine_distance, distance.cosine(x, z))
    assert_allclose(solver.correlation, np.corrcoef(x, z)[0, 1])
    assert_allclose(solver.tanimoto, x @ z / (x @ x + z @ z - x @ z))
    assert solver.jaccard is None
    a, b = random.integers(0, 2, size=(2, 12))
    for binary in (Similarity(x=a, z=b), Similarity(counts=Similarity(x=a, z=b).matches)):
        assert_allclose(binary.jaccard_distance, distance.jaccard(a, b))
        assert_allclose(binary.dice, 1 - distance.dice(a, b))
        assert_allclose(binary.smc, 1 - distance.hamming(a, b))


def test_texts_sets_and_labels():
    texts = Similarity(x="The cat saw the dog.", z="the dog ran", vocabulary_size=10)
    assert_allclose([texts.cosine, texts.jaccard, texts.smc], [3 / 21**0.5, 2 / 5, 7 / 10])
    assert Similarity(x=[1, 2, 3], z=[2, 3, 4, 5], sets=True).jaccard == 2 / 5
    assert Similarity(x=["red", "big", 3], z=["red", "small", 3]).hamming == 1


def test_parallel_vectors_have_no_angle_and_zeros_no_cosine():
    assert Similarity(x=[0.1, 0.2, 0.3], z=[0.7, 1.4, 2.1]).angle == 0
    assert Similarity(x=[0, 0], z=[0, 0]).cosine is Similarity(x=[0, 0], z=[0, 0]).jaccard is None


@pytest.mark.parametrize(
    ("mistake", "step", "value"),
    [
        ("shared-zeros-counted", "jaccard", 2 / 5),
        ("roots-left-out", "cosine", 1 / (3 * 2)),
        ("distance-squared", "l2", 3),
        ("signs-kept", "l1", 1),
        ("shared-zeros-left-out", "smc", 1 / 5),
        ("means-not-subtracted", "correlation", 1 / 6**0.5),
        ("covariance-not-inverted", "mahalanobis", 12**0.5),
    ],
)
def test_mistakes(mistake, step, value):
    solver = Similarity(x=[1, 1, 1, 0, 0], z=[1, 0, 0, 1, 0], covariance=4 * np.eye(5))
    assert getattr(solver.with_mistakes([mistake]), step) == pytest.approx(value)


@pytest.mark.parametrize(
    ("given", "words"),
    [({"x": [1]}, "give 'z'"), ({"x": [1], "z": [1, 2]}, "2 entries"), ({"counts": [[1, 2]]}, "two rows")],
)
def test_refusals(given, words):
    with pytest.raises(Refusal, match=words):
        Similarity(**given)
