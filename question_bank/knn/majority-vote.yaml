title: Class by the vote of three neighbours
difficulty: medium
minutes: 6
solver: knn
given:
  k: 3
draw:
  y: shuffle(["birch", "elm", "oak", "pine"] * 3)
  X: clusters(y, low=1, high=15, spread=3)
  query: integer(5, 11, size=2)
  norm: choice(["l1", "l2", "linf"])
require:
  - len(unique(X)) == 12
  - not tie and min(distances) > 0
  - votes[predicted] == 2
text: |
  A forester describes twelve trees by two measurements of their bark:

  << table({"$x_{}$": X, "Tree": y}, across=True) >>

  She classifies a new tree by a majority vote among its 3 nearest neighbours, with the unscaled
  <% if norm == "l1" %>
  $L_1$ distance, the sum of the absolute differences.
  <% elif norm == "l2" %>
  Euclidean distance.
  <% else %>
  $L_\infty$ distance, the largest absolute difference.
  <% endif %>
  What class does a tree at $q = << query >>$ get?
answer: predicted
options: 4
