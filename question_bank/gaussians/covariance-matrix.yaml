title: The covariance matrix of four points
difficulty: easy
minutes: 5
type: numeric
draw:
  X: integer(-3, 8, size=[4, 2])
steps:
  centre: mean(X, axis=0)
  deviations: X - centre
  scatter: deviations.T @ deviations
  divisor: len(X)
  covariance: scatter / divisor
require:
  - all(sum(X, axis=0) % 4 == 0) and all(centre != 0)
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
