import numpy as np
import pytest
from pytest import approx

from examgen.solvers import Refusal
from examgen.solvers.generative.diffusion import Diffusion


@pytest.mark.parametrize("seed", range(5))
def test_agrees_with_conditioning_the_chain_of_gaussians(seed):
    rng = np.random.default_rng(seed)
    betas, (x0, noise, z) = rng.uniform(0.05, 0.4, 4), rng.normal(size=3)
    means, variances = [x0], [0]
    for beta in betas:
        means.append(np.sqrt(1 - beta) * means[-1])
        variances.append((1 - beta) * variances[-1] + beta)
    xt, covariance = means[4] + np.sqrt(variances[4]) * noise, np.sqrt(1 - betas[3]) * variances[3]
    mean = means[3] + covariance / variances[4] * (xt - means[4])
    sd = np.sqrt(variances[3] - covariance**2 / variances[4])
    given = {"betas": betas, "x0": x0, "noise": noise, "sampling_noise": z}
    ddpm = Diffusion(**given, predicted_noise=noise, reverse_variance="posterior")
    ddim = Diffusion(**given, predicted_x0=x0, sampler="ddim", eta=1)
    assert ddpm.noisy == approx([xt])
    assert ddpm.x0_estimate == approx([x0])
    assert [*ddpm.previous, *ddim.previous] == approx([mean + sd * z] * 2)
    assert Diffusion(**given, predicted_x0=x0).previous == approx([mean + np.sqrt(betas[3]) * z])


def test_a_ddim_step_to_the_start_gives_the_clean_estimate():
    solver = Diffusion(alpha_bars=[0.9, 0.64], xt=1.9, predicted_noise=0.5, sampler="ddim", to_step=0)
    assert solver.previous == approx([2])


@pytest.mark.parametrize(
    ("mistake", "value"),
    [
        ("last-alpha-only", 2 * 0.8**0.5 + 0.5 * 0.2**0.5),
        ("variance-for-sd", 1.6 + 0.18),
        ("signal-not-shrunk", 2.3),
    ],
)
def test_mistakes(mistake, value):
    assert Diffusion(**Diffusion.example).with_mistakes([mistake]).noisy == approx([value])


@pytest.mark.parametrize(
    ("given", "message"),
    [
        ({"alpha_bars": [0.5, 0.8]}, "some noise"),
        ({"betas": [0.5, 1]}, "some signal"),
        ({"betas": 0.1, "t": 2}, "ends at step 1"),
        ({"betas": [0.1, 0.1], "to_step": 0}, "ddim"),
    ],
)
def test_refusals(given, message):
    with pytest.raises(Refusal, match=message):
        Diffusion(**given)
