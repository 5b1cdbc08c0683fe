title: Forward selection from a table of errors
difficulty: medium
minutes: 4
solver: feature-selection
given:
  direction: forward
  subsets: [[], [1], [2], [3], [1, 2], [1, 3], [2, 3], [1, 2, 3]]
draw:
  target: choice(["the rent of a flat", "the fuel use of a car", "the yield of a field"])
  gains: integer(8, 22, size=3)
  overlap: integer(0, 7, size=8)
  gaps: integer(1, 12, size=8)
steps:
  training: '[80 - sum([gains[f - 1] for f in s]) + overlap[i] for i, s in enumerate(subsets)]'
  validation: '[training[i] + 2 + gaps[i] * len(s) * (len(s) + 1) // 3 for i, s in enumerate(subsets)]'
  errors: '[[s, training[i], validation[i]] for i, s in enumerate(subsets)]'
  names: '["none", "{1}", "{2}", "{3}", "{1, 2}", "{1, 3}", "{2, 3}", "{1, 2, 3}"]'
require:
  - len(unique(validation)) == 8
  - len(selected) >= 2
  - error > min(validation)
text: |
  A linear model predicts << target >> from some of the features 1, 2 and 3. The table gives its errors with each subset.

  << table({"Features": names, "Training error": training, "Validation error": validation}, across=True) >>

  Forward selection starts with no feature. Each round adds the feature that gives the best estimate of the generalisation error. It stops when no
  addition improves that estimate. What is the validation error of the subset with which it ends?
type: numeric
answer: error
