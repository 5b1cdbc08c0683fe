title: The parameters of a network with three kinds of node
difficulty: hard
minutes: 6
solver: parameter-count
given:
  networks:
    - story: $M$ roots, then $M/2$ nodes with two roots each as parents, and one node whose parents are those $M/2$
      layers: {roots: {size: M}, middle: {size: M / 2, parents: {roots: 2}}, last: {size: 1, parents: [middle]}}
      graph: {x_1: [], x_2: [], x_3: [], x_4: [], z_1: [x_1, x_2], z_2: [x_3, x_4], y: [z_1, z_2]}
    - story: a chain of $M$ nodes, each of which also has one child of its own outside the chain
      layers: {first: {size: 1}, later: {size: M - 1, parents: {later: 1}}, outside: {size: M, parents: {later: 1}}}
      graph: {z_1: [], z_2: [z_1], z_3: [z_2], z_4: [z_3], x_1: [z_1], x_2: [z_2], x_3: [z_3], x_4: [z_4]}
    - story: $M$ nodes in a row, each of which has the two nodes before it as its parents, as far as they exist
      layers: {first: {size: 1}, second: {size: 1, parents: [first]}, later: {size: M - 2, parents: {later: 2}}}
      graph: {x_1: [], x_2: [x_1], x_3: [x_1, x_2], x_4: [x_2, x_3]}
    - story: one root, then $M$ nodes with the root as their only parent, and one node whose parents are those $M$
      layers: {root: {size: 1}, middle: {size: M, parents: [root]}, last: {size: 1, parents: [middle]}}
      graph: {z: [], x_1: [z], x_2: [z], x_3: [z], x_4: [z], y: [x_1, x_2, x_3, x_4]}
    - story: $M$ roots, then one node whose parents are all the roots, and $M$ nodes with that node as their only parent
      layers: {roots: {size: M}, middle: {size: 1, parents: [roots]}, last: {size: M, parents: [middle]}}
      graph: {x_1: [], x_2: [], x_3: [], x_4: [], z: [x_1, x_2, x_3, x_4], y_1: [z], y_2: [z], y_3: [z], y_4: [z]}
draw:
  kind: integer(0, 4)
  states: integer(2, 5)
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
