title: The Rand index from two labellings
difficulty: medium
minutes: 6
solver: cluster-agreement
draw:
  sizes: partition(9, 3, least=2)
  moved: sample(range(9), 2)
  destinations: integer(1, 3, size=2)
steps:
  labels: repeat(["oak", "ash", "elm"], sizes)
  true_groups: repeat([1, 2, 3], sizes)
  assignments: '[destinations[index(moved, i)] if i in moved else true_groups[i] for i in range(9)]'
require:
  - len(unique(assignments)) == 3 and same_pairs < min(cluster_pairs, class_pairs)
text: |
  Nine leaves were clustered by their shape. The table shows the true species and the cluster of each.

  << table({"Species": labels, "Cluster": assignments}, across=True) >>
parts:
  - type: numeric
    text: How many unordered pairs of leaves share both their species and their cluster?
    answer: same_pairs
  - type: numeric
    text: What is the Rand index (not adjusted for chance) of the clusters and the species?
    answer: rand
