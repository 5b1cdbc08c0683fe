title: Unrolling a recurrent layer
difficulty: medium
minutes: 6
solver: rnn
given:
  activation: relu
draw:
  inputs: integer(-2, 3, size=[2, 2])
  input_weights: integer(-1, 2, size=[2, 2])
  recurrent_weights: integer(-1, 2, size=[2, 2])
  bias: integer(-2, 2, size=2, nonzero=True)
  initial_state: integer(1, 2, size=2)
require:
  - sum(pre_activations[0] < 0) == 1 and max(states[0]) > 0
  - min(states[1]) > 0 and max(states) < 15
  - recurrent_weights[0][1] != recurrent_weights[1][0] and det(recurrent_weights) != 0 and det(input_weights) != 0
text: |
  A recurrent layer computes $h_t = \operatorname{ReLU}(W x_t + U h_{t-1} + b)$ on column vectors, with

  $$W = << input_weights >>, \quad U = << recurrent_weights >>, \quad b = << column(bias) >>, \quad h_0 = << column(initial_state) >>.$$

  It reads $x_1 = << inputs[0] >>^\top$ and then $x_2 = << inputs[1] >>^\top$.
parts:
  - text: What are the entries of $h_1$?
    type: numeric
    answer: states[0]
  - text: What are the entries of $h_2$?
    type: numeric
    answer: states[1]
