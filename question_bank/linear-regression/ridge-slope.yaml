title: Slope of a ridge fit
difficulty: medium
minutes: 5
solver: ridge-regression
draw:
  X: sorted(integer(1, 7, size=4, distinct=True))
  steepness: uniform(0.6, 3.5, decimals=1)
  y: normal(integer(2, 6) + steepness * X, 1.5, decimals=0)
  penalty: integer(2, 9)
require:
  - min(y) > 0 and min(diff(y)) > 0 and slope > 0.3
text: |
  A spring is $y$ centimetres long under a load of $x$ newtons:

  << table({"$x$": flatten(X), "$y$": y}, across=True) >>

  Ridge regression minimises $\sum_i (y_i - \theta_0 - \theta_1 x_i)^2 + \lambda \theta_1^2$, so the intercept is not penalised.
  What is the slope $\theta_1$ for $\lambda = << penalty >>$?
answer: slope
decimals: 3
