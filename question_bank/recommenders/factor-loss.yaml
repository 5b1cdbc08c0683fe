title: The loss of a matrix factorisation
difficulty: medium
minutes: 6
type: numeric
solver: matrix-factorisation
given:
  half: false
draw:
  user_factors: array(sample([[1, 1], [1, 2], [2, 1]], 2))
  item_factors: array(sample([[1, 0], [0, 1], [1, 1], [2, 0], [0, 2], [1, 2], [2, 1]], 3))
  stars: clip(user_factors @ item_factors.T + integer(-2, 2, size=[2, 3]), 1, 5)
  unseen: sample(range(3), 2)
  penalty: choice([0.1, 0.2, 0.3, 0.5])
steps:
  ratings: '[[None if j == unseen[i] else stars[i][j] for j in range(3)] for i in range(2)]'
require:
  - squared_error >= 3
text: |
  A recommender predicts the rating of user $u$ for film $i$ as $p_u \cdot q_i$. The table shows the factors and the known ratings $r_{ui}$.

  | | $q_1 = << item_factors[0] >>$ | $q_2 = << item_factors[1] >>$ | $q_3 = << item_factors[2] >>$ |
  | --- | --- | --- | --- |
  <% for u in range(2) %>
  | $p_<< u + 1 >> = << user_factors[u] >>$ |<% for i in range(3) %> << "?" if i == unseen[u] else stars[u][i] >> |<% endfor %><< "" >>
  <% endfor %>

  What is the value of this loss, with $\lambda = << penalty >>$?

  $$L = \sum_{\text{known } r_{ui}} (r_{ui} - p_u \cdot q_i)^2 + \lambda \left( \sum_u \|p_u\|^2 + \sum_i \|q_i\|^2 \right)$$
answer: loss
