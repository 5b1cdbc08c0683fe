title: Locally weighted prediction without an intercept
difficulty: medium
minutes: 6
solver: lwlr
given:
  fit_intercept: false
  # Typically, y is the factor times x to the power.
  stories:
    - {task: 'A courier predicts the time $y$ of a delivery, in minutes, from its distance $x$ in kilometres', factor: 7, power: 0.6}
    - {task: 'A printer predicts the price $y$ of a job, in euros, from its size $x$ in hundreds of pages', factor: 9, power: 0.7}
    - {task: 'A forester predicts the timber $y$ of a stand, in tonnes, from its age $x$ in decades', factor: 1.2, power: 1.5}
  # One point lies far to the right. It would rule an unweighted fit, so the weights matter.
  offsets: [[-3, -2, -1, 4], [-3, -2, 1, 4], [-3, -1, 1, 4], [-3, -1, 2, 4], [-3, -1, 3, 4], [-3, -2, 2, 4],
            [-2, -1, 1, 4], [-2, -1, 2, 4], [-2, -1, 3, 4], [-2, 1, 3, 4], [-1, 1, 2, 4], [-1, 1, 3, 4]]
draw:
  story: choice(stories)
  query: integer(4, 7)
  x: query + array(choice(offsets))
  size: uniform(0.5, 1.5)
  y: round(size * story["factor"] * x^story["power"] * uniform(0.91, 1.09, size=4))
  tau: choice([1.5, 2])
require:
  - min(diff(y)) > 0
  - abs(dot(x, y) / dot(x, x) / slope - 1) > 0.04
text: |
  << markup(story.task) >>:

  << table({"$x$": x, "$y$": y}, across=True) >>

  Use locally weighted linear regression with the model $\hat y = \theta_1 x$, which has no intercept. For a query $x$,
  $\theta_1$ minimises $\sum_i w_i (y_i - \theta_1 x_i)^2$, where $w_i = \exp(-(x_i - x)^2 / (2\tau^2))$ and $\tau = << tau >>$.
  What is the prediction at $x = << query >>$?
answer: prediction
decimals: 2
