title: A confidence interval for an accuracy
difficulty: easy
minutes: 4
type: numeric
solver: model-comparison
draw:
  things: choice(["e-mails", "skin images", "spoken commands"])
  examples: integer(100, 500, step=50)
  share: uniform(0.66, 0.9)
  level: choice([[0.9, 1.645], [0.95, 1.96], [0.99, 2.576]])
steps:
  correct: int(round(share * examples))
  confidence: level[0]
  given_critical_value: level[1]
text: |
  A classifier labels << correct >> of << examples >> << things >> in an independent test set correctly. Use the normal approximation, with the
  standard error estimated from the observed accuracy, to give a two-sided << percent(confidence) >> confidence interval for its true accuracy.
  The critical value is $z = << given_critical_value >>$.

  What are the lower and the upper end of the interval, as numbers from 0 to 1?
answer: interval
decimals: 3
tolerance: 0.001
