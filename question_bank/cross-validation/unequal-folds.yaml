title: The cross-validation error from folds of unequal size
difficulty: easy
minutes: 3
type: numeric
solver: cross-validation
given:
  stories:
    - [hospitals, patients, the length of a stay]
    - [schools, pupils, a test score]
    - [farms, fields, the yield]
draw:
  story: choice(stories)
  fold_sizes: integer(20, 120, size=4, step=10, distinct=True)
  level: integer(4, 14)
  fold_errors: level + uniform(-2.5, 2.5, size=4, decimals=1, distinct=True)
require:
  - abs(error - mean(fold_errors)) > 0.025 * error
text: |
  A model predicts << story[2] >>. Its data come from four << story[0] >>, and each of them is one fold of a
  cross-validation. The table gives the mean squared error on each fold while it was held out.

  << table({"Fold": [1, 2, 3, 4], "Number of " ~ story[1]: fold_sizes, "Mean squared error": fold_errors}, across=True) >>

  What is the cross-validation estimate of the mean squared error, if all << story[1] >> count equally?
answer: error
