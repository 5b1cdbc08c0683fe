title: Unrolling a recurrent layer
difficulty: medium
minutes: 6
solver: rnn
given:
  activation: relu
  choices: [[-2, 2], [-1, 2], [-1, 3], [0, 2], [1, 1], [1, 2], [1, 3], [2, -2], [2, -1], [2, 0], [2, 1], [2, 2], [3, -1], [3, 1], [3, 3]]
draw:
  first: integer(-2, 2, size=2)
  input_weights: invertible_matrix(2, low=-1, high=2)
  recurrent_weights: invertible_matrix(2, low=-1, high=2)
  initial_state: integer(1, 2, size=2)
  # One unit is cut off by the ReLU at the first time.
  sums: shuffle([integer(-3, -1), integer(1, 7)])
  bias: sums - input_weights @ first - recurrent_weights @ initial_state
  # The second input leaves both units on.
  second: choice(choices[all(0 < choices @ input_weights.T + recurrent_weights @ relu(sums) + bias < 15, axis=1)])
  inputs: "[first, second]"
require:
  - all(bias != 0) and max(abs(bias)) <= 6 and recurrent_weights[0][1] != recurrent_weights[1][0]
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
