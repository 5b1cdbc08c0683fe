title: Forward pass through a sigmoid network
difficulty: easy
minutes: 4
solver: forward-prop
given:
  stories:
    - a loan is repaid, from the borrower's standardised income and debt
    - a machine fails within a week, from its standardised temperature and vibration
    - a seed sprouts, from the soil's standardised warmth and moisture
draw:
  story: choice(stories)
  x: uniform(-2, 2, size=2, step=0.5, nonzero=True)
  W1: uniform(-1.2, 1.2, size=[2, 2], decimals=1, nonzero=True)
  # Each hidden bias brings its unit's sum to a drawn level, at which the sigmoid is neither flat nor one half.
  b1: round(0.3 * integer(-7, 7, size=2, nonzero=True) - W1 @ x, 1)
  # Weights of opposite signs keep the output away from 0 and 1.
  W2: "[shuffle([integer(1, 6) / 2, -integer(1, 6) / 2])]"
  b2: uniform(-1.3, 0.7, size=1, decimals=1, nonzero=True)
steps:
  weights: "[W1, W2]"
  biases: "[b1, b2]"
require:
  - all(b1)
  - 0.08 < output[0] < 0.8
  - abs(pre_activations[1][0]) > 0.1
text: |
  This network estimates the probability that << story >>.
  Every hidden and output unit adds its bias to the weighted sum of its inputs and applies the sigmoid
  $\sigma(z) = 1 / (1 + e^{-z})$.

  << network_diagram([2, 2, 1]) >>

  Each row of a weight matrix holds the weights into one unit:

  $$W^{(1)} = << W1 >>, \quad b^{(1)} = << column(b1) >>, \quad W^{(2)} = << W2 >>, \quad b^{(2)} = << b2[0] >>.$$

  What is the output for $x = << x >>$?
answer: output[0]
decimals: 3
