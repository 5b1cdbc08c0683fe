title: The posterior covariance after one observation
difficulty: medium
minutes: 8
type: numeric
solver: gaussian-posterior-symbolic
given:
  variable: w
  observation: y
  observation_mean: x^T*w
  noise: v
  prior_covariance: S
  symmetric: [S]
draw:
  x: integer(-3, 3, size=2, nonzero=True)
  y: integer(-6, 6, nonzero=True)
  v: choice([2, 4, 5])
  variances: sample([0.5, 2, 4, 5], 2)
steps:
  at: '{"x": x, "y": y, "v": v, "S": diag(variances)}'
text: |
  Bayesian linear regression assumes $y = w_1 x_1 + w_2 x_2 + \varepsilon$, with Gaussian noise of mean 0 and variance $v = << v >>$. The prior on the weights is Gaussian with
  the mean 0 and the covariance $S = << diag(variances) >>$. One example is observed: $x = << x >>$ with $y = << y >>$.

  What is the posterior covariance matrix of $(w_1, w_2)$?
answer: covariance_value
solution: |
  In numbers, the matrix that is inverted is

  $$P = \frac{1}{<< v >>} << outer(x, x) >> + << diag(1 / variances) >> = << outer(x, x) / v + diag(1 / variances) >>.$$

  The observed $y$ moves the mean, but has no effect on the covariance.
