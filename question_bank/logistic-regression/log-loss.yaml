title: Mean log loss of a logistic model
difficulty: medium
minutes: 6
solver: logistic
draw:
  weights: uniform(-1, 1, size=2, decimals=1, nonzero=True)
  bias: uniform(-1.5, 1.5, decimals=1, nonzero=True)
  X: integer(0, 4, size=[3, 2])
  y: shuffle([0, 1, bernoulli(0.5)])
require:
  - 0.1 < min(abs(logits)) and max(abs(logits)) < 3.5
  - len(unique(round(logits, 1))) == 3
  # The model does better than a coin.
  - 0.1 < log_loss < ln(2)
text: |
  A lender's model gives the probability of default ($y = 1$) as $p = \sigma(z) = 1 / (1 + e^{-z})$, where
  $z = << linear(concat(weights, [bias]), ["x_1", "x_2", ""]) >>$. Three loans turn out as follows:

  << table({"$x_{}$": X, "$y$": y}) >>

  What is the mean of the log loss $-y \ln p - (1 - y) \ln(1 - p)$ over these loans?
answer: log_loss
decimals: 3
