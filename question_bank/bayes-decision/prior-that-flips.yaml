title: The prior at which a decision changes
difficulty: medium
minutes: 5
solver: bayes-decision
draw:
  hit: uniform(0.6, 0.95, decimals=2)
  false_alarm: uniform(0.1, 0.4, decimals=2)
  cost_false_positive: integer(2, 5)
  cost_false_negative: integer(2, 9)
steps:
  p_x_given_y0: "[1 - false_alarm, false_alarm]"
  p_x_given_y1: "[1 - hit, hit]"
find: {name: p_y1, between: [0.001, 0.999], where: "posterior[1] == threshold"}
require:
  - cost_false_positive != cost_false_negative
text: |
  A sensor gives an alarm for a faulty part with probability << hit >>, and for a sound part with probability
  << false_alarm >>. Scrapping a sound part costs << cost_false_positive >>, shipping a faulty one costs
  << cost_false_negative >>, and a right decision costs nothing.

  Above which prior probability of a fault is it cheaper, on average, to scrap a part that gives an alarm?
solution: |
  By hand, with the prior $p$, both decisions cost the same where
  $<< cost_false_negative >> \cdot << hit >> \, p = << cost_false_positive >> \cdot << false_alarm >> \, (1 - p)$,
  so $p = << p_y1 >>$.
decimals: 3
