title: The best regression stump
difficulty: medium
minutes: 8
solver: regression-tree
given:
  max_depth: 1
  features: [age]
draw:
  X: sorted(integer(1, 14, size=5, distinct=True))
  noise: integer(-2, 2, size=5)
  new_price: integer(26, 40)
steps:
  y: round(new_price * 0.87 ^ X) + noise
require:
  - max(diff(y)) < 0 and min(y) >= 2 and X[1] < threshold < X[3]
text: |
  A dealer predicts the price of a used car, in thousands of euros, from its age in years.

  << table({"Age": X, "Price": y}, across=True) >>

  The model is a regression tree with the single test “age $\le t$”, where $t$ lies halfway between two neighbouring ages. Each leaf predicts
  the mean price of its cars, and $t$ minimises the sum of squared errors.
parts:
  - type: numeric
    text: What is $t$?
    answer: threshold
    tolerance: 0.01
  - type: numeric
    text: What is the sum of squared errors of this tree on the five cars?
    answer: sse
