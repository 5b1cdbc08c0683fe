title: The slope that minimises a penalised loss
difficulty: medium
minutes: 6
type: formula
solver: minimiser
given:
  variable: w
draw:
  k: integer(2, 6)
  guess: integer(2, 5)
steps:
  function: formula("Sum((y[i] - w*x[i])^2, (i, 1, n)) + k*(w - g)^2", k=k, g=guess)
text: |
  A line through the origin is fitted to the points $(x_i, y_i)$. An earlier study suggests the slope << guess >>, so the loss is

  $$J(w) = << function >>.$$

  Which $w$ minimises $J$?
answer: minimiser
