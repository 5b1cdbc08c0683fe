title: One proximal gradient step
difficulty: medium
minutes: 4
type: numeric
solver: soft-threshold
draw:
  gradient: integer(-5, 5, size=3, nonzero=True)
  learning_rate: choice([0.1, 0.1, 0.2, 0.2, 0.5])
  penalty: integer(2, 4)
  reach: learning_rate * penalty
  # The gradient step takes one weight below the threshold's range, one into it and one above it.
  landings: shuffle([-reach - uniform(0.1, 1.8), uniform(-0.7, 0.7) * reach, reach + uniform(0.1, 1.8)])
  weights: round(landings + learning_rate * gradient, 1)
require:
  - all(weights)
ignore_mistakes: [threshold-doubled]
mistakes:
  step-size-left-out:
    why: The threshold was taken as $\lambda$; in a proximal step it is $\eta \lambda$.
    instead: {threshold: penalty}
text: |
  Proximal gradient descent (ISTA) minimises $L(w) + \lambda \lVert w \rVert_1$ with $\lambda = << penalty >>$ and the step size $\eta = << learning_rate >>$.
  At the present weights $w = << weights >>$, the smooth part has the gradient $\nabla L(w) = << gradient >>$.

  What are the weights after one step?
answer: lasso
