title: The scores of a multiclass perceptron after one pass
difficulty: medium
minutes: 8
type: numeric
solver: multiclass-perceptron
given:
  class_order: [A, B, C]
  epochs: 1
  break_ties: true
draw:
  y: shuffle(class_order)
  X: integer(-3, 3, size=[3, 2])
  query: integer(-3, 3, size=2, nonzero=True)
require:
  - len(unique([10 * row[0] + row[1] for row in concat(X, [query])])) == 4 and count(flatten(X), 0) <= 1
  - update_count == 3
  - len(unique(scores)) == 3
text: |
  A multiclass perceptron has a weight vector for each of the classes $A$, $B$ and $C$, all zero at the start, and no biases. It predicts the class with the
  highest score $w_c^\top x$; a tie goes to the class that is first in the alphabet. On a mistake it adds $x$ to the weights of the true class and subtracts $x$ from
  those of the predicted class. It makes one pass through these examples, from top to bottom.

  << table({"$x_{}$": X, "Class": y}) >>

  What are the scores of $A$, $B$ and $C$ at $x = << query >>$ afterwards?
answer: scores
