title: The gradient of a quadratic form at a point
difficulty: medium
minutes: 5
type: numeric
solver: matrix-gradient
given:
  function: x^T*A*x - b^T*x
  variable: x
draw:
  A: integer(-3, 4, size=[2, 2], nonzero=True)
  b: integer(-5, 5, size=2, nonzero=True)
  x: integer(-3, 3, size=2, nonzero=True)
steps:
  at: '{"A": A, "b": b, "x": x}'
require:
  - A[0][1] != A[1][0]
text: |
  Let $f(x) = << expression >>$ with $A = << A >>$ and $b = << column(b) >>$.

  What is the gradient of $f$ at $x = << column(x) >>$?
answer: value
worked: false
solution: |
  The vector $x$ occurs twice in $x^\top A x$, so the product rule gives two terms, $A x + A^\top x$. They differ, since $A$ is not symmetric.
  The linear term $b^\top x$ has the gradient $b$. So

  $$\nabla f = (A + A^\top) x - b = << A + A.T >> << column(x) >> - << column(b) >> = << column(value) >>.$$
