title: A prediction of kernel ridge regression
difficulty: medium
minutes: 7
type: numeric
solver: kernel-ridge
given:
  kernel: polynomial
  degree: 2
draw:
  X: sorted(integer(-2, 2, size=2, distinct=True, nonzero=True))
  y: integer(1, 9, size=2, distinct=True)
  offset: integer(1, 2)
  penalty: integer(1, 5)
  query: integer(-3, 3, nonzero=True)
require:
  - min(abs(X - query)) > 0 and abs(prediction) > 0.5
text: |
  Kernel ridge regression minimises $\sum_i (y_i - w^\top \phi(x_i))^2 + \lambda \lVert w \rVert^2$, with no separate intercept. Here $\lambda = << penalty >>$, and the
  kernel is $k(x, z) = \phi(x)^\top \phi(z) = (x z + << offset >>)^2$. There are two training examples.

  << table({"$x$": X, "$y$": y}, across=True) >>

  What is the prediction at $x = << query >>$?
answer: prediction
