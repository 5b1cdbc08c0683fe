title: F1 score from a confusion matrix
difficulty: easy
minutes: 3
solver: confusion-matrix
given:
  labels: [faulty, sound]
draw:
  found: integer(8, 90)
  missed: integer(5, 70)
  false_alarms: integer(5, 70)
  passed: integer(80, 300)
steps:
  counts: "[[found, missed], [false_alarms, passed]]"
require:
  - abs(precision[0] - recall[0]) > 0.12
  - 0.15 < f1[0] < 0.82
  - found / (found + missed) > false_alarms / (false_alarms + passed) + 0.2
text: |
  A camera inspects welds. A faulty weld is the positive class.

  | | Predicted faulty | Predicted sound |
  | :-- | --: | --: |
  | Faulty | << found >> | << missed >> |
  | Sound | << false_alarms >> | << passed >> |

  What is the camera's $F_1$ score?
answer: f1[0]
decimals: 3
