title: Class probability from a softmax network
difficulty: medium
minutes: 6
solver: forward-prop
given:
  activations: [relu, softmax]
  stories:
    - parcels, by their standardised weight and length,
    - irises, by their standardised petal length and width,
    - songs, by their standardised tempo and loudness,
draw:
  story: choice(stories)
  x: integer(-2, 2, size=2, nonzero=True)
  W1: uniform(-1, 1, size=[2, 2], decimals=1, nonzero=True)
  W2: columns(sample([-1, -0.5, 0.5, 1, 1.5], 3), choice([-1, -0.5, 0.5, 1, 1.5], size=3))
  # Each hidden bias brings its unit's sum to a drawn level, so that at least one unit is on.
  levels: shuffle([uniform(0.5, 1.6), choice([-1, 1]) * uniform(0.2, 1.4)])
  b1: round(levels - W1 @ x, 1)
  b2: uniform(-0.8, 0.8, size=3, decimals=1, nonzero=True)
  asked: integer(1, 3)
steps:
  weights: "[W1, W2]"
  biases: "[b1, b2]"
require:
  - all(b1)
  - 0.08 < output[asked - 1] < 0.8
  - len(unique(round(pre_activations[1], 2))) == 3
text: |
  This network sorts << story >> into classes 1, 2 and 3. Its hidden layer computes $h = \operatorname{ReLU}(W^{(1)} x + b^{(1)})$, with
  $\operatorname{ReLU}(z) = \max(0, z)$, and the class probabilities are $\operatorname{softmax}(W^{(2)} h + b^{(2)})$.

  << network_diagram([2, 2, 3]) >>

  $$W^{(1)} = << W1 >>, \quad b^{(1)} = << column(b1) >>, \quad W^{(2)} = << W2 >>, \quad b^{(2)} = << column(b2) >>.$$

  What probability does it give to class << asked >> for $x = << x >>$?
answer: output[asked - 1]
decimals: 3
