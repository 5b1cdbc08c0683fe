title: Whether two nodes are d-separated
difficulty: medium
minutes: 3
solver: d-separation
draw:
  nodes: shuffle(["U", "V", "W", "X", "Y", "Z"])
  shape: choice([[[], [0], [0], [1, 2], [3], [2]], [[], [], [0, 1], [1], [2, 3], [4]], [[], [0], [], [1, 2], [0, 2], [3]], [[], [0], [0], [1], [2, 3], [4]]])
  parents: "{nodes[i]: [nodes[j] for j in shape[i]] for i in range(6)}"
  order: shuffle(nodes)
  pair: "[order[0], order[1]]"
  observed: sorted(order[2:4])
require:
  - len(paths) == 2
  - pair[0] not in parents[pair[1]] and pair[1] not in parents[pair[0]]
type: true-false
text: |
  << graph_diagram(parents, observed=observed) >>

  The graph of this Bayesian network guarantees that $<< pair[0] >>$ and $<< pair[1] >>$ are independent, given the shaded nodes $<< observed[0] >>$ and $<< observed[1] >>$.
answer: independent
