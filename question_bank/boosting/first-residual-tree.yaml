title: The first tree of gradient boosting
difficulty: medium
minutes: 8
solver: gradient-boosting
given:
  features: [x]
draw:
  X: sorted(integer(30, 120, size=4, step=10, distinct=True))
  noise: integer(-2, 2, size=4)
  learning_rate: choice([0.1, 0.2, 0.3, 0.4])
  which: integer(0, 3)
steps:
  y: 3 + X / 5 + noise
  query: X[which]
require:
  - sum(y) % 2 == 0 and min(diff(y)) > 0 and min(abs(y - mean(y))) > 0
text: |
  Gradient boosting with the squared loss predicts the monthly rent $y$ of a flat, in hundreds of euros, from its area $x$ in square metres.

  << table({"$x$": X, "$y$": y}, across=True) >>

  The first model $F_0$ is the mean of $y$. A stump $h$ (one split on $x$, with the least sum of squared errors) is fitted to the residuals
  $y - F_0$, and $F_1 = F_0 + << learning_rate >> \, h$.
parts:
  - type: numeric
    text: What are the four residuals, in the order of the table?
    answer: residuals[0]
    tolerance: 0.01
  - type: numeric
    text: What is $F_1(<< query >>)$?
    answer: prediction
    decimals: 2
    tolerance: 0.01
    points: 2
