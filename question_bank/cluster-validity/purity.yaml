title: The purity of a clustering
difficulty: easy
minutes: 4
solver: cluster-agreement
draw:
  most_strays: choice([3, 6, 12, 20, 30])
  strays: integer(0, most_strays, size=[4, 3])
  leaders: shuffle([0, 1, 2] + [integer(0, 2)])
  extra: integer(10, 45, size=4)
steps:
  counts: '[[strays[i][j] + (extra[i] if j == leaders[i] else 0) for j in range(3)] for i in range(4)]'
require:
  - all([count(row, max(row)) == 1 for row in counts])
ignore_mistakes: [numbers-matched]
mistakes:
  largest-per-topic:
    why: The largest count of each topic was taken; purity takes the largest count of each cluster.
    instead: {purity: 'sum(max(counts, axis=0)) / sum(counts)'}
  purest-cluster:
    why: This is the purity of the purest cluster; that of the clustering counts the articles of all four.
    instead: {purity: max(cluster_purities)}
  impurity-reported:
    why: This is the share of the articles outside their cluster's largest topic; purity is the share inside it.
    instead: {purity: 1 - purity}
text: |
  News articles were put into four clusters without their topics being known. The table counts the articles of each topic in each cluster.

  << table({"Cluster": [1, 2, 3, 4], "Politics": counts.T[0], "Sport": counts.T[1], "Science": counts.T[2]}) >>

  What is the purity of the clustering as a whole, as a number between 0 and 1?
answer: purity
decimals: 3
