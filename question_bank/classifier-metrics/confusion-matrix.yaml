title: The confusion matrix at a threshold
difficulty: easy
minutes: 3
type: numeric
draw:
  n: integer(9, 12)
  scores: uniform(0.02, 0.98, size=n, distinct=True)
  labels: bernoulli(0.15 + 0.7 * scores)
  threshold: uniform(0.3, 0.7, step=0.05)
steps:
  predicted: where(scores > threshold, 1, 0)
  tp: sum(predicted * labels)
  fp: sum(predicted * (1 - labels))
  fn: sum((1 - predicted) * labels)
  tn: sum((1 - predicted) * (1 - labels))
require:
  - min(abs(scores - threshold)) > 0.005
  - fp != fn and tp != tn and min(tp, tn) > 0
  - tp * tn > fp * fn and tp + tn > fp + fn
mistakes:
  transposed:
    why: The false positives and the false negatives have changed places. Each row is one true class.
    instead: {fp: fn, fn: fp}
    credit: 0.5
  low-is-positive:
    why: The examples below the threshold were predicted as positive.
    instead: {predicted: 1 - predicted}
text: |
  A classifier predicts class 1 if its score is above << threshold >>, and otherwise class 0.

  << table({"Score": scores, "Class": labels}, across=True) >>

  Fill in the counts of its confusion matrix $\begin{bmatrix} \text{TP} & \text{FN} \\ \text{FP} & \text{TN} \end{bmatrix}$,
  where class 1 is the positive class.
answer: "[[tp, fn], [fp, tn]]"
solution: |
  The predictions are $<< predicted >>$. Of the examples of class 1, the classifier finds << tp >> and misses << fn >>.
  Of those of class 0, it takes << fp >> for positive and << tn >> for negative.
