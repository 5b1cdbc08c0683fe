title: The loss of a matrix factorisation
difficulty: medium
minutes: 6
type: numeric
solver: matrix-factorisation
given:
  half: false
draw:
  user_factors: integer(0, 2, size=[2, 2])
  item_factors: integer(0, 2, size=[3, 2])
  stars: integer(1, 5, size=[2, 3])
  unseen: sample(range(3), 2)
  penalty: choice([0.1, 0.2, 0.3, 0.5])
steps:
  ratings: '[[None if j == unseen[i] else stars[i][j] for j in range(3)] for i in range(2)]'
require:
  - 1 <= min(predictions) and max(predictions) <= 5 and max(abs(errors)) <= 2 and squared_error >= 3
  - len(unique(user_factors)) == 2 and len(unique(item_factors)) == 3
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
