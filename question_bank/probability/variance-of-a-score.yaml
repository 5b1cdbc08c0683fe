title: The variance of a linear combination
difficulty: easy
minutes: 4
type: numeric
solver: moments
draw:
  given_covariance: covariance_matrix(2, high=9)
  coefficients: integer(-4, 5, size=2, nonzero=True)
  offset: integer(1, 9)
steps:
  given_mean: '[0, 0]'
require:
  - given_covariance[0][1] != 0 and min(abs(coefficients)) >= 2
text: |
  Two centred features have the variances $\mathrm{Var}(X_1) = << given_covariance[0][0] >>$ and $\mathrm{Var}(X_2) = << given_covariance[1][1] >>$,
  and the covariance $<< given_covariance[0][1] >>$. A linear model computes the score
  $Y = << linear([coefficients[0], coefficients[1], offset], ["X_1", "X_2", ""]) >>$. What is the variance of $Y$?
answer: transformed_covariance[0][0]
