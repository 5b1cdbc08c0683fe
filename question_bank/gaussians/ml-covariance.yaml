title: Maximum likelihood covariance of two features
difficulty: easy
minutes: 5
solver: gaussian-mle
draw:
  reach: integer(5, 13)
  X: integer(1, reach, size=[5, 2])
require:
  - 0.35 < corr(X.T[0], X.T[1]) < 0.95
text: |
  A gardener notes the hours of sun $x_1$ and the number of flowers $x_2$ of five plants:

  << table({"$x_{}$": X}, across=True) >>

  She fits a two-dimensional Gaussian, mean and covariance, by maximum likelihood. What is her estimate of $\Sigma_{12}$?
answer: covariance[0][1]
decimals: 2
ignore_mistakes: [diagonal-only]
