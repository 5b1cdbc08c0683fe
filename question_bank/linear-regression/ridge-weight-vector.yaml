title: The weight vector of ridge regression
difficulty: medium
minutes: 7
type: numeric
solver: ridge-regression
given:
  fit_intercept: false
draw:
  X: integer(-2, 3, size=[3, 2])
  y: integer(-4, 9, size=3)
  penalty: integer(2, 5)
require:
  - sxx[0][1] != 0 and det(sxx) > 3
  - min(abs(coefficients)) > 0.1
mistakes:
  penalty-doubled: {credit: 0.5}
  penalty-halved: {credit: 0.5}
text: |
  The model $\hat y = w_1 x_1 + w_2 x_2$, which has no intercept, is fitted to these examples:

  << table({"$x_{}$": X, "$y$": y}) >>

  Which weights $(w_1, w_2)$ minimise $\sum_i (y_i - \hat y_i)^2 + << penalty >> \, (w_1^2 + w_2^2)$?
answer: coefficients
decimals: 3
