title: Locally weighted prediction from two features
difficulty: hard
minutes: 8
solver: lwlr
given:
  fit_intercept: false
  stories:
    - {task: 'A workshop records the cost $y$ of three jobs, in tens of euros, with the hours $x_1$ of sawing and $x_2$ of sanding that each took', one: job, prices: [2, 4]}
    - {task: 'A van driver records the fuel $y$ of three trips, in litres, with the hours $x_1$ in town and $x_2$ on country roads', one: trip, prices: [3, 4]}
    - {task: 'A laundry records the energy $y$ of three shifts, in kWh, with the loads $x_1$ washed and $x_2$ dried in each', one: shift, prices: [1, 2]}
draw:
  story: choice(stories)
  mixed: integer(1, 2, size=2)
  order: shuffle([0, 1, 2])
  x: array([choice([[3, 0], [4, 0], [4, 1]]), choice([[0, 3], [0, 4], [1, 4]]), mixed])[order]
  price: choice(story["prices"])
  # The example nearest the query is unusually cheap or dear, so the weights matter.
  surcharge: array([1, 1, choice([0.65, 1.5])])[order]
  y: round(price * surcharge * sum(x, axis=1) * uniform(1.5, 1.8, size=3))
  query: mixed + choice([[1, 0], [0, 1], [1, 1]])
  tau: choice([1.2, 1.5])
require:
  - max(distances) - min(distances) > 2
  - cond(sxx) < 15 and min(coefficients) > 0.2
  - abs(dot(solve(x.T @ x, x.T @ y), query) / prediction - 1) > 0.03
text: |
  << markup(story.task) >>:

  << table({"$x_{}$": x, "$y$": y}) >>

  Use locally weighted linear regression with the model $\hat y = \theta^\top x$, which has no intercept. For a query $x$,
  $\theta$ minimises the sum of squared errors with the weights $w_i = \exp(-d_i^2 / (2\tau^2))$, where $d_i$ is the Euclidean
  distance of << story.one >> $i$ from the query and $\tau = << tau >>$. What is the prediction at $x = << query >>$?
answer: prediction
decimals: 2
