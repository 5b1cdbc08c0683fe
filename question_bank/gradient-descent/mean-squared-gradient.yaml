title: Gradient of half the mean squared error
difficulty: easy
minutes: 4
solver: gradient-step
given:
  loss: half_mean_squared
draw:
  X: integer(1, 4, size=[3, 2])
  y: sum(X, axis=1) + integer(-1, 2, size=3)
  weights: uniform(-1, 2, size=3, decimals=1, nonzero=True)
  asked: integer(1, 2)
require:
  - min(abs(errors)) > 0.05 and max(abs(errors)) < 7
  - abs(gradient[asked]) > 0.5 and len(unique(X.T[asked - 1])) > 1
text: |
  A farmer predicts yield by $\hat y = w_0 + w_1 x_1 + w_2 x_2$, from three fields:

  << table({"$x_{}$": X, "$y$": y}) >>

  The loss is $L = \frac{1}{2n} \sum_i (\hat y_i - y_i)^2$, with $n = 3$. What is $\partial L / \partial w_{<< asked >>}$ at
  $(w_0, w_1, w_2) = << weights >>$?
answer: gradient[asked]
decimals: 2
