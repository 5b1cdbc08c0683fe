title: A gradient step on the hinge loss
difficulty: medium
minutes: 7
type: numeric
solver: linear-classifier
given:
  penalty_norm: half-l2
draw:
  weights: uniform(-0.8, 0.8, size=2, step=0.2, nonzero=True)
  picks: integer(0, 999, size=3)
  order: shuffle([0, 1, 2])
  penalty: choice([0.2, 0.4, 2])
  learning_rate: choice([0.1, 0.2])
steps:
  grid: '[[a, b] for a in [-3, -2, -1, 1, 2, 3] for b in [-3, -2, -1, 1, 2, 3]]'
  sizes: abs(grid @ weights)
  # One point is misclassified, one is inside the margin, and one is beyond it.
  kinds: '[grid[sizes > 0.1], grid[abs(sizes - 0.5) < 0.45], grid[sizes > 1.1]]'
  points: '[kind[pick % len(kind)] for kind, pick in zip(kinds, picks)]'
  X: points[order]
  y: (sign(points @ weights) * [-1, 1, 1])[order]
require:
  - max(sizes) > 1.1
  - min(y) < max(y)
  - len(unique([10 * row[0] + row[1] for row in X])) == 3
  - min(abs(next_weights)) > 0.1
text: |
  A linear classifier without a bias is trained on $J(w) = \sum_i \max(0, 1 - y_i w^\top x_i) + \frac{\lambda}{2} \lVert w \rVert^2$ with $\lambda = << penalty >>$.

  << table({"$x_{}$": X, "$y$": y}) >>

  Starting from $w = << weights >>$, what is $w$ after one step of gradient descent on $J$ with the learning rate << learning_rate >>?
answer: next_weights
