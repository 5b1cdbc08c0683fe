title: Write down the size of a classifier's network
difficulty: medium
minutes: 4
type: formula
solver: parameter-count
draw:
  classes: integer(2, 7)
  levels: integer(2, 6)
steps:
  layers: >-
    {"class": {"size": 1, "states": classes},
    "first": {"size": 1, "states": levels, "parents": ["class"]},
    "later": {"size": "M - 1", "states": levels, "parents": {"class": 1, "later": 1}}}
require:
  - classes != levels
text: |
  A classifier is a Bayesian network over a class $y$ with << classes >> values and features $x_1, \ldots, x_M$ with << levels >> values each. The class is a
  parent of every feature. Each feature but the first also has the feature before it as a parent. The figure shows this for $M = 3$.

  << graph_diagram({"y": [], "x_1": ["y"], "x_2": ["y", "x_1"], "x_3": ["y", "x_2"]}) >>

  Every node has a full probability table of its own. How many free parameters does the network have, as a formula in $M$?
answer: parameters
symbols: {M: count}
