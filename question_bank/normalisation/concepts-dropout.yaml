title: Dropout
difficulty: medium
minutes: 2
text: A hidden layer is trained with inverted dropout, which drops each unit with probability $p$, where $0 < p < 0.5$. Which statement is true?
options:
  - about: scale
    correct: true
    text: In training, the activations that are kept are divided by $1 - p$.
    why: This keeps each activation's expected value.
  - about: scale
    correct: false
    text: In training, the activations that are kept are multiplied by $1 - p$.
    why: They are divided by it, to make up for the dropped ones.
  - about: test
    correct: true
    text: An ordinary prediction at test time uses all the units.
    why: Dropout is switched off, and the scaling was done in training.
  - about: test
    correct: false
    text: An ordinary prediction at test time uses only the units never dropped.
    why: It uses all units. Each was dropped in some steps and kept in others.
  - about: mask
    correct: true
    text: A new set of units is dropped in each training step.
    why: The mask is drawn afresh each time.
  - about: mask
    correct: false
    text: The same set of units is dropped in each training step.
    why: The mask is drawn afresh. A fixed mask would just be a smaller network.
  - about: gradient
    correct: true
    text: For that example, no gradient flows back through a dropped unit.
    why: The backward pass uses the mask of the forward pass.
  - about: gradient
    correct: false
    text: The backward pass draws its own mask, apart from the forward pass.
    why: It must use the same mask, to differentiate the function that was computed.
  - about: count
    correct: true
    text: Dropout leaves the number of trainable parameters unchanged.
    why: It masks activations, and neither adds nor removes weights.
  - about: count
    correct: false
    text: Dropout lowers the number of trainable parameters by the share $p$.
    why: All weights remain. Only activations are masked, for one step.
  - about: purpose
    correct: true
    text: Dropout often raises the training loss and lowers the test loss.
    why: It is a regulariser.
  - about: purpose
    correct: false
    text: Dropout is usually the remedy for a network that underfits.
    why: It makes fitting harder. It is a remedy for overfitting.
  - about: choice
    correct: true
    text: A unit with a large activation is as likely to be dropped as any other.
    why: The mask does not depend on the activations.
  - about: choice
    correct: false
    text: A unit with a small activation is more likely to be dropped than others.
    why: Every unit is dropped with the same probability $p$.
  - about: random
    correct: true
    text: In training, the same input can give different outputs with the same weights.
    why: Each pass draws its own mask.
  - about: random
    correct: false
    text: In training, exactly the share $p$ of the units is dropped in every pass.
    why: Units are dropped independently, so $p$ is only the expected share.
