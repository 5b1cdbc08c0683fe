title: Likelihoods and their conjugate priors
difficulty: medium
minutes: 3
type: matching
text: Match each unknown parameter to the family of its usual conjugate prior. All other parameters are known.
show: 4
spares: 2
pairs:
  - id: bernoulli
    left: The success probability $\theta$ of a Bernoulli distribution
    right: Beta
    why: The likelihood $\theta^k (1 - \theta)^{n - k}$ has the form of a beta density.
  - id: geometric
    left: The success probability $\theta$ of a geometric distribution
    right: Beta
    why: The likelihood is a power of $\theta$ times a power of $1 - \theta$.
  - id: poisson
    left: The rate $\lambda$ of a Poisson distribution
    right: Gamma
    why: The likelihood is proportional to $\lambda^{\sum x_i} e^{-n \lambda}$.
  - id: exponential
    left: The rate $\lambda$ of an exponential distribution
    right: Gamma
    why: The likelihood is $\lambda^n e^{-\lambda \sum x_i}$.
  - id: precision
    left: The precision $\tau = 1 / \sigma^2$ of a Gaussian
    right: Gamma
    why: The likelihood is proportional to $\tau^{n / 2} e^{-\tau \sum (x_i - \mu)^2 / 2}$.
  - id: variance
    left: The variance $\sigma^2$ of a Gaussian
    right: Inverse gamma
    why: The likelihood has the form of a gamma density in $1 / \sigma^2$.
  - id: mean
    left: The mean $\mu$ of a Gaussian
    right: Gaussian
    why: The log-likelihood is quadratic in $\mu$.
  - id: uniform
    left: The upper end $\theta$ of a uniform distribution on $[0, \theta]$
    right: Pareto
    why: The likelihood is $\theta^{-n}$ from the largest observation on, and zero below it.
  - right: Laplace
