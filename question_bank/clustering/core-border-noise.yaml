title: Core, border and noise points
difficulty: medium
minutes: 6
type: numeric
solver: dbscan
draw:
  eps: integer(2, 4)
  min_points: integer(3, 4)
  gaps: choice([1, 1, 1, 2, 2, 3, 4, 5, 6, 8], size=10)
steps:
  X: cumsum(gaps)
  names: '[str(mark) for mark in X]'
  tally: '[len(core), len(border), len(noise)]'
require:
  - min(tally) >= 1 and len(core) >= 2 and eps in gaps[1:]
text: |
  Ten accidents happened at these kilometre marks of a road: << listed(X) >>. DBSCAN looks for black spots, with $\varepsilon = << eps >>$.
  A core point has at least << min_points >> points, itself included, at a distance of at most $\varepsilon$.

  How many core points, border points and noise points are there, in that order?
answer: tally
