title: Area under the precision-recall curve by trapezoids
difficulty: hard
minutes: 7
solver: roc
given:
  stories:
    - {model: A bank's model, cases: payments, positive: fraudulent}
    - {model: A forum's filter, cases: comments, positive: abusive}
    - {model: An ultrasound tester, cases: rails, positive: cracked}
draw:
  story: choice(stories)
  hits: integer(3, 4)
  labels: shuffle([1] * hits + [0] * (8 - hits))
  raw: uniform(0.05, 0.95, size=8, distinct=True)
  # Scores that favour the negatives are turned round, so that the model beats chance.
  scores: raw if dot(raw, labels) / hits > mean(raw) else round(1 - raw, 2)
require:
  - auc > 0.5 and pr_trapezoid < 0.92
text: |
  << story.model >> scores eight << story.cases >>; higher means more likely to be << story.positive >>. Label 1, << story.positive >>, is the positive class.

  << table({"Score": scores, "Label": labels}, across=True) >>

  Take each score in turn as the threshold, from the highest down, and flag the << story.cases >> that score at least that much. The
  precision-recall curve starts at recall 0 and precision 1, and joins the points of all eight thresholds by straight lines.
  What is the area under it, by the trapezoid rule?
answer: pr_trapezoid
decimals: 3
