import numpy as np
import pytest
from numpy.testing import assert_allclose

from examgen.solvers.base import Refusal
from examgen.solvers.gaussians.sequential_covariance import SequentialCovariance

X = np.random.default_rng(0).normal(size=(9, 3))


def test_every_estimate_is_the_batch_estimate():
    running, known = SequentialCovariance(X=X), SequentialCovariance(X=X, known_mean=[1, 1, 1])
    for n in range(2, 10):
        assert_allclose(running.covariances[n - 1], np.cov(X[:n].T, ddof=0))
        assert_allclose(known.covariances[n - 1], (X[:n] - 1).T @ (X[:n] - 1) / n)


def test_continues_from_an_earlier_estimate():
    solver = SequentialCovariance(
        X=X[5:],
        previous_count=5,
        previous_mean=X[:5].mean(axis=0),
        previous_covariance=np.cov(X[:5].T, ddof=0),
    )
    assert_allclose(solver.covariance, np.cov(X.T, ddof=0))


def test_the_coefficient_times_the_gradient_is_the_update():
    solver = SequentialCovariance(X=[9], known_mean=5, previous_count=3, previous_covariance=3)
    gradient = -1 / (2 * 3) + 16 / (2 * 3**2)
    assert_allclose(3 + solver.coefficient * gradient, 6.25)
    assert_allclose(solver.with_mistakes(["step-by-old-count"]).covariance, [[3 + 13 / 3]])


def test_refuses_an_incomplete_earlier_estimate():
    with pytest.raises(Refusal, match="previous_mean"):
        SequentialCovariance(X=[9], previous_count=3, previous_covariance=3)
    with pytest.raises(Refusal, match="give both"):
        SequentialCovariance(X=[9], previous_covariance=3)
