# A question that works as it is. Change it bit by bit, with `examgen preview` on this file open beside you.
# Then `examgen check` tries it on a hundred draws, and `examgen make` prints papers.

# Shown in lists and solutions, never on the paper.
title: F1 score from counts

# Random inputs, drawn anew for each paper. `integer` includes both ends. There are also
# uniform(0.1, 2.5, size=5, decimals=1), normal(0, 1), choice(["a", "b"]) and more. Fixed inputs go under `given`.
draw:
  tp: integer(10, 90)
  fp: integer(5, 90)
  fn: integer(5, 90)

# The solution, as named steps in Python's syntax.
steps:
  precision: tp / (tp + fp)
  recall: tp / (tp + fn)
  f1: 2 * precision * recall / (precision + recall)

# A draw that fails a condition is drawn again.
require:
  - abs(precision - recall) > 0.15

# A mistake replaces a step, and the later steps carry the error through.
# Its result becomes a wrong option, and a student who picks that reads the `why`.
# With `credit: 0.5`, that answer earns half the points.
mistakes:
  arithmetic-mean:
    why: Precision and recall were averaged; $F_1$ is their harmonic mean.
    instead:
      f1: (precision + recall) / 2
  errors-in-full:
    why: The errors were counted in full; $F_1$ counts each false positive and false negative half.
    instead:
      f1: tp / (tp + fp + fn)
  precision-only:
    why: This is the precision; $F_1$ also takes in the recall.
    instead:
      f1: precision
  recall-only:
    why: This is the recall; $F_1$ also takes in the precision.
    instead:
      f1: recall

# Markdown with $LaTeX$. << name >> prints a value.
text: |
  A classifier makes << tp >> true positives, << fp >> false positives and << fn >> false negatives.
  What is its $F_1$ score?

# The key. The options are made for you; with `type: numeric` the student writes the number instead,
# or fills a grid of boxes if the answer is a vector or a matrix.
answer: f1
decimals: 3

solution: |
  The precision is $P = << tp >> / << tp + fp >> = << precision >>$ and the recall is
  $R = << tp >> / << tp + fn >> = << recall >>$, so
  $$F_1 = \frac{2 P R}{P + R} = << f1 >>.$$
