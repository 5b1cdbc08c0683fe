title: Mean binary cross-entropy of a batch
difficulty: easy
minutes: 3
solver: classification-loss
given:
  loss: binary-cross-entropy
draw:
  story: choice([["e-mail", "is spam"], ["scan", "shows a fracture"], ["payment", "is a fraud"]])
  y: shuffle([0, 0, 1, 1])
  confidence: choice([0.4, 0.55, 0.65, 0.8]) + uniform(-0.15, 0.15, step=0.05, size=4, distinct=True)
  probabilities: where(y == 1, confidence, 1 - confidence)
worked: false
steps:
  right_probabilities: where(y == 1, probabilities, 1 - probabilities)
require:
  - mean(right_probabilities) > 0.5
mistakes:
  positive-probability-throughout:
    why: $-\ln p$ was used for every example; one with the label 0 has the loss $-\ln(1 - p)$.
    instead: {y: "[1, 1, 1, 1]"}
text: |
  For each << story[0] >>, a network gives the probability $p$ that it << story[1] >>, which is the label $y = 1$. This is one batch:

  << table({"$p$": probabilities, "$y$": y}, across=True) >>

  What is the mean binary cross-entropy of the batch? Use the natural logarithm.
answer: objective
solution: |
  An example's loss is $-\ln$ of the probability that the network gave to its true label. That probability is $p$ if $y = 1$, and $1 - p$ if $y = 0$.

  << table({"$y$": y, "$p$": probabilities, "Probability of the true label": right_probabilities, "Loss": losses}) >>

  The batch's loss is the mean:

  $$\frac{<< sum_of(losses) >>}{4} = << objective >>.$$
