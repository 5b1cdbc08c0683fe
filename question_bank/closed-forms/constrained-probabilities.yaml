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
  common: integer(2, 5)
  rare: integer(2, 6)
steps:
  function: formula("a * log(p) + b * log(q)")
  constraints: '[str(common) + "*p + " + str(rare) + "*q = 1"]'
require:
  - common != rare
text: |
  A spinner has << common >> red sectors, each with the probability $p$, and << rare >> blue sectors, each with the probability $q$. It has no others. In a series of spins it stops $a > 0$ times on a red sector and $b > 0$ times on
  a blue one, so the log-likelihood is $a \ln p + b \ln q$ up to a constant.

  Maximise it subject to $<< common >> p + << rare >> q = 1$. What is $p$ at the maximum?
answer: minimiser["p"]
symbols: {a: positive, b: positive}
