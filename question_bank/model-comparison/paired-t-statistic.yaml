title: The paired t statistic of two classifiers
difficulty: medium
minutes: 6
type: numeric
solver: model-comparison
draw:
  rivals: >-
    choice([["a random forest", "a single tree"], ["a neural network", "logistic regression"], ["an SVM", "naive Bayes"]])
  other_scores: integer(68, 88, size=5)
  leads: integer(-2, 7, size=5)
steps:
  scores: other_scores + leads
require:
  - sum(leads) % 5 == 0 and sum(leads) > 0
  - len(unique(leads)) >= 4
mistakes:
  variance-by-n:
    why: The squared deviations were divided by $n$; the sample variance divides them by $n - 1$.
    instead: {variances: '[var(leads)]'}
text: |
  Model A is << rivals[0] >> and model B is << rivals[1] >>. Both are tested on the same five independent data sets.

  << table({"Data set": [1, 2, 3, 4, 5], "Accuracy of A (%)": scores, "Accuracy of B (%)": other_scores}, across=True) >>

  What is the statistic $t$ of the paired $t$-test of the hypothesis that their mean accuracies are equal? Take the differences as A minus B,
  and use the sample variance with the divisor $n - 1$.
answer: statistic
