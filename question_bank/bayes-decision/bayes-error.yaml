title: The Bayes error rate
difficulty: easy
minutes: 4
solver: bayes-decision
ignore_mistakes: [odds-for-threshold]
draw:
  p_y1: choice([0.2, 0.25, 0.3, 0.35, 0.4, 0.6, 0.65, 0.7, 0.75, 0.8])
  p_x_given_y0: array(sorted(partition(20, 4), reverse=True)) / 20
  p_x_given_y1: partition(20, 4) / 20
require:
  - 0 < sum(decision) < 4
  - all([abs(p - 0.5) > 0.02 for p in posterior])
  - dot(p_x_given_y1 - p_x_given_y0, [0, 1, 2, 3]) > 0.3
text: |
  A customer renews a subscription ($y = 1$) with probability $<< p_y1 >>$, and otherwise leaves ($y = 0$). All that is known
  about a customer is the number $x$ of add-ons they have bought:

  << table({"$x$": [0, 1, 2, 3], "$P(x \\mid y = 0)$": p_x_given_y0, "$P(x \\mid y = 1)$": p_x_given_y1}, across=True) >>

  What is the lowest probability of error that any classifier based on $x$ can reach?
answer: error_rate
decimals: 3
range: [0, "min(p_y1, 1 - p_y1)"]
