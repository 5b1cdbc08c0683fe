title: The parameters of a fully connected network
difficulty: hard
minutes: 6
solver: parameter-count
draw:
  length: choice(["M", "M + 1", "M + 2", "2 * M"])
  states: integer(3, 8)
steps:
  layers: '{"all": {"size": length, "states": states, "parents": {"all": "i - 1"}}}'
ignore_mistakes: [tables-shared]
text: |
  A Bayesian network has $<< formula(length) >>$ numbered nodes, each of which has all earlier ones as its parents. The figure shows the first four.

  << graph_diagram({"x_1": [], "x_2": ["x_1"], "x_3": ["x_1", "x_2"], "x_4": ["x_1", "x_2", "x_3"]}) >>

  Every node has << states >> states and a full probability table of its own. How many free parameters does the network have, in terms of $M$?
type: formula
answer: parameters
