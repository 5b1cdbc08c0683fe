title: One gradient step on the sum of squared errors
difficulty: easy
minutes: 4
solver: gradient-step
given:
  loss: sum_squared
draw:
  X: sorted(integer(1, 5, size=3, distinct=True))
  y: sorted(integer(1, 9, size=3, distinct=True))
  weights: "[uniform(-2, 3, step=0.5, nonzero=True), uniform(0.2, 2.5, decimals=1)]"
  learning_rate: choice([0.005, 0.01, 0.02])
require:
  - min(abs(errors)) > 0.05
  - next_weights[1] > 0.2 and abs(next_weights[1] / weights[1] - 1) > 0.15
text: |
  The line $\hat y = w_0 + w_1 x$ is fitted to these points by gradient descent on $\sum_i (\hat y_i - y_i)^2$:

  << table({"$x$": flatten(X), "$y$": y}, across=True) >>

  It starts from $w_0 = << weights[0] >>$ and $w_1 = << weights[1] >>$, and the learning rate is $\eta = << learning_rate >>$.
  What is $w_1$ after one step on the whole batch?
answer: next_weights[1]
decimals: 3
