title: The KL divergence of two Gaussians
difficulty: medium
minutes: 5
type: numeric
solver: divergence
draw:
  centre: uniform(-2, 2, decimals=1, nonzero=True)
  spread: choice([0.1, 0.2, 0.25, 0.3, 0.4, 0.5, 0.6])
steps:
  normal_p: '[centre, spread]'
  normal_q: '[0, 1]'
text: |
  For one input, the encoder of a variational autoencoder gives the latent variable a normal distribution $p$ with the mean $<< centre >>$ and
  the variance << spread >>. The prior $q$ is the standard normal distribution. What is $\mathrm{KL}(p \| q)$, in nats?
answer: kl
