title: Backpropagation through time
difficulty: hard
minutes: 8
solver: rnn
given:
  activation: linear
draw:
  inputs: integer(-2, 3, size=3, nonzero=True)
  input_weights: choice([-1, 1, 2, 3])
  recurrent_weights: choice([-0.5, 0.5, 0.8, 0.2])
  initial_state: integer(-2, 2, nonzero=True)
  wanted: integer(-3, 5)
steps:
  targets: "[wanted]"
  h: concat([initial_state], flatten(states))
require:
  - 0.5 <= abs(flatten(last_state)[0] - wanted) <= 3
  - min(abs(flatten(states))) > 0.1
  - abs(flatten(recurrent_weight_gradient)[0]) > 0.3
text: |
  A recurrent network with one linear unit computes $h_t = w x_t + u h_{t-1}$, with $w = << input_weights >>$, $u = << recurrent_weights >>$ and $h_0 = << initial_state >>$.
  It reads $(x_1, x_2, x_3) = << inputs >>$. Only the last state has a loss: $L = \frac{1}{2} (h_3 - y)^2$, with $y = << wanted >>$.
parts:
  - text: What are the states $(h_1, h_2, h_3)$?
    type: numeric
    answer: states[:, 0]
  - text: What is $\partial L / \partial u$?
    type: numeric
    answer: flatten(recurrent_weight_gradient)[0]
    points: 2
worked: false
solution: |
  **Forward.** Each state is computed from the input and the state before it:

  <% for t in range(3) %>
  $$h_<< t + 1 >> = << dot_of([input_weights, recurrent_weights], [inputs[t], h[t]]) >> = << h[t + 1] >>$$

  <% endfor %>
  **Backward.** Write $\delta_t$ for $\partial L / \partial h_t$. The last state enters the loss directly:

  <% set delta = flatten(deltas) %>
  $$\delta_3 = h_3 - y = << h[3] >> - << wanted >> = << delta[2] >>.$$

  An earlier state acts on the loss only through the next state, in which it is multiplied by $u$:

  $$\delta_2 = u \, \delta_3 = << delta[1] >>, \qquad \delta_1 = u \, \delta_2 = << delta[0] >>.$$

  The same weight $u$ is used at all three times, and at time $t$ it multiplies $h_{t-1}$. So its gradient is a sum over time:

  $$\frac{\partial L}{\partial u} = \delta_1 h_0 + \delta_2 h_1 + \delta_3 h_2 = << dot_of(delta, h[:3]) >> = << flatten(recurrent_weight_gradient)[0] >>.$$
