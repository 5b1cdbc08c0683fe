title: Slope of a locally weighted fit
difficulty: medium
minutes: 7
solver: lwlr
given:
  fit_intercept: true
  # A curve holds the typical y at x = 0, 1, 2 and so on.
  stories:
    - task: A cyclist sets off, and her distance $y$ in metres is logged after $x$ seconds
      rate: her speed
      curve: [0, 1, 3, 6, 10, 15, 21, 28]
    - task: A tank is filled, and its content $y$ in litres is read after $x$ minutes
      rate: the inflow
      curve: [2, 14, 23, 30, 35, 39, 42, 44]
    - task: A sunflower's height $y$ in centimetres is measured $x$ weeks after it is planted out
      rate: its rate of growth
      curve: [5, 8, 14, 26, 44, 60, 70, 75]
draw:
  story: choice(stories)
  x: concat([integer(0, 1)], sorted(sample([2, 3, 4, 5], 2)), [integer(6, 7)])
  size: uniform(0.5, 1.5)
  y: round(size * array(story["curve"])[x] * uniform(0.93, 1.07, size=4))
  query: choice(x)
  # The narrowest kernel that leaves the farthest point a weight of over 0.02.
  tau: max(1.5, ceil(max(abs(x - query)) / 1.39) / 2)
require:
  - min(diff(y)) > 0
  - abs(cov(columns(x, y))[0][1] / var(x) / slope - 1) > 0.06
text: |
  << markup(story.task) >>:

  << table({"$x$": x, "$y$": y}, across=True) >>

  To estimate << story.rate >> at time $x = << query >>$, fit a locally weighted line with an intercept: minimise
  $\sum_i w_i (y_i - \theta_0 - \theta_1 x_i)^2$, where $w_i = \exp(-(x_i - x)^2 / (2\tau^2))$ and $\tau = << tau >>$.
  What is the slope $\theta_1$?
answer: slope
decimals: 2
