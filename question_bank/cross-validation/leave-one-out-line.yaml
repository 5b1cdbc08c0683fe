title: Leave-one-out error of a straight line
difficulty: medium
minutes: 7
type: numeric
solver: cross-validation
given:
  stories:
    - [the age $x$ of a tree in years, its height $y$ in metres]
    - [the length $x$ of a delivery route in kilometres, its duration $y$ in minutes]
    - [the hours $x$ that a student practised, the number $y$ of tasks solved]
draw:
  story: choice(stories)
  first: integer(1, 5)
  gaps: choice([[1, 1], [2, 2], [1, 2], [2, 1]])
  rises: integer(1, 6, size=2)
  lowest: integer(2, 7)
steps:
  X: cumsum(concat([first], gaps))
  y: cumsum(concat([lowest], rises))
  others: '[[1, 2], [0, 2], [0, 1]]'
  slopes: '[(y[j] - y[i]) / (X[j] - X[i]) for i, j in others]'
require:
  - rises[0] * gaps[1] != rises[1] * gaps[0]
text: |
  From << markup(story[0]) >>, a line $\hat y = w x + b$ is to predict << markup(story[1]) >>. It is fitted by least squares.

  << table({"$x$": X, "$y$": y}, across=True) >>

  What is the mean squared error of leave-one-out cross-validation on these three examples?
answer: error
worked: false
solution: |
  Leave out each example in turn. Two examples remain, so the least-squares line passes through both. Use it to predict the example that was left out.

  <% for i, j in others %>
  <% set k = loop.index0 %>
  - Without $x = << X[k] >>$, the slope is $(<< y[j] >> - << y[i] >>) / (<< X[j] >> - << X[i] >>) = << slopes[k] >>$. The prediction is
    $<< y[i] >> + << slopes[k] >> \cdot (<< X[k] >> - << X[i] >>) = << predictions[k][0] >>$, with the squared error $(<< y[k] >> - << predictions[k][0] >>)^2 = << losses[k][0] >>$.
  <% endfor %>

  The estimate is the mean of the three squared errors:

  $$(<< sum_of(flatten(losses)) >>) / 3 = << error >>.$$
