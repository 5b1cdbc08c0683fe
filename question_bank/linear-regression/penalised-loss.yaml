title: The ridge objective of given weights
difficulty: easy
minutes: 5
type: numeric
solver: regression-loss
draw:
  X: integer(0, 5, size=[3, 2])
  weights: integer(-3, 4, size=2, nonzero=True, distinct=True)
  bias: integer(1, 5)
  misses: integer(-3, 3, size=3, nonzero=True)
  penalty: choice([0.1, 0.2, 0.5])
steps:
  y: X @ weights + bias + misses
require:
  - len(unique([10 * row[0] + row[1] for row in X])) == 3
text: |
  A linear model predicts $\hat y = << linear(concat(weights, [bias]), ["x_1", "x_2", ""]) >>$.

  << table({"$x_{}$": X, "$y$": y}) >>

  What is its objective $\frac{1}{n} \sum_i (y_i - \hat y_i)^2 + \lambda \lVert w \rVert_2^2$ on these data, for $\lambda = << penalty >>$? The vector $w$ holds the weights of $x_1$ and $x_2$, without the intercept.
answer: objective
