title: The losses of a GAN on one batch
difficulty: medium
minutes: 5
solver: gan
given:
  kind: non-saturating
draw:
  real_outputs: uniform(0.5, 0.95, step=0.05, size=3, distinct=True)
  fake_outputs: uniform(0.05, 0.55, step=0.05, size=3, distinct=True)
text: |
  The discriminator $D$ of a GAN gives the probability that an image is real. These are its outputs on a batch of three real and three generated images:

  << table({"Real": real_outputs, "Generated": fake_outputs}, across=True) >>

  Estimate each expectation by the mean over its three images.
parts:
  - text: What is the discriminator's loss $-E[\ln D(x)] - E[\ln (1 - D(G(z)))]$?
    type: numeric
    answer: discriminator_loss
  - text: What is the generator's non-saturating loss $-E[\ln D(G(z))]$?
    type: numeric
    answer: generator_loss
