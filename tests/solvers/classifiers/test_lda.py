import numpy as np
import pytest
from numpy.testing import assert_allclose
from sklearn.discriminant_analysis import LinearDiscriminantAnalysis

from examgen.solvers.base import Refusal
from examgen.solvers.classifiers.lda import Lda

GIVEN = {"mean0": [2, 1], "mean1": [0, 3], "covariance0": [[1, 1], [1, 2]], "covariance1": [[1, 1], [1, 3]]}


@pytest.mark.parametrize("seed", range(5))
def test_is_half_of_scikit_learns_discriminant_which_averages_the_covariances(seed):
    rng = np.random.default_rng(seed)
    a, b = (rng.normal(shift, 1, (15, 3)) @ rng.normal(size=(3, 3)) for shift in (0, 1))
    query = rng.normal(size=3)
    model = LinearDiscriminantAnalysis(solver="lsqr").fit([*a, *b], [0] * 15 + [1] * 15)
    covariances = {"covariance0": np.cov(a.T, ddof=0), "covariance1": np.cov(b.T, ddof=0)}
    solver = Lda(mean0=a.mean(axis=0), mean1=b.mean(axis=0), query=query, **covariances)
    assert_allclose(2 * solver.w, model.coef_[0])
    assert_allclose(2 * solver.score, model.decision_function([query])[0])
    assert solver.predicted == model.predict([query])[0]
    assert_allclose(
        solver.criterion,
        (b @ solver.w - a @ solver.w).mean() ** 2 / np.var([a @ solver.w, b @ solver.w], axis=1).sum(),
    )


def test_mistakes():
    assert_allclose(Lda(**GIVEN).with_mistakes(["determinant-forgotten"]).w, [-14, 8])
    assert_allclose(Lda(**GIVEN).with_mistakes(["signs-not-flipped"]).w, [-1, 0], atol=1e-12)
    assert Lda(**GIVEN, ridge=1).with_mistakes(["added-to-every-entry"]).matrix.tolist() == [[3, 3], [3, 6]]


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"covariance0": [[1, 1], [1, 1]], "covariance1": [[2, 2], [2, 2]]}, "singular"),
        ({"mean1": [2, 1]}, "means are equal"),
        ({"ridge": 1, "shrinkage": 0.5}, "only one"),
        ({"shrinkage": -0.1}, "from 0 to 1"),
    ],
)
def test_refusals(change, message):
    with pytest.raises(Refusal, match=message):
        Lda(**GIVEN | change)
