title: The gradient of a penalised squared error
difficulty: medium
minutes: 6
draw:
  power: integer(1, 3)
  scale: choice(["1", "1 / 2", "2", "3"])
  penalty: choice(["1", "1 / 2", "2", "1 / 4"])
steps:
  residual: formula("y - b - w * x^k", k=power)
  loss: formula("s * r^2 + p * lam * w^2", s=scale, r=residual, p=penalty)
  by_prediction: formula("-2 * s * r", s=scale, r=residual)
  feature: formula("x^k", k=power)
  decay: formula("2 * p * lam * w", p=penalty)
  by_weight: formula("g * f + d", g=by_prediction, f=feature, d=decay)
mistakes:
  sign-lost:
    why: The prediction enters the residual with a minus sign, and the chain rule brings that sign out.
    instead:
      by_prediction: -by_prediction
  feature-forgotten:
    why: The chain rule also gives the derivative of the prediction by $w$.
    instead:
      feature: 1
  penalty-forgotten:
    why: The penalty depends on $w$ too.
    instead:
      decay: 0
text: |
  On one example $(x, y)$, a model with the weight $w$ and the bias $b$ has the loss

  $$E = << loss >>.$$
parts:
  - type: formula
    text: What is $\partial E / \partial b$?
    answer: by_prediction
    solution: The residual $r = << residual >>$ has $\partial r / \partial b = -1$, and the penalty holds no $b$.
  - type: formula
    text: What is $\partial E / \partial w$?
    answer: by_weight
    solution: Now $\partial r / \partial w = -<< feature >>$, and the penalty adds $<< decay >>$.
