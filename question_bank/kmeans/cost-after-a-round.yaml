title: The k-means objective after one round
difficulty: medium
minutes: 8
solver: kmeans
given:
  iterations: 1
draw:
  groups: shuffle([0, 0, 0, 1, 1, choice([0, 1])])
  # The two groups lie far apart.
  middles: transpose(shuffle([shuffle([integer(2, 4), integer(9, 11)]), integer(2, 10, size=2)]))
  spread: integer(1, 2)
  X: middles[groups] + integer(-spread, spread, size=[6, 2])
  initial_centers: sample(X, 2)
require:
  - not tie and min(rounds[0]["sizes"]) >= 2 and len(unique(X)) == 6
text: |
  A music service groups six songs by two features, with k-means and Euclidean distance:

  << table({"$x_{}$": X}, across=True) >>

  The centres start at $c_1 = << initial_centers[0] >>$ and $c_2 = << initial_centers[1] >>$. The songs are assigned once, and the centres are
  then moved once. Without assigning them again, what is the sum $J$ of the squared distances of the songs from the centres of their clusters?
answer: inertia
decimals: 2
