title: Share of the variance that a line explains
difficulty: medium
minutes: 7
solver: linear-regression
draw:
  X: sorted(integer(0, 8, size=5, distinct=True))
  y: integer(1, 8, size=5) + round(choice([0.3, 0.6, 1]) * X)
require:
  - slope > 0 and sst > 8 and 0.08 < r2 < 0.85
text: |
  Five students report their hours of practice $x$ and their marks $y$:

  << table({"$x$": flatten(X), "$y$": y}, across=True) >>

  Fit the line $\hat y = \theta_0 + \theta_1 x$ by least squares. What is its coefficient of determination,
  $R^2 = 1 - \sum_i (y_i - \hat y_i)^2 / \sum_i (y_i - \bar y)^2$?
answer: r2
decimals: 3
