title: The sizes of the factors in an order of elimination
difficulty: medium
minutes: 6
solver: variable-elimination
given:
  nodes: [U, V, W, X, Y]
  query: Y
draw:
  shape: choice([[[], [0], [0], [1, 2], [3]], [[], [], [0, 1], [1], [2, 3]], [[], [0], [1], [0], [2, 3]]])
  parents: "{nodes[i]: [nodes[j] for j in shape[i]] for i in range(5)}"
  sizes: integer(2, 5, size=5)
  elimination_order: shuffle(nodes[:4])
steps:
  node_values: "{nodes[i]: list(range(sizes[i])) for i in range(5)}"
require:
  - len(unique(sizes)) >= 3
text: |
  << graph_diagram(parents) >>

  << table({"Variable": nodes, "Number of values": sizes}, across=True) >>

  Variable elimination computes $P(Y)$ in this Bayesian network, with no evidence. It sums out << listed(elimination_order) >>, in that order.
  Each step multiplies the factors that hold its variable, and sums that variable out. How many entries does the factor that results from each of the four steps have?
type: numeric
answer: factor_sizes
points: 2
solution: |
  A factor has one entry for each combination of its variables' values:

  <% for held in factor_nodes %>
  - Step << loop.index >> leaves << listed(held) >>: $<% for node in held %><< sizes[index(nodes, node)] >><% if not loop.last %> \cdot <% endif %><% endfor %>$ entries.
  <% endfor %>
