title: Deep generative models
difficulty: medium
minutes: 2
text: Consider variational autoencoders (VAEs), generative adversarial networks (GANs), normalising flows and diffusion models. Which statement is true?
options:
  - about: bound
    correct: true
    text: A VAE's evidence lower bound never exceeds the log-likelihood.
    why: The gap is a KL divergence, which is not negative.
  - about: bound
    correct: false
    text: A VAE's evidence lower bound always equals the log-likelihood.
    why: They are equal only if the encoder gives the true posterior.
  - about: prior
    correct: true
    text: The KL term of a VAE pulls the encoder's distribution towards the prior.
    why: It is the divergence of $q(z \mid x)$ from $p(z)$.
  - about: prior
    correct: false
    text: The KL term of a VAE pulls the reconstruction towards the input.
    why: That is the reconstruction term. The KL term concerns the code.
  - about: sampling
    correct: true
    text: A trained VAE can generate new data without its encoder.
    why: A code is drawn from the prior, and decoded.
  - about: sampling
    correct: false
    text: A trained GAN needs its discriminator to generate new data.
    why: Noise is passed through the generator alone.
  - about: signal
    correct: true
    text: A GAN's generator learns only from gradients that pass through the discriminator.
    why: It never sees a real example itself.
  - about: signal
    correct: false
    text: A GAN's generator learns from the distance of each output to a paired real example.
    why: There are no pairs. Its loss is the discriminator's judgement.
  - about: optimum
    correct: true
    text: If the generator matches the data, the best discriminator outputs one half.
    why: It outputs $p_\text{data}/(p_\text{data} + p_g)$.
  - about: optimum
    correct: false
    text: If the generator matches the data, the best discriminator outputs zero.
    why: It outputs $p_\text{data}/(p_\text{data} + p_g) = 1/2$.
  - about: collapse
    correct: true
    text: In mode collapse, the samples may look real but lack variety.
    why: The generator covers only a part of the data's distribution.
  - about: collapse
    correct: false
    text: In mode collapse, the samples usually vary more than the data.
    why: 'They vary less: many inputs lead to nearly the same output.'
  - about: density
    correct: true
    text: A normalising flow gives the exact density of a data point.
    why: It is invertible, so the change-of-variables formula applies.
  - about: density
    correct: false
    text: A standard GAN gives the exact density of a data point.
    why: It can draw samples, and offers no density.
  - about: diffusion
    correct: true
    text: A diffusion model learns to reverse a gradual addition of noise.
    why: Sampling starts from noise, and removes it step by step.
  - about: diffusion
    correct: false
    text: A standard diffusion model generates a sample in one pass of its network.
    why: It applies the network many times, removing a little noise each time.
