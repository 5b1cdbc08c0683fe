title: The threshold with the lowest cost
difficulty: medium
minutes: 6
type: numeric
solver: best-threshold
given:
  criterion: cost
  positive: faulty
draw:
  x: sorted(uniform(0.05, 0.95, size=10, step=0.05, distinct=True))
  middle: shuffle(["sound"] * 4 + ["faulty"] * 4)
  cost_false_positive: integer(20, 60, step=10)
  cost_false_negative: integer(70, 150, step=10)
steps:
  y: concat(["sound"], middle, ["faulty"])
  thresholds: '[x[2], x[4], x[6]]'
require:
  - count(y[5:], "faulty") >= 3 and best_value > 0 and len(best_thresholds) == 1
mistakes:
  costs-swapped:
    why: The two costs were swapped; a false negative is a faulty part that is passed.
    instead: {cost_false_positive: cost_false_negative, cost_false_negative: cost_false_positive}
text: |
  A factory rejects a part if its score is at least $t$. Ten parts were tested:

  << table({"Score": x, "Part": y}, across=True) >>

  Rejecting a sound part costs << cost_false_positive >> euros, passing a faulty one costs << cost_false_negative >> euros, and a right decision
  costs nothing. The factory takes the cheapest of the thresholds << listed(thresholds) >>. What is its total cost on these ten parts, in euros?
answer: best_value
