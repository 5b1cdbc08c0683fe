title: The best split of a numeric feature
difficulty: medium
minutes: 8
type: numeric
solver: best-threshold
given:
  criterion: gini
draw:
  x: sorted(integer(20, 90, size=7, step=2, distinct=True))
  y: choice([["no", "no", "no", "yes", "no", "yes", "yes"], ["no", "no", "yes", "no", "yes", "yes", "yes"],
    ["no", "no", "yes", "yes", "no", "yes", "yes"], ["no", "no", "yes", "no", "no", "yes", "yes"],
    ["no", "no", "yes", "yes", "yes", "no", "yes"], ["no", "yes", "no", "no", "no", "yes", "yes"],
    ["no", "no", "no", "yes", "yes", "no", "yes"], ["no", "yes", "no", "no", "yes", "yes", "yes"],
    ["no", "yes", "no", "yes", "yes", "yes", "yes"], ["no", "no", "no", "no", "yes", "no", "yes"]])
text: |
  A bank grows a decision tree that predicts whether a loan is repaid. Seven customers reach a node:

  << table({"Income": x, "Repaid": y}, across=True) >>

  The node tests “income $\le t$”, where $t$ lies halfway between two neighbouring incomes. Which $t$ gives the lowest Gini impurity, with the two
  sides weighted by their sizes?
answer: threshold
