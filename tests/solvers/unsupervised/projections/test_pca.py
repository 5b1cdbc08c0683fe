import numpy as np
import pytest
from numpy.testing import assert_allclose
from sklearn.decomposition import PCA

from examgen.solvers.base import Refusal
from examgen.solvers.unsupervised.projections.pca import Pca


@pytest.mark.parametrize("seed", range(5))
def test_agrees_with_scikit_learn(seed):
    rng = np.random.default_rng(seed)
    X, query = rng.normal(3, 1, (20, 4)) @ rng.normal(size=(4, 4)), rng.normal(size=4)
    model, solver = PCA().fit(X), Pca(X=X, query=query)
    signs = np.sign(model.components_[:, :1])
    assert_allclose(solver.eigenvalues, model.explained_variance_)
    assert_allclose(solver.variance_ratio, model.explained_variance_ratio_)
    assert_allclose(solver.components, signs * model.components_)
    assert_allclose(solver.projection, signs[0, 0] * model.transform([query])[0, 0])


def test_zeros_are_exact_and_do_not_set_the_sign():
    assert Pca(X=[[1, 2], [2, 4], [4, 8]]).eigenvalues[1] == 0
    assert Pca(sample_covariance=[[1, 0], [0, 3]]).first_component.tolist() == [0, 1]


def test_equal_eigenvalues_leave_no_first_component():
    assert Pca(X=[[1, 0], [-1, 0], [0, 1], [0, -1]]).first_component is None


def test_mistakes():
    solver = Pca(sample_covariance=[[5, 2], [2, 2]])
    assert_allclose(solver.variance_ratio, [6 / 7, 1 / 7])
    assert_allclose(solver.with_mistakes(["diagonal-for-eigenvalues"]).variance_ratio, [5 / 7, 2 / 7])
    assert_allclose(solver.with_mistakes(["not-of-unit-length"]).first_component, [1, 0.5])


@pytest.mark.parametrize(("X", "message"), [([[1, 2]], "two rows"), ([[1, 2], [1, 2]], "do not vary")])
def test_refusals(X, message):
    with pytest.raises(Refusal, match=message):
        Pca(X=X)


@pytest.mark.parametrize("standardise", [False, True])
def test_scores_and_reconstructions_agree_with_scikit_learn(standardise):
    X = np.random.default_rng(0).normal(size=(15, 4)) * [1, 2, 3, 4] + 5
    scales = X.std(axis=0, ddof=1) if standardise else 1
    model = PCA(2).fit(X / scales)
    scores = model.transform(X / scales)
    rebuilt = model.inverse_transform(scores) * scales
    solver = Pca(X=X, query=X[3], kept_components=2, standardise=standardise)
    assert_allclose(abs(solver.data_scores), abs(scores))
    assert_allclose(solver.reconstruction, rebuilt[3])
    assert_allclose(solver.data_squared_error, ((X - rebuilt) ** 2).sum())
    given = Pca(X=X, given_components=model.components_, given_scores=scores[3], standardise=standardise)
    assert_allclose(given.reconstruction, rebuilt[3])
    assert_allclose(given.variance_ratio, model.explained_variance_ratio_)


def test_starts_from_singular_values_or_eigenvalues():
    solver = Pca(singular_values=[1, 3], sample_size=5, variance_target=0.9)
    assert (solver.eigenvalues.tolist(), solver.components_needed) == ([9 / 4, 1 / 4], 1)
    assert solver.with_mistakes(["singular-values-not-squared"]).variance_ratio.tolist() == [0.75, 0.25]
    assert_allclose(Pca(given_eigenvalues=[1, 6, 3]).cumulative_ratio, [0.6, 0.9, 1])


def test_the_mean_can_be_forgotten_in_a_reconstruction():
    solver = Pca(given_components=[0.6, 0.8], sample_mean=[1, 1], query=[4, 5])
    assert_allclose(solver.with_mistakes(["mean-not-added-back"]).reconstruction, [3, 4])
