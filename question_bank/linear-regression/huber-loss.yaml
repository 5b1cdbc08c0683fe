title: The Huber loss with an outlier
difficulty: easy
minutes: 4
type: numeric
solver: regression-loss
given:
  loss: huber
draw:
  quantity: choice(["delivery times in minutes", "daily sales of umbrellas", "heights of trees in metres"])
  predictions: integer(16, 40, size=4, distinct=True)
  delta: integer(2, 4)
  misses: shuffle([integer(1, delta - 1), -integer(1, delta), -integer(delta + 1, 6), integer(8, 15)])
steps:
  y: predictions + misses
mistakes:
  always-squared:
    why: Every residual was charged $r^2 / 2$; beyond $\delta$ the loss grows only linearly.
    instead: {losses: misses^2 / 2}
text: |
  A model predicts << quantity >>.

  << table({"True value $y$": y, "Prediction $\\hat y$": predictions}, across=True) >>

  The Huber loss of a residual $r = y - \hat y$ is $r^2 / 2$ if $|r| \le \delta$, and $\delta (|r| - \delta / 2)$ otherwise. What is the mean Huber loss for $\delta = << delta >>$?
answer: objective
