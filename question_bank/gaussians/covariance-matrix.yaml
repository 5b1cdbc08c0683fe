title: The covariance matrix of four points
difficulty: easy
minutes: 5
type: numeric
draw:
  three: integer(-3, 8, size=[3, 2])
  # The last point makes the mean whole.
  X: concat(three, [4 * integer(0, 2, size=2) - sum(three, axis=0) % 4])
steps:
  centre: mean(X, axis=0)
  deviations: X - centre
  scatter: deviations.T @ deviations
  divisor: len(X)
  covariance: scatter / divisor
require:
  - all(centre != 0)
  - scatter[0][1] != 0 and det(scatter) > 20
mistakes:
  unbiased:
    why: The sum was divided by $n - 1$, which gives the unbiased estimate. Maximum likelihood divides by $n$.
    instead: {divisor: len(X) - 1}
    credit: 0.5
  not-divided:
    why: This is the scatter matrix. It still has to be divided by $n$.
    instead: {divisor: 1}
  not-centred:
    why: The mean was not subtracted from the points.
    instead: {deviations: X}
text: |
  A Gaussian is fitted to four points by maximum likelihood:

  << table({"$x_{}$": X}, across=True) >>

  What is the estimate of its covariance matrix?
answer: covariance
decimals: 2
solution: |
  The mean is $\hat\mu = << centre >>$. With the deviations $x - \hat\mu$ as the rows of $D$,
  $$D = << deviations >>, \qquad \hat\Sigma = \frac{1}{n} D^\top D = \frac{1}{4} << scatter >> = << covariance >>.$$
