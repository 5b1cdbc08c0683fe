title: Standardising a new value
difficulty: easy
minutes: 5
solver: summary-statistics
draw:
  four: integer(48, 92, size=4, distinct=True)
  # The last weight makes the mean whole.
  X: concat(four, [integer(50, 90, step=5) - sum(four) % 5])
  query: integer(45, 99)
require:
  - X[4] not in list(four) and 0.4 < abs(z_score[0]) < 2.5
text: |
  The five patients in a training set weigh << listed(X) >> kilograms. The feature is standardised with their mean and their sample
  standard deviation, whose variance has the divisor $n - 1$.
parts:
  - type: numeric
    text: What is that standard deviation?
    answer: sd[0]
  - type: numeric
    text: A patient in the test set weighs << query >> kilograms. What is the standardised value?
    answer: z_score[0]
