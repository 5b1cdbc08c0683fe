title: Recurrent networks
difficulty: medium
minutes: 2
text: A simple recurrent network computes $h_t = \tanh(W h_{t-1} + U x_t + b)$. Which statement is true?
options:
  - about: shared
    correct: true
    text: The same matrix $W$ is used at every time step.
    why: The weights are shared over time.
  - about: shared
    correct: false
    text: A separate matrix $W$ is learned for every time step.
    why: One matrix is shared by all steps.
  - about: size
    correct: true
    text: Doubling the size of the state gives $W$ four times as many entries.
    why: It is square, with a row and a column for each hidden unit.
  - about: size
    correct: false
    text: Doubling the length of the input gives $W$ twice as many entries.
    why: Its size depends only on the size of the state.
  - about: past
    correct: true
    text: The state $h_t$ can depend on all the inputs up to step $t$.
    why: Earlier inputs reach it through $h_{t-1}$.
  - about: past
    correct: false
    text: The state $h_t$ can depend only on the inputs at steps $t$ and $t - 1$.
    why: The state $h_{t-1}$ carries still earlier inputs.
  - about: sum
    correct: true
    text: The gradient for $W$ adds up contributions from all time steps.
    why: A shared weight gets a term from each of its uses.
  - about: sum
    correct: false
    text: The gradient for $W$ multiplies the contributions of all time steps.
    why: The contributions of its uses are added. Products occur within each one.
  - about: vanish
    correct: true
    text: Gradients can vanish because many Jacobians are multiplied together.
    why: Factors with a norm below 1 shrink the product exponentially.
  - about: vanish
    correct: false
    text: Gradients cannot explode, because tanh keeps the state bounded.
    why: The state is bounded, but a product of Jacobians with a large $W$ is not.
  - about: parallel
    correct: true
    text: The states of one sequence are computed one after another.
    why: Each needs the one before.
  - about: parallel
    correct: false
    text: The states of one sequence are computed independently.
    why: Each needs the one before.
  - about: truncate
    correct: true
    text: Truncated backpropagation limits how far back the gradient flows.
    why: This saves memory, and loses the signal for long dependencies.
  - about: truncate
    correct: false
    text: Truncated backpropagation limits how long a test sequence may be.
    why: It only cuts the gradient in training. The network runs on any length.
  - about: clip
    correct: true
    text: Gradient clipping is usually a remedy for exploding gradients.
    why: It caps their norm.
  - about: clip
    correct: false
    text: Gradient clipping is usually a remedy for vanishing gradients.
    why: It shortens long gradients, and leaves short ones alone.
