title: An entry of a network's covariance, in symbols
difficulty: medium
minutes: 6
solver: gaussian-network-symbolic
draw:
  # Every draw asks for a covariance of three terms, with a node that has two parents.
  graph: >-
    {"x1": [], "x2": ["x1"], "x3": sample(["x1", "x2"], 1), "x4": sample(["x1", "x2", "x3"], 1),
    "x5": sorted(sample(["x1", "x2", "x3", "x4"], 2))}
  pair: '["x5", choice(["x2", "x3", "x4"])]'
steps:
  nodes: '{name: {"parents": parents} for name, parents in graph.items()}'
  terms: formula(entry, w21=1, w31=1, w32=1, w41=1, w42=1, w43=1, w51=1, w52=1, w53=1, w54=1, v1=1, v2=1, v3=1, v4=1)
require:
  - float(terms) == 3
text: |
  In this network, $x_i = b_i + \sum_j w_{ij} x_j + \varepsilon_i$, where the sum is over the parents $x_j$ of $x_i$. The
  $\varepsilon_i$ are independent and Gaussian, with mean 0 and variance $v_i$.

  << graph_diagram(graph, labels={"x1": "x_1", "x2": "x_2", "x3": "x_3", "x4": "x_4", "x5": "x_5"}, across=True) >>

  What is $\operatorname{cov}(<< symbols[pair[0]] >>, << symbols[pair[1]] >>)$?
answer: entry
