title: A centre after one round of k-means
difficulty: easy
minutes: 5
solver: kmeans
given:
  iterations: 1
draw:
  groups: shuffle([0, 0, 0, 0, 1, 1, 1])
  # The two groups lie far apart, and a centre starts somewhere near each.
  middles: transpose(shuffle([shuffle([integer(2, 5), integer(10, 13)]), integer(2, 13, size=2)]))
  X: middles[groups] + integer(-2, 2, size=[7, 2])
  initial_centers: clip(middles + integer(-4, 4, size=[2, 2], nonzero=True), 1, 13)
  which: integer(1, 2)
require:
  - not tie and min(rounds[0]["sizes"]) >= 3 and len(unique(X)) == 7
  - min(abs(centers[which - 1] - initial_centers[which - 1])) > 0.5
text: |
  A charity places two food depots by k-means with Euclidean distance. The villages are at:

  << table({"$x_{}$": X}, across=True) >>

  The centres start at $c_1 = << initial_centers[0] >>$ and $c_2 = << initial_centers[1] >>$. Where is $c_{<< which >>}$ after one round of
  assigning the villages and then moving the centres?
answer: centers[which - 1]
decimals: 2
