title: Three ways to curb a tree
difficulty: easy
minutes: 5
draw:
  rows: integer(300, 900, step=50)
  leaves: integer(rows // 5, rows // 3)
  accuracy: integer(62, 76)
type: open
lines: 8
text: |
  A decision tree is grown on << rows >> examples until every leaf is pure. It has << leaves >> leaves, and classifies << accuracy >>% of new examples correctly.

  Explain why it does so much worse on new examples than on its own. Describe three remedies: one that acts while the tree grows,
  one that acts afterwards, and one that uses several trees. For the second, say how it decides what to change.
model_answer: |
  The tree overfits. A leaf holds only $<< rows >> / << leaves >> \approx << fixed(rows / leaves, 1) >>$ examples on average, so the last splits follow the noise in a few
  examples. That makes every training example right, but new examples have other noise.

  - While it grows, limit the depth, or ask for a least gain or leaf size. Then no split rests on a handful of examples.
  - Afterwards, prune: replace a subtree by a leaf if that does no worse on validation data. The training error cannot decide this, as it always favours the larger tree.
  - With several trees, grow each on its own bootstrap sample and let them vote. They fit different noise, so their errors partly cancel.
rubric:
  - {points: 1, text: Splits that rest on few examples fit noise.}
  - {points: 1, text: A restriction on the splits is described.}
  - {points: 1, text: 'Pruning is described, with a criterion other than the training error alone.'}
  - {points: 1, text: Trees that differ from each other are averaged.}
