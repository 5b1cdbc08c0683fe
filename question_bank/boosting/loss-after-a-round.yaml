title: The loss after one more round of gradient boosting
difficulty: medium
minutes: 8
type: numeric
solver: gradient-boosting
given:
  features: [x]
draw:
  X: sorted(integer(12, 32, size=4, step=2, distinct=True))
  noise: integer(-3, 3, size=4)
  # The model is too low on one side and too high on the other.
  misses: choice([-1, 1]) * concat(integer(1, 8, size=2, distinct=True), -integer(1, 8, size=2, distinct=True))
  learning_rate: choice([0.25, 0.5])
steps:
  initial: 3 * X + noise
  y: initial + misses
require:
  - min(diff(y)) > 0
text: |
  A kiosk predicts its daily sales of ice cream $y$ from the temperature $x$, by gradient boosting with the squared loss. After some rounds
  the model is $F$:

  << table({"$x$": X, "$y$": y, "$F(x)$": initial}, across=True) >>

  The next round fits a stump (one split on $x$, with the least sum of squared errors) to the residuals $y - F(x)$, and adds it with the
  learning rate << learning_rate >>. What is the mean squared error on these four days after that round?
answer: mean_loss
