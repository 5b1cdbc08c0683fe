title: The posterior mean of two regression weights
difficulty: medium
minutes: 8
type: numeric
solver: gaussian-posterior-symbolic
given:
  variable: w
  observation: y
  observation_mean: X*w
  noise: sigma^2*I
  prior_covariance: tau^2*I
draw:
  X: integer(-2, 3, size=[3, 2])
  trend: integer(-3, 3, size=2, nonzero=True)
  misses: integer(-2, 2, size=3)
  sds: choice([[2, 1], [1, 0.5], [4, 2], [3, 1], [1, 2]])
steps:
  y: X @ trend + misses
  at: '{"X": X, "y": y, "sigma": sds[0], "tau": sds[1]}'
require:
  - count(flatten(X), 0) <= 1 and det(X.T @ X) > 5 and dot(X.T[0], X.T[1]) != 0
  - min(abs(mean_value)) > 0.2
text: |
  Bayesian linear regression assumes $y = w_1 x_1 + w_2 x_2 + \varepsilon$, with independent Gaussian noise of mean 0 and standard deviation $\sigma = << sds[0] >>$. In the prior, the
  weights are independent Gaussians of mean 0 and standard deviation $\tau = << sds[1] >>$.

  << table({"$x_{}$": X, "$y$": y}) >>

  What is the posterior mean of $(w_1, w_2)$?
answer: mean_value
solution: |
  The numbers come from $X^\top X = << dot(X.T, X) >>$ and $X^\top y = << column(dot(X.T, y)) >>$, with $\sigma^2 = << sds[0]**2 >>$ and $\tau^2 = << sds[1]**2 >>$.
