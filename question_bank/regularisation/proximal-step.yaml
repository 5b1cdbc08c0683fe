title: One proximal gradient step
difficulty: medium
minutes: 4
type: numeric
solver: soft-threshold
draw:
  weights: uniform(-2, 2, size=3, decimals=1, nonzero=True)
  gradient: integer(-5, 5, size=3, nonzero=True)
  learning_rate: choice([0.1, 0.2, 0.5])
  penalty: integer(2, 4)
require:
  - count(lasso, 0) == 1 and min(lasso) < 0 < max(lasso)
text: |
  Proximal gradient descent (ISTA) minimises $L(w) + \lambda \lVert w \rVert_1$ with $\lambda = << penalty >>$ and the step size $\eta = << learning_rate >>$.
  At the present weights $w = << weights >>$, the smooth part has the gradient $\nabla L(w) = << gradient >>$.

  What are the weights after one step?
answer: lasso
