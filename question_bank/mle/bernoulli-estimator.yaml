title: The Bernoulli maximum likelihood estimator
difficulty: easy
minutes: 5
solver: mle
draw:
  story: >-
    choice([["seed", "sprouts"], ["penalty kick", "scores"], ["parcel", "arrives on time"], ["solder joint", "holds"]])
  counted: integer(0, 1)
  factor: choice(["1", "1", "2", "3", "4", "1 / 2", "1 / 3", "1 / 4"])
  data: bernoulli(uniform(0.2, 0.8), size=integer(9, 16))
steps:
  chance: formula("c * theta", c=factor)
  density: formula("p^x * (1 - p)^(1 - x)" if counted else "p^(1 - x) * (1 - p)^x", p=chance)
  bounds: "[0, 1 / formula(factor)]"
require:
  - 0.15 < mean(data) < 0.85 and abs(mean(data) - 0.5) > 0.05
mistakes:
  other-outcome:
    why: This estimates the probability of the other outcome.
    instead:
      density: formula(density, x="1 - x")
  factor-forgotten:
    why: This estimates the probability of the outcome, which still has to be solved for $\theta$.
    instead:
      estimator: estimator * formula(factor)
  factor-inverted:
    why: The factor went to the wrong side when solving for $\theta$.
    instead:
      estimator: estimator * formula(factor)^2
  extra-trials:
    why: The divisor is $n + 2$ as in Laplace's rule, but the likelihood has only the $n$ observed trials.
    instead:
      estimator: estimator * size / (size + 2)
ignore_mistakes: [sample-mean, factor-lost-in-derivative]
text: |
  Write $x_i = 1$ if << story[0] >> $i$ << story[1] >>, and $x_i = 0$ if not. The $n$ outcomes are independent, and
  $P(x_i = << counted >>) = << chance >>$ for each, where $0 \le \theta \le << bounds[1] >>$.
parts:
  - text: Which formula is the maximum likelihood estimator of $\theta$?
    answer: estimator
  - type: numeric
    text: The outcomes are << listed(data) >>. What is the maximum likelihood estimate of $\theta$?
    answer: stationary
