title: The heights of a dendrogram
difficulty: medium
minutes: 7
type: numeric
solver: hierarchical-clustering
given:
  names: [A, B, C, D, E]
draw:
  places: integer(0, 30, size=[5, 2])
  linkage: choice(["single", "complete"])
steps:
  distances: '[[sum(abs(a - b)) for b in places] for a in places]'
require:
  - len(unique(flatten(distances))) == 11 and min(heights) >= 3
text: |
  Five warehouses are clustered agglomeratively with << linkage >> linkage. These are the distances between them by road, in kilometres:

  << table({"": names, "A": distances[0], "B": distances[1], "C": distances[2], "D": distances[3], "E": distances[4]}) >>

  At which distances do the four merges take place, from the first to the last?
answer: heights
