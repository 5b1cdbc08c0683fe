title: Draw a precision-recall curve and find its area
difficulty: medium
minutes: 8
solver: roc
draw:
  sizes: choice([[2, 4], [4, 2], [3, 3]])
  labels: shuffle([1] * sizes[0] + [0] * sizes[1])
  scores: uniform(0.05, 0.95, size=6, step=0.05, distinct=True)
require:
  - auc > 0.55 and pr_trapezoid < 0.95
text: |
  A telescope's software gives six signals a score; higher means more likely to be a planet. Label 1, planet, is the positive class.

  << table({"Score": scores, "Label": labels}, across=True) >>

  A signal is reported if its score is at least the threshold. Give the recall and precision at each of the six thresholds.
  Draw the precision-recall curve on these axes: start at recall 0
  and precision 1, and join the points of all six thresholds by straight lines. Find the area under it by the trapezoid rule.

  << empty_axes(x_label="Recall", y_label="Precision") >>
type: open
lines: 4
answer: pr_trapezoid
model_answer: |
  The curve runs from $(0, 1)$ through <% for i in range(len(recall)) %>$(<< recall[i] >>, << precision[i] >>)$<% if not loop.last %>, <% endif %><% endfor %>. The area is $<< pr_trapezoid >>$.
rubric:
  - {points: 1, text: Recall and precision are right at every threshold.}
  - {points: 1, text: 'The points are plotted and joined in order, starting from $(0, 1)$.'}
  - {points: 1, text: 'The area is $<< pr_trapezoid >>$, or is right for the curve that was drawn.'}
