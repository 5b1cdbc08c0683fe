title: Area under the ROC curve with tied scores
difficulty: medium
minutes: 6
solver: roc
given:
  positive: "yes"
  stories:
    - {rater: A junior doctor, cases: scans, finding: fracture}
    - {rater: An art dealer, cases: paintings, finding: forgery}
    - {rater: A forecaster, cases: evenings, finding: storm}
draw:
  story: choice(stories)
  # With few pairs or more decimals, the key would stand out as the only option that is a whole number of pairs.
  sizes: choice([[5, 7], [7, 5], [5, 8], [8, 5], [6, 7], [7, 6]])
  labels: shuffle(["yes"] * sizes[0] + ["no"] * sizes[1])
  scores: clip(normal(3 + uniform(0.2, 1) * where(labels == "yes", 1, -1), 1.3, decimals=0), 1, 5)
require:
  - 0.55 < auc < 0.94
  - tied_pairs >= 3
text: |
  << story.rater >> rates << len(labels) >> << story.cases >> from 1 (surely no << story.finding >>) to 5 (surely a << story.finding >>).
  A << story.finding >> is the positive class.

  << table({"Rating": scores, "A " ~ story.finding ~ "?": labels}, across=True) >>

  What is the area under the ROC curve (AUC) of the ratings? Cases with the same rating pass a threshold together, so a tie
  between a positive and a negative gets half credit.
answer: auc
decimals: 2
