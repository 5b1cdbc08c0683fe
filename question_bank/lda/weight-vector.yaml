title: Fisher's discriminant from means and covariances
difficulty: medium
minutes: 5
solver: lda
draw:
  mean0: integer(9, 14, size=2)
  mean1: mean0 + integer(-6, 6, size=2, nonzero=True)
  covariance0: covariance_matrix(2, high=4)
  covariance1: covariance_matrix(2, high=4)
require:
  - within[0][1] != 0 and within[0][0] != within[1][1]
  - min(abs(w)) > 0.15
text: |
  Two kinds of seed have features with these means and covariances:

  $$\mu_0 = << column(mean0) >>, \quad \Sigma_0 = << covariance0 >>, \qquad \mu_1 = << column(mean1) >>, \quad \Sigma_1 = << covariance1 >>.$$

  What is the weight vector $w = S^{-1} (\mu_1 - \mu_0)$ of linear discriminant analysis, where $S = \Sigma_0 + \Sigma_1$?
  Do not rescale it.
answer: w
decimals: 2
# These two give large whole numbers, which nobody would pick.
ignore_mistakes: [not-inverted, determinant-forgotten]
