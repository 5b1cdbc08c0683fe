"""Large problems for the solvers of generative models."""

import numpy as np
from problems import large


@large("diffusion", "previous", "loss")
def thousand_steps(rng):
    x0, noise, predicted = rng.normal(size=(3, 30)).round(1)
    return {"betas": np.linspace(1e-4, 0.02, 1000), "x0": x0, "noise": noise, "predicted_noise": predicted}


@large("gan", "discriminator_loss", "generator_loss")
def forty_samples(rng):
    real, fake = rng.integers(1, 100, size=(2, 40)) / 100
    return {"real_outputs": real, "fake_outputs": fake}


@large("vae", "z", "loss")
def thirty_dimensions(rng):
    names = ("latent_mean", "latent_log_variance", "noise", "x", "reconstruction")
    return {name: rng.normal(size=30).round(1) for name in names}
