title: The silhouette of one point
difficulty: easy
minutes: 4
solver: silhouette
given:
  assignments: [A, A, A, B, B, B, C, C]
draw:
  within: integer(1, 7, size=8)
  between: integer(3, 9, size=2)
  asked: integer(2, 5)
steps:
  X: 10 + cumsum(within + [0, 0, 0, between[0], 0, 0, between[1], 0])
  names: '[str(length) for length in X]'
  row: names[asked]
require:
  - point_silhouette > 0.1
text: |
  Eight phone calls are clustered by their length in minutes. The distance between two calls is the difference of their lengths.

  << table({"Length": X, "Cluster": assignments}, across=True) >>

  What is the silhouette coefficient of the call that lasts << X[asked] >> minutes?
answer: point_silhouette
