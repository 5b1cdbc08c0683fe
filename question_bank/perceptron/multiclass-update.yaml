title: One update of a multiclass perceptron
difficulty: easy
minutes: 4
type: numeric
solver: multiclass-perceptron
given:
  class_order: [A, B, C]
  epochs: 1
draw:
  initial_weights: integer(-3, 3, size=[3, 2])
  X: integer(-3, 4, size=[1, 2], nonzero=True)
  y: '[choice(class_order)]'
require:
  - len(unique(initial_weights @ X[0])) == 3
  - update_count == 1
text: |
  A multiclass perceptron without biases has the weights $w_A = << initial_weights[0] >>$, $w_B = << initial_weights[1] >>$ and $w_C = << initial_weights[2] >>$. It predicts
  the class with the highest score $w_c^\top x$, and its learning rate is 1.

  It is trained once on the example $x = << X[0] >>$ of class $<< y[0] >>$. What are the weights then? Give $w_A$, $w_B$ and $w_C$ as the three rows.
answer: weights
