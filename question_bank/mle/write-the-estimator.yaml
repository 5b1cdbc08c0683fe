title: Write down a maximum likelihood estimator
difficulty: medium
minutes: 8
type: formula
solver: mle
given:
  models:
    - [waiting times, theta^k * x^(k - 1) * exp(-theta * x) / gamma(k)]
    - [download times, x^(k - 1) * exp(-x / theta) / (gamma(k) * theta^k)]
    - [battery lifetimes, k * theta * x^(k - 1) * exp(-theta * x^k)]
    - [wave heights, k * x^(k - 1) / theta * exp(-x^k / theta)]
    - [claim sizes, theta^k * x^(-k - 1) * exp(-theta / x) / gamma(k)]
draw:
  kind: integer(0, 4)
  k: integer(2, 7)
steps:
  density: formula(models[kind][1], k=k)
text: |
  The << models[kind][0] >> $x_1, \ldots, x_n$ are independent, each with the density

  $$p(x \mid \theta) = << density >> \quad \text{for } x > 0,$$

  where $\theta > 0$. What is the maximum likelihood estimator of $\theta$?
answer: estimator
symbols: {x: positive}
