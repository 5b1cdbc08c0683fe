title: The first test of a greedy tree
difficulty: hard
minutes: 8
solver: decision-tree
given:
  features: [car, degree, house, savings]
  max_depth: 1
draw:
  y: shuffle(["repaid"] * 4 + ["defaulted"] * 4)
  has: bernoulli([[0.65 if outcome == "repaid" else 0.35] * 4 for outcome in y])
  X: where(has == 1, "yes", "no")
steps:
  ranked: sorted(list(nodes[0]["gains"].values()))
require:
  - all(sum(has[y == "repaid"], axis=0) >= sum(has[y == "defaulted"], axis=0))
  - len(ranked) == 4
  - ranked[-1] - ranked[-2] > 0.04 and ranked[-1] < 0.6 and ranked[-2] > 0.03
text: |
  A lender knows what eight past customers had, and whether they repaid.

  << table({"Car": transpose(X)[0], "Degree": transpose(X)[1], "House": transpose(X)[2], "Savings": transpose(X)[3], "Outcome": y}) >>

  It fits a decision tree with a single test, chosen by information gain. Which feature does the tree test?
answer: root
options: 4
