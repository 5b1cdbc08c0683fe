title: Draw a ROC curve and find its area
difficulty: medium
minutes: 7
solver: roc
draw:
  sizes: choice([[2, 5], [5, 2]])
  labels: shuffle([1] * sizes[0] + [0] * sizes[1])
  scores: uniform(0.05, 0.95, size=7, step=0.05, distinct=True)
require:
  - 0.55 < auc < 0.95
text: |
  A smoke detector gives seven test events a score; higher means more likely to be a fire. Label 1, fire, is the positive class.

  << table({"Score": scores, "Label": labels}, across=True) >>

  An event raises the alarm if its score is at least the threshold. Give the false and true positive rates at each threshold.
  Draw the ROC curve on these axes, marking the point of
  every threshold, and find the area under it (AUC).

  << empty_axes(x_label="False positive rate", y_label="True positive rate") >>
type: open
lines: 4
answer: auc
model_answer: |
  The curve runs from $(0, 0)$ through <% for i in range(1, len(fpr)) %>$(<< fpr[i] >>, << tpr[i] >>)$<% if not loop.last %>, <% endif %><% endfor %>. The AUC is $<< auc >>$.
rubric:
  - {points: 1, text: The false and true positive rates are right at every threshold.}
  - {points: 1, text: 'The points are plotted and joined in order, from $(0, 0)$ to $(1, 1)$.'}
  - {points: 1, text: 'The AUC is $<< auc >>$, or is right for the curve that was drawn.'}
