title: McNemar's statistic
difficulty: medium
minutes: 4
type: numeric
solver: model-comparison
given:
  method: chi-square
draw:
  things: choice(["reviews", "traffic signs", "blood samples"])
  total: integer(300, 600, step=50)
  only: integer(10, 45, size=2)
  neither: integer(15, 50)
steps:
  both: total - sum(only) - neither
  agreement: '[[both, only[0]], [only[1], neither]]'
require:
  - abs(only[0] - only[1]) >= 4
mistakes:
  not-squared:
    why: The difference of the two counts of disagreements was not squared.
    instead: {statistic: "abs(only[0] - only[1]) / sum(only)"}
  all-examples:
    why: The divisor counts all examples; only those on which the classifiers disagree enter the statistic.
    instead: {statistic: "(only[0] - only[1])^2 / total"}
text: |
  Classifiers A and B label the same << total >> << things >>. A is right on << both + only[0] >> of them and B on << both + only[1] >>.
  On << both >> both are right.

  What is the $\chi^2$ statistic of McNemar's test of the hypothesis that the two are equally accurate? Use no continuity correction.
answer: statistic
solution: |
  The two counts are each classifier's right answers less those that both share: $b = << both + only[0] >> - << both >> = << only[0] >>$ and
  $c = << both + only[1] >> - << both >> = << only[1] >>$.
