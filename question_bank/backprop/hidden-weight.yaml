title: Gradient of a hidden weight
difficulty: hard
minutes: 8
solver: backprop
given:
  activations: [tanh, sigmoid]
  loss_function: cross_entropy
draw:
  x: sample([-2, -1.5, -0.5, 0.5, 1.5, 2], 2)
  W1: uniform(-0.8, 0.8, size=[2, 2], decimals=1, nonzero=True)
  W2: choice([-2, -1.5, -0.8, -0.5, 0.5, 0.8, 1.5, 2], size=[1, 2])
  target: integer(0, 1)
  unit: integer(1, 2)
  source: integer(1, 2)
steps:
  weights: "[W1, W2]"
require:
  - abs(gradients[0][unit - 1][source - 1]) > 0.05
  - 0.25 < min(abs(pre_activations[0])) and max(abs(pre_activations[0])) < 1.5
  - abs(pre_activations[1][0]) > 0.1
text: |
  A network without biases computes $h = \tanh(W^{(1)} x)$ and then $y = \sigma(W^{(2)} h)$, where $\sigma(z) = 1 / (1 + e^{-z})$ and

  $$W^{(1)} = << W1 >>, \quad W^{(2)} = << W2 >>.$$

  << network_diagram([2, 2, 1]) >>

  The loss is the cross-entropy $L = -t \ln y - (1 - t) \ln(1 - y)$. For the input $x = << x >>$ and the target $t = << target >>$,
  what is the derivative of $L$ with respect to the weight from $x_{<< source >>}$ to $h_{<< unit >>}$?
answer: gradients[0][unit - 1][source - 1]
significant: 3
solution: This is the weight from $x_{<< source >>}$ to $h_{<< unit >>}$, since row << unit >> of $W^{(1)}$ holds the weights into $h_{<< unit >>}$.
