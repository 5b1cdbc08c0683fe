# Short questions for revision, to print or for `examgen practice`.
title: Supervised learning, flash cards
duration: 60 minutes
scoring:
  partial_credit: true
sections:
  - title: Naive Bayes
    questions:
      - bayes-nets/diagnosis-statements
      - naive-bayes/model-statements
      - naive-bayes/smoothing-statements
      - naive-bayes/symptoms
  - title: Decision trees
    questions:
      - decision-trees/concepts-search
      - decision-trees/read-a-tree
      - decision-trees/concepts-impurity
      - {pool: [decision-trees/node-gini, decision-trees/node-entropy]}
      - decision-trees/information-gain
      - decision-trees/concepts-overfitting
  - title: Linear models
    questions:
      - linear-models/which-are-linear
      - linear-regression/concepts-least-squares
      - linear-regression/prediction
      - gradient-descent/concepts-minimisation
      - gradient-descent/squared-error-step
      - logistic-regression/concepts-sigmoid
      - logistic-regression/reading-a-book
  - title: Summary
    questions:
      - model-selection/four-basic-models
