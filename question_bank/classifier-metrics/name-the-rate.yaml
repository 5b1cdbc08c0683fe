title: Name the measure that was computed
difficulty: easy
minutes: 2
type: text
given:
  names:
    precision: [precision, positive predictive value, PPV]
    recall: [recall, sensitivity, true positive rate, true-positive rate, TPR, hit rate]
    specificity: [specificity, true negative rate, true-negative rate, TNR, selectivity]
    false alarms: [false positive rate, false-positive rate, FPR, fall-out, fallout, false alarm rate]
  counterparts: {precision: recall, recall: precision, specificity: recall, false alarms: specificity}
draw:
  hits: integer(45, 95, size=2, distinct=True)
  errors: integer(6, 35, size=2, distinct=True)
  measure: choice(["precision", "recall", "specificity", "false alarms"])
steps:
  tp: hits[0]
  fp: errors[0]
  fn: errors[1]
  tn: hits[1]
  fraction: '{"precision": [tp, fp], "recall": [tp, fn], "specificity": [tn, fp], "false alarms": [fp, tn]}[measure]'
  spellings: names[measure]
mistakes:
  counterpart:
    why: That measure is a fraction of other counts. Look at which cases stand above the line, and which group stands below it.
    instead:
      spellings: names[counterparts[measure]]
text: |
  A classifier makes << tp >> true positives, << fp >> false positives, << fn >> false negatives and << tn >> true negatives.
  A report computes

  $$\frac{<< fraction[0] >>}{<< fraction[0] >> + << fraction[1] >>}.$$

  What is this measure called?
answer: 'spellings + ["the " + name for name in spellings]'
solution: |
  Precision is $\mathrm{TP} / (\mathrm{TP} + \mathrm{FP})$ and recall is $\mathrm{TP} / (\mathrm{TP} + \mathrm{FN})$.
  Specificity is $\mathrm{TN} / (\mathrm{TN} + \mathrm{FP})$, and the false positive rate is $\mathrm{FP} / (\mathrm{FP} + \mathrm{TN})$.
