title: Free parameters of a binary network
difficulty: easy
minutes: 3
solver: bayes-net-size
given:
  names: [A, B, C, D, E, F, G]
draw:
  nodes: integer(6, 7)
  parents: 'dict([[names[i], sorted(sample(names[max(i - 4, 0):i], integer(0 if i < 3 else 1, min(i, 3))))] for i in range(nodes)])'
require:
  - max(list(rows.values())) == 8
  - all([len(parents[node]) or any([node in above for above in parents.values()]) for node in parents])
text: |
  Every node of this Bayesian network is binary, and has a full table of its probabilities given its parents.

  << graph_diagram(parents, across=True) >>

  How many free parameters does the network have? Do not count an entry that follows from the others because probabilities sum to 1.
answer: parameters
