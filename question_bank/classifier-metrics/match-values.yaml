title: Matching metrics to their values
difficulty: easy
minutes: 4
type: matching
draw:
  tp: integer(20, 90)
  fp: integer(8, 60)
  fn: integer(8, 60)
  tn: integer(30, 150)
steps:
  precision: tp / (tp + fp)
  recall: tp / (tp + fn)
  specificity: tn / (tn + fp)
  fallout: fp / (tn + fp)
  accuracy: (tp + tn) / (tp + fp + fn + tn)
  miss: fn / (tp + fn)
require:
  - recall > fallout + 0.2
  - min(diff(sorted([precision, recall, specificity, fallout, accuracy, miss]))) > 0.02
text: |
  A classifier makes << tp >> true positives, << fp >> false positives, << fn >> false negatives and << tn >> true negatives.
  Match each metric to its value.
show: 4
spares: 2
pairs:
  - left: Precision
    right: << fixed(precision, 3) >>
    why: 'It is the share of the predicted positives that are right: $<< tp >> / << tp + fp >>$.'
  - left: Recall
    right: << fixed(recall, 3) >>
    why: 'It is the share of the positive examples that are found: $<< tp >> / << tp + fn >>$.'
  - left: Specificity
    right: << fixed(specificity, 3) >>
    why: 'It is the share of the negative examples that are called negative: $<< tn >> / << tn + fp >>$.'
  - left: False positive rate
    right: << fixed(fallout, 3) >>
    why: 'It is the share of the negative examples that are called positive: $<< fp >> / << tn + fp >>$.'
  - left: False negative rate
    right: << fixed(miss, 3) >>
    why: 'It is the share of the positive examples that are missed: $<< fn >> / << tp + fn >>$.'
  - left: Accuracy
    right: << fixed(accuracy, 3) >>
    why: 'It is the share of all predictions that are right: $<< tp + tn >> / << tp + fp + fn + tn >>$.'
worked: false
