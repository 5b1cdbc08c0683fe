title: Growing a tree by information gain
difficulty: hard
minutes: 8
solver: decision-tree
given:
  features: [sky, wind, bag]
  levels: [[clear, cloudy], [calm, gusty], [light, heavy]]
draw:
  rows: array(sample([[a, b, c] for a in [0, 1] for b in [0, 1] for c in [0, 1]], 7))
  decisive: sample([0, 1, 2], 2)
  # She cycles only if two things are favourable, or takes the bus only if both are not.
  side: integer(0, 1)
  X: "[[levels[j][row[j]] for j in range(3)] for row in rows]"
  y: '[["cycle", "bus"][side if all([row[j] == side for j in decisive]) else 1 - side] for row in rows]'
steps:
  root_entropy: entropy([count(y, "cycle") / 7, count(y, "bus") / 7])
require:
  - not tie and leaves == 3
text: |
  A commuter has noted on seven days how she went to work.

  << table({"Sky": transpose(X)[0], "Wind": transpose(X)[1], "Bag": transpose(X)[2], "Went by": y}) >>

  Grow a decision tree that predicts her choice. Split each node on the feature with the highest information gain, and stop
  when it is pure. Give the entropy and the three gains at the root, in bits, and draw the tree.
type: open
lines: 14
model_answer: |
  The entropy at the root is << fixed(root_entropy, 3) >>, and the gains are <% for name, gain in nodes[0].gains.items() %><< fixed(gain, 3) >> for << name >><< "." if loop.last else "," >> <% endfor %>
  The root tests << root >>, and its impure child tests << [features[decisive[0]], features[decisive[1]]] | reject("eq", root) | first >>.
rubric:
  - {points: 1, text: The entropy at the root is right.}
  - {points: 2, text: 'The three gains are right, with the children weighted by their sizes.'}
  - {points: 1, text: 'The tree has the right tests, and a class at each leaf.'}
