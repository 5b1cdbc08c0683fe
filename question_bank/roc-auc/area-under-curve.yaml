title: Area under the ROC curve
difficulty: easy
minutes: 5
solver: roc
given:
  stories:
    - {model: A spam filter, cases: messages, positive: spam, negative: not spam}
    - {model: A screening model, cases: moles, positive: malignant, negative: benign}
    - {model: A camera on a production line, cases: tiles, positive: cracked, negative: intact}
draw:
  story: choice(stories)
  # With few pairs or more decimals, the key would stand out as the only option that is a whole number of pairs.
  sizes: choice([[6, 9], [7, 8], [8, 7]])
  labels: shuffle([1] * sizes[0] + [0] * sizes[1])
  levels: sort(uniform(0.05, 0.95, size=15, distinct=True))
  evidence: normal(labels, decimals=6)
  scores: levels[argsort(argsort(evidence))]
require:
  - 0.55 < auc < 0.94
text: |
  << story.model >> gives each of << len(labels) >> << story.cases >> a score; higher means more likely to be << story.positive >>, which is the
  positive class. By their true class, the << story.cases >> score:

  - << story.positive >>: << listed(fixed(scores[labels == 1], 2)) >>
  - << story.negative >>: << listed(fixed(scores[labels == 0], 2)) >>

  What is the area under the ROC curve (AUC)?
answer: auc
decimals: 2
