title: A rating from similar items
difficulty: medium
minutes: 8
solver: collaborative-filtering
given:
  users: [Ana, Ben, Cleo, Dev]
  items: [A, B, C]
  user: Dev
  item: C
  based_on: item
  similarity: cosine
  shared_only: true
  missing: 0
draw:
  others: integer(1, 5, size=[3, 3])
  own: integer(1, 5, size=2, distinct=True)
steps:
  ratings: list(others) + [[own[0], own[1], 0]]
require:
  - abs(own[0] - own[1]) >= 2 and abs(similarities[0] - similarities[1]) > 0.15 and max(similarities[:2]) < 0.99
text: |
  Four readers have rated three books from 1 to 5:

  | Reader | A | B | C |
  | --- | --- | --- | --- |
  <% for row in others %>
  | << users[loop.index0] >> | << row[0] >> | << row[1] >> | << row[2] >> |
  <% endfor %>
  | Dev | << own[0] >> | << own[1] >> | ? |

  The similarity of two books is the cosine of their ratings by the readers who have rated both. No means are subtracted.
parts:
  - type: numeric
    text: What are the similarities of C to A and to B, in that order?
    answer: similarities[:2]
    decimals: 3
    tolerance: 0.002
  - type: numeric
    text: Predict Dev's rating of C as the mean of Dev's other ratings, weighted by these similarities.
    answer: prediction
    decimals: 2
    tolerance: 0.01
