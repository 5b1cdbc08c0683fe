title: Maximum likelihood with a Lagrange multiplier
difficulty: medium
minutes: 6
type: formula
solver: minimiser
given:
  variable: [p, q]
  positive: [p, q]
  maximise: true
draw:
  red: integer(2, 8)
  blue: integer(2, 5)
steps:
  function: formula("a * log(p) + b * log(q)")
  constraints: '[str(red) + "*p + " + str(blue) + "*q = 1"]'
require:
  - red != blue
text: |
  A spinner has << red >> red sectors, each with the probability $p$, and << blue >> blue sectors, each with the probability $q$. It has no others. In a series of spins it stops $a > 0$ times on a red sector and $b > 0$ times on
  a blue one, so the log-likelihood is $a \ln p + b \ln q$ up to a constant.

  Maximise it subject to $<< red >> p + << blue >> q = 1$. What is $p$ at the maximum?
answer: minimiser["p"]
symbols: {a: positive, b: positive}
