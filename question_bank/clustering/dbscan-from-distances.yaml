title: The clusters of DBSCAN from a table of distances
difficulty: medium
minutes: 7
solver: dbscan
given:
  names: [A, B, C, D, E, F, G]
  min_points: 3
draw:
  places: integer(0, 9, size=[7, 2])
  eps: integer(3, 4)
  distances: sum(abs(places[:, None] - places), axis=2)
  # A border point is asked: it is no core point, but lies near one.
  is_core: sum(distances <= eps, axis=1) >= min_points
  asked: choice(flatnonzero(~is_core & any((distances <= eps) & is_core, axis=1)))
steps:
  # A mistake can turn the asked point into noise, which is no cluster.
  cluster_size: count(assignments, assignments[asked]) if assignments[asked] >= 0 else 0
require:
  - len(unique(places)) == 7 and not tie and len(core) <= 5 and cluster_size < 7
text: |
  DBSCAN clusters seven shops by the distances between them, with $\varepsilon = << eps >>$. A core point has at least << min_points >> points,
  itself included, at a distance of at most $\varepsilon$.

  << table({"": names, "A": distances[0], "B": distances[1], "C": distances[2], "D": distances[3], "E": distances[4], "F": distances[5], "G": distances[6]}) >>
parts:
  - type: numeric
    text: How many of the shops are core points?
    answer: len(core)
  - type: numeric
    text: How many shops are in the cluster of << names[asked] >>, counting << names[asked] >> itself, and how many of all seven are noise? Answer in that order.
    answer: '[cluster_size, len(noise)]'
    solution: The cluster that holds << names[asked] >> has << cluster_size >> shops, and the number of noise points is << len(noise) >>.
