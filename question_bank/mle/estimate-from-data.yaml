title: A maximum likelihood estimate from five measurements
difficulty: medium
minutes: 7
solver: mle
given:
  models:
    - [wave heights in feet, x / theta^2 * exp(-x^2 / (2 * theta^2))]
    - [speeds of molecules in hundreds of m/s, sqrt(2 / pi) * x^2 / theta^(3/2) * exp(-x^2 / (2 * theta))]
    - [fuse lifetimes in years, 2 * x / theta * exp(-x^2 / theta)]
    - [absolute errors in millimetres, sqrt(2 / (pi * theta)) * exp(-x^2 / (2 * theta))]
draw:
  kind: integer(0, 3)
  data: round(uniform(0.4, 1.9, size=5, distinct=True) * choice([1, 2, 3, 5, 8]), 1)
steps:
  density: formula(models[kind][1])
text: |
  Five << models[kind][0] >> are << listed(data) >>. Take them as independent, each with the density

  $$p(x \mid \theta) = << density >> \quad \text{for } x > 0.$$

  What is the maximum likelihood estimate of $\theta > 0$?
answer: estimate
