title: Two steps with momentum
difficulty: medium
minutes: 5
solver: optimizer-steps
given:
  method: momentum
  steps: 2
draw:
  a: integer(1, 2)
  b: integer(3, 4)
  start: integer(-5, 5, size=2, nonzero=True, distinct=True)
  learning_rate: choice([0.02, 0.05, 0.1])
  momentum: choice([0.5, 0.8, 0.9])
steps:
  function: formula("a*x^2 + b*y^2", a=a, b=b)
require:
  - min(abs(last_point)) > 0.1
text: |
  Gradient descent with momentum minimises $f(x, y) = << function >>$. Each step updates the velocity $v$, and then the point $\theta = (x, y)$:

  $$v \leftarrow \beta v + \nabla f(\theta), \qquad \theta \leftarrow \theta - \eta v.$$

  It starts at $\theta = << start >>$ with $v = (0, 0)$, and uses $\eta = << learning_rate >>$ and $\beta = << momentum >>$.
parts:
  - text: What is $\theta$ after the first step?
    type: numeric
    answer: path[0]
  - text: What is $\theta$ after the second step?
    type: numeric
    answer: path[1]
