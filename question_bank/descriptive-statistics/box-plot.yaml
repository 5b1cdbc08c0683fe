title: The box and the outliers of a box plot
difficulty: easy
minutes: 5
solver: summary-statistics
draw:
  usual: integer(12, 45, size=9, distinct=True)
  slow: integer(50, 95)
  order: shuffle(range(10))
steps:
  X: '[concat(usual, [slow])[i] for i in order]'
require:
  - slow > fences[0][1] and len(outliers[0]) == 1 and whiskers[0][1] < fences[0][1]
text: |
  Ten requests to a server took << listed(X) >> milliseconds. Take the quartiles as the medians of the lower and the upper half of the sorted values.
parts:
  - type: numeric
    text: What is the interquartile range?
    answer: iqr[0]
  - type: numeric
    text: A box plot marks a value as an outlier if it lies more than 1.5 interquartile ranges outside the box. Above which time is a request an outlier?
    answer: fences[0][1]
    decimals: 1
    tolerance: 0.05
