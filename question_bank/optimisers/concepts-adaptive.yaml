title: Momentum and adaptive optimisers
difficulty: medium
minutes: 2
text: Consider momentum, AdaGrad, RMSProp and Adam in their usual forms. Which statement is true?
options:
  - about: coasting
    correct: true
    text: With momentum, the weights can move while the current gradient is zero.
    why: The velocity still holds earlier gradients.
  - about: coasting
    correct: false
    text: With momentum, a step always points against the current gradient.
    why: It follows the velocity, which may point elsewhere.
  - about: valley
    correct: true
    text: Momentum builds up speed where successive gradients agree.
    why: Gradients of the same sign add up in the velocity.
  - about: valley
    correct: false
    text: Momentum builds up speed where successive gradients alternate.
    why: Gradients of alternating sign largely cancel in the velocity.
  - about: adagrad
    correct: true
    text: AdaGrad's effective learning rate for a weight never increases.
    why: It divides by the root of a sum of squares, which can only grow.
  - about: adagrad
    correct: false
    text: RMSProp's effective learning rate for a weight never increases.
    why: Its moving average forgets, so the rate recovers when gradients get smaller.
  - about: each
    correct: true
    text: Adam scales the step of each weight separately.
    why: Each weight has its own average of squared gradients.
  - about: each
    correct: false
    text: Adam scales the steps of all weights by one shared factor.
    why: Each weight is divided by the root of its own average of squared gradients.
  - about: correction
    correct: true
    text: Adam's bias correction matters most in the first steps.
    why: The averages start at zero, and $1 - \beta^t$ tends to 1.
  - about: correction
    correct: false
    text: Adam's bias correction matters most in the last steps.
    why: It divides by $1 - \beta^t$, which tends to 1.
  - about: second
    correct: true
    text: Adam's second moment is an average of squared gradients.
    why: It needs first derivatives only.
  - about: second
    correct: false
    text: Adam's second moment is an average of second derivatives.
    why: It averages the squares of first derivatives.
  - about: scale
    correct: true
    text: Multiplying the loss by 10 usually leaves Adam's steps almost unchanged.
    why: The factor cancels in $m/\sqrt{v}$, apart from the small $\epsilon$.
  - about: scale
    correct: false
    text: Multiplying the loss by 10 usually makes Adam's steps ten times as long.
    why: That holds for plain gradient descent. In Adam it cancels in $m/\sqrt{v}$.
  - about: memory
    correct: true
    text: Adam stores two extra numbers for every weight.
    why: They are the averages of the gradient and of its square.
  - about: memory
    correct: false
    text: Adam stores all the past gradients of every weight.
    why: It keeps two moving averages, which are updated in place.
