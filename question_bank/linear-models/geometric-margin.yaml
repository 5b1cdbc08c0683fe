title: The geometric margin of a given line
difficulty: medium
minutes: 5
type: numeric
solver: linear-classifier
draw:
  weights: integer(-4, 4, size=2, nonzero=True)
  bias: integer(-6, 6, nonzero=True)
  X: integer(-4, 5, size=[4, 2])
steps:
  y: '[1 if dot(weights, row) + bias > 0 else -1 for row in X]'
require:
  - sum(y) == 0 and min(abs(X @ weights + bias)) >= 2
  - len(unique([20 * row[0] + row[1] for row in X])) == 4
text: |
  A classifier predicts $+1$ where $<< linear(concat(weights, [bias]), ["x_1", "x_2", ""]) >> > 0$, and $-1$ elsewhere. It labels these four points correctly.

  << table({"$x_1$": X.T[0], "$x_2$": X.T[1], "$y$": y}, across=True) >>

  What is its geometric margin on them: the Euclidean distance from the decision boundary to the nearest point?
answer: geometric_margin
