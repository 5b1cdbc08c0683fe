title: Stochastic gradient descent
difficulty: medium
minutes: 2
text: A network is trained by stochastic gradient descent on the mean loss of minibatches that are drawn uniformly at random. Which statement is true?
options:
  - about: unbiased
    correct: true
    text: The expected minibatch gradient equals the gradient on the whole training set.
    why: Every example is equally likely to be drawn.
  - about: unbiased
    correct: false
    text: The expected minibatch gradient is proportional to the size of the minibatch.
    why: The loss is a mean, so the expected gradient is the full gradient for every size.
  - about: noise
    correct: true
    text: Four times the batch size roughly halves the gradient's standard deviation.
    why: For batches much smaller than the data, it falls as $1/\sqrt{B}$.
  - about: noise
    correct: false
    text: Twice the batch size roughly halves the gradient's standard deviation.
    why: It falls as $1/\sqrt{B}$, so that takes four times the size.
  - about: descent
    correct: true
    text: A single step may raise the loss on the whole training set.
    why: The minibatch's gradient can point the wrong way.
  - about: descent
    correct: false
    text: A small enough step always lowers the loss on the whole training set.
    why: That holds for the full gradient. A minibatch's can point the wrong way.
  - about: epoch
    correct: true
    text: Halving the batch size doubles the number of updates in an epoch.
    why: An epoch has $N/B$ updates.
  - about: epoch
    correct: false
    text: Halving the batch size doubles the number of examples in an epoch.
    why: An epoch has $N$ examples for every batch size.
  - about: constant
    correct: true
    text: With a constant learning rate, the weights tend to keep moving around a minimum.
    why: The minibatch gradients need not vanish there.
  - about: constant
    correct: false
    text: At a minimum of the training loss, every minibatch must have a zero gradient.
    why: Only their mean must be zero.
  - about: large
    correct: true
    text: Too large a learning rate can make even a convex loss diverge.
    why: Each step overshoots by more than the last.
  - about: large
    correct: false
    text: On a convex loss, any learning rate can be used without divergence.
    why: Past a limit the steps overshoot, and the loss diverges.
  - about: clipping
    correct: true
    text: Clipping a gradient by its norm keeps its direction.
    why: All entries are scaled by one positive factor.
  - about: clipping
    correct: false
    text: Clipping a gradient by its norm can stop it from vanishing.
    why: Clipping only shortens long gradients.
  - about: cost
    correct: true
    text: The cost of one update does not grow with the size of the training set.
    why: It uses only the examples of one minibatch.
  - about: cost
    correct: false
    text: One update usually needs second derivatives of the loss.
    why: It uses the gradient alone. Newton's method needs second derivatives.
