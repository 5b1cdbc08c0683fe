title: The Markov blanket of a node
difficulty: easy
minutes: 2
solver: d-separation
draw:
  n: shuffle(["T", "U", "V", "W", "X", "Y", "Z"])
  shape: choice([[[], [], [0, 1], [1], [2], [2, 3], [5]], [[], [0], [0], [], [1, 2], [2, 3], [4]], [[], [], [0], [1], [2, 3], [3], [4, 5]]])
  parents: "{n[i]: [n[j] for j in shape[i]] for i in range(7)}"
  node: choice(n)
  others: sorted([other for other in n if other != node])
  pair: "[node, others[0]]"
require:
  - len(markov_blanket) > len(parents[node]) + len(children[node])
text: |
  << graph_diagram(parents) >>

  Which nodes of this Bayesian network form the Markov blanket of $<< node >>$?
type: multi
show: 6
options:
  - {text: "$<< others[0] >>$", correct: "others[0] in markov_blanket"}
  - {text: "$<< others[1] >>$", correct: "others[1] in markov_blanket"}
  - {text: "$<< others[2] >>$", correct: "others[2] in markov_blanket"}
  - {text: "$<< others[3] >>$", correct: "others[3] in markov_blanket"}
  - {text: "$<< others[4] >>$", correct: "others[4] in markov_blanket"}
  - {text: "$<< others[5] >>$", correct: "others[5] in markov_blanket"}
shuffle: false
worked: false
solution: |
  The Markov blanket is the smallest set that, once it is observed, cuts $<< node >>$ off from all other nodes. It has three kinds of member:

  - The parents of $<< node >>$: << listed(parents[node]) if len(parents[node]) else "none" >>.
  - Its children: << listed(children[node]) >>.
  - The other parents of those children: <% for other in markov_blanket if other not in parents[node] and other not in children[node] %><< other >><< "" if loop.last else ", " >><% endfor %>. They belong to it because an observed child is a collider, which opens the path to them.
