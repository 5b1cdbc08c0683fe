title: The gradient of the cross-entropy with respect to the logits
difficulty: medium
minutes: 4
type: numeric
draw:
  z: uniform(-1.5, 1.5, size=3, decimals=1, distinct=True)
  label: integer(1, 3)
steps:
  p: softmax(z)
  target: eye(3)[label - 1]
  gradient: p - target
mistakes:
  sign:
    why: This is $y - p$, the direction of descent. The gradient is $p - y$.
    instead: {gradient: target - p}
    credit: 0.5
  no-target:
    why: These are the probabilities. The true class's entry still needs its $-1$.
    instead: {gradient: p}
  sigmoids:
    why: Each logit went through a sigmoid of its own. A softmax divides by the sum over all classes.
    instead: {p: sigmoid(z)}
text: |
  A classifier with three classes has the logits $z = << z >>$ and the probabilities $p = \operatorname{softmax}(z)$.
  The true class is << label >>, so the loss is $L = -\ln p_{<< label >>}$.
  What is the gradient $(\partial L / \partial z_1, \, \partial L / \partial z_2, \, \partial L / \partial z_3)$?
answer: gradient
decimals: 3
solution: |
  The loss is $L = -z_{<< label >>} + \ln \sum_k e^{z_k}$, so $\partial L / \partial z = p - y$ with the one-hot target $y$.
  The exponentials are $<< exp(z) >>$ and their sum is $<< sum(exp(z)) >>$. So
  $$p - y = << p >> - << target >> = << gradient >>.$$
