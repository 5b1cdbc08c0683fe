title: A rating from the most similar users
difficulty: medium
minutes: 6
type: numeric
solver: collaborative-filtering
given:
  users: [Ana, Ben, Cleo, Dev, Eli]
  items: [A, B, C, D]
  user: Ana
  item: D
  k: 2
  centring: mean
draw:
  own: integer(1, 5, size=3, distinct=True)
  alike: clip(concat(own, [integer(2, 4)]) + integer(-2, 2, size=[2, 4]), 1, 5)
  others: array(shuffle(list(alike) + list(integer(1, 5, size=[2, 4]))))
steps:
  ratings: '[[own[0], own[1], own[2], 0]] + list(others)'
  missing: 0
  given_similarities: '[1] + [round(corr(own, row[:3]), 2) for row in others]'
require:
  # No third user ties with the two nearest, and both of these deviate from their means.
  - sort(given_similarities)[1] < sort(given_similarities)[2] and min(weights) >= 0.3 and all(neighbour_ratings)
  - max(weights) - min(weights) >= 0.15 and 1 <= prediction <= 5 and abs(neighbour_ratings[0] - neighbour_ratings[1]) >= 0.75
text: |
  Five users have rated four films from 1 to 5. The last column is each user's similarity to Ana.

  | User | A | B | C | D | Similarity |
  | --- | --- | --- | --- | --- | --- |
  | Ana | << own[0] >> | << own[1] >> | << own[2] >> | ? | |
  <% for row in others %>
  | << users[loop.index] >> | << row[0] >> | << row[1] >> | << row[2] >> | << row[3] >> | << given_similarities[loop.index] >> |
  <% endfor %>

  Predict Ana's rating of D from the two users who are most similar to her. Take how far each one's rating of D lies above their own mean,
  average these deviations with the similarities as weights, and add Ana's mean. A user's mean is over all the ratings that they have given.
answer: prediction
decimals: 2
tolerance: 0.01
