title: The error of a shrunken mean
difficulty: medium
minutes: 6
solver: estimator-bias
given:
  estimator: mean
draw:
  target: integer(2, 9)
  observation_variances: integer(8, 40, step=2)
  sample_size: choice([4, 5, 8, 10])
  scale: choice([0.6, 0.7, 0.75, 0.8, 0.9])
require:
  - abs(abs(bias) - 1) > 0.1 and 0.15 < squared_bias / variance < 6
text: |
  A sensor gives << sample_size >> independent, normally distributed readings with the mean $\mu = << target >>$ and the variance
  << observation_variances >>. The mean $\mu$ is estimated by $\hat\mu = << scale >> \, \bar{x}$, where $\bar{x}$ is the mean of the readings.
parts:
  - type: numeric
    text: What is the bias $E[\hat\mu] - \mu$?
    answer: bias
  - type: numeric
    text: What is the mean squared error of $\hat\mu$?
    answer: mse
    points: 2
