import numpy as np
import pytest
from numpy.testing import assert_allclose
from scipy import optimize, special
from sklearn import metrics

from examgen.solvers.mathematics import losses

VALUES = np.random.default_rng(0).normal(0, 2, 50)
LOSSES = {
    **losses.MARGIN_LOSSES,
    **losses.PENALTIES,
    "huber": losses.huber(1.5),
    "insensitive": losses.insensitive(0.5),
    "pinball": losses.pinball(0.8),
}


@pytest.mark.parametrize("name", LOSSES)
def test_the_slope_is_the_derivative(name):
    loss = LOSSES[name]
    rise = loss.value(VALUES + 1e-6) - loss.value(VALUES - 1e-6)
    assert_allclose(loss.slope(VALUES), rise / 2e-6, rtol=1e-6, atol=1e-8)


def test_values_agree_with_libraries():
    assert_allclose(losses.huber(1.5).value(VALUES), special.huber(1.5, VALUES))
    pinball = metrics.mean_pinball_loss(VALUES, np.zeros(50), alpha=0.8)
    assert_allclose(losses.pinball(0.8).value(VALUES).mean(), pinball)
    signs = np.resize([1, -1], 50)
    assert_allclose(LOSSES["hinge"].value(signs * VALUES).mean(), metrics.hinge_loss(signs, VALUES))
    assert_allclose(losses.log_losses(VALUES, signs).mean(), metrics.log_loss(signs, special.expit(VALUES)))
    logits = VALUES.reshape(5, 10) * 1000
    assert_allclose(
        losses.cross_entropies(logits, np.eye(10)[:5]), -special.log_softmax(logits, 1).diagonal()
    )


@pytest.mark.parametrize("value", [-3, -0.5, 0.9, 2])
def test_soft_thresholding_minimises_a_square_plus_an_absolute_value(value):
    best = optimize.minimize_scalar(lambda w: (w - value) ** 2 / 2 + abs(w)).x
    assert_allclose(losses.soft_threshold(value, 1), best, atol=1e-6)
