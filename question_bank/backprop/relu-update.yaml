title: A hidden weight after one step of backpropagation
difficulty: medium
minutes: 6
solver: backprop
given:
  activations: [relu, linear]
draw:
  x: integer(1, 3, size=2, distinct=True)
  W1: uniform(-0.5, 1.5, size=[2, 2], decimals=1, nonzero=True)
  W2: choice([-1.5, -0.5, 0.5, 1.5, 2], size=[1, 2])
  b1: uniform(-1, 1, size=2, step=0.5, nonzero=True)
  b2: uniform(-1, 2, size=1, step=0.5, nonzero=True)
  target: integer(1, 5)
  learning_rate: choice([0.05, 0.1, 0.2])
  unit: integer(1, 2)
steps:
  weights: "[W1, W2]"
  biases: "[b1, b2]"
  updated: next_weights[0][unit - 1][1]
require:
  - min(abs(pre_activations[0])) > 0.1 and abs(errors[0]) < 4
  - abs(updated) > 0.15 and abs(updated - W1[unit - 1][1]) > 0.2 * abs(updated)
text: |
  A network computes $h = \operatorname{ReLU}(W^{(1)} x + b^{(1)})$ and then $y = W^{(2)} h + b^{(2)}$, where
  $\operatorname{ReLU}(z) = \max(0, z)$ and

  $$W^{(1)} = << W1 >>, \quad b^{(1)} = << column(b1) >>, \quad W^{(2)} = << W2 >>, \quad b^{(2)} = << b2[0] >>.$$

  It takes one step of gradient descent on $L = \frac{1}{2} (y - t)^2$, for $x = << x >>$ and $t = << target >>$, with the learning
  rate $\eta = << learning_rate >>$. All gradients use the old weights. What is the new weight from $x_2$ to $h_{<< unit >>}$?
answer: updated
decimals: 3
solution: This is the weight from $x_2$ to $h_{<< unit >>}$, since row << unit >> of $W^{(1)}$ holds the weights into $h_{<< unit >>}$.
