title: Bias and variance from repeated training
difficulty: medium
minutes: 6
solver: estimator-bias
draw:
  target: integer(15, 40)
  shift: choice([-4, -3, -2, 2, 3, 4])
  four: integer(-4, 4, size=4, distinct=True)
  # The fifth value makes the mean a whole number.
  scatter: shuffle(concat(four, [choice([v for v in range(-7, 8) if (v + sum(four)) % 5 == 0 and v not in four])]))
  noise_variance: integer(2, 9)
steps:
  predictions: target + shift + scatter - sum(scatter) // 5
text: |
  A model predicts the time of a delivery, in minutes. Depending on the training set, its prediction for one address is one of
  << listed(predictions) >>, each with the probability $1/5$. The real time for this address has the mean << target >> and the variance
  << noise_variance >>, and is independent of the training set.
parts:
  - type: numeric
    text: What is the variance of the prediction?
    answer: variance
  - type: numeric
    text: What is the expected squared difference between the prediction and the real time?
    answer: expected_error
