title: Backward elimination down to two features
difficulty: medium
minutes: 4
solver: feature-selection
given:
  direction: backward
  maximise: true
  size: 2
  subsets: [[1, 2, 3, 4], [1, 2, 3], [1, 2, 4], [1, 3, 4], [2, 3, 4], [1, 2], [1, 3], [1, 4], [2, 3], [2, 4], [3, 4]]
draw:
  task: choice(["detects spam", "recognises faulty welds", "tells edible mushrooms from poisonous ones"])
  level: integer(66, 78)
  triples: level + integer(8, 17, size=4, distinct=True)
  pairs: level + integer(-4, 11, size=6, distinct=True)
  full: level + integer(11, 17)
steps:
  accuracies: concat([full], triples, pairs)
  errors: '[[s, accuracies[i]] for i, s in enumerate(subsets)]'
require:
  - error < max(pairs)
ignore_mistakes: [training-error, one-step-too-many]
text: |
  A classifier << task >>. With all of the features 1, 2, 3 and 4, its validation accuracy is << full >>%. With fewer it is:

  << table({"Features": ["{1, 2, 3}", "{1, 2, 4}", "{1, 3, 4}", "{2, 3, 4}"], "Accuracy (%)": triples}, across=True) >>

  << table({"Features": ["{1, 2}", "{1, 3}", "{1, 4}", "{2, 3}", "{2, 4}", "{3, 4}"], "Accuracy (%)": pairs}, across=True) >>

  The final product can measure only two features. Backward elimination starts with all four, and greedily removes one at a time until two
  are left. Which two are they? Give the lower number first.
type: numeric
answer: sorted(selected)
