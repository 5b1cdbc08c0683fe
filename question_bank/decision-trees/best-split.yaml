title: The split that lowers the Gini impurity most
difficulty: medium
minutes: 8
solver: split-gain
given:
  tests: [cough, fever, headache, rash]
draw:
  totals: integer(8, 12, size=2)
  positive: columns(integer(3, totals[0], size=4), integer(0, totals[1] - 4, size=4))
  splits: "{name: [row, totals - row] for name, row in zip(tests, positive)}"
steps:
  ranked: sorted(list(gini_gain.values()))
require:
  - all(positive.T[0] / totals[0] > positive.T[1] / totals[1])
  - 0.015 < ranked[3] - ranked[2] < 0.08
  - ranked[0] > 0.001
text: |
  A node of a decision tree holds << totals[0] >> infected and << totals[1] >> healthy patients. It can be split in two by whether a
  patient has one of these symptoms:

  << table({"Symptom": tests, "Infected patients with it": positive.T[0], "Healthy patients with it": positive.T[1]}) >>

  Which split lowers the Gini impurity most, when the children are weighted by their sizes?
answer: best_by_gini
options: 4
