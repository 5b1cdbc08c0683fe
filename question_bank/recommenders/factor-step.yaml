title: A stochastic gradient step on latent factors
difficulty: medium
minutes: 6
solver: matrix-factorisation
given:
  entry: [0, 0]
draw:
  p: uniform(0.5, 2, size=2, decimals=1, distinct=True)
  q: uniform(0.5, 2, size=2, decimals=1, distinct=True)
  rating: integer(1, 5)
  learning_rate: choice([0.1, 0.2])
  penalty: choice([0.2, 0.4, 0.5])
steps:
  user_factors: '[p]'
  item_factors: '[q]'
  ratings: '[[rating]]'
require:
  - 1 <= dot(p, q) <= 5 and 0.7 <= abs(rating - dot(p, q)) <= 2.5
text: |
  A recommender predicts a rating as $p \cdot q$. A listener has the factors $p = << p >>$, a song has $q = << q >>$, and the listener gives
  the song the rating $r = << rating >>$. The loss of this rating is

  $$L = \frac{1}{2} (r - p \cdot q)^2 + \frac{\lambda}{2} \left( \|p\|^2 + \|q\|^2 \right), \qquad \lambda = << penalty >>.$$
parts:
  - type: numeric
    text: What is the error $r - p \cdot q$?
    answer: errors[0][0]
    decimals: 2
    tolerance: 0.005
  - type: numeric
    text: What is $p$ after one step of gradient descent on $L$ with the learning rate << learning_rate >>, with $q$ held fixed?
    answer: next_user_factors[0]
    decimals: 3
    tolerance: 0.002
    points: 2
