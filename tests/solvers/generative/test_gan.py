import numpy as np
import pytest
from pytest import approx
from scipy.optimize import minimize_scalar
from scipy.special import logit
from sklearn.metrics import log_loss

from examgen.solvers import Refusal
from examgen.solvers.generative.gan import Gan

SCORES = {"real_outputs": [2, 0.5], "fake_outputs": [-2, 1]}


@pytest.mark.parametrize("seed", range(3))
def test_agrees_with_the_cross_entropy_of_scikit_learn(seed):
    real, fake = np.random.default_rng(seed).uniform(0.05, 0.95, (2, 4))
    plain = Gan(real_outputs=real, fake_outputs=fake)
    logits = Gan(
        real_outputs=logit(real), fake_outputs=logit(fake), outputs_are_logits=True, kind="non-saturating"
    )
    expected = 2 * log_loss([1] * 4 + [0] * 4, [*real, *fake])
    assert [plain.discriminator_loss, logits.discriminator_loss] == approx([expected] * 2)
    assert plain.generator_loss == approx(-log_loss([0] * 4, fake, labels=[0, 1]))
    assert logits.generator_loss == approx(log_loss([1] * 4, fake, labels=[0, 1]))


@pytest.mark.parametrize(
    ("given", "losses"),
    [
        ({"kind": "wasserstein"}, [-1.75, 0.5]),
        ({"kind": "wasserstein", "gradient_norms": [1.2, 1]}, [-1.55, 0.5]),
        ({"kind": "hinge"}, [1.25, 0.5]),
        ({"kind": "least-squares"}, [1.25 / 4 + 5 / 4, 9 / 4]),
    ],
)
def test_the_other_kinds(given, losses):
    solver = Gan(**SCORES, **given)
    assert [solver.discriminator_loss, solver.generator_loss] == approx(losses)


def test_the_best_discriminator_has_the_lowest_loss():
    best = minimize_scalar(lambda d: -0.3 * np.log(d) - 0.1 * np.log(1 - d), bounds=(0, 1)).x
    solver = Gan(data_density=0.3, generator_density=0.1)
    assert solver.best_discriminator == approx([best], abs=1e-4)
    assert solver.with_mistakes(["densities-swapped"]).best_discriminator == approx([0.25])


@pytest.mark.parametrize(
    ("mistake", "step", "value"),
    [
        ("fakes-scored-as-real", "discriminator_loss", -0.75),
        ("summed", "discriminator_loss", -3.5),
        ("value-for-loss", "discriminator_loss", 1.75),
        ("generator-helps", "generator_loss", -0.5),
    ],
)
def test_mistakes(mistake, step, value):
    assert getattr(Gan(**SCORES, kind="wasserstein").with_mistakes([mistake]), step) == approx(value)


@pytest.mark.parametrize(("output", "message"), [(2, "probabilities"), (1, "infinite")])
def test_refusals(output, message):
    with pytest.raises(Refusal, match=message):
        _ = Gan(fake_outputs=output).generator_loss
