title: Forward pass with tanh hidden units and three inputs
difficulty: medium
minutes: 5
solver: forward-prop
given:
  activations: [tanh, sigmoid]
  stories:
    - rain from the standardised pressure, humidity and wind
    - a late flight from the standardised traffic, wind and visibility
    - a faulty weld from the standardised current, speed and gas flow
draw:
  story: choice(stories)
  x: integer(-2, 2, size=3, nonzero=True)
  W1: uniform(-0.7, 0.7, size=[2, 3], decimals=1, nonzero=True)
  W2: uniform(-1.6, 1.6, size=[1, 2], decimals=1, nonzero=True)
  # Each hidden bias brings its unit's sum to a drawn level, at which tanh is neither flat nor 0.
  b1: round(0.2 * integer(-7, 7, size=2, nonzero=True) - W1 @ x, 1)
  b2: uniform(-1.2, 0.7, size=1, decimals=1, nonzero=True)
steps:
  weights: "[W1, W2]"
  biases: "[b1, b2]"
require:
  - all(b1)
  - 0.08 < output[0] < 0.8
  - abs(pre_activations[1][0]) > 0.1
text: |
  This network estimates the probability of << story >>. Its hidden layer computes
  $h = \tanh(W^{(1)} x + b^{(1)})$, and its output is $\sigma(W^{(2)} h + b^{(2)})$, with $\sigma(z) = 1 / (1 + e^{-z})$.

  << network_diagram([3, 2, 1]) >>

  $$W^{(1)} = << W1 >>, \quad b^{(1)} = << column(b1) >>, \quad W^{(2)} = << W2 >>, \quad b^{(2)} = << b2[0] >>.$$

  What is the output for $x = << x >>$?
answer: output[0]
decimals: 3
