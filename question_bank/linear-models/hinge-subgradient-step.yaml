title: A gradient step on the hinge loss
difficulty: medium
minutes: 7
type: numeric
solver: linear-classifier
given:
  penalty_norm: half-l2
draw:
  weights: uniform(-0.8, 0.8, size=2, step=0.2, nonzero=True)
  X: integer(-3, 3, size=[3, 2], nonzero=True)
  direction: integer(-3, 3, size=2, nonzero=True)
  penalty: choice([0.2, 0.4, 2])
  learning_rate: choice([0.1, 0.2])
steps:
  y: sign(X @ direction)
require:
  - min(y) == -1 and max(y) == 1 and min(abs(y)) == 1
  - len(unique([10 * row[0] + row[1] for row in X])) == 3
  - min(margins) < 0 and 0 < median(margins) < 1 and max(margins) > 1
  - min(abs(next_weights)) > 0.1
text: |
  A linear classifier without a bias is trained on $J(w) = \sum_i \max(0, 1 - y_i w^\top x_i) + \frac{\lambda}{2} \lVert w \rVert^2$ with $\lambda = << penalty >>$.

  << table({"$x_{}$": X, "$y$": y}) >>

  Starting from $w = << weights >>$, what is $w$ after one step of gradient descent on $J$ with the learning rate << learning_rate >>?
answer: next_weights
