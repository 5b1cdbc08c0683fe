title: Forward pass through a ReLU network with a linear output
difficulty: easy
minutes: 4
solver: forward-prop
given:
  activations: [relu, linear]
  stories:
    - a building's daily energy use, in MWh, from its scaled floor area and occupancy
    - a delivery's duration, in hours, from its scaled distance and load
    - a field's yield, in tonnes a hectare, from its scaled rainfall and fertiliser
draw:
  story: choice(stories)
  x: uniform(0.5, 2.5, size=2, step=0.5)
  W1: uniform(-1.3, 1.8, size=[3, 2], decimals=1, nonzero=True)
  W2: uniform(-0.4, 2.5, size=[1, 3], decimals=1, nonzero=True)
  # Each hidden bias brings its unit's sum to a drawn level, so that one or two units are off.
  levels: shuffle([uniform(-2, -0.2), uniform(0.5, 4), choice([-1, 2]) * uniform(0.2, 1.5)])
  b1: round(levels - W1 @ x, 1)
  b2: uniform(-1, 3, size=1, decimals=1, nonzero=True)
steps:
  weights: "[W1, W2]"
  biases: "[b1, b2]"
require:
  - all(b1)
  - output[0] > 0.6
text: |
  This network predicts << story >>.
  Its hidden layer computes $h = \operatorname{ReLU}(W^{(1)} x + b^{(1)})$, with
  $\operatorname{ReLU}(z) = \max(0, z)$, and its output $W^{(2)} h + b^{(2)}$ has no activation.

  << network_diagram([2, 3, 1]) >>

  $$W^{(1)} = << W1 >>, \quad b^{(1)} = << column(b1) >>, \quad W^{(2)} = << W2 >>, \quad b^{(2)} = << b2[0] >>.$$

  What is the output for $x = << x >>$?
answer: output[0]
decimals: 3
