title: Whether one threshold unit is enough
difficulty: hard
minutes: 7
solver: threshold-network
draw:
  corner: integer(0, 3, size=2)
  sides: integer(1, 4, size=2)
  X: "[[corner[0] + a * sides[0], corner[1] + b * sides[1]] for a in [0, 1] for b in [0, 1]]"
  y: choice([[0, 1, 1, 0], [1, 0, 0, 1]])
text: |
  A threshold unit gives 1 if the weighted sum of its inputs plus its bias is positive, and otherwise 0. These four points are to get the labels $y$:

  << table({"$x_1$": X[:, 0], "$x_2$": X[:, 1], "$y$": y}, across=True) >>
parts:
  - text: Show that no single threshold unit gives all four labels.
    type: open
    lines: 4
    model_answer: The two diagonals of the rectangle have different labels, and the same midpoint $<< mean(X, axis=0) >>$. The weighted sum there would have to be both positive and not positive.
    rubric:
      - {points: 1, text: "A valid argument that no line separates the classes, by inequalities or by the crossing diagonals."}
    solution: |
      A unit's sum $z = w_1 x_1 + w_2 x_2 + b$ is linear, so at the midpoint of two points it is the mean of their sums.
      The two points with the label 1 have the midpoint $<< mean(X, axis=0) >>$, which needs $z > 0$ there.
      The two with the label 0 have the same midpoint, which needs $z \le 0$. No weights do both.
  - text: Give the weights and biases of a network of threshold units, with one hidden layer, that gives all four labels.
    type: open
    lines: 7
    answer: units
    model_answer: One solution has the hidden weights $<< weights[0] >>$, with a row for each unit, and the hidden biases $<< biases[0] >>$. Its output unit has the weights $<< flatten(weights[1]) >>$ and the bias $<< flatten(biases[1])[0] >>$. Any network that gives the labels is right.
    rubric:
      - {points: 1, text: The hidden units map the points so that a line can separate the classes.}
      - {points: 1, text: The output unit then gives all four labels.}
