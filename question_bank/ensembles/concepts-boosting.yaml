title: Boosting
difficulty: medium
minutes: 2
text: Consider AdaBoost for two classes, and gradient boosting for regression. Which statement is true?
options:
  - about: weights
    correct: true
    text: AdaBoost raises the weights of the examples that the last learner got wrong.
    why: The next learner then concentrates on them.
  - about: weights
    correct: false
    text: AdaBoost raises the weights of the examples that the last learner got right.
    why: It lowers those, and raises the weights of the misclassified ones.
  - about: vote
    correct: true
    text: In AdaBoost a lower weighted error always earns a larger vote.
    why: The vote grows with $\ln((1 - \epsilon)/\epsilon)$.
  - about: vote
    correct: false
    text: In AdaBoost a later learner always earns a larger vote.
    why: The vote depends only on the learner's weighted error.
  - about: half
    correct: true
    text: A learner with weighted error 0.5 gets no say in AdaBoost.
    why: Its vote is proportional to $\ln(0.5/0.5) = 0$.
  - about: half
    correct: false
    text: A learner with weighted error 0.4 gets a negative vote in AdaBoost.
    why: It beats chance, and $\ln(0.6/0.4)$ is positive.
  - about: residuals
    correct: true
    text: With squared loss, each new tree is fitted to the current residuals.
    why: The residuals are proportional to the negative gradient of that loss.
  - about: residuals
    correct: false
    text: With squared loss, each new tree is fitted to the current predictions.
    why: It is fitted to what the predictions still miss, the residuals.
  - about: rate
    correct: true
    text: A smaller learning rate usually calls for more trees.
    why: Each tree then corrects a smaller share of the error.
  - about: rate
    correct: false
    text: A smaller learning rate usually calls for fewer trees.
    why: Each tree then corrects less, so more are needed for the same fit.
  - about: noise
    correct: true
    text: Mislabelled examples can come to dominate AdaBoost's weights.
    why: They are misclassified round after round, and gain weight each time.
  - about: noise
    correct: false
    text: Mislabelled examples tend to fade from AdaBoost's weights.
    why: They are misclassified round after round, and so gain weight.
  - about: stumps
    correct: true
    text: A weighted vote of stumps can form a boundary that no stump can.
    why: Stumps on different features combine into a staircase.
  - about: stumps
    correct: false
    text: A weighted vote of stumps is equivalent to a single stump.
    why: Stumps on different features combine into a staircase, which no stump can draw.
  - about: stopping
    correct: true
    text: AdaBoost's test error may still fall after the training error is zero.
    why: Further rounds can widen the margins.
  - about: stopping
    correct: false
    text: AdaBoost's weights can no longer change once the training error is zero.
    why: They follow the errors of the latest weak learner, which still makes some.
