title: Softmax, cross-entropy and its gradient
difficulty: medium
minutes: 5
solver: classification-loss
draw:
  classes: choice([["cat", "dog", "fox"], ["car", "bus", "van"], ["oak", "elm", "ash"]])
  logits: uniform(-1, 3, step=0.5, size=3, distinct=True)
  y: "[choice(classes)]"
require:
  - min(class_probabilities) > 0.04
text: |
  An image classifier ends in a softmax over the classes << listed(classes) >>. For one image its logits are $z = << logits >>$, in that order.
  The true class is << y[0] >>. The loss $L$ is the cross-entropy, with the natural logarithm.
parts:
  - text: What are the three predicted probabilities?
    type: numeric
    answer: class_probabilities
  - text: What is the loss $L$?
    type: numeric
    answer: objective
  - text: What is the gradient $\partial L / \partial z$?
    type: numeric
    answer: gradient
