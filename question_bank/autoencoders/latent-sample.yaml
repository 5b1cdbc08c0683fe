title: The latent sample and the KL term of a VAE
difficulty: medium
minutes: 6
solver: vae
draw:
  latent_mean: uniform(-1.5, 1.5, decimals=1, size=2, nonzero=True, distinct=True)
  latent_log_variance: uniform(-2.4, -0.4, step=0.2, size=2, distinct=True)
  noise: uniform(-1.5, 1.5, decimals=1, size=2, nonzero=True)
require:
  - min(abs(z)) > 0.3 and min(abs(noise)) > 0.3
text: |
  For one image, the encoder of a variational autoencoder gives two independent normal latent variables, with the means
  $\mu = << latent_mean >>$ and the log-variances $\ln \sigma^2 = << latent_log_variance >>$. The prior is the standard normal distribution.
parts:
  - text: The reparameterisation trick draws the standard normal noise $\varepsilon = << noise >>$. What is the latent sample $z$?
    type: numeric
    answer: z
  - text: What is the KL divergence of the encoder's distribution from the prior, $\mathrm{KL}(q(z \mid x) \| p(z))$, summed over both dimensions and in nats?
    type: numeric
    answer: kl
