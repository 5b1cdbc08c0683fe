title: The covariance from a joint distribution
difficulty: medium
minutes: 6
solver: moments
given:
  row_values: [0, 1]
  column_values: [0, 1, 2]
draw:
  twentieths: partition(20, 6)
steps:
  joint: reshape(twentieths, [2, 3]) / 20
require:
  - covariance[0][1] > 0.04 and max(twentieths) <= 8
text: |
  For a visitor to a web shop, $X$ is 1 if they saw an advert and 0 if not, and $Y$ is the number of items that they buy. The joint probabilities are:

  | | $Y = 0$ | $Y = 1$ | $Y = 2$ |
  | --- | --- | --- | --- |
  <% for row in joint %>
  | $X = << loop.index0 >>$ | << fixed(row[0], 2) >> | << fixed(row[1], 2) >> | << fixed(row[2], 2) >> |
  <% endfor %>
parts:
  - type: numeric
    text: What are $E[X]$ and $E[Y]$, in that order?
    answer: mean
  - type: numeric
    text: What is the covariance of $X$ and $Y$?
    answer: covariance[0][1]
