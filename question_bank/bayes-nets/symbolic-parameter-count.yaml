title: The parameters of a network of width M
difficulty: medium
minutes: 4
solver: parameter-count
given:
  # Each network has two kinds of node, so that every draw is a sum of two terms.
  networks:
    - story: a chain of $M$ nodes, in which each but the first has the node before it as its parent
      layers: {first: {size: 1}, later: {size: M - 1, parents: {later: 1}}}
      graph: {x_1: [], x_2: [x_1], x_3: [x_2], x_4: [x_3]}
    - story: one root, which is the only parent of $M$ further nodes
      layers: {root: {size: 1}, children: {size: M, parents: [root]}}
      graph: {y: [], x_1: [y], x_2: [y], x_3: [y], x_4: [y]}
    - story: $M$ roots, which are all parents of one further node
      layers: {roots: {size: M}, child: {size: 1, parents: [roots]}}
      graph: {x_1: [], x_2: [], x_3: [], x_4: [], y: [x_1, x_2, x_3, x_4]}
    - story: two roots, which are both parents of each of $M$ further nodes
      layers: {roots: {size: 2}, children: {size: M, parents: [roots]}}
      graph: {y_1: [], y_2: [], x_1: [y_1, y_2], x_2: [y_1, y_2], x_3: [y_1, y_2], x_4: [y_1, y_2]}
    - story: $M$ roots, which are all parents of each of two further nodes
      layers: {roots: {size: M}, children: {size: 2, parents: [roots]}}
      graph: {x_1: [], x_2: [], x_3: [], x_4: [], y_1: [x_1, x_2, x_3, x_4], y_2: [x_1, x_2, x_3, x_4]}
    - story: $M$ roots in a row, and $M - 1$ further nodes, each with two neighbouring roots as its parents
      layers: {roots: {size: M}, children: {size: M - 1, parents: {roots: 2}}}
      graph: {x_1: [], x_2: [], x_3: [], x_4: [], y_1: [x_1, x_2], y_2: [x_2, x_3], y_3: [x_3, x_4]}
draw:
  kind: integer(0, 5)
  states: integer(3, 6)
steps:
  layers: >-
    {name: {"size": layer["size"], "states": states, "parents": layer["parents"] if "parents" in layer else []}
    for name, layer in networks[kind]["layers"].items()}
ignore_mistakes: [tables-shared]
text: |
  A Bayesian network has << markup(networks[kind]["story"]) >>. The figure shows it for $M = 4$.

  << graph_diagram(networks[kind]["graph"]) >>

  Every node has << states >> states and a full probability table of its own. How many free parameters does the network have?
answer: parameters
