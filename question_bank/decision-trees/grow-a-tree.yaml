title: Growing a tree by information gain
difficulty: hard
minutes: 9
solver: decision-tree
given:
  features: [sky, wind, bag]
  levels: [[clear, cloudy], [calm, gusty], [light, heavy]]
draw:
  kinds: array(sample([[a, b, c] for a in [0, 1] for b in [0, 1] for c in [0, 1]], 7))
  # Some kinds of day come again, since seven different ones always give the same gains.
  rows: array([kinds[i] for i in shuffle(concat(range(7), integer(0, 6, size=3)))])
  decisive: sample([0, 1, 2], 2)
  # She cycles only if two things are favourable, or takes the bus only if both are not.
  side: integer(0, 1)
  X: "[[levels[j][row[j]] for j in range(3)] for row in rows]"
  y: '[["cycle", "bus"][side if all([row[j] == side for j in decisive]) else 1 - side] for row in rows]'
steps:
  root_entropy: entropy([count(y, "cycle") / 10, count(y, "bus") / 10])
require:
  - not tie and leaves == 3
text: |
  A commuter has noted on ten days how she went to work.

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
