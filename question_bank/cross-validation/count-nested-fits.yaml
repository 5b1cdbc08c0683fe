title: The number of fits in nested cross-validation
difficulty: easy
minutes: 3
type: numeric
solver: resampling-count
given:
  stories:
    - [a support vector machine, the cost $C$, the kernel's width]
    - [a decision tree, the depth, the least size of a leaf]
    - [a neural network, the learning rate, the number of hidden units]
draw:
  story: choice(stories)
  outer_folds: choice([3, 4, 5, 10])
  folds: choice([3, 4, 5, 8, 10])
  candidates: integer(3, 7, size=2)
require:
  - folds != outer_folds
text: |
  A grid search for << story[0] >> tries every combination of << candidates[0] >> values of << markup(story[1]) >> and
  << candidates[1] >> values of << story[2] >>. It is assessed by nested cross-validation with << outer_folds >> outer folds.

  On each outer training set, << folds >>-fold cross-validation selects a combination. That combination is then trained once on the
  whole outer training set, and tested on the outer fold. No other model is trained.

  How many times is a model trained in all?
answer: fits
