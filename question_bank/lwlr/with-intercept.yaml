title: Locally weighted prediction with an intercept
difficulty: hard
minutes: 8
solver: lwlr
given:
  fit_intercept: true
  # A curve holds the typical y at x = 0, 1, 2 and so on.
  stories:
    - task: A gardener records the height $y$ of a seedling, in centimetres, after $x$ weeks
      curve: [1, 2, 3, 6, 11, 17, 22, 25, 27, 28, 29]
    - task: A tester records a car's braking distance $y$, in metres, at a speed of $x$ tens of km/h
      curve: [0, 1, 2, 5, 8, 13, 18, 25, 32, 41, 50]
    - task: A pharmacist records a drug's level $y$ in the blood, in mg/l, $x$ hours after an injection
      curve: [40, 30, 22, 17, 13, 9, 7, 5, 4, 3, 2]
  # The points lie lopsided about the query. Otherwise their weighted mean would give the prediction.
  offsets: [[-3, -2, -1, 2], [-3, -2, -1, 3], [-3, -2, -1, 4], [-3, -2, 1, 4], [-3, -2, 2, 4], [-3, -2, 3, 4], [-3, -1, 1, 4],
            [-3, 1, 2, 3], [-3, 1, 2, 4], [-3, 1, 3, 4], [-2, -1, 1, 4], [-2, 1, 2, 3], [-2, 1, 2, 4], [-2, 1, 3, 4]]
draw:
  story: choice(stories)
  query: integer(4, 6)
  x: query + array(choice(offsets))
  size: uniform(0.6, 1.8)
  y: round(size * array(story["curve"])[x] * uniform(0.93, 1.07, size=4))
  tau: choice([1.5, 2, 2.5])
require:
  - abs(sum(sign(diff(y)))) == 3
  - abs(y_centre / prediction - 1) > 0.03
text: |
  << markup(story.task) >>:

  << table({"$x$": x, "$y$": y}, across=True) >>

  Use locally weighted linear regression with an intercept. For a query $x$, the line $\hat y = \theta_0 + \theta_1 x$
  minimises $\sum_i w_i (y_i - \theta_0 - \theta_1 x_i)^2$, where $w_i = \exp(-(x_i - x)^2 / (2\tau^2))$ and $\tau = << tau >>$.
  What is the prediction at $x = << query >>$?
answer: prediction
decimals: 2
