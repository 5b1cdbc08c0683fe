title: Variance of a node with correlated parents
difficulty: medium
minutes: 5
solver: gaussian-network
draw:
  v: integer(1, 6, size=3)
  w: concat(choice([0.5, 1.5, 2], size=1), choice([-2, -1.5, -1, -0.5, 0.5, 1, 1.5, 2], size=2))
  nodes: >-
    {"x1": {"variance": v[0]}, "x2": {"variance": v[1], "parents": {"x1": w[0]}},
    "x3": {"variance": v[2], "parents": {"x1": w[1], "x2": w[2]}}}
require:
  - count(abs(w), 1) <= 1 and w[1] + w[0] * w[2] != 0
text: |
  In a model of a lake, $x_1$, $x_2$ and $x_3$ are how far rainfall, inflow and algae are from their usual levels:

  $$x_1 = \varepsilon_1, \qquad x_2 = << w[0] >> x_1 + \varepsilon_2, \qquad x_3 = << w[1] >> x_1 + << w[2] >> x_2 + \varepsilon_3.$$

  The noise terms are independent and Gaussian, with mean 0 and the variances $v_1 = << v[0] >>$, $v_2 = << v[1] >>$ and $v_3 = << v[2] >>$.
  What is the variance of $x_3$?
answer: covariance[2][2]
decimals: 2
