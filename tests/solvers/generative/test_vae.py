import numpy as np
import pytest
from pytest import approx
from scipy import stats

from examgen.solvers import Refusal
from examgen.solvers.generative.vae import Vae


@pytest.mark.parametrize("seed", range(3))
def test_the_kl_term_agrees_with_integration(seed):
    rng = np.random.default_rng(seed)
    mean, sd = rng.normal(size=2), rng.uniform(0.5, 2, 2)
    kl = sum(-q.entropy() - q.expect(stats.norm.logpdf) for q in map(stats.norm, mean, sd))
    for spread in {"latent_sd": sd}, {"latent_variance": sd**2}, {"latent_log_variance": np.log(sd**2)}:
        assert Vae(latent_mean=mean, **spread).kl == approx(kl)


def test_the_elbo_uses_the_decoders_log_likelihood():
    given = {"latent_mean": 1, "latent_sd": 1, "x": [1, 0], "reconstruction": [0.8, 0.3], "beta": 4}
    normal = stats.norm.logpdf([1, 0], [0.8, 0.3], 0.5).sum()
    assert Vae(**given, decoder="gaussian", decoder_variance=0.25).elbo == approx(normal - 0.5)
    assert Vae(**given, decoder="bernoulli").elbo == approx(np.log(0.8 * 0.7) - 0.5)
    assert Vae(**given).loss == approx(0.04 + 0.09 + 2)


@pytest.mark.parametrize(
    ("mistake", "step", "value"),
    [
        ("variance-for-sd", "z", [3, 2]),
        ("half-forgotten", "kl", 4 - np.log(4)),
        ("log-sd-for-log-variance", "kl", (4 - np.log(2)) / 2),
        ("averaged-over-dimensions", "kl", (4 - np.log(4)) / 4),
        ("kl-subtracted", "loss", 5 - (4 - np.log(4)) / 2),
    ],
)
def test_mistakes(mistake, step, value):
    solver = Vae(latent_mean=[1, 0], latent_sd=[2, 1], noise=[0.5, 2], given_reconstruction_loss=5)
    assert getattr(solver.with_mistakes([mistake]), step) == approx(value)


@pytest.mark.parametrize(("output", "message"), [(0, "probability 0"), (2, "from 0 to 1")])
def test_a_bernoulli_decoder_needs_probabilities(output, message):
    with pytest.raises(Refusal, match=message):
        _ = Vae(latent_mean=0, latent_sd=1, x=1, reconstruction=output, decoder="bernoulli").loss
