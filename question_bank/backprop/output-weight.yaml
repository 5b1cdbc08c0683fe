title: Gradient of an output weight
difficulty: medium
minutes: 6
solver: backprop
draw:
  x: uniform(-2, 2, size=2, step=0.5, nonzero=True)
  W1: uniform(-1, 1, size=[2, 2], decimals=1, nonzero=True)
  W2: uniform(-2, 2, size=[1, 2], step=0.5, nonzero=True)
  b1: uniform(-1, 1, size=2, decimals=1, nonzero=True)
  b2: uniform(-1, 1, size=1, decimals=1, nonzero=True)
  target: integer(0, 1)
  unit: integer(1, 2)
steps:
  weights: "[W1, W2]"
  biases: "[b1, b2]"
require:
  - abs(gradients[1][0][unit - 1]) > 0.015
  - 0.1 < min(abs(pre_activations[0])) and abs(pre_activations[1][0]) > 0.1
ignore_mistakes: [hidden-step]
text: |
  A network computes $h = \sigma(W^{(1)} x + b^{(1)})$ and then $y = \sigma(W^{(2)} h + b^{(2)})$, where
  $\sigma(z) = 1 / (1 + e^{-z})$ and

  $$W^{(1)} = << W1 >>, \quad b^{(1)} = << column(b1) >>, \quad W^{(2)} = << W2 >>, \quad b^{(2)} = << b2[0] >>.$$

  The loss is $L = \frac{1}{2} (y - t)^2$. For the input $x = << x >>$ and the target $t = << target >>$, what is the derivative
  of $L$ with respect to the weight from $h_{<< unit >>}$ to the output?
answer: gradients[1][0][unit - 1]
significant: 3
solution: This is the weight from $h_{<< unit >>}$ to the output. The error need not be passed back to the hidden layer.
