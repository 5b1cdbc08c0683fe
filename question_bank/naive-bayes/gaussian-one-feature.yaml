title: Gaussian naive Bayes with unequal variances
difficulty: medium
minutes: 6
solver: gaussian-naive-bayes
given:
  ddof: 0
draw:
  sizes: shuffle([4, 5])
  y: '["walking"] * sizes[0] + ["cycling"] * sizes[1]'
  X: columns(concat(integer(90, 100, size=sizes[0]), integer(94, 114, size=sizes[1])))
  query: integer(94, 103, size=1)
require:
  - not any([pulse in list(X.T[0][sizes[0]:]) for pulse in X.T[0][:sizes[0]]])
  - 0.08 < posterior["cycling"] < 0.85
  - variances["cycling"][0] > 1.5 * variances["walking"][0] > 3
  - abs(log(likelihood["cycling"] / likelihood["walking"])) > 0.25
ignore_mistakes: [last-factor-lost]
text: |
  A fitness watch tells walking from cycling by the pulse $x$ alone. Its training readings are:

  - walking: << listed(X.T[0][:sizes[0]]) >>
  - cycling: << listed(X.T[0][sizes[0]:]) >>

  It fits a normal distribution to each activity by maximum likelihood, so the variance of $n$ readings divides by $n$.
  The priors are the activities' shares of the readings. What is the posterior probability of cycling at $x = << query[0] >>$?
answer: posterior["cycling"]
decimals: 3
