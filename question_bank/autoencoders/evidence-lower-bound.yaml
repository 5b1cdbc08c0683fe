title: The ELBO of a binary image
difficulty: medium
minutes: 6
solver: vae
given:
  decoder: bernoulli
draw:
  x: shuffle([0, 0, 1, 1])
  fit: uniform(0.55, 0.95, step=0.05, size=4, distinct=True)
  latent_mean: uniform(-1.5, 1.5, decimals=1, nonzero=True)
  latent_sd: uniform(0.3, 0.8, decimals=1)
steps:
  reconstruction: where(x == 1, fit, 1 - fit)
text: |
  A variational autoencoder has one latent variable $z$, with a standard normal prior. For an image $x$ of four binary pixels, its encoder gives a normal
  distribution with the mean $<< latent_mean >>$ and the standard deviation << latent_sd >>. From one sample of $z$, the decoder gives each pixel,
  independently, the probability $\hat x$ of being 1:

  << table({"$x$": x, "$\\hat x$": reconstruction}, across=True) >>

  Use the natural logarithm.
parts:
  - text: What is the reconstruction loss $-\ln p(x \mid z)$ of the whole image?
    type: numeric
    answer: reconstruction_loss
  - text: What is the evidence lower bound (ELBO), with this one sample for the reconstruction and the exact KL term?
    type: numeric
    answer: elbo
