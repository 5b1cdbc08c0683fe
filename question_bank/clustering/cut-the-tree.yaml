title: Cutting an average-linkage tree
difficulty: medium
minutes: 7
solver: hierarchical-clustering
given:
  linkage: average
  clusters: 2
draw:
  X: sorted(integer(18, 75, size=6, distinct=True))
steps:
  names: '[str(age) for age in X]'
  lower_ages: X[assignments == 0]
require:
  - not tie and 2 <= len(lower_ages) <= 4
text: |
  A gym clusters six members by their ages: << listed(X) >>. It uses agglomerative clustering with average linkage, where the distance between
  two clusters is the mean of the distances between a member of one and a member of the other.
parts:
  - type: numeric
    text: The merging stops when two clusters are left. What is the highest age in the younger cluster?
    answer: max(lower_ages)
    points: 2
  - type: numeric
    text: At which distance would these two clusters merge?
    answer: heights[-1]
