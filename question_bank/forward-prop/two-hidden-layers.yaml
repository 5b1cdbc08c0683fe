title: Forward pass through two hidden layers, read from a diagram
difficulty: medium
minutes: 6
solver: forward-prop
given:
  activations: [relu, tanh, sigmoid]
  stories:
    - a guest returns, from her ratings of the food and the service
    - a student passes, from the numbers of tutorials and labs that he attends a week
    - a viewer renews, from the numbers of films and series that she watches a week
draw:
  story: choice(stories)
  x: integer(1, 3, size=2)
  W1: uniform(-0.6, 1, size=[2, 2], decimals=1, nonzero=True)
  W2: uniform(-0.9, 0.9, size=[2, 2], decimals=1, nonzero=True)
  W3: uniform(-2, 2, size=[1, 2], step=0.5, nonzero=True)
  # Each hidden bias brings its unit's sum to a drawn level: at least one ReLU is on, and tanh is neither flat nor 0.
  b1: round(shuffle([uniform(0.5, 2), choice([-0.5, 1, 1]) * uniform(0.3, 1.6)]) - W1 @ x, 1)
  b2: round(0.2 * integer(-6, 6, size=2, nonzero=True) - W2 @ relu(W1 @ x + b1), 1)
  b3: uniform(-1.2, 0.5, size=1, decimals=1, nonzero=True)
steps:
  weights: "[W1, W2, W3]"
  biases: "[b1, b2, b3]"
require:
  - all(b1) and all(b2)
  - 0.08 < output[0] < 0.8
ignore_mistakes: [weights-transposed]
mistakes:
  crossing-edges-swapped:
    why: The weights of crossing edges were swapped; each unit uses the edges that end at it.
    instead:
      weights: "[W1.T, W2.T, W3]"
text: |
  A network estimates the probability that << story >>.
  The diagram shows its weights and biases. Each unit adds its bias to the weighted sum of its inputs. The first
  hidden layer then applies $\operatorname{ReLU}(z) = \max(0, z)$, the second $\tanh$, and the output unit
  $\sigma(z) = 1 / (1 + e^{-z})$.

  << network_diagram(weights=weights, biases=biases) >>

  What is the output for $x = << x >>$?
answer: output[0]
decimals: 3
