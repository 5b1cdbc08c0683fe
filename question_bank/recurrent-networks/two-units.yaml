title: Unrolling a recurrent layer
difficulty: medium
minutes: 6
solver: rnn
given:
  activation: relu
draw:
  inputs: integer(-2, 3, size=[2, 2])
  input_weights: invertible_matrix(2, low=-1, high=2)
  recurrent_weights: invertible_matrix(2, low=-1, high=2)
  initial_state: integer(1, 2, size=2)
  # One unit is cut off by the ReLU at the first time.
  bias: shuffle([integer(-3, -1), integer(1, 7)]) - input_weights @ inputs[0] - recurrent_weights @ initial_state
require:
  - all(bias != 0) and max(abs(bias)) <= 6 and recurrent_weights[0][1] != recurrent_weights[1][0]
  - min(states[1]) > 0 and max(states) < 15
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
