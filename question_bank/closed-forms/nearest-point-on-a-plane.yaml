title: The smallest change of weights that fits an example
difficulty: medium
minutes: 6
type: numeric
solver: matrix-minimiser
given:
  function: norm(w - v)^2
  variable: w
  constraint: x^T*w = y
draw:
  v: integer(-3, 4, size=3)
  x: integer(-3, 3, size=3, nonzero=True)
  y: integer(-9, 9, nonzero=True)
steps:
  at: '{"v": v, "x": x, "y": y}'
require:
  - abs(dot(x, v) - y) >= 3
text: |
  An online learner has the weights $v = << v >>$, and meets the example $x = << x >>$ with the target $y = << y >>$. It changes its weights as little as it can
  to fit that example exactly: it minimises $<< expression >>$ subject to $x^\top w = y$.

  What are the new weights $w$?
answer: value
