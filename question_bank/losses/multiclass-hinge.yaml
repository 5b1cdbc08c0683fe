title: The multiclass hinge loss of a batch
difficulty: medium
minutes: 5
solver: classification-loss
given:
  loss: multiclass-hinge
  classes: [boat, plane, train]
draw:
  y: shuffle(classes)
  noise: uniform(-1, 2, decimals=1, size=[3, 3])
  logits: noise + 0.8 * array([[1 if c == label else 0 for c in classes] for label in y])
require:
  - count(losses, 0) == 1
  - sum([classes[argmax(logits[i])] == y[i] for i in range(3)]) == 2
text: |
  A linear classifier gives three images these scores:

  | Image | << classes[0] >> | << classes[1] >> | << classes[2] >> | True class |
  | :-: | --: | --: | --: | :-- |
  <% for i in range(3) %>
  | << i + 1 >> | << logits[i][0] >> | << logits[i][1] >> | << logits[i][2] >> | << y[i] >> |
  <% endfor %>

  An image with the scores $s$ and the true class $y$ has the loss $\sum_{j \ne y} \max(0, 1 + s_j - s_y)$.
parts:
  - text: What are the losses of the images 1, 2 and 3?
    type: numeric
    answer: losses
  - text: What is the mean loss of the batch?
    type: numeric
    answer: objective
worked: false
solution: |
  Each wrong class costs something unless its score lies at least 1 below that of the true class. The true class has no term of its own.

  <% for i in range(3) %>
  <% set true_class = index(classes, y[i]) %>
  $$\ell_<< i + 1 >> = <% for j in range(3) if j != true_class %>\max(0, 1 + << logits[i][j] >> - << logits[i][true_class] >>)<% if not loop.last %> + <% endif %><% endfor %> = << losses[i] >>$$

  <% endfor %>
  The mean divides their sum by the number of images:

  $$\frac{<< sum_of(losses) >>}{3} = << objective >>.$$
